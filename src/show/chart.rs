//! Every game up to a size: the one value behind the map's text and its picture.

use crate::{Natural, Player, Position, Rules};

use super::layout::TextStyle;
use crate::language::Lang;

#[derive(Debug)]
pub struct Chart {
    pub rules: Rules,
    pub showing: Showing,
    /// The game (a, b) is at `rows[b - 1][a - 1]`.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    Winners,
    Values,
}

#[derive(Debug)]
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

pub fn csv(chart: &Chart) -> String {
    let rows = chart.rows.iter().zip(1..).flat_map(|(row, b)| {
        row.iter().zip(1..).map(move |(Cell { winner, value }, a)| (a, b, winner, value))
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|&(a, b, ..)| (a, b));
    let lines = rows.iter().map(|(a, b, winner, value)| format!("{a},{b},{winner},{value}\n"));
    "a,b,winner,grundy\n".to_owned() + &lines.collect::<String>()
}

/// The chart in at most `room` columns. To fit, it first gets narrower cells, and then fewer of
/// them.
pub fn text(chart: &Chart, room: Option<usize>, style: TextStyle) -> String {
    let (size, lang) = (chart.rows.len(), style.lang);
    let margin = size.to_string().len();
    let room = room.map_or(usize::MAX, |room| room.saturating_sub(margin + " | a".len()));
    let (width, first, second) = match chart.showing {
        Showing::Winners if 2 * size > room => (1, "#", "."),
        Showing::Winners => (2, "#", "."),
        Showing::Values => (margin + 1, "1, 2, …", "0"),
    };
    let columns = size.min(room / width);
    let symbol = |cell: &Cell| {
        let symbol = match (chart.showing, cell.winner) {
            (Showing::Values, _) => cell.value.to_string(),
            (Showing::Winners, Player::First) => first.into(),
            (Showing::Winners, Player::Second) => second.into(),
        };
        style.in_colour_of(cell.winner, &format!("{symbol:>width$}"))
    };
    let mut lines = vec![
        style.heading(&chart.heading(lang)) + &style.paragraph("", &lang.goal(chart.rules)),
        format!("{:>margin$}", "b"),
    ];
    for (index, row) in chart.rows.iter().enumerate().rev() {
        lines.push(format!(
            "{:>margin$} |{}",
            index + 1,
            row[..columns].iter().map(symbol).collect::<String>()
        ));
    }
    lines.push(format!("{:margin$} +{} a", "", "-".repeat(width * columns)));
    let mut labels = " ".repeat(margin + 2);
    for a in (1..=columns).filter(|&a| a == 1 || a % 5 == 0) {
        let room = margin + 2 + a * width - labels.len();
        labels += &format!("{a:>room$}");
    }
    let (first, second) =
        (style.in_colour_of(Player::First, first), style.in_colour_of(Player::Second, second));
    let [first, second] =
        [format!("{first}  {}", lang.first_wins()), format!("{second}  {}", lang.second_wins())];
    let legend = vec![format!("{first}      {second}")];
    lines.extend([labels, String::new()]);
    lines.extend(if style.fits(&legend) { legend } else { vec![first, second] });
    let cut = (columns < size).then(|| style.paragraph("", &lang.map_is_cut(columns)));
    lines.join("\n") + "\n" + &cut.unwrap_or_default()
}
