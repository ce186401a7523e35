//! The cells of the map.

use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Result, RulesName};
use crate::judge::Judge;
use crate::judge::format::{Format, Pair, position};
use crate::{Player, Rules};

#[wasm_bindgen]
impl Engine {
    /// Row by row, 1 where the first player wins and 0 where the second does.
    pub fn winners(&self, rules: Ts<RulesName>, columns: &[u32], rows: &[u32]) -> Result<Vec<u32>> {
        let mut format = Format::new(Judge::default());
        format.judge.rules = rules.to_rust()?.into();
        Ok(grid(columns, rows, |game| (format.winner(&[game]) == Player::First).into()))
    }

    /// Row by row, the Grundy values.
    pub fn values(&self, rules: Ts<RulesName>, columns: &[u32], rows: &[u32]) -> Result<Vec<u32>> {
        let rules = Rules::from(rules.to_rust()?);
        Ok(grid(columns, rows, |game| {
            rules.grundy(&position(game)).0.try_into().unwrap_or(u32::MAX)
        }))
    }
}

fn grid(columns: &[u32], rows: &[u32], cell: impl Fn(Pair) -> u32) -> Vec<u32> {
    let mut cells = Vec::new();
    for &b in rows {
        cells.extend(columns.iter().map(|&a| cell([a.into(), b.into()])));
    }
    cells
}
