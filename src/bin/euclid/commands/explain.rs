//! `euclid explain`: why the winner wins.

use anyhow::Result;

use crate::args::{Explain, values};
use crate::explanation::{Explanation, page};
use crate::{json, picture, terminal};

pub fn run(args: &Explain) -> Result<()> {
    let explanation =
        Explanation::new(values::position(&args.a, &args.b, values::MAX_DIGITS_SHOWN)?);
    let lang = args.lang.get();
    if let Some(path) = &args.svg {
        picture::save(path, &picture::squares(&explanation, lang))?;
    }
    if args.json {
        return json::print(&json::Explained::from(&explanation));
    }
    terminal::print(page(&explanation, lang)?)
}
