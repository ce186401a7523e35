//! Seeded numbers that no search can reach.

use dashu_int::UBig;
use euclid_game::judge::Solver;
use euclid_game::{Method, Natural, Player, Position, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::all_rules;

fn natural(number: &UBig) -> Natural {
    number.to_string().parse().unwrap()
}

fn position((a, b): &(UBig, UBig)) -> Position {
    Position::new(natural(a), natural(b))
}

fn random_number(random: &mut ChaCha8Rng, max_bytes: u32) -> UBig {
    let mut bytes = vec![0; 1 + (random.next_u32() % max_bytes) as usize];
    random.fill_bytes(&mut bytes);
    UBig::from_le_bytes(&bytes) + 1u8
}

/// Plain random pairs, and pairs that start with a long run of one quotient, where the exceptions lie.
fn pairs(seed: u64) -> Vec<(UBig, UBig)> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let pair = |index: u32| {
        let (mut a, mut b) = match index % 3 {
            0 => (random_number(&mut random, 40), random_number(&mut random, 40)),
            _ => (UBig::ONE, UBig::from(1 + random.next_u32() % 4)),
        };
        let quotient = 1 + random.next_u32() % 3;
        for _ in 0..(index % 2) * (random.next_u32() % 200) {
            (a, b) = (b.clone(), b * quotient + a);
        }
        (a, b)
    };
    (0..300).map(pair).collect()
}

/// F(n) and F(n + 1), from n = 1.
fn fibonacci_neighbours() -> impl Iterator<Item = (UBig, UBig)> {
    std::iter::successors(Some((UBig::ONE, UBig::ONE)), |(a, b)| Some((b.clone(), a + b)))
}

#[test]
fn the_methods_agree() {
    for game in pairs(1).iter().map(position) {
        let winner = Method::Backward.winner(&game);
        assert_eq!(
            [Method::Ratio.winner(&game), Method::Control.winner(&game)],
            [winner; 2],
            "{game:?}"
        );
    }
}

#[test]
fn fibonacci_neighbours_alternate() {
    // (1, 2) is won, and each later pair has one move: to the pair before it.
    let winners = [Player::First, Player::Second].into_iter().cycle();
    for (pair, winner) in fibonacci_neighbours().skip(1).take(400).zip(winners) {
        for method in [Method::Ratio, Method::Control, Method::Backward] {
            assert_eq!(method.winner(&position(&pair)), winner, "{method:?} {pair:?}");
        }
    }
}

#[test]
fn a_winning_move_is_legal_and_leaves_a_lost_game() {
    for rules in all_rules() {
        for game in pairs(2).iter().map(position) {
            let is_over = rules.move_count(&game) == 0.into();
            match rules.winning_move(&game) {
                Some(best) => {
                    assert_eq!(rules.winner(&game), Player::First);
                    assert_eq!(rules.grundy(&best.leaves), 0.into(), "{rules:?} {game:?}");
                    assert_eq!(rules.make_move(&game, best.multiple.clone()), Ok(best));
                }
                None => {
                    assert!(is_over || rules.winner(&game) == Player::Second, "{rules:?} {game:?}")
                }
            }
        }
    }
}

#[test]
fn values_follow_the_recurrence_over_the_quotients() {
    for (rules, lost_at_the_end) in
        [(Rules::CLASSIC, 0), (Rules::GROSSMAN, 1), (Rules::M_EUCLID, u64::MAX)]
    {
        for game in pairs(3).iter().map(position) {
            let Some(quotients) = game.quotients().map(|q| q.to_u64()).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let (last, others) = quotients.split_last().unwrap();
            let value = others
                .iter()
                .rfold(last.saturating_sub(lost_at_the_end), |next, &q| q - u64::from(next >= q));
            assert_eq!(rules.grundy(&game), value.into(), "{rules:?} {game:?}");
        }
    }
}

#[test]
fn scaling_changes_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    for (a, b) in pairs(4) {
        let factor = random_number(&mut random, 30);
        let (scaled, game) = (position(&(&a * &factor, &b * &factor)), position(&(a, b)));
        for rules in all_rules() {
            let facts =
                |game| (rules.grundy(game), rules.winning_move(game).map(|best| best.multiple));
            assert_eq!(facts(&scaled), facts(&game), "{rules:?} {game:?}");
        }
    }
}

#[test]
fn the_counts_of_two_halves_add_up() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for rules in [Rules::CLASSIC, Rules::GROSSMAN].repeat(10) {
        let [low, left, right, y0, height] = [(); 5].map(|()| random_number(&mut random, 20));
        let first = |x0: &UBig, x1: &UBig| -> UBig {
            let count =
                rules.count(natural(x0)..=natural(x1), natural(&y0)..=natural(&(&y0 + &height)));
            count.unwrap().first.to_string().parse().unwrap()
        };
        let middle = &low + left;
        let high = &middle + right;
        assert_eq!(first(&low, &middle) + first(&(&middle + 1u8), &high), first(&low, &high));
    }
}

#[test]
fn a_count_of_one_game_is_its_winner() {
    for game in fibonacci_neighbours().step_by(7).take(30).map(|pair| position(&pair)) {
        let [a, b] = game.numbers().clone();
        let first = Rules::CLASSIC.count(a.clone()..=a, b.clone()..=b).unwrap().first;
        assert_eq!(first == 1.into(), Method::Control.winner(&game) == Player::First);
    }
}

#[test]
fn leading_digits_give_the_same_winner_as_all_digits() {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let mut games = pairs(6);
    for (a, b) in
        fibonacci_neighbours().take(120).chain(fibonacci_neighbours().step_by(401).take(8))
    {
        // A tie in the leading digits, which the digits after them break either way or not at all.
        for places in [0, 1, 30, 700] {
            let unit = UBig::from(10u8).pow(places);
            let (x, y, nines) = (&a * &unit, &b * &unit, &unit - 1u8);
            let noise = random_number(&mut random, 300) % &unit;
            games.extend([
                (&x + &nines, y.clone()),
                (x.clone(), &y + &nines),
                (&x + &noise, &y + noise),
            ]);
            games.extend([
                (x.clone(), x.clone()),
                (&x + 1u8, x.clone()),
                (nines + 1u8, y.clone()),
                (x, y),
            ]);
        }
    }
    // Near-ties in which the smaller number is a digit shorter.
    let (a, b) = fibonacci_neighbours().nth(2000).unwrap();
    let (far_a, far_b) = fibonacci_neighbours().nth(50_000).unwrap();
    for (places, a, b) in
        (1..150).map(|n| (n, &a, &b)).chain((9_535..9_538).map(|n| (n, &far_a, &far_b)))
    {
        let large = UBig::from(10u8).pow(places);
        let small = &large * a / b;
        games.extend([(&small + 1u8, large.clone()), (small, large)]);
    }
    // Long numbers, tied for none of their length, for part of it, or to the last digit.
    for (a, b) in fibonacci_neighbours().skip(44_000).step_by(9_001).take(8) {
        let length = b.to_string().len();
        for places in [0, 1, 297, 298, length / 2, length - 1200, length - 900, length - 30] {
            let step = UBig::from(10u8).pow(places);
            games.extend([(&a + &step, b.clone()), (a.clone(), &b + &step)]);
            games.push((&a * &step, &b * &step));
        }
        games.push((a, b));
    }
    let zeros = |random: &mut ChaCha8Rng| "0".repeat([0, 0, 1, 90][random.next_u32() as usize % 4]);
    let input: String = games
        .iter()
        .map(|(a, b)| format!("{}{a} {}{b}\n", zeros(&mut random), zeros(&mut random)))
        .collect();
    let mut output = Vec::new();
    Solver::default().solve(input.as_bytes(), &mut output).unwrap();
    let answers: Vec<_> = str::from_utf8(&output).unwrap().lines().collect();
    assert_eq!(answers.len(), games.len());
    for (game, answer) in games.iter().map(position).zip(answers) {
        assert_eq!(answer == "A wins", Method::Ratio.winner(&game) == Player::First, "{game:?}");
    }
}

#[test]
fn text_of_any_length_comes_back_unchanged() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for length in (1..140).chain([20_000]) {
        let digits: String =
            (1..length).map(|_| char::from(b'0' + (random.next_u32() % 10) as u8)).collect();
        let text = format!("7{digits}");
        let number: Natural = text.parse().unwrap();
        assert_eq!([number.to_string(), format!("{number:?}")], [text.as_str(); 2]);
        for flaw in [":", "//"] {
            assert!(format!("{text}{flaw}{text}").parse::<Natural>().is_err());
        }
    }
}

#[test]
fn text_that_is_not_a_number_gets_its_cause() {
    let too_long = "1".repeat(10_000_001);
    let causes = [
        ("", "missing"),
        ("+12", "sign"),
        ("−12", "sign"),
        ("1_000", "'_'"),
        ("1.5", "fraction"),
        ("1e9", "exponent"),
        ("1,000", "comma"),
        ("1\0", "UTF-16"),
        ("１２", "full-width"),
        (&too_long, "10000000 digits"),
    ];
    for (text, cause) in causes {
        let message = text.parse::<Natural>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
