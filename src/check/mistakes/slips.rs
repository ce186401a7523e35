//! Slips of form: finds a reading under which what a program prints makes sense.

use std::collections::BTreeMap;

use super::{Diagnosis, Figure, Mistake};
use crate::Player;
use crate::check::program::Ending;
use crate::check::search::reading::{Form, Reading, lines};
use crate::check::search::trial::Attempt;
use crate::judge::format::Format;
use crate::judge::table::Shape;
use crate::judge::{Judge, Layout};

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
        readings.extend(forms.map(|form| Reading { form, surplus, exit_code }));
    }
    readings.into_iter().find(|reading| {
        let is_legible =
            |attempt: &&Attempt| reading.marks(format, &attempt.cases, &attempt.run).is_whole;
        !attempts.is_empty() && attempts.iter().all(is_legible)
    })
}

/// The winner that each line stands for, if the program prints one of a few lines for each case.
fn own_words(attempts: &[&Attempt], surplus: usize, format: &Format) -> Option<Form> {
    if format.shape() == Shape::Rectangle {
        return None;
    }
    // For each line, how often each player was the winner.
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
    let own = || seen.iter().map(meaning).collect::<Option<Vec<_>>>().filter(|own| own.len() <= 4);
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

/// The slip that a reading undoes, if it undoes just one.
pub fn name(reading: &Reading, format: &Format) -> Option<Diagnosis> {
    let of_form = match &reading.form {
        Form::Exact => None,
        Form::AnyCase => Some((Mistake::LetterCase, None)),
        Form::AnySpacing => Some((Mistake::Spacing, None)),
        Form::AmongOtherText => Some((Mistake::Prompt, None)),
        Form::InWords(own) => {
            let has_words =
                |judge: &&Judge| own.iter().all(|(line, winner)| judge.word(*winner) == Some(line));
            let mut others = Judge::all().iter().filter(has_words);
            let alike = others.clone().find(|judge| judge.layout == format.judge.layout);
            Some(match alike.or_else(|| others.next()) {
                Some(judge) => (Mistake::OtherJudge, Some(Figure::Judge(judge.name))),
                None => {
                    let misspelt = own.iter().filter_map(|(line, winner)| {
                        Some((
                            line.clone(),
                            format.judge.word(*winner).filter(|word| word != line)?,
                        ))
                    });
                    (Mistake::Misspelling, Some(Figure::Words(misspelt.collect())))
                }
            })
        }
    };
    let of_surplus = (reading.surplus > 0).then_some((Mistake::AnswersTerminator, None));
    let of_exit = reading.exit_code.map(|_| (Mistake::ExitCode, None));
    let mut slips = [of_form, of_surplus, of_exit].into_iter().flatten();
    let (mistake, figure) = slips.next().filter(|_| slips.next().is_none())?;
    Some(Diagnosis { mistake, figure, shown_by: None })
}
