//! `euclid sum`: the winner of several boards and every winning move.

use crate::Rules;
use anyhow::{Result, bail};

use super::game::{announce, describe, why_no_move};
use crate::cli::args::{Sum, values};
use crate::cli::terminal;
use crate::show::json;

pub fn run(args: &Sum) -> Result<()> {
    let rules = args.rules.or(Rules::CLASSIC);
    let (pairs, []) = args.numbers.as_chunks() else {
        bail!("an odd count of numbers, {}: each board takes two", args.numbers.len());
    };
    let boards = pairs.iter().map(|[a, b]| values::position(a, b, rules.max_digits()));
    let boards = boards.collect::<Result<Vec<_>>>()?;
    let winner = rules.sum_winner(&boards);
    if args.json {
        return terminal::print_json(&json::Sum::new(rules, &boards, winner));
    }
    let moves = rules.sum_winning_moves(&boards).into_iter();
    let mut advice: Vec<_> = moves
        .map(|(index, best)| {
            format!("Board {}: take {}.", index + 1, describe(&boards[index], &best))
        })
        .collect();
    if advice.is_empty() {
        advice.push(why_no_move(rules, &boards).into());
    }
    terminal::print(format_args!("{}\n{}\n", announce(winner), advice.join("\n")))
}
