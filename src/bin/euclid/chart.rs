//! Every game up to a size: the one value behind the map's text and its picture.

use euclid_game::{Natural, Player, Position, Rules};

use crate::text::Lang;

pub struct Chart {
    pub rules: Rules,
    pub showing: Showing,
    /// The game (a, b) is at `rows[b - 1][a - 1]`.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Winners,
    Values,
}

pub struct Cell {
    pub winner: Player,
    pub value: Natural,
}

impl Chart {
    pub fn new(rules: Rules, size: u64, showing: Showing) -> Self {
        let cell =
            |game: Position| Cell { winner: rules.winner(&game), value: rules.grundy(&game) };
        let row = |b| (1..=size).map(|a| cell(Position::new(a, b))).collect();
        Self { rules, showing, rows: (1..=size).map(row).collect() }
    }

    pub fn heading(&self, lang: Lang) -> String {
        match self.showing {
            Showing::Winners => lang.map_heading(self.rows.len()),
            Showing::Values => lang.values_heading(self.rows.len()),
        }
    }
}
