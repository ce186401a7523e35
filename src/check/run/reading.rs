//! From what a program printed to its answers: as the judge reads it, or with slips of form undone.

use std::borrow::Cow;

use super::program::{Ending, Run};
use crate::Player;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;

/// The lines that count: without a byte-order mark, trailing spaces, CRs, or blank lines at the end.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_start_matches('\u{feff}').trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The default is the judge's own reading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub form: Form,
    /// How many answers may follow those that were asked for.
    pub surplus: usize,
    /// An exit code that counts as 0.
    pub exit_code: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Exact,
    AnyCase,
    AnySpacing,
    /// Each answer ends a line, and all else is passed over.
    AmongOtherText,
    /// So many lines come before the answers, and so many after. They may look like answers, as when
    /// a program first tries itself out.
    Framed {
        before: usize,
        after: usize,
    },
    /// Each of these lines stands for a winner.
    InWords(Vec<(String, Player)>),
}

#[derive(Clone, Debug)]
pub struct CaseResults {
    /// For each case from the first, as far as the answers can be read.
    pub are_right: Vec<bool>,
    /// Every case has its answer, nothing else was printed, and the run ended well.
    pub is_whole: bool,
}

impl CaseResults {
    pub fn passed(&self) -> bool {
        self.is_whole && !self.are_right.contains(&false)
    }

    /// How many cases come before the first without a right answer.
    pub fn right_from_the_start(&self) -> usize {
        self.are_right.iter().take_while(|&&is_right| is_right).count()
    }
}

impl Reading {
    /// Whether it passes over lines that the program printed besides its answers.
    pub fn skips_lines(&self) -> bool {
        self.surplus > 0 || matches!(self.form, Form::AmongOtherText | Form::Framed { .. })
    }

    pub fn results(&self, format: &Format, cases: &[Case], run: &Run) -> CaseResults {
        let expected: Vec<Cow<str>> =
            cases.iter().enumerate().map(|(index, case)| format.answer(index, &case.0)).collect();
        let words = format.words();
        // A count can only be known for an answer by being the right one.
        let possible = |index: usize| match format.shape() {
            Shape::Rectangle => expected.get(index).map(|line| [&**line; 2]),
            Shape::Game | Shape::Sum => Some(words),
        };
        let (answers, is_clean) = self.form.answers(&run.stdout, possible, format);
        let has_ended_well = match run.ending {
            Ending::Exit(code) => self.exit_code == Some(code),
            ending => ending == Ending::Success,
        };
        CaseResults {
            is_whole: is_clean && has_ended_well && answers.len() == cases.len() + self.surplus,
            are_right: expected.iter().zip(answers).map(|(line, answer)| line == answer).collect(),
        }
    }
}

impl Form {
    /// The answers at the start of `output`, and whether they are all of it.
    fn answers<'a>(
        &self,
        output: &str,
        possible: impl Fn(usize) -> Option<[&'a str; 2]>,
        format: &Format,
    ) -> (Vec<&'a str>, bool) {
        let mut answers = Vec::new();
        // One word may end the other, as in "win" and "no win".
        let longest = |index, fits: &dyn Fn(&str) -> bool| {
            possible(index)?.into_iter().filter(|word| fits(word)).max_by_key(|word| word.len())
        };
        if *self == Self::AnySpacing {
            let unspaced = |text: &str| text.replace(char::is_whitespace, "");
            let output = unspaced(output);
            let mut rest = &*output;
            while let Some(word) = longest(answers.len(), &|word| rest.starts_with(&unspaced(word)))
            {
                rest = &rest[unspaced(word).len()..];
                answers.push(word);
            }
            return (answers, rest.is_empty());
        }
        let mut lines: Vec<&str> = lines(output).collect();
        if let Self::Framed { before, after } = *self {
            lines.truncate(lines.len().saturating_sub(after));
            lines.drain(..before.min(lines.len()));
        }
        for line in lines {
            let stands_for = |word: &str| match self {
                Self::Exact | Self::AnySpacing | Self::Framed { .. } => line == word,
                Self::AnyCase => line.eq_ignore_ascii_case(word),
                Self::AmongOtherText => line
                    .strip_suffix(word)
                    .is_some_and(|start| !start.ends_with(char::is_alphanumeric)),
                Self::InWords(own) => own
                    .iter()
                    .any(|(own, winner)| own == line && format.judge.word(*winner) == Some(word)),
            };
            match longest(answers.len(), &stands_for) {
                Some(word) => answers.push(word),
                None if *self == Self::AmongOtherText => {}
                None => return (answers, false),
            }
        }
        (answers, true)
    }
}
