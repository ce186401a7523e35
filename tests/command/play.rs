//! `play`, by scripts.

use crate::euclid::{Finish, all_rules, assert_fits_80_columns, euclid};
use crate::reports::assert_report;
use crate::search::Search;

/// Plays every sequence of replies after `script`, and returns how each game ended.
fn endings(words: &str, script: &str) -> Vec<String> {
    let text = euclid(words).fed(script).ok();
    let Some(asked) = text.strip_suffix("] \nThe game was not finished.\n") else {
        return vec![text];
    };
    let most: u64 = asked.rsplit(['[', '-']).next().unwrap().parse().unwrap();
    (1..=most).flat_map(|multiple| endings(words, &format!("{script}{multiple}\n"))).collect()
}

#[test]
#[ignore = "starts thousands of processes"]
fn the_solver_never_loses_a_won_game_and_the_person_can_win_the_others() {
    for (rules, options) in all_rules() {
        let mut search = Search::new(rules);
        for board @ (a, b) in (1..=12).flat_map(|a| (1..=a).map(move |b| (a, b))) {
            for seat in ["", "--second"] {
                let words = format!("play {a} {b} {options} {seat}");
                let endings = endings(&words, "");
                let wins = endings.iter().filter(|text| text.ends_with("You win!\n")).count();
                let can_win = (search.value(board) > 0) == seat.is_empty();
                assert_eq!(wins > 0, can_win, "{words}");
                let review =
                    if can_win { "The solver wins.\nYou could have won" } else { "no mistake" };
                let losses = endings.iter().filter(|text| text.contains(review)).count();
                assert_eq!(wins + losses, endings.len(), "{words}");
            }
        }
    }
}

#[test]
fn the_game_it_picks_can_be_won() {
    for (_, options) in all_rules() {
        for seat in ["", "--second"] {
            let text = euclid(&format!("play {options} {seat}")).fed("hint\n").ok();
            assert!(text.contains("which the solver cannot win"), "{text}");
        }
    }
}

#[test]
fn illegal_moves_hints_and_undo() {
    let text =
        euclid("play 25 7").fed("undo\n4\n0\n1.5\n\n HINT \r\n3\nhint\nundo\n2\n1\n3\n1").ok();
    let mut rest = &*text;
    for reply in [
        "nothing to undo",
        "the largest legal multiple here is 3",
        "cannot pass",
        "not a whole number",
        "Hint: subtract 2 × 7, leaving (11, 7)",
        "You subtract 3 × 7, leaving (4, 7)",
        "no move wins",
        "taken back.\n(25, 7)",
        "You win!",
    ] {
        rest = rest.split_once(reply).unwrap_or_else(|| panic!("no {reply:?} in {text}")).1;
    }
    assert!(
        euclid("play 25 7").fed("quit\n2\n").ok().ends_with("] \nThe game was not finished.\n")
    );
}

#[test]
fn a_loss_points_to_the_slip() {
    assert_report("play_a_loss_en", &euclid("play 34 12").fed("2\n1\n1\n").ok());
    let korean = euclid("play 34 12 --lang ko").fed("2\n힌트\n1\n").ok();
    assert_report("play_a_loss_ko", &korean);
    assert_fits_80_columns(&korean);
}
