//! One row of a table.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Result, refuse};
use crate::invisible::is_invisible;
use crate::language::{Lang, messages};

const MAX_ROWS: usize = 100_000;
const MAX_CELLS: usize = 2_000_000;

/// A small file can hold millions of rows, so a reader checks its counts as it goes.
pub fn check_size(rows: usize, cells: usize) -> Result {
    if rows > MAX_ROWS || cells > MAX_CELLS {
        return refuse(|lang| lang.too_many_rows(MAX_ROWS, MAX_CELLS));
    }
    Ok(())
}

/// A row holds only the cells that have text, since one stray cell may lie 16,000 columns away.
#[derive(Clone, Debug, Default)]
pub struct TableRow {
    /// The number that a spreadsheet shows beside the row, from 1.
    pub number: usize,
    pub cells: BTreeMap<usize, String>,
}

/// The rows of one sheet. A CSV is a single sheet with no name.
#[derive(Debug)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<TableRow>,
}

impl TableRow {
    /// The cell exactly as it was saved.
    pub fn raw(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    /// The cell in composed Unicode, without the spaces around it.
    pub fn cell(&self, column: impl Into<Option<usize>>) -> String {
        let cell = column.into().map_or("", |column| self.raw(column));
        cell.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)).nfc().collect()
    }

    pub fn has_words(&self) -> bool {
        self.cells.values().any(|cell| cell.contains(char::is_alphanumeric))
    }

    /// The columns in which the row has text.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.cells.keys().copied().filter(|&column| !self.cell(column).is_empty())
    }

    /// The column of the first of these headings that the row has, whatever its capitals, spaces
    /// and punctuation.
    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        headings.iter().find_map(|heading| {
            let wanted = heading_key(heading);
            self.columns().find(|&column| heading_key(self.raw(column)) == wanted)
        })
    }

    /// The words that go in front of an error in this row.
    pub fn place(&self) -> impl Fn(Lang) -> String {
        |lang| lang.in_row(self.number)
    }
}

/// Two headings are the same if their keys are: their letters and digits, in lower case.
pub fn heading_key(heading: &str) -> String {
    heading.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

messages! {
    too_many_rows(rows, cells) {
        en: "the table has more than {rows} rows or {cells} filled cells; keep only the rows of this class",
        ko: "표가 한도인 {rows}행 또는 {cells}칸을 넘습니다. 이 학급의 행만 남기세요"
    }
    in_row(number) { en: "row {number}", ko: "{number}행" }
}
