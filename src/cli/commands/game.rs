//! `euclid A B`: the winner and the winning move.

use crate::judge::SolveError;
use crate::{Method, Move, Natural, Player, Position, Rules};

use crate::cli::args::{Solve, values};
use crate::cli::terminal;
use crate::error::{Error, Result, refuse};
use crate::language::Lang;
use crate::show::json;

pub fn run(args: &Solve, a: &str, b: &str, lang: Lang) -> Result {
    let keys = args.keys.get()?;
    let given = [
        ("--judge", keys.judge.is_some()),
        ("--problem", args.file.problem.is_some()),
        ("--words", keys.words.is_some()),
        ("--threads", args.threads.is_some()),
    ];
    if let Some((option, _)) = given.iter().find(|(_, is_given)| *is_given) {
        return refuse(|lang| lang.only_for_judge_input(option));
    }
    let rules =
        crate::Rules::new(keys.rules.unwrap_or_default(), keys.play.unwrap_or(crate::Play::Normal));
    if args.method.is_some() && !Method::applies_to(rules) {
        return Err(Error::from(SolveError::MethodDoesNotApply).about("--method"));
    }
    let max_digits = args.method.map_or(rules.max_digits(), |method| method.max_digits());
    let position = values::position(a, b, max_digits)?;
    let winner =
        args.method.map_or_else(|| rules.winner(&position), |method| method.winner(&position));
    if args.json {
        return terminal::print_json(&json::Game::new(rules, &position, winner));
    }
    let advice = match rules.winning_move(&position) {
        Some(best) => {
            let [multiple, smaller, larger, a, b] = numbers_of(&position, &best);
            lang.take(multiple, smaller, larger, a, b)
        }
        None => why_no_move(rules, &[position], lang),
    };
    terminal::print(format_args!("{}\n{advice}\n", announce(winner)))
}

pub fn announce(winner: Player) -> String {
    format!("{} wins", Lang::En.player(winner))
}

/// The multiple, the smaller and larger numbers, and the two that are left.
pub fn numbers_of<'a>(position: &'a Position, played: &'a Move) -> [&'a Natural; 5] {
    let [a, b] = played.leaves.numbers();
    [&played.multiple, position.smaller(), position.larger(), a, b]
}

pub fn why_no_move(rules: Rules, boards: &[Position], lang: Lang) -> String {
    if boards.iter().all(|board| rules.is_over(board)) {
        lang.no_move_left()
    } else {
        lang.no_winning_move()
    }
}
