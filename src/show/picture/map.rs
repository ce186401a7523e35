//! The map as a grid of colours, with the two golden-ratio lines.

use crate::{Player, Rules};
use svg::node::element::{Group, Path, Polyline};
use svg::{Document, Node};

use super::canvas::{
    Area, INK, LINE_HEIGHT, MARGIN, PAPER, card, fill, ink_on, legend, painted, round, text,
};
use crate::language::Lang;
use crate::show::chart::{Chart, Showing};

const SIDE: f64 = 540.0;
/// The picture of a program's answers stands in a report, which may be read on a phone.
const SMALL_SIDE: f64 = 396.0;
const PALE: f64 = 0.3;
const WRONG: &str = "#8f1017";
const LEFT: f64 = 64.0;
const TOP: f64 = 80.0;

pub fn map(chart: &Chart, lang: Lang) -> Document {
    let size = chart.rows.len();
    let min_cell = match chart.showing {
        Showing::Winners => 2.0,
        Showing::Values => 4.0 + 6.0 * size.to_string().len() as f64,
    };
    let cell = (SIDE / size as f64).floor().max(min_cell);
    let grid = Grid { size, cell, side: cell * size as f64 };
    let legend_y = TOP + grid.side + 62.0;
    let line_swatch = |area: Area| Area { y: area.y + 6.0, height: 2.0, ..area }.rectangle();
    let mut content =
        Group::new().add(text(lang.goal(chart.rules), MARGIN, MARGIN + 12.0 + LINE_HEIGHT));
    content.append(grid.winners(chart));
    content.append(grid.golden_lines(chart.showing));
    if chart.showing == Showing::Values {
        content.append(grid.values(chart, Player::First));
        content.append(grid.values(chart, Player::Second));
    }
    content.append(grid.axes());
    content.append(legend(
        legend_y,
        [
            (&|area| painted(area, Player::First), lang.first_wins()),
            (&|area| painted(area, Player::Second), lang.second_wins()),
            (&line_swatch, lang.golden_lines()),
        ],
    ));
    card(&chart.heading(lang), LEFT + grid.side.max(SIDE) + MARGIN, legend_y + MARGIN, content)
}

/// The winners of the classic games up to `size`, pale, under the games that a program got wrong.
/// A game that it was not asked is left white.
pub fn wrong_answers(
    size: u64,
    is_answered: impl Fn([u64; 2]) -> bool,
    is_wrong: impl Fn([u64; 2]) -> bool,
    lang: Lang,
) -> Document {
    let cell = (SMALL_SIDE / size as f64).floor();
    let grid = Grid { size: size as usize, cell, side: cell * size as f64 };
    let chart = Chart::new(Rules::CLASSIC, size, Showing::Winners);
    let mut content = Group::new().add(grid.winners(&chart).set("opacity", PALE));
    content.append(grid.cells(|game| !is_answered(game)).set("fill", PAPER));
    content.append(grid.cells(is_wrong).set("fill", WRONG));
    content.append(grid.axes());
    let pale = |player| move |area| painted(area, player).set("opacity", PALE);
    let wrong = |area: Area| area.rectangle().set("fill", WRONG);
    let blank = |area: Area| area.rectangle().set("fill", PAPER).set("stroke", INK);
    let legend_y = TOP + grid.side + 62.0;
    content.append(legend(
        legend_y,
        [(&pale(Player::First), lang.first_wins()), (&pale(Player::Second), lang.second_wins())],
    ));
    let (second_y, wrong_entry) = (legend_y + LINE_HEIGHT, lang.answered_wrongly());
    content.append(if (1..=size).all(|a| (1..=size).all(|b| is_answered([a, b]))) {
        legend(second_y, [(&wrong, wrong_entry)])
    } else {
        legend(second_y, [(&wrong, wrong_entry), (&blank, lang.not_answered())])
    });
    card(&lang.answers_map_heading(size), LEFT + SMALL_SIDE + MARGIN, second_y + MARGIN, content)
}

#[derive(Debug)]
struct Grid {
    size: usize,
    cell: f64,
    side: f64,
}

impl Grid {
    /// Where the game (a, b) is: whole numbers are at the centres of cells.
    fn point(&self, a: f64, b: f64) -> (f64, f64) {
        (LEFT + (a - 0.5) * self.cell, TOP + self.side - (b - 0.5) * self.cell)
    }

    /// The second player's colour, under one rectangle for each run of the first player's wins.
    fn winners(&self, chart: &Chart) -> Group {
        let whole = Area { x: LEFT, y: TOP, width: self.side, height: self.side };
        let group =
            Group::new().set("fill", fill(Player::First)).set("shape-rendering", "crispEdges");
        let mut group = group.add(painted(whole, Player::Second));
        for (row, b) in chart.rows.iter().zip(1..) {
            let (mut x, y) = self.point(0.5, f64::from(b) + 0.5);
            for run in row.chunk_by(|left, right| left.winner == right.winner) {
                let width = self.cell * run.len() as f64;
                if run[0].winner == Player::First {
                    group.append(Area { x, y, width, height: self.cell }.rectangle());
                }
                x += width;
            }
        }
        group
    }

    /// One shape that covers the chosen games, with a rectangle for each run of them in a row.
    fn cells(&self, is_chosen: impl Fn([u64; 2]) -> bool) -> Path {
        let (numbers, mut outline) = (Vec::from_iter(1..=self.size as u64), String::new());
        for &b in &numbers {
            let runs =
                numbers.chunk_by(|&left, &right| is_chosen([left, b]) == is_chosen([right, b]));
            for run in runs.filter(|run| is_chosen([run[0], b])) {
                let (x, y) = self.point(run[0] as f64 - 0.5, b as f64 + 0.5);
                let (width, height) = (self.cell * run.len() as f64, self.cell);
                outline += &format!("M{x} {y}h{width}v{height}h-{width}z");
            }
        }
        Path::new().set("d", outline).set("shape-rendering", "crispEdges")
    }

    fn values(&self, chart: &Chart, winner: Player) -> Group {
        let font_size = (self.cell / 2.0).clamp(9.0, 24.0).floor();
        let mut group = Group::new()
            .set("fill", ink_on(winner))
            .set("font-size", font_size)
            .set("text-anchor", "middle");
        for (row, b) in chart.rows.iter().zip(1..) {
            for (cell, a) in row.iter().zip(1..).filter(|(cell, _)| cell.winner == winner) {
                let (x, y) = self.point(a.into(), b.into());
                group.append(text(cell.value.to_string(), x, y + 0.35 * font_size));
            }
        }
        group
    }

    fn golden_lines(&self, showing: Showing) -> Group {
        let strokes: &[(&str, f64)] = match showing {
            Showing::Winners => &[(PAPER, 4.0), (INK, 2.0)],
            // The values are written over the lines, and must stay legible.
            Showing::Values => &[(INK, 1.0)],
        };
        let (phi, near, far) = ((1.0 + 5f64.sqrt()) / 2.0, 0.5, self.size as f64 + 0.5);
        let steep = [(near, near * phi), (far / phi, far)];
        let mut group = Group::new();
        for ends in [steep, steep.map(|(a, b)| (b, a))] {
            let points = ends
                .map(|(a, b)| self.point(a, b))
                .map(|(x, y)| format!("{},{}", round(x), round(y)));
            for &(colour, width) in strokes {
                group.append(
                    Polyline::new()
                        .set("points", points.join(" "))
                        .set("stroke", colour)
                        .set("stroke-width", width),
                );
            }
        }
        group
    }

    fn axes(&self) -> Group {
        let step =
            [1, 5, 10, 20].into_iter().find(|&step| step as f64 * self.cell >= 32.0).unwrap_or(50);
        let (bottom, middle) = (TOP + self.side, self.side / 2.0);
        let mut group = Group::new().set("font-size", 12).set("text-anchor", "middle");
        for tick in (1..=self.size).filter(|tick| *tick == 1 || tick % step == 0) {
            let (x, y) = self.point(tick as f64, tick as f64);
            group.append(text(tick.to_string(), x, bottom + 17.0));
            group.append(text(tick.to_string(), LEFT - 7.0, y + 4.0).set("text-anchor", "end"));
        }
        let name = |name, x, y| text(name, x, y).set("font-size", 16).set("font-style", "italic");
        group.add(name("a", LEFT + middle, bottom + 36.0)).add(name("b", MARGIN, TOP + middle))
    }
}
