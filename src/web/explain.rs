//! An explanation, in the pieces that the page lays out.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Numbers, Result, Side};
use crate::Rules;
use crate::language::Lang;
use crate::show::explanation::{self, Explanation};
use crate::show::layout::{Abridged, NUMBER_WIDTH, pair, shortened};
use crate::show::tiles::{Area, LABEL_WIDTH, Tile, TileLabel, Tiling};

const MAX_DIVISIONS: usize = 100;
const ROOM: Area = Area { x: 0.0, y: 0.0, width: 720.0, height: 440.0 };

#[derive(Debug, Serialize, Tsify)]
pub struct Explained {
    verdict: String,
    terms: String,
    divisions: Divisions,
    control: Argument,
    backward: Argument,
    ratio: Argument,
    /// The ratio and the test in integers, unless the argument does not cover the game.
    sums: Option<[String; 2]>,
    picture: Picture,
    /// Each move of best play.
    line: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Argument {
    heading: String,
    rule: String,
    result: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Divisions {
    heading: String,
    columns: Vec<String>,
    rows: Vec<Division>,
    /// The row before which some are left out, and the words that say so.
    gap: Option<(usize, String)>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Division {
    cells: Vec<String>,
    quotient: String,
    mover_wins: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Picture {
    whole: Area,
    squares: Vec<Square>,
    notes: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Square {
    area: Area,
    /// The number of the move that takes this square, from 1.
    number: usize,
    player: Side,
    name: String,
    label: String,
}

#[wasm_bindgen]
impl Engine {
    pub fn explain(&self, game: Ts<Numbers>) -> Result<Ts<Explained>> {
        let (explanation, lang) = (Explanation::new(self.game(&game.to_rust()?)?), self.lang);
        let mut terms = vec![lang.how_to_play(), lang.goal(Rules::CLASSIC), lang.terms()];
        if explanation.position.larger().to_string().len() > LABEL_WIDTH {
            terms.push(lang.hidden_digits());
        }
        let turn = |turn: &explanation::Turn| {
            let leaves = pair(&turn.played.leaves, NUMBER_WIDTH);
            format!("{}: {} → {leaves}", lang.player(turn.player), turn.sum(NUMBER_WIDTH))
        };
        let explained = Explained {
            verdict: explanation.verdict(lang),
            terms: terms.join(" "),
            divisions: divisions(&explanation, lang),
            control: Argument {
                heading: lang.control_heading(),
                rule: explanation.control(lang),
                result: None,
            },
            backward: Argument {
                heading: lang.backward_heading(),
                rule: lang.backward_rule(),
                result: Some(explanation.backward_result(lang)),
            },
            ratio: Argument {
                heading: lang.ratio_heading(),
                rule: lang.ratio_rule(),
                result: Some(explanation.ratio_result(lang)),
            },
            sums: explanation.has_a_ratio_argument().then(|| explanation.ratio_sums(NUMBER_WIDTH)),
            picture: picture(&explanation, lang),
            line: explanation.line().map(turn).collect(),
        };
        Ok(explained.into_ts()?)
    }
}

fn divisions(explanation: &Explanation, lang: Lang) -> Divisions {
    let shown = Abridged::new(explanation.divisions.iter().zip(1..), MAX_DIVISIONS);
    let row = |&(division, number): &(&explanation::Division, usize)| Division {
        cells: division.cells(number, NUMBER_WIDTH, lang.player(division.opening.player), lang),
        quotient: shortened(&division.quotient, LABEL_WIDTH),
        mover_wins: division.mover_wins,
    };
    Divisions {
        heading: lang.divisions_heading(),
        columns: lang.division_columns(),
        rows: shown.kept.iter().map(row).collect(),
        gap: shown.gap.map(|(index, count)| (index, lang.divisions_left_out(count))),
    }
}

fn picture(explanation: &Explanation, lang: Lang) -> Picture {
    let tiling = Tiling::new(explanation, ROOM);
    let notes = tiling.notes(explanation, lang);
    let square = |Tile { area, number, player, label }| {
        let (TileLabel::Square(label) | TileLabel::Many(label)) = label;
        Square { area, number, player: Side::from(player), name: lang.player(player), label }
    };
    Picture { whole: tiling.whole, squares: tiling.tiles.into_iter().map(square).collect(), notes }
}
