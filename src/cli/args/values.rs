//! Words on the command line to the values they name.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::error::{Context, Result, refuse};
use crate::excerpt::Excerpt;
use crate::judge::Simd;
use crate::language::Lang;
use crate::problem::values::whole_number;
use crate::show::numbers;
use crate::{Count, Method, Natural, Position, RuleSet};

/// A larger map has cells too small to see.
pub const LARGEST_MAP: u64 = 300;

pub fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()))
        .try_map(|name| name.parse())
}

pub fn rule_set(applies: fn(RuleSet) -> bool) -> impl TypedValueParser<Value = RuleSet> {
    let names = RuleSet::ALL.iter().filter(|&&set| applies(set)).map(|set| set.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn map_size(text: &str) -> Result<u64> {
    whole_number(text, 1..=LARGEST_MAP)
}

pub fn count(text: &str) -> Result<usize> {
    whole_number(text, 1..=u32::MAX.into()).map(|count| count as usize)
}

pub fn simd_from_environment() -> Result<Option<Simd>> {
    let name = std::env::var_os("EUCLID_SIMD").unwrap_or_default();
    let simd = (!name.is_empty()).then(|| name.to_string_lossy().parse());
    simd.transpose().context(|_| "EUCLID_SIMD".into())
}

pub fn position(a: &str, b: &str, max_digits: usize) -> Result<Position> {
    Ok(Position::new(positive(a, max_digits)?, positive(b, max_digits)?))
}

pub fn range(text: &str) -> Result<RangeInclusive<Natural>> {
    let parse = || match text.split_once('-') {
        Some((low, high)) => {
            Ok(positive(low, Count::MAX_DIGITS)?..=positive(high, Count::MAX_DIGITS)?)
        }
        None => refuse(Lang::write_a_range),
    };
    parse().context(|lang| lang.not_a_range(Excerpt::new(text)))
}

fn positive(text: &str, max_digits: usize) -> Result<Natural> {
    numbers::positive(text, max_digits).context(|_| Excerpt::new(text).to_string())
}
