//! Every small case against the search.

use euclid_game::{Error, Method, Move, Play, Player, Position, RuleSet, Rules};

use crate::all_rules;
use crate::search::{Board, Search};

fn boards(most: u64) -> impl Iterator<Item = Board> {
    (0..=most).flat_map(move |x| (0..=most).map(move |y| (x, y)))
}

fn position((x, y): Board) -> Position {
    Position::new(x, y)
}

fn plain(played: Move) -> (u64, Board) {
    let [x, y] = played.leaves.numbers();
    (played.multiple.to_u64().unwrap(), (x.to_u64().unwrap(), y.to_u64().unwrap()))
}

#[test]
fn three_methods() {
    let mut search = Search::new(Rules::CLASSIC);
    for board in boards(150) {
        for method in [Method::Ratio, Method::Control, Method::Backward] {
            let first_wins = method.winner(&position(board)) == Player::First;
            assert_eq!(first_wins, search.value(board) != 0, "{method:?} {board:?}");
        }
    }
}

#[test]
fn winners_values_and_winning_moves() {
    for rules in all_rules() {
        let mut search = Search::new(rules);
        for board in boards(110) {
            let (game, value) = (position(board), search.value(board));
            assert_eq!(rules.grundy(&game), value.into(), "{rules:?} {board:?}");
            assert_eq!(rules.winner(&game) == Player::First, value != 0, "{rules:?} {board:?}");
            let moves = (1..).zip(search.options(board));
            let winning: Vec<_> = moves.filter(|&(_, next)| search.value(next) == 0).collect();
            assert_eq!(
                Vec::from_iter(rules.winning_move(&game).map(plain)),
                winning,
                "{rules:?} {board:?}"
            );
        }
    }
}

#[test]
fn legal_moves_and_moves_to_a_value() {
    for rules in all_rules() {
        let mut search = Search::new(rules);
        for board in boards(40) {
            let (game, options) = (position(board), search.options(board));
            let count = options.len() as u64;
            assert_eq!(rules.move_count(&game), count.into());
            for (multiple, &next) in (1..).zip(&options) {
                assert_eq!(rules.make_move(&game, multiple).map(plain), Ok((multiple, next)));
            }
            for illegal in [0, count + 1] {
                match rules.make_move(&game, illegal).unwrap_err() {
                    Error::IllegalMultiple { most, .. } => {
                        assert!(count > 0 && most == count.into())
                    }
                    other => assert_eq!((other, count), (Error::GameOver, 0)),
                }
            }
            for value in 0..=41 {
                let moves = (1..).zip(options.iter().copied());
                let wanted: Vec<_> =
                    moves.filter(|&(_, next)| search.value(next) == value).collect();
                let found = Vec::from_iter(rules.move_to_value(&game, value).map(plain));
                assert_eq!(found, wanted, "{rules:?} {board:?} to {value}");
            }
        }
    }
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn sums_of_up_to_three_boards() {
    let small: Vec<Board> = boards(8).filter(|&(x, y)| x <= y && (x > 0 || y == 1)).collect();
    let mut sums = vec![vec![]];
    for (i, &a) in small.iter().enumerate() {
        sums.push(vec![a]);
        for (j, &b) in small[..=i].iter().enumerate() {
            sums.push(vec![a, b]);
            sums.extend(small[..=j].iter().map(|&c| vec![a, b, c]));
        }
    }
    for rules in all_rules() {
        let mut search = Search::new(rules);
        for sum in &sums {
            let games: Vec<_> = sum.iter().copied().map(position).collect();
            let first_wins = rules.sum_winner(&games) == Player::First;
            assert_eq!(first_wins, search.mover_wins_sum(sum), "{rules:?} {sum:?}");
            let options = search.sum_options(sum).into_iter();
            let winning = options.filter(|(_, _, after)| !search.mover_wins_sum(after));
            let wanted: Vec<_> =
                winning.map(|(index, multiple, after)| (index, (multiple, after[index]))).collect();
            let found: Vec<_> = rules
                .sum_winning_moves(&games)
                .into_iter()
                .map(|(index, best)| (index, plain(best)))
                .collect();
            assert_eq!(found, wanted, "{rules:?} {sum:?}");
        }
    }
}

#[test]
fn counts() {
    let ranges: Vec<_> = boards(11)
        .filter(|&(low, high)| 0 < low && low <= high)
        .chain([(1, 100), (34, 89)])
        .collect();
    for rules in [Rules::CLASSIC, Rules::GROSSMAN] {
        let mut search = Search::new(rules);
        for &(x0, x1) in &ranges {
            for &(y0, y1) in &ranges {
                let cells: Vec<_> =
                    (x0..=x1).flat_map(|x| (y0..=y1).map(move |y| (x, y))).collect();
                let games = cells.len() as u64;
                let first =
                    cells.into_iter().filter(|&cell| search.value(cell) != 0).count() as u64;
                let count = rules.count(x0..=x1, y0..=y1).unwrap();
                assert_eq!(
                    [count.games, count.first, count.second],
                    [games, first, games - first].map(Into::into)
                );
            }
        }
    }
}

#[test]
fn counts_that_cannot_be_made() {
    let (low, high) = (4, 5);
    assert_eq!(Rules::CLASSIC.count(high..=low, 1..=1), Err(Error::ReversedRange));
    assert_eq!(Rules::CLASSIC.count(1..=1, 0..=1), Err(Error::ZeroInRange));
    for rules in [Rules::M_EUCLID, Rules::new(RuleSet::Classic, Play::Misere)] {
        assert_eq!(rules.count(1..=1, 1..=1), Err(Error::Uncountable));
    }
}

#[test]
fn the_list_of_moves() {
    for rules in all_rules() {
        let search = Search::new(rules);
        for board in boards(25) {
            let moves: Vec<_> = rules.moves(&position(board)).map(plain).collect();
            assert_eq!(moves, (1..).zip(search.options(board)).collect::<Vec<_>>());
            assert_eq!(rules.is_over(&position(board)), moves.is_empty());
        }
    }
    let endless = Rules::CLASSIC.moves(&Position::new(u64::MAX, 1));
    assert_eq!(endless.map(plain).nth(2), Some((3, (u64::MAX - 3, 1))));
}

#[test]
fn names_are_printed_and_parsed() {
    assert_eq!(format!("{} {:>7}", position((34, 12)), Player::First), "(34, 12)   first");
    let names: Vec<_> = RuleSet::ALL.iter().map(RuleSet::to_string).collect();
    assert_eq!(names, ["classic", "grossman", "m-euclid"]);
    assert!(Method::ALL.iter().all(|method| method.to_string().parse() == Ok(*method)));
    let refusal = "Ratio".parse::<Method>().unwrap_err().to_string();
    assert_eq!(refusal, "\"Ratio\" is not one of ratio, control, backward");
}
