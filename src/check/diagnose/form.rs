//! Output format errors: finds a reading under which what a program prints makes sense.

use std::collections::BTreeMap;

use super::diagnosis::Fault;
use crate::Player;
use crate::check::cases::test_set::plain_case;
use crate::check::mistakes::form;
use crate::check::mistakes::solver::{Mistake, Named};
use crate::check::run::program::{Ending, Program, Run};
use crate::check::run::reading::{Form, Reading, Terminator, lines};
use crate::check::run::trial::{Attempt, Trial, Wait};
use crate::check::suite::TestSuite;
use crate::excerpt::clipped;
use crate::judge::format::{Case, Format, Pair};
use crate::judge::table::Shape;
use crate::judge::{Judge, Layout};
use crate::language::{Lang, Message, messages};
use crate::quoting::spelled_out;

/// Small games that each player wins, in no simple pattern. The first two have different winners.
const EASY_GAMES: [Pair; 12] = [
    [2, 1],
    [3, 2],
    [4, 3],
    [5, 3],
    [7, 2],
    [8, 5],
    [6, 3],
    [7, 5],
    [9, 5],
    [9, 7],
    [7, 3],
    [6, 5],
];
/// A program that prints more different lines than this has no words of its own, but some other fault.
const MOST_OWN_WORDS: usize = 4;
/// A program that tries itself out prints no more lines than this besides its answers.
const MOST_LINES_OF_A_FRAME: usize = 200;
/// Before a program is said to ignore its input, it gets this many more inputs, from every family.
const ASSORTED_INPUTS: usize = 18;

/// What a program prints for a few inputs that no method should find hard.
#[derive(Debug)]
pub struct Samples {
    pub easy: Vec<Attempt>,
    /// Taken only if the easy ones all printed the same text.
    assorted: Vec<Attempt>,
}

/// The easy games in order, and then in another order if an input may hold several.
pub fn easy_inputs(format: &Format, capacity: usize) -> Vec<Vec<Case>> {
    let mut cases = EASY_GAMES.map(|game| plain_case(game, format)).to_vec();
    cases.retain(|case| format.allows(&case.0));
    let mut inputs: Vec<Vec<Case>> = cases.chunks(capacity).map(Vec::from).collect();
    // Here the other player wins first, and each case follows another than before.
    let shuffled = cases.iter().skip(1).take(1).chain(cases.iter().rev());
    if capacity > 1 && !cases.is_empty() {
        inputs.push(shuffled.take(capacity).cloned().collect());
    }
    inputs
}

impl Samples {
    pub fn of(easy: Vec<Attempt>) -> Self {
        Self { easy, assorted: Vec::new() }
    }

    pub async fn take<P: Program>(
        mut trial: Trial<'_, P>,
        suite: &TestSuite,
    ) -> Result<Self, P::Error> {
        let inputs = easy_inputs(trial.format, trial.capacity);
        let inputs: Vec<&[Case]> = inputs.iter().map(Vec::as_slice).collect();
        let easy = trial.run_all(&inputs, Wait::Full).await?;
        let prints_the_same = |run: &Run| {
            run.ending == Ending::Success
                && easy.iter().all(|sample| sample.run.stdout == run.stdout)
        };
        let prints_nothing = easy.iter().all(|sample| lines(&sample.run.stdout).next().is_none());
        if prints_nothing || !easy.iter().all(|sample| prints_the_same(&sample.run)) {
            return Ok(Self::of(easy));
        }
        // The program may read any one game of an input, so each place gets games of every kind.
        let mut inputs: Vec<&[Case]> = Vec::new();
        for (start, length) in (0..ASSORTED_INPUTS).zip([1, 2, 3].into_iter().cycle()) {
            inputs.extend(suite.assorted().get(start..start + length.min(trial.capacity)));
        }
        let assorted = trial.run_until(&inputs, Wait::Fair, |_, run| !prints_the_same(run)).await?;
        Ok(Self { easy, assorted })
    }

    /// The mistake of a program that prints one text, or none, whatever it is given.
    pub fn ignoring_input(&self, failure: &Attempt, format: &Format) -> Option<&'static Mistake> {
        let prints_the_same = |sample: &Attempt| {
            sample.run.ending == Ending::Success && sample.run.stdout == failure.run.stdout
        };
        if self.easy.is_empty() || !self.easy.iter().chain([failure]).all(prints_the_same) {
            return None;
        }
        if lines(&failure.run.stdout).next().is_none() {
            return Some(&form::NO_OUTPUT);
        }
        // Where an input is one game, a program that always prints one of the two words has
        // `constant-answer`.
        let is_an_answer = format.capacity() == 1 && failure.results.is_whole;
        (!is_an_answer && self.assorted.iter().all(prints_the_same)).then_some(&form::IGNORES_INPUT)
    }

    /// The reading under which the samples make sense, and the failure too if there is such a one.
    pub fn reading(&self, failure: &Attempt, format: &Format) -> Reading {
        // A crash halfway says nothing about form, though a run that printed it all does.
        let is_finished = |attempt: &&Attempt| match attempt.run.ending {
            Ending::Exit(_) => lines(&attempt.run.stdout).count() >= attempt.cases.len(),
            ending => ending == Ending::Success,
        };
        let mut finished: Vec<&Attempt> = self.easy.iter().filter(is_finished).collect();
        let on_samples = reading_for(&finished, format);
        let passes = |reading: &Reading| {
            let mut samples = self.easy.iter();
            samples.all(|sample| reading.results(format, &sample.cases, &sample.run).passed())
        };
        if !on_samples.as_ref().is_some_and(passes)
            && let Some(framed) = self.frames().into_iter().find(passes)
        {
            return framed;
        }
        finished.push(failure);
        reading_for(&finished, format).or(on_samples).unwrap_or_default()
    }

    /// Each way to part the lines that the first sample has too many of into those before its
    /// answers and those after.
    fn frames(&self) -> Vec<Reading> {
        let Some(sample) = self.easy.first() else { return Vec::new() };
        let extra = lines(&sample.run.stdout).count().saturating_sub(sample.cases.len());
        if !(1..=MOST_LINES_OF_A_FRAME).contains(&extra) {
            return Vec::new();
        }
        let framed = |before| Form::Framed { before, after: extra - before };
        (0..=extra).map(|before| Reading { form: framed(before), ..Reading::default() }).collect()
    }

    /// The format errors that `reading` undoes. They explain the failure if it can then be read.
    pub fn format_errors(
        &self,
        reading: &Reading,
        failure: &Attempt,
        format: &Format,
    ) -> Vec<Fault> {
        let is_legible =
            |attempt: &&Attempt| reading.results(format, &attempt.cases, &attempt.run).is_whole;
        let shown = [failure]
            .into_iter()
            .chain(&self.easy)
            .filter(is_legible)
            .find(|attempt| !attempt.results.is_whole);
        // A program that fails on the terminator does so on every input.
        let shown = if reading.terminator == Terminator::LeftOut { Some(failure) } else { shown };
        let Some(shown) = shown else { return Vec::new() };
        format_errors(reading, format)
            .into_iter()
            .map(|named| Fault { named, shown_by: shown.cases.clone() })
            .collect()
    }
}

/// The first reading that finds an answer to every case of every attempt.
pub fn reading_for(attempts: &[&Attempt], format: &Format) -> Option<Reading> {
    let exit_code = attempts.iter().find_map(|attempt| match attempt.run.ending {
        Ending::Exit(code) => Some(code),
        _ => None,
    });
    let mut readings = Vec::new();
    for surplus in 0..=usize::from(format.judge.layout == Layout::PairsUntilZeros) {
        let forms = [Form::Exact, Form::AnyCase, Form::AnySpacing, Form::AmongOtherText];
        let forms = forms.into_iter().chain(own_words(attempts, surplus, format));
        readings.extend(forms.map(|form| Reading {
            form,
            surplus,
            exit_code,
            ..Reading::default()
        }));
    }
    readings.into_iter().find(|reading| {
        let is_legible =
            |attempt: &&Attempt| reading.results(format, &attempt.cases, &attempt.run).is_whole;
        !attempts.is_empty() && attempts.iter().all(is_legible)
    })
}

/// The winner that each line stands for, if the program prints one of a few lines for each case.
fn own_words(attempts: &[&Attempt], surplus: usize, format: &Format) -> Option<Form> {
    if format.shape() == Shape::Rectangle {
        return None;
    }
    // For each line that was printed, count how often each player was the true winner.
    let mut seen: BTreeMap<&str, [usize; 2]> = BTreeMap::new();
    let mut totals = [0, 0];
    for Attempt { cases, run, .. } in attempts {
        if lines(&run.stdout).count() != cases.len() + surplus {
            return None;
        }
        for (line, case) in lines(&run.stdout).zip(cases) {
            let winner = usize::from(format.winner(&case.0) == Player::Second);
            seen.entry(line).or_default()[winner] += 1;
            totals[winner] += 1;
        }
    }
    let players = [Player::First, Player::Second];
    let in_words_of = |judge: &Judge| -> Option<Vec<_>> {
        let winner = |line| players.into_iter().find(|&player| judge.word(player) == Some(line));
        seen.keys().map(|&line| Some((line.to_owned(), winner(line)?))).collect()
    };
    let meaning = |(&line, &[first, second]): (&&str, &[usize; 2])| {
        let [like_first, like_second] = format.words().map(|word| likeness(line, word));
        let winner = if like_first != like_second {
            Player::first_if(like_first > like_second)
        } else {
            // A third line that is like neither word may be anything, such as `None`.
            (seen.len() <= 2 && !line.is_empty())
                .then(|| Player::first_if(first * totals[1] >= second * totals[0]))?
        };
        Some((line.to_owned(), winner))
    };
    let own = || {
        seen.iter()
            .map(meaning)
            .collect::<Option<Vec<_>>>()
            .filter(|own| own.len() <= MOST_OWN_WORDS)
    };
    [format.judge].iter().chain(Judge::all()).find_map(in_words_of).or_else(own).map(Form::InWords)
}

/// How many letters two lines start with in common, if that is more than chance.
fn likeness(line: &str, word: &str) -> usize {
    let [line, word] = [line, word].map(|text| {
        text.chars()
            .filter(|c| c.is_alphanumeric())
            .flat_map(char::to_lowercase)
            .collect::<Vec<_>>()
    });
    let common = line.iter().zip(&word).take_while(|(ours, theirs)| ours == theirs).count();
    if common >= line.len().min(2) { common } else { 0 }
}

/// The format errors that a reading undoes.
pub fn format_errors(reading: &Reading, format: &Format) -> Vec<Named> {
    let rules = format.judge.rules;
    let mut format_errors = Vec::new();
    match &reading.form {
        Form::Exact => {}
        Form::AnyCase => format_errors.push(form::LETTER_CASE.named(rules)),
        Form::AnySpacing => format_errors.push(form::SPACING.named(rules)),
        Form::AmongOtherText | Form::Framed { .. } => format_errors.push(form::PROMPT.named(rules)),
        Form::InWords(own) => format_errors.push(other_words(own, format)),
    }
    if reading.surplus > 0 {
        format_errors.push(form::ANSWERS_TERMINATOR.named(rules));
    }
    if reading.terminator == Terminator::LeftOut {
        let advice = Message::new(Lang::fails_on_the_terminator);
        format_errors.push(Named { advice, ..form::ANSWERS_TERMINATOR.named(rules) });
    }
    if reading.exit_code.is_some() {
        format_errors.push(form::EXIT_CODE.named(rules));
    }
    format_errors
}

fn other_words(own: &[(String, Player)], format: &Format) -> Named {
    let has_them =
        |judge: &&Judge| own.iter().all(|(line, winner)| judge.word(*winner) == Some(line));
    let mut others = Judge::all().iter().filter(has_them);
    let alike = others.clone().find(|judge| judge.layout == format.judge.layout);
    if let Some(judge) = alike.or_else(|| others.next()) {
        return form::OTHER_JUDGE
            .named_with(format.judge.rules, |lang| lang.words_of_judge(judge.name));
    }
    form::MISSPELLING.named_with(format.judge.rules, |lang: Lang| {
        let mut sentences = Vec::new();
        for (line, winner) in own {
            if let Some(word) = format.judge.word(*winner).filter(|word| word != line) {
                sentences.push(lang.prints_for(spelled_out(&clipped(line, 40)), spelled_out(word)));
            }
        }
        sentences.join(" ")
    })
}

messages! {
    words_of_judge(judge) { en: "The program prints the answer words of {judge}.", ko: "{judge}의 문구를 출력했습니다." }
    prints_for(own, meant) { en: "The program prints \"{own}\" instead of \"{meant}\".", ko: "\"{meant}\" 대신 \"{own}\"[이라]고 출력합니다." }
}
