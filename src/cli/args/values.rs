//! Words on the command line to the values they name.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::judge::{Judge, Simd};
use crate::{Count, Method, Natural, Position, RuleSet};
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::excerpt::Excerpt;

/// The limit of `explain` and `play`, which follow every division.
pub const MAX_DIGITS_SHOWN: usize = 1_000;

pub fn method() -> impl TypedValueParser<Value = Method> {
    let names = Method::ALL.iter().map(|method| {
        PossibleValue::new(method.name()).help(match method {
            Method::Ratio => "The exact test against the golden ratio",
            Method::Control => "The first player with a choice wins",
            Method::Backward => "A pass over the quotients, last to first",
        })
    });
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn rule_set(applies: fn(RuleSet) -> bool) -> impl TypedValueParser<Value = RuleSet> {
    let names = RuleSet::ALL.iter().filter(|&&set| applies(set)).map(|set| {
        PossibleValue::new(set.name()).help(match set {
            RuleSet::Classic => "When a number is 0",
            RuleSet::Grossman => "When the numbers are equal",
            RuleSet::MEuclid => "When one number divides the other",
        })
    });
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn judge() -> impl TypedValueParser<Value = Judge> {
    let names =
        Judge::all().iter().flat_map(|judge| [&judge.name].into_iter().chain(judge.aliases));
    PossibleValuesParser::new(names).try_map(|name| Judge::named(&name).ok_or("unknown judge"))
}

pub fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

pub fn simd_from_environment() -> Result<Option<Simd>> {
    let name = std::env::var_os("EUCLID_SIMD").unwrap_or_default();
    let simd = (!name.is_empty()).then(|| name.to_string_lossy().parse());
    simd.transpose().context("EUCLID_SIMD")
}

pub fn position(a: &str, b: &str, max_digits: usize) -> Result<Position> {
    Ok(Position::new(positive(a, max_digits)?, positive(b, max_digits)?))
}

pub fn range(text: &str) -> Result<RangeInclusive<Natural>> {
    let parse = || {
        let (low, high) = text.split_once('-').context("write it as LOW-HIGH, such as 1-100")?;
        anyhow::Ok(positive(low, Count::MAX_DIGITS)?..=positive(high, Count::MAX_DIGITS)?)
    };
    parse().with_context(|| format!("{} is not a range", Excerpt::new(text)))
}

fn positive(text: &str, max_digits: usize) -> Result<Natural> {
    let parse = || {
        let number: Natural = text.parse()?;
        let digits = text.trim_start_matches('0').len();
        ensure!(digits > 0, "a zero is not allowed: the numbers of a game are positive");
        ensure!(digits <= max_digits, "a number is past the limit of {max_digits} digits");
        Ok(number)
    };
    parse().with_context(|| Excerpt::new(text))
}
