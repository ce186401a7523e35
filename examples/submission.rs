//! Baekjoon 4342, Euclid's game. This one file can be submitted as it is.

use std::io::{self, Read};

/// Whether the player about to move wins.
fn mover_wins(x: u64, y: u64) -> bool {
    let (small, large) = (x.min(y), x.max(y));
    if large % small == 0 {
        // Make a zero.
        true
    } else if large / small >= 2 {
        // The mover can leave (small, large % small) to the opponent, or stop one multiple short
        // and have it handed back. One of the two is the winning side.
        true
    } else {
        // There is only one move, and then it is the opponent's turn.
        !mover_wins(small, large - small)
    }
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut numbers = input.split_whitespace().map(|word| word.parse().expect("a whole number"));
    let mut output = String::new();
    while let (Some(x @ 1..), Some(y)) = (numbers.next(), numbers.next()) {
        output += if mover_wins(x, y) { "A wins\n" } else { "B wins\n" };
    }
    print!("{output}");
    Ok(())
}
