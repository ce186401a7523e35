//! `euclid count`: how many games of a rectangle each player wins.

use anyhow::Result;
use euclid_game::{Count, Play, Rules};

use crate::args::{self, values};
use crate::{json, terminal};

pub fn run(args: &args::Count) -> Result<()> {
    let (xs, ys) = (values::range(&args.ranges[0])?, values::range(&args.ranges[1])?);
    let count = Rules::new(args.rules, Play::Normal).count(xs, ys)?;
    if args.json {
        return json::print(&json::Count::from(count));
    }
    let Count { games, first, second, .. } = count;
    terminal::print(format_args!("Games:  {games}\nA wins: {first}\nB wins: {second}\n"))
}
