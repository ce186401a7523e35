//! `map`: each cell of the text and of the picture against exhaustive search.

use std::fs;

use crate::euclid::{Finish, all_rules, assert_fits_80_columns, euclid};
use crate::search::{Board, Search};

const SIZE: u64 = 30;

fn cells(text: &str) -> Vec<(Board, &str)> {
    let rows = text.lines().filter_map(|line| line.split_once(" |"));
    let cells = rows.flat_map(|(label, row)| {
        let b = label.trim().parse().unwrap();
        (1..).zip(row.split_whitespace()).map(move |(a, cell)| ((a, b), cell))
    });
    let cells: Vec<_> = cells.collect();
    assert_eq!(cells.len() as u64, SIZE * SIZE);
    cells
}

fn with_picture(words: &str) -> (String, String) {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let text = euclid(words).arg("--svg").arg(&file).run().ok();
    (text, fs::read_to_string(&file).unwrap())
}

#[test]
fn each_cell_agrees_with_search() {
    for (rules, options) in all_rules() {
        let mut search = Search::new(rules);
        for (board, cell) in cells(&euclid(&format!("map {SIZE} --grundy {options}")).run().ok()) {
            assert_eq!(cell, search.value(board).to_string(), "{board:?} {options}");
        }
        let (text, picture) = with_picture(&format!("map {SIZE} {options}"));
        let picture = roxmltree::Document::parse(&picture).unwrap();
        // The second player's square, and on it the first player's runs.
        let grid =
            picture.descendants().find(|node| node.has_attribute("shape-rendering")).unwrap();
        let areas = grid.children().filter(|node| node.is_element()).map(|area| {
            ["x", "y", "width", "height"].map(|name| area.attribute(name).unwrap().parse().unwrap())
        });
        let areas: Vec<[u64; 4]> = areas.collect();
        let [left, top, side, _] = areas[0];
        for ((a, b), cell) in cells(&text) {
            let first_wins = search.value((a, b)) > 0;
            assert_eq!(cell, if first_wins { "#" } else { "." }, "({a}, {b}) {options}");
            let (x, y) = (left + side * (a - 1) / SIZE, top + side * (SIZE - b) / SIZE);
            let covers = |&[x0, y0, width, height]: &[u64; 4]| {
                (x0..x0 + width).contains(&x) && (y0..y0 + height).contains(&y)
            };
            assert_eq!(areas[1..].iter().any(covers), first_wins, "({a}, {b}) {options}");
        }
    }
}

#[test]
fn sizes() {
    for options in ["", "--grundy", "--lang ko", "--grundy --lang ko --rules m-euclid"] {
        assert_fits_80_columns(&euclid(&format!("map {options}")).run().ok());
        for size in [1, 60] {
            let (_, picture) = with_picture(&format!("map {size} {options}"));
            assert!(picture.len() < 500_000);
            let picture = roxmltree::Document::parse(&picture).unwrap();
            assert!(picture.descendants().any(|node| node.has_tag_name("polyline")));
        }
    }
    assert!(euclid("map 300").run().ok().contains("\n300 |"));
    euclid("map 301").run().refused("from 1 to 300");
    euclid("map 0").run().refused("from 1 to 300");
}

#[test]
fn each_row_of_the_csv_agrees_with_search() {
    for (rules, options) in all_rules() {
        let (mut search, mut expected) = (Search::new(rules), String::from("a,b,winner,grundy\n"));
        for board @ (a, b) in (1..=12).flat_map(|a| (1..=12).map(move |b| (a, b))) {
            let value = search.value(board);
            expected +=
                &format!("{a},{b},{},{value}\n", if value > 0 { "first" } else { "second" });
        }
        assert_eq!(euclid(&format!("map 12 --csv {options}")).run().ok(), expected);
    }
}
