//! `euclid explain`: why the winner wins.

use crate::cli::args::{Explain, values};
use crate::cli::terminal;
use crate::error::Result;
use crate::show::explanation::{Explanation, page};
use crate::show::layout::TextStyle;
use crate::show::numbers::MAX_DIGITS_SHOWN;
use crate::show::text::PlayerNames;
use crate::show::{json, picture};
use crate::system::files::{self, Existing};

pub fn run(args: &Explain, style: TextStyle) -> Result {
    let explanation = Explanation::new(values::position(&args.a, &args.b, MAX_DIGITS_SHOWN)?);
    if let Some(path) = &args.svg {
        files::save(
            path,
            format!(
                "{}\n",
                picture::squares(&explanation, &PlayerNames::usual(style.lang), style.lang)
            ),
            Existing::Replace,
        )?;
    }
    if args.json {
        return terminal::print_json(&json::Explained::from(&explanation));
    }
    terminal::print(page(&explanation, style))
}
