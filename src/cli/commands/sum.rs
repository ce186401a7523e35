//! `euclid sum`: the winner of several boards and every winning move.

use super::game::{announce, numbers_of, why_no_move};
use crate::cli::args::{Sum, values};
use crate::cli::terminal;
use crate::error::{Result, refuse};
use crate::language::Lang;
use crate::show::json;

pub fn run(args: &Sum, lang: Lang) -> Result {
    let rules = args.rules.get();
    let (pairs, []) = args.numbers.as_chunks() else {
        return refuse(|lang| lang.odd_count(args.numbers.len()));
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
            let [multiple, smaller, larger, a, b] = numbers_of(&boards[index], &best);
            lang.take_on_board(index + 1, multiple, smaller, larger, a, b)
        })
        .collect();
    if advice.is_empty() {
        advice.push(why_no_move(rules, &boards, lang));
    }
    terminal::print(format_args!("{}\n{}\n", announce(winner), advice.join("\n")))
}
