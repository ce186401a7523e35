//! The JSON of classic games whose numbers fit a word, written straight into the output.

use crate::game::words::Solved;

/// Writes the same bytes as [`super::json::Game`].
pub fn write_games(games: &[[u64; 2]], out: &mut Vec<u8>) {
    let mut buffers = [itoa::Buffer::new(); 5];
    for &pair in games {
        let [a, b, value, multiple, rest] = &mut buffers;
        let (a, b) = (a.format(pair[0]), b.format(pair[1]));
        let Solved { grundy, winning_move } = Solved::new(pair);
        let mut put = |before: &str, number: &str| {
            out.extend_from_slice(before.as_bytes());
            out.extend_from_slice(number.as_bytes());
        };
        put(r#"{"a":""#, a);
        put(r#"","b":""#, b);
        put(r#"","rules":"classic","misere":false,"winner":""#, "");
        let Some((taken, left)) = winning_move else {
            put(r#"second","grundy":"0","move":null}"#, "\n");
            continue;
        };
        let rest = rest.format(left);
        let leaves = if pair[0] >= pair[1] { [rest, b] } else { [a, rest] };
        put(r#"first","grundy":""#, value.format(grundy));
        put(r#"","move":{"multiple":""#, multiple.format(taken));
        put(r#"","leaves":[""#, leaves[0]);
        put(r#"",""#, leaves[1]);
        put(r#""]}}"#, "\n");
    }
}

#[test]
fn they_are_the_bytes_of_the_general_writer() {
    use super::json::{Game, write_line};
    use crate::check::cases::numbers::{longest_run_of, positions};
    let small = (1..=150).flat_map(|a| (1..=150).map(move |b| [a, b]));
    let runs = (1..=5).flat_map(|quotient| positions(longest_run_of(quotient, i64::MAX as u64)));
    let edges = [1, 2, 3, 1 << 32, u64::MAX / 3, u64::MAX / 2, u64::MAX - 1, u64::MAX];
    for [a, b] in small.chain(runs).chain(edges.iter().flat_map(|&a| edges.map(|b| [a, b]))) {
        let (rules, position) = (crate::Rules::CLASSIC, crate::Position::new(a, b));
        let (mut ours, mut general) = (Vec::new(), Vec::new());
        write_games(&[[a, b]], &mut ours);
        write_line(&mut general, &Game::new(rules, &position, rules.winner(&position))).unwrap();
        assert_eq!(String::from_utf8(ours), String::from_utf8(general));
    }
}
