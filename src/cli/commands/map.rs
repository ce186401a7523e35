//! `euclid map`: the winner or value of every game up to N.

use crate::cli::args::Map;
use crate::cli::terminal;
use crate::error::Result;
use crate::show::chart::{self, Chart, Showing};
use crate::show::layout::TextStyle;
use crate::show::picture;
use crate::system::files::{self, Existing};

pub fn run(args: &Map, style: TextStyle) -> Result {
    let showing = if args.grundy { Showing::Values } else { Showing::Winners };
    let chart = Chart::new(args.rules.get(), args.n, showing);
    if let Some(path) = &args.svg {
        files::save(path, format!("{}\n", picture::map(&chart, style.lang)), Existing::Replace)?;
    }
    terminal::print(if args.csv {
        chart::csv(&chart)
    } else {
        chart::text(&chart, terminal::width(), style)
    })
}
