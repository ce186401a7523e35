//! The rectangle cut into squares, each in the colour of the player who takes it.

use crate::Player;
use svg::node::element::{Group, Rectangle};
use svg::{Document, Node};

use super::canvas::{
    Area, INK, LINE_HEIGHT, MARGIN, PAPER, card, fill, ink_on, legend, painted, round, text,
    text_width,
};
use crate::show::explanation::{Division, Explanation, Kind};
use crate::show::layout::{pair, shortened};
use crate::show::text::Lang;

const WIDTH: f64 = 720.0;
const MAX_HEIGHT: f64 = 440.0;
const TOP: f64 = 56.0;
/// A longer run is drawn as this many places, of which the middle one stands for the rest.
const MAX_RUN: u64 = 7;
const MIN_SIDE: f64 = 2.0;
const MIN_MARK: f64 = 22.0;

pub fn squares(explanation: &Explanation, lang: Lang) -> Document {
    let (divisions, first_choice) = (&explanation.divisions, explanation.forced_moves());
    let aspect = divisions
        .iter()
        .rfold(f64::INFINITY, |rest, division| places(division) as f64 + 1.0 / rest);
    let height = MAX_HEIGHT.min(WIDTH / aspect);
    let mut rest = Area { x: MARGIN, y: TOP, width: height * aspect, height };
    let (mut content, mut drawn, mut marked) = (Group::new(), 0, None);
    for (index, division) in divisions.iter().enumerate() {
        let is_across = index % 2 == 0;
        let side = if is_across { rest.height } else { rest.width };
        if side < MIN_SIDE {
            break;
        }
        let (step_x, step_y) = if is_across { (side, 0.0) } else { (0.0, side) };
        let start = rest;
        for place in 0..places(division) {
            content.append(square(
                division,
                place,
                Area { width: side, height: side, ..rest },
                lang,
            ));
            rest = Area {
                x: rest.x + step_x,
                y: rest.y + step_y,
                width: rest.width - step_x,
                height: rest.height - step_y,
            };
        }
        if index == first_choice {
            let length = side * places(division) as f64;
            marked = Some(if is_across {
                Area { width: length, ..start }
            } else {
                Area { height: length, ..start }
            });
        }
        drawn += 1;
    }
    // A choice that is too small to draw lies in what is left.
    let mark = visible(marked.unwrap_or(rest));
    content
        .append(mark.rectangle().set("fill", "none").set("stroke", PAPER).set("stroke-width", 7));
    content.append(outlined(mark));

    let winner = lang.player(explanation.winner);
    let mark_meaning = match divisions[first_choice].kind {
        Kind::Finish => lang.first_finish(winner),
        _ => lang.first_choice(winner),
    };
    let mut y = TOP + height + 36.0;
    content.append(legend(
        y,
        [
            (&|area| painted(area, Player::First), lang.taken_by(lang.player(Player::First))),
            (&|area| painted(area, Player::Second), lang.taken_by(lang.player(Player::Second))),
            (&outlined, mark_meaning),
        ],
    ));
    let mut notes = vec![lang.squares_caption()];
    notes.extend(divisions[..drawn].iter().any(is_abridged).then(|| lang.not_to_scale()));
    notes.extend((drawn < divisions.len()).then(|| lang.too_small(divisions.len() - drawn)));
    for note in notes {
        y += LINE_HEIGHT;
        content.append(text(note, MARGIN, y));
    }
    let title = lang.verdict(winner, pair(&explanation.position, 19));
    card(&title, WIDTH + 2.0 * MARGIN, y + MARGIN, content)
}

fn places(division: &Division) -> u64 {
    division.quotient.to_u64().map_or(MAX_RUN, |quotient| quotient.min(MAX_RUN))
}

fn is_abridged(division: &Division) -> bool {
    division.quotient > MAX_RUN.into()
}

fn square(division: &Division, place: u64, area: Area, lang: Lang) -> Group {
    let is_last = place + 1 == places(division);
    let player = division.reply.as_ref().filter(|_| is_last).unwrap_or(&division.opening).player;
    let shape = painted(area, player)
        .set("stroke", PAPER)
        .set("stroke-width", round((area.width / 12.0).min(2.0)));
    if is_abridged(division) && place == MAX_RUN / 2 {
        let more = format!("+{}", shortened(&division.quotient.0 - (MAX_RUN - 1), 11));
        let faded = shape
            .set("fill-opacity", 0.2)
            .set("stroke", fill(player))
            .set("stroke-dasharray", "4 4");
        return labelled(area, faded, INK, ["…".into(), more]);
    }
    labelled(
        area,
        shape,
        ink_on(player),
        [lang.player(player).into(), shortened(division.start.smaller(), 11)],
    )
}

/// The shape with as many of the two lines as can be read in it.
fn labelled(area: Area, shape: Rectangle, ink: &str, lines: [String; 2]) -> Group {
    let size_for = |lines: &[String]| {
        let widest = lines.iter().map(|line| text_width(line, 1.0)).fold(0.0, f64::max);
        (0.9 * area.width / widest).min(0.7 * area.height / lines.len() as f64).min(22.0).floor()
    };
    let shown = [&lines[..], &lines[..1]]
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
