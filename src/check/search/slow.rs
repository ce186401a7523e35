//! The input to show for a program that needs ever more time or memory as its games grow.
//!
//! The smallest game that is too slow depends on the machine and the minute. So this climbs a
//! fixed ladder, whose rungs lie far enough apart that each run stops on the same one.

use super::trial::{Attempt, Patience, Trial};
use crate::check::cases::numbers::longest_run_of;
use crate::check::program::Program;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;

/// The first rung that fails, or else the heaviest one repeated until it does.
pub async fn climb<P: Program>(
    trial: &mut Trial<'_, P>,
    suspect: &Case,
) -> Result<Option<Attempt>, P::Error> {
    let mut passes = Vec::new();
    for case in ladder(trial.format) {
        let attempt = trial.run(&[case], Patience::Full).await?;
        if !attempt.marks.passed() {
            return Ok(Some(attempt));
        }
        passes.push(attempt);
    }
    // Only a clear difference counts; where all are alike, the simplest does.
    let most = passes.iter().map(|pass| pass.run.time).max().unwrap_or_default();
    let heaviest = passes.iter().find(|pass| 2 * pass.run.time >= most).map(|pass| &pass.cases[0]);
    let twos = Case(vec![longest_run_of(2, trial.format.judge.max_number)]);
    let twos = Some(&twos).filter(|case| trial.format.allows(&case.0));
    for case in [heaviest, twos, Some(suspect)].into_iter().flatten() {
        let mut copies = 1;
        while copies < trial.capacity {
            copies = trial.capacity.min(4 * copies);
            let attempt = trial.run(&vec![case.clone(); copies], Patience::Full).await?;
            if !attempt.marks.passed() {
                return Ok(Some(attempt));
            }
        }
    }
    Ok(None)
}

fn ladder(format: &Format) -> Vec<Case> {
    let max = format.judge.max_number;
    let odd_max = (max - 1) | 1;
    let nines = (1..10).map(|step| 100u64.pow(step) - 1).take_while(|&size| size < max / 10);
    let sizes: Vec<u64> = nines.chain([odd_max]).collect();
    let mut cases: Vec<Vec<_>> = match format.shape() {
        Shape::Rectangle => [1].iter().chain(&sizes).map(|&size| vec![[1, size]; 2]).collect(),
        Shape::Game | Shape::Sum => {
            let mut games = vec![[1, 1], [2, 1]];
            games.extend(sizes.iter().map(|&size| [size, 2]));
            games.push([max, 1]);
            games.extend([2, 3, 10, 1].map(|quotient| longest_run_of(quotient, max)));
            games.into_iter().map(|game| vec![game]).collect()
        }
    };
    cases.retain(|pairs| format.allows(pairs));
    cases.into_iter().map(Case).collect()
}
