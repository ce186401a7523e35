//! A wrong solution with an output format error: it finds the winner, but prints in lower case.

use std::io::{read_to_string, stdin};

fn first_player_wins(x: u64, y: u64) -> bool {
    let (small, large) = (x.min(y), x.max(y));
    large % small == 0 || large / small >= 2 || !first_player_wins(small, large - small)
}

fn main() {
    let input = read_to_string(stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for game in numbers.chunks(2).take_while(|game| game[0] > 0) {
        println!("{}", if first_player_wins(game[0], game[1]) { "a wins" } else { "b wins" });
    }
}
