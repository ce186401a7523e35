//! A wrong solution with an idea of its own: take the most, unless the opponent could then finish.

use std::io::read_to_string;

fn first_player_wins(mut a: u64, mut b: u64) -> bool {
    let mut is_first_to_move = true;
    while !a.is_multiple_of(b) {
        let mut rest = a % b;
        if a > 2 * b && b.is_multiple_of(rest) {
            rest += b;
        }
        (a, b) = (rest.max(b), rest.min(b));
        is_first_to_move = !is_first_to_move;
    }
    is_first_to_move
}

fn main() {
    let input = read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for game in numbers.chunks(2).take_while(|game| game[0] > 0) {
        let wins = first_player_wins(game[0].max(game[1]), game[0].min(game[1]));
        println!("{}", if wins { "A wins" } else { "B wins" });
    }
}
