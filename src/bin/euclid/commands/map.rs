//! `euclid map`: the winner or value of every game up to N.

use anyhow::Result;
use euclid_game::{Player, Rules};

use crate::args::Map;
use crate::chart::{Cell, Chart, Showing};
use crate::picture;
use crate::terminal::{self, bold, in_colour_of};
use crate::text::Lang;

pub fn run(args: &Map) -> Result<()> {
    let showing = if args.grundy { Showing::Values } else { Showing::Winners };
    let (chart, lang) =
        (Chart::new(args.rules.or(Rules::CLASSIC), args.n.into(), showing), args.lang.get());
    if let Some(path) = &args.svg {
        picture::save(path, &picture::map(&chart, lang))?;
    }
    terminal::print(text(&chart, lang))
}

fn text(chart: &Chart, lang: Lang) -> String {
    let size = chart.rows.len();
    let margin = size.to_string().len();
    let (width, first, second) = match chart.showing {
        Showing::Winners => (2, "#", "."),
        Showing::Values => (margin + 1, "1, 2, …", "0"),
    };
    let symbol = |cell: &Cell| {
        let symbol = match (chart.showing, cell.winner) {
            (Showing::Values, _) => cell.value.to_string(),
            (Showing::Winners, Player::First) => first.into(),
            (Showing::Winners, Player::Second) => second.into(),
        };
        in_colour_of(cell.winner, format_args!("{symbol:>width$}"))
    };
    let mut lines = vec![
        bold(chart.heading(lang)),
        lang.goal(chart.rules),
        String::new(),
        format!("{:>margin$}", "b"),
    ];
    for (index, row) in chart.rows.iter().enumerate().rev() {
        lines.push(format!(
            "{:>margin$} |{}",
            index + 1,
            row.iter().map(symbol).collect::<String>()
        ));
    }
    lines.push(format!("{:margin$} +{} a", "", "-".repeat(width * size)));
    let mut labels = " ".repeat(margin + 2);
    for a in (1..=size).filter(|&a| a == 1 || a % 5 == 0) {
        let room = margin + 2 + a * width - labels.len();
        labels += &format!("{a:>room$}");
    }
    let (first, second) =
        (in_colour_of(Player::First, first), in_colour_of(Player::Second, second));
    let legend = format!("{first}  {}      {second}  {}", lang.first_wins(), lang.second_wins());
    lines.extend([labels, String::new(), legend]);
    lines.join("\n") + "\n"
}
