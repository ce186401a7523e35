//! Whether a program takes the count of cases, which some judges put first, for part of a game.

use super::form::Samples;
use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, Trial, Wait};
use crate::judge::format::{Case, Pair};
use crate::judge::table::Shape;

/// Each game is given in inputs of two lengths, which make games of opposite winners with its first number.
const GAMES: [(Pair, [usize; 2]); 3] = [([3, 1], [2, 3]), ([7, 5], [3, 5]), ([8, 5], [2, 5])];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UseOfTheCount {
    Harmless,
    /// The first answer is always that of the game which the count makes with the next number.
    AsANumber,
    /// The first answer changes with the count, in some other way.
    ChangesTheAnswer,
}

pub async fn study<P: Program>(
    mut trial: Trial<'_, P>,
    samples: &Samples,
) -> Result<UseOfTheCount, P::Error> {
    let format = trial.format;
    let copies = |&(game, counts): &(Pair, [usize; 2])| counts.map(|n| vec![Case::game(game); n]);
    let inputs: Vec<Vec<Case>> = GAMES.iter().flat_map(copies).collect();
    let inputs: Vec<&[Case]> = inputs.iter().map(Vec::as_slice).collect();
    let may_be_run = |cases: &&[Case]| cases.len() <= trial.capacity && format.allows(&cases[0].0);
    let passes = |it: &Attempt| trial.reading.results(format, &it.cases, &it.run).passed();
    if !format.judge.layout.starts_with_count()
        || format.shape() != Shape::Game
        || !inputs.iter().all(may_be_run)
        || samples.easy.iter().all(passes)
    {
        return Ok(UseOfTheCount::Harmless);
    }
    let runs = trial.run_until(&inputs, Wait::Fair, |it, _| it.are_right.is_empty()).await?;
    let (mut fits, mut first_answers) = (true, Vec::new());
    for Attempt { cases, results, .. } in &runs {
        let Some(&is_right) = results.are_right.first() else { return Ok(UseOfTheCount::Harmless) };
        let misread = [cases.len() as u64, cases[0].0[0][0]];
        fits &= is_right == (format.winner(&[misread]) == format.winner(&cases[0].0));
        first_answers.push(is_right);
    }
    let changes = first_answers.chunks(2).any(|answers| answers[0] != answers[1]);
    Ok(match (changes, fits) {
        (false, _) => UseOfTheCount::Harmless,
        (true, true) => UseOfTheCount::AsANumber,
        (true, false) => UseOfTheCount::ChangesTheAnswer,
    })
}
