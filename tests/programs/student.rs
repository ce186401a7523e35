//! Right and wrong solutions for the tests of `check`: `student BEHAVIOUR [JUDGE]`.

use std::collections::HashMap;
use std::io::{self, Read};

const PHI: f64 = 1.618033988749895;
/// φ as an 80-bit long double holds it: to 64 significant bits.
const LONG_PHI: u128 = 0xCF1B_BCDC_BFA5_3E0B;

fn right(a: u64, b: u64) -> bool {
    a == b || b / a >= 2 || !right(b - a, a)
}

fn quotients(a: u64, b: u64) -> Vec<u64> {
    b.checked_div(a).map_or(vec![], |q| [vec![q], quotients(b % a, a)].concat())
}

fn search(a: u64, b: u64) -> bool {
    a > 0 && (1..=b / a).filter(|k| !search((b - k * a).min(a), (b - k * a).max(a))).count() > 0
}

fn hang() -> ! {
    loop {
        std::thread::park();
    }
}

/// Whether the first player wins, in this student's opinion.
fn opinion(behaviour: &str, x: u64, y: u64, previous: bool) -> bool {
    let (a, b) = (x.min(y), x.max(y));
    let (ratio, quotients) = (b as f64 / a as f64, quotients(a, b));
    let forced = quotients.iter().take_while(|&&q| q == 1).count();
    match behaviour {
        "ratio" => a == b || u128::from(b) * u128::from(b - a) > u128::from(a).pow(2),
        "backward" => quotients.iter().rfold(false, |wins, &q| q > 1 || !wins),

        "step-parity" => quotients.len() % 2 == 1,
        "first-quotient-only" => b % a == 0 || b / a >= 2,
        "equal-numbers" => a != b && right(a, b),
        "assumes-order" => x == y || x / y >= 2 || (x > y && !right(x - y, y)),
        "tolerance" => a == b || ratio > PHI + 1e-10,
        "double" => a == b || ratio > PHI,
        "double-against-long" => {
            a == b || ratio >= 2.0 || (ratio * 2f64.powi(63)) as u128 > LONG_PHI
        }
        "long-double" => a == b || ((u128::from(b) << 64) / u128::from(a)).div_ceil(2) > LONG_PHI,
        "doubles-in-i32" if a < 1 << 31 && (a as i32).wrapping_mul(2) < 0 => true,
        "quotient-in-i32" if quotients[0] as i32 <= 0 => hang(),
        "search" => search(a, b),

        "twenty-steps" if forced > 20 => false,
        "one-pair" if (x, y) == (37, 58) => !right(a, b),
        "one-run-length" if forced == 17 => !right(a, b),
        "quotient-in-u16" => quotients.iter().rfold(false, |wins, &q| q as u16 != 1 || !wins),
        "squares-in-u64" => a == b || b.wrapping_mul(b - a) > a.wrapping_mul(a),
        "common-factor" if a > 1000 && a != b && b % a == 0 => false,
        "stale" => previous || right(a, b),
        "crash" if (a, b) == (12, 19) => std::process::exit(3),
        _ => right(a, b),
    }
}

/// The Grundy value under Grossman's rules.
fn value(behaviour: &str, a: u64, b: u64) -> u64 {
    match behaviour {
        "winner-as-value" => u64::from(a != b && right(a, b)),
        "quotient-as-value" if b / a > 1 && b / a * a < b => b / a,
        _ => (b * b - a * a) / (a * b),
    }
}

fn first_player_wins(behaviour: &str, [x0, x1, y0, y1]: [u64; 4]) -> u64 {
    if behaviour == "slow-counts" {
        // Under a limit of a second: slow on every rectangle, and too slow on a tall one.
        std::thread::sleep(std::time::Duration::from_millis(if y1 - y0 > 3 { 5000 } else { 200 }));
    }
    let column = |x: u64| {
        let below = ((5 * x * x).isqrt() - x) / 2;
        let low = if behaviour == "counts-ties" && x == 1 { 2 } else { below + 1 };
        y1 - y0 + 1 - (y1.min(below + x) + 1).saturating_sub(y0.max(low))
    };
    let total: u64 = (x0..=x1).map(column).sum();
    if behaviour == "counts-in-u32" { total % (1 << 32) } else { total }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (behaviour, judge) =
        (&*arguments[1], arguments.get(2).map_or("baekjoon-4342", |name| name));
    match behaviour {
        "hang" => hang(),
        "flood" => loop {
            print!("{}", "A wins\n".repeat(1000));
        },
        "hoard" => drop(std::hint::black_box(vec![1u8; 64 << 20])),
        "chatty" => eprint!("{}", "debug\n".repeat(50_000)),
        "prompt" => print!("Enter two numbers: "),
        "escape" => print!("\x1b[2J"),
        _ => {}
    }
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (cases, words) = match judge {
        "baekjoon-4342" => (u64::MAX, ["A wins", "B wins"]),
        "kattis-euclidsgame" => (u64::MAX, ["Stan wins", "Ollie wins"]),
        "stone-game" => (u64::MAX, ["win", "lose"]),
        "luogu-p1290" => (next(), ["Stan wins", "Ollie wins"]),
        "codechef-matchs" => (next(), ["Ari", "Rich"]),
        "kattis-blockgame2" => (1, ["win", "lose"]),
        _ => (next(), ["YES", "NO"]),
    };
    let (mut output, mut wins) = (String::new(), false);
    let mut remembered = HashMap::new();
    for case in 1..=cases {
        if judge == "codejam-number-game" {
            output += &format!(
                "Case #{case}: {}\n",
                first_player_wins(behaviour, [(); 4].map(|()| next()))
            );
            continue;
        }
        wins = if judge == "codechef-gameaam" {
            let boards: Vec<_> = (0..next()).map(|_| (next(), next())).collect();
            boards.into_iter().fold(0, |total, (x, y)| total ^ value(behaviour, x.min(y), x.max(y)))
                != 0
        } else {
            match (next(), next()) {
                (0, _) if behaviour == "answers-zeros" => {
                    output += "B wins\n";
                    break;
                }
                (0, _) => break,
                (x, y)
                    if behaviour == "adds-one-in-i32" && x.max(y) / x.min(y) == i32::MAX as u64 =>
                {
                    continue;
                }
                (x, y) if behaviour == "short-memory" => {
                    *remembered.entry(x + y).or_insert(opinion("", x, y, wins))
                }
                (x, y) => opinion(behaviour, x, y, wins),
            }
        };
        let word = words[usize::from(!wins)];
        output += &match behaviour {
            "capitals" => format!("{}\n", word.to_uppercase()),
            "windows" => format!("{word}  \r\n"),
            "double-spaced" => format!("{word}\n\n"),
            _ => format!("{word}\n"),
        };
        if behaviour == "once" {
            break;
        }
    }
    print!("{output}");
}
