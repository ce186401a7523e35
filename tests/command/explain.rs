//! `explain`: its line of play, its page and its picture.

use std::fs;

use euclid_game::Rules;

use crate::euclid::{Finish, assert_fits_80_columns, euclid, fibonacci, number};
use crate::reports::assert_report;
use crate::search::Search;

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn every_line_is_legal_and_ends_with_the_winner() {
    let mut search = Search::new(Rules::CLASSIC);
    let small = (1..=21).flat_map(|a| (1..=21).map(move |b| (a, b)));
    for (a, b) in small.chain([(987, 610), (1597, 987), (1000, 1), (408, 985)]) {
        let found = euclid(&format!("explain {a} {b} --json")).run().json();
        assert_eq!(found["winner"] == "first", search.value((a, b)) > 0);
        let (line, mut board) = (found["line"].as_array().unwrap(), (a, b));
        for (turn, player) in line.iter().zip(["first", "second"].into_iter().cycle()) {
            board = search.options(board)[number(&turn["multiple"]) as usize - 1];
            assert_eq!((number(&turn["leaves"][0]), number(&turn["leaves"][1])), board);
            assert_eq!(turn["player"], player);
            assert_eq!(search.value(board) == 0, found["winner"] == player);
        }
        assert!(search.options(board).is_empty());
        assert_eq!(line.last().unwrap()["player"], found["winner"]);
        let quotients = found["quotients"].as_array().unwrap().iter();
        let (larger, smaller) = quotients.rfold((1, 0), |(x, y), q| (number(q) * x + y, x));
        assert_eq!(larger * a.min(b), smaller * a.max(b));
    }
}

/// Games with many divisions, huge quotients, or both.
fn long_games() -> [String; 6] {
    let digits = |seed: usize| (1..=1000).map(move |n| ((n * n * n / seed) % 9 + 1).to_string());
    [
        "1000000 1".into(),
        fibonacci(19),
        fibonacci(1000),
        format!("{} 1", "9".repeat(1000)),
        format!("{} {}", "9".repeat(1000), "7".repeat(481)),
        format!("{} {}", digits(7).collect::<String>(), digits(11).collect::<String>()),
    ]
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn a_page_fits_one_screen() {
    let short = ["34 12", "15 24", "7 7", "25 7", "13 8"].map(|game| (game.to_owned(), 45));
    for (game, most_lines) in short.into_iter().chain(long_games().map(|game| (game, 100))) {
        for lang in ["en", "ko"] {
            let page = euclid(&format!("explain {game} --lang {lang}")).run().ok();
            assert!(page.lines().count() <= most_lines, "{page}");
            assert!(!page.contains(['\x1b', '[']), "{page}");
            assert_fits_80_columns(&page);
        }
    }
}

#[test]
fn the_page_says_what_it_leaves_out_and_the_json_leaves_out_nothing() {
    let words = format!("explain {}", fibonacci(19));
    let (page, whole) = (euclid(&words).run().ok(), euclid(&words).arg("--json").run().json());
    assert_eq!(whole["quotients"].as_array().unwrap().len(), 87);
    assert_eq!(whole["line"].as_array().unwrap().len(), 87);
    assert_report("explain_a_long_game", &page);
    assert_report("explain_a_short_game", &euclid("explain 27 17").run().ok());
}

#[test]
fn the_language_follows_the_locale_and_the_json_does_not() {
    let in_korea = |words| euclid(words).env("LANG", "ko_KR.UTF-8").run().ok();
    let korean = euclid("explain 15 24 --lang ko").run().ok();
    assert!(korean.starts_with("(15, 24)에서는 후공이 이깁니다."));
    if cfg!(target_os = "linux") {
        assert_eq!(in_korea("explain 15 24"), korean);
    }
    for words in ["explain 15 24 --lang en", "explain 15 24 --json", "15 24 --lang en"] {
        assert_eq!(in_korea(words), euclid(words).run().ok());
    }
}

#[test]
fn korean_tables_align() {
    let page = euclid("explain 1234 567 --lang ko").run().ok();
    let rows = page.split("\n\n").nth(1).unwrap().lines().skip(1);
    let widths: Vec<_> = rows.map(textwrap::core::display_width).collect();
    assert!(widths.len() > 3 && widths.iter().all(|width| *width == widths[0]), "{page}");
}

#[test]
fn pictures_parse_and_stay_small() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.svg");
    for game in long_games().into_iter().chain(["1 1".into(), "15 24".into()]) {
        for lang in ["en", "ko"] {
            euclid(&format!("explain {game} --lang {lang} --svg")).arg(&path).run().ok();
            let text = fs::read_to_string(&path).unwrap();
            assert!(roxmltree::Document::parse(&text).unwrap().root_element().has_tag_name("svg"));
            assert!(
                text.len() < 20_000 && !text.contains("NaN") && !text.contains("inf"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_refusal_leaves_no_picture() {
    let folder = tempfile::tempdir().unwrap();
    let with = |words, name| euclid(words).arg(folder.path().join(name)).run();
    with("explain 34 0 --svg", "game.svg").refused("zero");
    with("map 301 --svg", "map.svg").refused("300");
    assert_eq!(with("explain 34 12 --svg", "missing/game.svg").refused("cannot write"), "");
    assert_eq!(with("map --svg", "").refused("cannot write"), "");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_golden_ratio_argument_is_left_out_for_equal_numbers() {
    let has_the_argument = |words| euclid(words).run().ok().contains("1 / (r − 1)");
    assert!(has_the_argument("explain 14 7") && !has_the_argument("explain 7 7"));
}
