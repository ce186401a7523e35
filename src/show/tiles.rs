//! Where the squares of a game lie, for a picture or the page to draw.

use serde::Serialize;

use super::explanation::{Division, Explanation};
use super::layout::shortened;
use crate::Player;

/// A longer run is drawn as this many places, of which the middle one stands for the rest.
pub const MAX_RUN: u64 = 7;
/// The characters of a number in a square. Any that fits 32 bits is shown whole.
pub const LABEL_WIDTH: usize = 11;
const MIN_SIDE: f64 = 2.0;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Debug)]
pub struct Tiling {
    pub whole: Area,
    pub tiles: Vec<Tile>,
    /// The squares of the first choice. One that is too small to draw lies in what is left.
    pub first_choice: Area,
    /// How many divisions are large enough to draw.
    pub drawn: usize,
}

#[derive(Debug)]
pub struct Tile {
    pub area: Area,
    /// The number of the move that takes this tile, from 1.
    pub number: usize,
    pub player: Player,
    pub label: TileLabel,
}

#[derive(Debug)]
pub enum TileLabel {
    /// A square, labelled with its side.
    Square(String),
    /// A tile that stands for many squares, labelled with their count.
    Many(String),
}

impl Tiling {
    /// Makes the tiling as large as fits `room`, in its top left corner.
    pub fn new(explanation: &Explanation, room: Area) -> Self {
        let (divisions, first_choice) = (&explanation.divisions, explanation.forced_moves());
        let aspect = divisions
            .iter()
            .rfold(f64::INFINITY, |rest, division| places(division) as f64 + 1.0 / rest);
        let height = room.height.min(room.width / aspect);
        let whole = Area { width: height * aspect, height, ..room };
        let (mut rest, mut tiles, mut marked, mut moves, mut drawn) =
            (whole, Vec::new(), None, 0, 0);
        for (index, division) in divisions.iter().enumerate() {
            let (side, [across, down]) =
                if index % 2 == 0 { (rest.height, [1.0, 0.0]) } else { (rest.width, [0.0, 1.0]) };
            if side < MIN_SIDE {
                break;
            }
            let count = places(division);
            if index == first_choice {
                let [width, height] =
                    [across, down].map(|along| side + along * side * (count - 1) as f64);
                marked = Some(Area { width, height, ..rest });
            }
            for place in 0..count {
                let reply = division.reply.as_ref().filter(|_| place + 1 == count);
                let label = if division.quotient > MAX_RUN.into() && place == MAX_RUN / 2 {
                    TileLabel::Many(format!(
                        "+{}",
                        shortened(&division.quotient.0 - (MAX_RUN - 1), LABEL_WIDTH)
                    ))
                } else {
                    TileLabel::Square(shortened(division.start.smaller(), LABEL_WIDTH))
                };
                tiles.push(Tile {
                    area: Area { width: side, height: side, ..rest },
                    number: moves + 1 + usize::from(reply.is_some()),
                    player: reply.unwrap_or(&division.opening).player,
                    label,
                });
                let (x, y) = (across * side, down * side);
                rest = Area {
                    x: rest.x + x,
                    y: rest.y + y,
                    width: rest.width - x,
                    height: rest.height - y,
                };
            }
            moves += 1 + usize::from(division.reply.is_some());
            drawn += 1;
        }
        Self { whole, tiles, first_choice: marked.unwrap_or(rest), drawn }
    }

    /// What the reader should know of the drawing.
    pub fn notes(&self, explanation: &Explanation, lang: crate::language::Lang) -> Vec<String> {
        let (mut notes, hidden) =
            (vec![lang.squares_caption()], explanation.divisions.len() - self.drawn);
        notes.extend(
            self.tiles
                .iter()
                .any(|tile| matches!(tile.label, TileLabel::Many(_)))
                .then(|| lang.not_to_scale()),
        );
        notes.extend((hidden > 0).then(|| lang.too_small(hidden)));
        notes
    }
}

fn places(division: &Division) -> u64 {
    division.quotient.to_u64().map_or(MAX_RUN, |quotient| quotient.min(MAX_RUN))
}
