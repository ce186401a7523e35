//! `euclid count`: how many games of a rectangle each player wins.

use crate::{Count, Play, Rules};

use crate::cli::args::{self, values};
use crate::cli::terminal;
use crate::error::Result;
use crate::language::Lang;
use crate::show::json;

pub fn run(args: &args::Count, lang: Lang) -> Result {
    let (xs, ys) = (values::range(&args.ranges[0])?, values::range(&args.ranges[1])?);
    let count = Rules::new(args.rules, Play::Normal).count(xs, ys)?;
    if args.json {
        return terminal::print_json(&json::Count::from(count));
    }
    let Count { games, first, second, .. } = count;
    terminal::print(lang.counted(games, first, second))
}
