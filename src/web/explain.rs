//! An explanation, in the pieces that the page lays out.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Result, game, language};
use crate::Rules;
use crate::show::explanation::Explanation;
use crate::show::layout::{Abridged, NUMBER_WIDTH, pair};
use crate::show::tiles::{Area, Tile, TileLabel, Tiling};

const MAX_DIVISIONS: usize = 100;

#[wasm_bindgen]
pub fn explain(a: &str, b: &str, lang: &str) -> Result<String> {
    let lang = language(lang);
    let explanation = Explanation::new(game(a, b, lang)?);
    let shown = Abridged::new(explanation.divisions.iter().zip(1..), MAX_DIVISIONS);
    let divisions = shown.kept.iter().map(|&(division, number)| {
        json!({
            "number": number,
            "cells": division.cells(number, NUMBER_WIDTH, lang.player(division.opening.player), lang),
            "quotient": crate::show::layout::shortened(&division.quotient, 11),
            "moverWins": division.mover_wins,
        })
    });
    let tiling = Tiling::new(&explanation, Area { x: 0.0, y: 0.0, width: 720.0, height: 440.0 });
    let tile = |Tile { area, number, player, label }: &Tile| {
        let (TileLabel::Square(label) | TileLabel::Many(label)) = label;
        json!({ "area": area, "number": number, "player": player.to_string(), "name": lang.player(*player), "label": label })
    };
    let line = explanation.line().map(|turn| {
        json!({
            "player": turn.player.to_string(),
            "text": format!("{}: {} → {}", lang.player(turn.player), turn.sum(NUMBER_WIDTH), pair(&turn.played.leaves, NUMBER_WIDTH)),
        })
    });
    Ok(json!({
        "winner": explanation.winner.to_string(),
        "verdict": explanation.verdict(lang),
        "terms": ([lang.how_to_play(), lang.goal(Rules::CLASSIC), lang.terms()].join(" ")),
        "divisions": {
            "heading": lang.divisions_heading(),
            "columns": lang.division_columns(),
            "rows": divisions.collect::<Vec<_>>(),
            "gap": shown.gap.map(|(index, count)| json!({ "index": index, "text": lang.divisions_left_out(count) })),
        },
        "control": { "heading": lang.control_heading(), "rule": explanation.control(lang) },
        "backward": { "heading": lang.backward_heading(), "rule": lang.backward_rule(), "result": explanation.backward_result(lang) },
        "ratio": {
            "heading": lang.ratio_heading(),
            "rule": lang.ratio_rule(),
            "sums": explanation.ratio_sums(NUMBER_WIDTH),
            "result": explanation.ratio_result(lang),
        },
        "picture": { "whole": tiling.whole, "tiles": tiling.tiles.iter().map(tile).collect::<Vec<_>>(), "notes": tiling.notes(&explanation, lang) },
        "line": line.collect::<Vec<_>>(),
    })
    .to_string())
}
