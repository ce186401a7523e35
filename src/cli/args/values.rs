//! Words on the command line to the values they name.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::excerpt::Excerpt;
use crate::judge::{Judge, Simd};
use crate::language::Lang;
use crate::show::numbers;
use crate::trouble::{Context, Result, Trouble, refuse};
use crate::{Count, Method, Natural, Position, RuleSet};

/// A judge, with the name by which it was asked for. Sites that share a problem run programs differently.
#[derive(Clone, Copy)]
pub struct NamedJudge {
    pub judge: Judge,
    pub name: &'static str,
}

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

pub fn judge() -> impl TypedValueParser<Value = NamedJudge> {
    let all = || {
        Judge::all().iter().flat_map(|&judge| {
            let names = [judge.name].into_iter().chain(judge.aliases.iter().copied());
            names.map(move |name| NamedJudge { judge, name })
        })
    };
    let names = PossibleValuesParser::new(all().map(|named| named.name));
    names.try_map(move |name| all().find(|named| named.name == name).ok_or("unknown judge"))
}

pub fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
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
    let parse = |lang| numbers::positive(text, max_digits, lang);
    let trouble = || Trouble::new(|lang| parse(lang).err().unwrap_or_default());
    parse(Lang::En).map_err(|_| trouble().about(Excerpt::new(text)))
}
