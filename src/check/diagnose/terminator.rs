//! Whether a program fails on the closing `0 0`, and not on any game.
//!
//! A crash or a hang there often loses the answers in the output's buffer, so it looks like a failure
//! on the first game. Leaving that line out tells the two apart.

use super::form::{Samples, easy_inputs};
use crate::Player;
use crate::check::run::program::{Ending, Program};
use crate::check::run::reading::{Reading, Terminator};
use crate::check::run::small_games::Answer;
use crate::check::run::trial::{Attempt, Trial, Wait};
use crate::judge::Layout;
use crate::judge::format::Format;

/// The samples without their terminator and the reading for them, if the program answers them so.
pub async fn study<P: Program>(
    trial: &Trial<'_, P>,
    failure: &Attempt,
) -> Result<Option<(Samples, Reading)>, P::Error> {
    // An exit code after the last answer needs no experiment, and is found with the output format errors.
    let has_printed_and_exited =
        matches!(failure.run.ending, Ending::Exit(_)) && !failure.run.stdout.is_empty();
    if trial.format.judge.layout != Layout::PairsUntilZeros
        || trial.has_ever_ended_well()
        || has_printed_and_exited
    {
        return Ok(None);
    }
    // The trial is a new one, since a flood of one word must not count as the program's answers.
    let mut without = Trial::new(trial.program, trial.problem);
    without.reading = Reading { terminator: Terminator::LeftOut, ..Reading::default() };
    let inputs = easy_inputs(trial.format, trial.capacity);
    let inputs: Vec<_> = inputs.iter().map(Vec::as_slice).collect();
    let easy = without.run_until(&inputs, Wait::Fair, |results, _| !results.is_whole).await?;
    let is_steady = !without.small_games().has(Answer::Varying);
    let answers = easy.iter().all(|sample| sample.results.is_whole)
        && is_steady
        && names_both_players(&easy, trial.format);
    Ok(answers.then(|| (Samples::of(easy), without.reading)))
}

fn names_both_players(samples: &[Attempt], format: &Format) -> bool {
    let mut named = Vec::new();
    for sample in samples {
        for (case, &is_right) in sample.cases.iter().zip(&sample.results.are_right) {
            let winner = format.winner(&case.0);
            named.push(if is_right { winner } else { winner.opponent() });
        }
    }
    named.contains(&Player::First) && named.contains(&Player::Second)
}
