//! The rectangle cut into squares, each in the colour of the player who takes it.

use crate::Player;
use svg::node::element::{Group, Rectangle};
use svg::{Document, Node};

use super::canvas::{
    Area, INK, LINE_HEIGHT, MARGIN, PAPER, card, fill, ink_on, legend, painted, round, text,
    text_width,
};
use crate::language::Lang;
use crate::show::explanation::{Explanation, MoveKind};
use crate::show::layout::pair;
use crate::show::text::PlayerNames;
use crate::show::tiles::{Tile, TileLabel, Tiling};

const WIDTH: f64 = 720.0;
const MAX_HEIGHT: f64 = 440.0;
const TOP: f64 = 56.0;
const MIN_MARK: f64 = 22.0;

pub fn squares(explanation: &Explanation, names: &PlayerNames, lang: Lang) -> Document {
    let tiling =
        Tiling::new(explanation, Area { x: MARGIN, y: TOP, width: WIDTH, height: MAX_HEIGHT });
    let mut content =
        tiling.tiles.iter().fold(Group::new(), |group, tile| group.add(square(tile, names)));
    let mark = visible(tiling.first_choice);
    content
        .append(mark.rectangle().set("fill", "none").set("stroke", PAPER).set("stroke-width", 7));
    content.append(outlined(mark));

    let winner = names.of(explanation.winner);
    let mark_meaning = match explanation.divisions[explanation.forced_moves()].kind {
        MoveKind::Finish => lang.first_finish(winner),
        _ => lang.first_choice(winner),
    };
    let mut y = TOP + tiling.whole.height + 36.0;
    content.append(legend(
        y,
        [
            (&|area| painted(area, Player::First), lang.taken_by(names.of(Player::First))),
            (&|area| painted(area, Player::Second), lang.taken_by(names.of(Player::Second))),
            (&outlined, mark_meaning),
        ],
    ));
    for note in tiling.notes(explanation, lang) {
        y += LINE_HEIGHT;
        content.append(text(note, MARGIN, y));
    }
    let title = lang.verdict(winner, pair(&explanation.position, 19));
    card(&title, WIDTH + 2.0 * MARGIN, y + MARGIN, content)
}

fn square(&Tile { area, number, player, ref label }: &Tile, names: &PlayerNames) -> Group {
    let shape = painted(area, player)
        .set("stroke", PAPER)
        .set("stroke-width", round((area.width / 12.0).min(2.0)));
    let (number, name) = (number.to_string(), format!("{number}. {}", names.of(player)));
    match label {
        TileLabel::Square(side) => {
            labelled(area, shape, ink_on(player), [name, side.clone(), number])
        }
        TileLabel::Many(more) => {
            let faded = shape
                .set("fill-opacity", 0.2)
                .set("stroke", fill(player))
                .set("stroke-dasharray", "4 4");
            labelled(area, faded, INK, ["…".into(), more.clone(), "…".into()])
        }
    }
}

/// The shape with the first two lines, or the first, or the last: whichever can be read in it.
fn labelled(area: Area, shape: Rectangle, ink: &str, lines: [String; 3]) -> Group {
    let size_for = |lines: &[String]| {
        let widest = lines.iter().map(|line| text_width(line, 1.0)).fold(0.0, f64::max);
        (0.9 * area.width / widest).min(0.7 * area.height / lines.len() as f64).min(22.0).floor()
    };
    let shown = [&lines[..2], &lines[..1], &lines[2..]]
        .into_iter()
        .find(|lines| size_for(lines) >= 7.0)
        .unwrap_or_default();
    let (size, (x, y)) = (size_for(shown), area.centre());
    let mut group = Group::new().add(shape);
    for (index, line) in shown.iter().enumerate() {
        let baseline = y + size * (0.35 + 1.15 * (index as f64 - (shown.len() as f64 - 1.0) / 2.0));
        group.append(
            text(line, x, baseline)
                .set("font-size", size)
                .set("fill", ink)
                .set("text-anchor", "middle"),
        );
    }
    group
}

/// The area, grown about its centre until it can be seen.
fn visible(area: Area) -> Area {
    let ((x, y), width, height) =
        (area.centre(), area.width.max(MIN_MARK), area.height.max(MIN_MARK));
    Area { x: x - width / 2.0, y: y - height / 2.0, width, height }
}

fn outlined(area: Area) -> Rectangle {
    area.rectangle().set("fill", "none").set("stroke", INK).set("stroke-width", 3)
}
