//! Further runs of a wrong program, on the games that tell the known mistakes apart.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::format::Case;
use super::numbers::{
    Pair, after_forced_moves, floor_over_phi, forced_moves, with_largest_quotient_raised,
};
use super::test_set::TestFile;
use super::trial::{Trial, Verdict};

const TIME_BUDGET: Duration = Duration::from_secs(4);
/// Files are taken this far apart, so that a slow program still meets every family.
const STRIDE: usize = 16;

/// Adds to the trial's evidence, given the smallest game that fails and how.
pub fn probe(trial: &mut Trial, game: Pair, verdict: Verdict, files: &[TestFile]) -> Result<()> {
    let limit = if verdict == Verdict::TimeLimit { trial.short_limit() } else { trial.time_limit };
    let (format, deadline) = (trial.format, Instant::now() + TIME_BUDGET);
    let relatives = relatives(game, format.0.max_number).into_iter().map(|game| Case(vec![game]));
    let relatives = relatives.filter(|case| format.allows(case)).map(|case| vec![case]);
    // A whole file says nothing about each game unless the program gets to its end.
    let files = if verdict == Verdict::WrongAnswer { files } else { &[] };
    let files = (0..STRIDE).flat_map(|start| files.iter().skip(start).step_by(STRIDE));
    let inputs = relatives.chain(files.map(|file| file.cases.clone()));
    for cases in inputs.take_while(|_| Instant::now() < deadline) {
        trial.run(&cases, limit)?;
    }
    Ok(())
}

/// The game mirrored, doubled, with one more forced move or two, and with a far larger quotient.
fn relatives([a, b]: Pair, max: u64) -> Vec<Pair> {
    let run = forced_moves([a, b]);
    let mut games = vec![[b, a], [2 * a, 2 * b], [3, 3], [max, floor_over_phi(max)]];
    games.extend(with_largest_quotient_raised([a, b], a.max(b).saturating_mul(1000).min(max)));
    games.extend([1, 2].map(|more| after_forced_moves(run + more, &[2])).into_iter().flatten());
    games
}
