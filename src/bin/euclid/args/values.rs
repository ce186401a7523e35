//! Words on the command line to the values they name.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use euclid_game::judge::{Judge, Simd};
use euclid_game::{Count, Method, Natural, Position, RuleSet};

use crate::terminal::excerpt;

/// A name, its help and its value.
type Choice<T> = (&'static str, &'static str, T);

pub const METHODS: &[Choice<Method>] = &[
    ("ratio", "The exact test against the golden ratio", Method::Ratio),
    ("control", "The first player with a choice wins", Method::Control),
    ("backward", "A pass over the quotients, last to first", Method::Backward),
];

pub const RULE_SETS: &[Choice<RuleSet>] = &[
    ("classic", "When a number is 0", RuleSet::Classic),
    ("grossman", "When the numbers are equal", RuleSet::Grossman),
    ("m-euclid", "When one number divides the other", RuleSet::MEuclid),
];

/// The limit of `explain` and `play`, which follow every division.
pub const MAX_DIGITS_SHOWN: usize = 1_000;

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [Choice<T>],
) -> impl TypedValueParser<Value = T> {
    let names = choices.iter().map(|&(name, help, _)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|name| {
        let choice = choices.iter().find(|choice| choice.0 == name);
        choice.map(|choice| choice.2).ok_or("unknown name")
    })
}

pub fn rule_set_name(set: RuleSet) -> &'static str {
    RULE_SETS.iter().find(|choice| choice.2 == set).map_or("", |choice| choice.0)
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
    Ok(Some(match &*name.to_string_lossy() {
        "" => return Ok(None),
        "avx512" => Simd::Avx512,
        "avx2" => Simd::Avx2,
        "portable" => Simd::Portable,
        other => bail!("EUCLID_SIMD is {}, but must be avx512, avx2 or portable", excerpt(other)),
    }))
}

pub fn position(a: &str, b: &str, max_digits: usize) -> Result<Position> {
    Ok(Position::new(positive(a, max_digits)?, positive(b, max_digits)?))
}

pub fn range(text: &str) -> Result<RangeInclusive<Natural>> {
    let parse = || {
        let (low, high) = text.split_once('-').context("write it as LOW-HIGH, such as 1-100")?;
        anyhow::Ok(positive(low, Count::MAX_DIGITS)?..=positive(high, Count::MAX_DIGITS)?)
    };
    parse().with_context(|| format!("{} is not a range", excerpt(text)))
}

fn positive(text: &str, max_digits: usize) -> Result<Natural> {
    let parse = || {
        let number: Natural = text.parse()?;
        let digits = text.trim_start_matches('0').len();
        ensure!(digits > 0, "a zero is not allowed: the numbers of a game are positive");
        ensure!(digits <= max_digits, "a number is past the limit of {max_digits} digits");
        Ok(number)
    };
    parse().with_context(|| excerpt(text))
}
