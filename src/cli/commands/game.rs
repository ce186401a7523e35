//! `euclid A B`: the winner and the winning move.

use crate::judge::SolveError;
use crate::{Method, Move, Player, Position, Rules};
use anyhow::{Result, ensure};

use crate::cli::args::{Solve, values};
use crate::cli::terminal;
use crate::show::json;
use crate::show::text::Lang;

pub fn run(args: &Solve, a: &str, b: &str) -> Result<()> {
    ensure!(args.judge.judge.is_none(), "--judge applies to a judge's input, not to one game");
    ensure!(args.threads.is_none(), "--threads applies to a judge's input, not to one game");
    let rules = args.rules.or(Rules::CLASSIC);
    ensure!(
        args.method.is_none() || Method::applies_to(rules),
        "--method: {}",
        SolveError::MethodDoesNotApply
    );
    let max_digits = args.method.map_or(rules.max_digits(), |method| method.max_digits());
    let position = values::position(a, b, max_digits)?;
    let winner =
        args.method.map_or_else(|| rules.winner(&position), |method| method.winner(&position));
    if args.json {
        return terminal::print_json(&json::Game::new(rules, &position, winner));
    }
    let advice = match rules.winning_move(&position) {
        Some(best) => format!("Take {}.", describe(&position, &best)),
        None => why_no_move(rules, &[position]).into(),
    };
    terminal::print(format_args!("{}\n{advice}\n", announce(winner)))
}

pub fn announce(winner: Player) -> String {
    format!("{} wins", Lang::En.player(winner))
}

pub fn describe(position: &Position, played: &Move) -> String {
    let (smaller, larger, [a, b]) =
        (position.smaller(), position.larger(), played.leaves.numbers());
    format!("{} × {smaller} from {larger}, leaving {a} and {b}", played.multiple)
}

pub fn why_no_move(rules: Rules, boards: &[Position]) -> &'static str {
    if boards.iter().all(|board| rules.is_over(board)) {
        "The game is already over: there is no move."
    } else {
        "A has no winning move."
    }
}
