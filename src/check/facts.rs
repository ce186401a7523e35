//! Three facts settle every classic game, by induction, so a program with a wrong winner breaks one.
//!
//! They need no source and no model of the mistake, but only the program's answers to small games.

use serde::{Deserialize, Serialize};

use super::cases::numbers::larger_first;
use super::run::program::{Ending, Program};
use super::run::small_games::{self, Answer, SmallGames};
use super::run::trial::{Attempt, Trial, Wait};
use crate::Rules;
use crate::judge::format::{Case, Format, Pair};
use crate::judge::table::Shape;

/// Here a is the larger number of a game, and b the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    /// If b divides a, the player to move wins.
    Multiple,
    /// If b < a < 2b, there is one move, so the winner is the opposite of that of (b, a − b).
    Forced,
    /// In any other game the player to move wins, since they can choose who faces (b, a mod b).
    Choice,
}

impl Fact {
    pub const ALL: [Self; 3] = [Self::Multiple, Self::Forced, Self::Choice];

    /// The one rule that decides the game.
    pub fn about(game: Pair) -> Self {
        let [a, b] = larger_first(game);
        if a % b == 0 {
            Self::Multiple
        } else if a < 2 * b {
            Self::Forced
        } else {
            Self::Choice
        }
    }
}

/// The position after the largest multiple is taken, with its larger number on the same side.
pub fn after_the_largest_move(game: Pair) -> Pair {
    let [a, b] = larger_first(game);
    if game[0] >= game[1] { [b, a % b] } else { [a % b, b] }
}

/// How a program stands to one fact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub fact: Fact,
    /// How many games the fact speaks of, among those that the program answered.
    pub games: usize,
    pub broken: usize,
    /// The smallest game on which the program breaks the fact.
    pub example: Option<Pair>,
}

#[derive(Clone, Debug)]
pub struct Facts {
    pub tallies: [Tally; 3],
    pub answers: SmallGames,
}

impl Facts {
    /// There are none unless the judge asks for the winners of classic games, and a small one is wrong.
    pub fn of(answers: SmallGames, format: &Format) -> Option<Self> {
        if !rules_apply_to(format) || !answers.has(Answer::Wrong) {
            return None;
        }
        let mut tallies = Fact::ALL.map(|fact| Tally { fact, games: 0, broken: 0, example: None });
        for game in small_games::all() {
            let Some(is_broken) = is_broken_by(game, &answers) else { continue };
            let tally = &mut tallies[Fact::about(game) as usize];
            tally.games += 1;
            if is_broken {
                tally.broken += 1;
                tally.example.get_or_insert(game);
            }
        }
        Some(Self { tallies, answers })
    }

    pub fn broken(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(|tally| tally.broken > 0)
    }

    /// The small games to which the program gave one answer.
    pub fn answered(&self) -> impl Iterator<Item = Pair> {
        small_games::all().filter(|&game| is_right(game, &self.answers).is_some())
    }
}

/// Whether the judge asks for the winners of single classic games.
pub fn rules_apply_to(format: &Format) -> bool {
    format.shape() == Shape::Game && format.judge.rules == Rules::CLASSIC
}

fn is_right(game: Pair, answers: &SmallGames) -> Option<bool> {
    match answers.answer(game)? {
        Answer::Right => Some(true),
        Answer::Wrong => Some(false),
        Answer::Varying => None,
    }
}

/// A wrong forced game counts only if the game after it was answered correctly. Otherwise one error
/// would be counted again in every game that leads to it.
fn is_broken_by(game: Pair, answers: &SmallGames) -> Option<bool> {
    let is_wrong = !is_right(game, answers)?;
    Some(match Fact::about(game) {
        Fact::Multiple | Fact::Choice => is_wrong,
        Fact::Forced => is_right(after_the_largest_move(game), answers)? && is_wrong,
    })
}

/// The facts of a program that has been diagnosed. They cost one more run at most.
pub async fn find<P: Program>(mut trial: Trial<'_, P>) -> Result<Option<Facts>, P::Error> {
    let (format, mut answers) = (trial.format, trial.small_games());
    if !rules_apply_to(format) || !(answers.has(Answer::Wrong) || answers.has(Answer::Varying)) {
        return Ok(None);
    }
    let mut cases: Vec<Case> =
        small_games::all().filter(|&game| format.allows(&[game])).map(Case::game).collect();
    // Answers that vary are taken again from one run, where the judge allows a run of that length.
    let starts_anew = answers.has(Answer::Varying) && cases.len() <= trial.capacity;
    if !starts_anew {
        cases.retain(|case| answers.answer(case.0[0]).is_none());
        cases.truncate(trial.capacity);
    }
    if !cases.is_empty() {
        let attempt = trial.run(&cases, Wait::Full).await?;
        if starts_anew && attempt.results.is_whole {
            answers = SmallGames::default();
        }
        answers.note(&cases, trusted_answers(&attempt));
    }
    Ok(Facts::of(answers, format))
}

/// If a run ends well with too many or too few answers, they cannot be matched to their games.
/// A run that was stopped has answered the games before it, but its last line may be cut short.
fn trusted_answers(attempt: &Attempt) -> &[bool] {
    let are_right = &attempt.results.are_right[..];
    if attempt.results.is_whole {
        return are_right;
    }
    let was_stopped = !matches!(attempt.run.ending, Ending::Success | Ending::OutputLimit);
    match are_right.split_last() {
        Some((_, earlier)) if was_stopped && !attempt.has_every_answer() => earlier,
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Judge;

    #[test]
    fn a_forced_game_counts_only_if_its_successor_was_answered_in_the_same_order() {
        let mut answers = SmallGames::default();
        let games = [[3, 2], [1, 2], [2, 3], [5, 3]].map(Case::game);
        answers.note(&games, &[false, true, false, false]);
        let facts = Facts::of(answers, &Format::new(Judge::default())).unwrap();
        let forced = Tally { fact: Fact::Forced, games: 2, broken: 1, example: Some([2, 3]) };
        assert_eq!(facts.tallies[1], forced);
    }
}
