//! From what a program printed to its answers: as the judge reads it, or with output format errors undone.

use std::borrow::Cow;
use std::ops::Range;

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
    pub terminator: Terminator,
}

/// Whether an input ends with its `0 0`, under a judge that has one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Terminator {
    #[default]
    Given,
    /// For a program that fails on that line. The input is then not valid, so whatever the program
    /// does after its answers is forgiven.
    LeftOut,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Exact,
    AnyCase,
    AnySpacing,
    /// Each answer ends a line, and all else is passed over.
    AmongOtherText,
    /// This many lines come before the answers, and this many after. They may look like answers, as when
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
    /// Whether each answer is right, from the first case to the last answer that can be read.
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

    pub fn input(&self, format: &Format, cases: &[Case]) -> String {
        let input = format.input(cases);
        match self.terminator {
            Terminator::Given => input,
            Terminator::LeftOut => input.strip_suffix("0 0\n").unwrap_or(&input).into(),
        }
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
        let is_whole = match self.terminator {
            Terminator::Given => {
                is_clean && has_ended_well && answers.len() == cases.len() + self.surplus
            }
            Terminator::LeftOut => answers.len() >= cases.len() && !run.ending.is_costly(),
        };
        CaseResults {
            is_whole,
            are_right: expected.iter().zip(answers).map(|(line, answer)| line == answer).collect(),
        }
    }
}

impl Form {
    /// The stretches of `output` that this form passes over, in bytes.
    pub fn stray_text(&self, output: &str, format: &Format) -> Vec<Range<usize>> {
        let all: Vec<&str> = output.trim_ascii_end().split_inclusive('\n').collect();
        let (mut stray, mut start) = (Vec::new(), 0);
        for (index, line) in all.iter().enumerate() {
            let text = match *self {
                Self::Framed { before, after } if index < before || index + after >= all.len() => {
                    line
                }
                Self::AmongOtherText => {
                    let line = line.trim_ascii_end();
                    let before_a_word =
                        format.words().into_iter().filter_map(|word| line.strip_suffix(word));
                    before_a_word.min_by_key(|rest| rest.len()).unwrap_or(line)
                }
                _ => "",
            };
            if !text.trim().is_empty() {
                stray.push(start..start + text.len());
            }
            start += line.len();
        }
        stray
    }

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
