//! The value of each key, from the text that someone typed.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use strum::{Display, EnumString, VariantArray};

use super::points::Points;
use crate::error::{Error, Result, refuse};
use crate::excerpt::Excerpt;
use crate::invisible::is_invisible;
use crate::judge::Judge;
use crate::judge::format::MAX_GAMES_IN_A_FILE;
use crate::language::{Lang, messages};
use crate::{Play, RuleSet};

/// Test cases are machine words, and a contest's validator takes no more than this.
const LARGEST_NUMBER: u64 = i64::MAX as u64;
const MOST_MEMORY_MIB: u64 = 1 << 20;
const MOST_POINTS: u64 = 1_000_000;
const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;

/// The value of a key.
pub trait Value {
    /// What someone would type to give it.
    fn texts(&self) -> Vec<String>;
}

macro_rules! values_as_displayed {
    ($($value:ty),*) => {
        $(impl Value for $value {
            fn texts(&self) -> Vec<String> {
                vec![self.to_string()]
            }
        })*
    };
}
values_as_displayed!(String, u64, usize, Points, RuleSet, License, uuid::Uuid);

impl Value for NamedJudge {
    fn texts(&self) -> Vec<String> {
        vec![self.name.into()]
    }
}

impl Value for [&str; 2] {
    fn texts(&self) -> Vec<String> {
        self.map(String::from).into()
    }
}

impl Value for Play {
    fn texts(&self) -> Vec<String> {
        vec![(*self == Self::Misere).to_string()]
    }
}

impl Value for Duration {
    fn texts(&self) -> Vec<String> {
        vec![self.as_secs_f64().to_string()]
    }
}

impl Value for SourceLanguage {
    fn texts(&self) -> Vec<String> {
        vec![self.extensions()[0].into()]
    }
}

pub fn names(values: &[impl Value]) -> Vec<String> {
    values.iter().flat_map(Value::texts).collect()
}

/// A judge, with the name by which it was asked for. Sites that share a problem run programs differently.
#[derive(Clone, Copy, Debug)]
pub struct NamedJudge {
    pub judge: Judge,
    pub name: &'static str,
}

impl Default for NamedJudge {
    fn default() -> Self {
        Self { judge: Judge::default(), name: Judge::default().name }
    }
}

impl NamedJudge {
    pub fn names() -> Vec<String> {
        names(&Self::all())
    }

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &judge in Judge::all() {
            all.push(Self { judge, name: judge.name });
            all.extend(judge.aliases.iter().map(|&name| Self { judge, name }));
        }
        all
    }
}

/// The licences that the problem package format knows, but for `unknown`, which forbids any use.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum License {
    #[strum(serialize = "public domain")]
    PublicDomain,
    Cc0,
    #[strum(serialize = "cc by")]
    CcBy,
    #[strum(serialize = "cc by-sa")]
    CcBySa,
    Educational,
    Permission,
}

/// A language that programs are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
    Rust,
    Go,
    Kotlin,
    CSharp,
    Pascal,
}

impl SourceLanguage {
    /// The language's extensions, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "C"],
            Self::Python => &["py", "pyw"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "mjs", "cjs"],
            Self::Rust => &["rs"],
            Self::Go => &["go"],
            Self::Kotlin => &["kt"],
            Self::CSharp => &["cs"],
            Self::Pascal => &["pas", "pp"],
        }
    }

    /// Letter case counts only where it tells two languages apart.
    fn with_extension(extension: &str) -> Option<Self> {
        let exactly = |extension: &str| {
            Self::VARIANTS
                .iter()
                .copied()
                .find(|language| language.extensions().contains(&extension))
        };
        exactly(extension).or_else(|| exactly(&extension.to_lowercase()))
    }

    pub fn of_file(path: impl AsRef<Path>) -> Option<Self> {
        Self::with_extension(path.as_ref().extension()?.to_str()?)
    }

    /// The usual extension of each, for a message.
    pub fn list() -> String {
        let usual: Vec<_> =
            Self::VARIANTS.iter().map(|language| language.extensions()[0]).collect();
        usual.join(", ")
    }
}

fn not_one_of(text: &str, names: &str) -> Error {
    Error::new(|lang| lang.not_one_of(Excerpt::new(text), names))
}

pub fn judge(text: &str) -> Result<NamedJudge> {
    let all = NamedJudge::all();
    let names: Vec<_> = all.iter().map(|named| named.name).collect();
    all.into_iter()
        .find(|named| named.name == text)
        .ok_or_else(|| not_one_of(text, &names.join(", ")))
}

/// Reads a language by its name or by an extension.
pub fn language(text: &str) -> Result<SourceLanguage> {
    let found =
        text.parse().ok().or_else(|| SourceLanguage::with_extension(text.trim_start_matches('.')));
    found.ok_or_else(|| not_one_of(text, &SourceLanguage::list()))
}

pub fn license(text: &str) -> Result<License> {
    let names: Vec<_> = License::VARIANTS.iter().map(License::to_string).collect();
    text.parse().map_err(|_| not_one_of(text, &names.join(", ")))
}

pub fn play(is_misere: &str) -> Result<Play> {
    match is_misere {
        "true" => Ok(Play::Misere),
        "false" => Ok(Play::Normal),
        _ => Err(not_one_of(is_misere, "true, false")),
    }
}

pub fn uuid(text: &str) -> Result<uuid::Uuid> {
    text.parse().or_else(|_| refuse(|lang| lang.not_a_uuid(Excerpt::new(text))))
}

fn is_a_line(text: &str) -> bool {
    !text.is_empty() && text.trim() == text && !text.contains(char::is_control)
}

pub fn line(text: &str) -> Result<String> {
    if is_a_line(text) { Ok(text.into()) } else { refuse(Lang::not_a_line) }
}

/// Plain text. A tab becomes a space, and a line may end as on any system.
pub fn paragraphs(text: &str) -> Result<String> {
    let text = text.trim().replace("\r\n", "\n").replace('\t', " ");
    if text.is_empty() || text.contains(|c: char| c.is_control() && c != '\n') {
        return refuse(Lang::not_paragraphs);
    }
    Ok(text)
}

/// A word that was copied from a document may hold a no-break or invisible space, which no student
/// would type, so such spaces become plain ones or go. The words are leaked, since a [`Judge`] holds
/// them for good.
pub fn words(texts: &[String]) -> Result<[&'static str; 2]> {
    const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
    let plain = |text: &String| {
        let spaced = text.replace(|c: char| is_invisible(c) && c.is_whitespace(), " ");
        spaced.replace(|c: char| is_invisible(c) && !JOINERS.contains(&c), "")
    };
    let [first, second] = texts else { return refuse(Lang::needs_two_words) };
    let [first, second] = [first, second].map(plain);
    if first == second || !is_a_line(&first) || !is_a_line(&second) {
        return refuse(Lang::bad_words);
    }
    Ok([first, second].map(|word| &*word.leak()))
}

pub fn time_limit(text: &str) -> Result<Duration> {
    match text.parse() {
        Ok(seconds) if SECONDS.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => refuse(|lang| lang.expected_seconds(SECONDS.start(), SECONDS.end())),
    }
}

pub fn max_number(text: &str) -> Result<u64> {
    whole_number(text, 1..=LARGEST_NUMBER)
}

pub fn max_games(text: &str) -> Result<usize> {
    whole_number(text, 1..=MAX_GAMES_IN_A_FILE as u64).map(|most| most as usize)
}

pub fn memory_limit(text: &str) -> Result<u64> {
    whole_number(text, 1..=MOST_MEMORY_MIB)
}

pub fn seed(text: &str) -> Result<u64> {
    whole_number(text, 0..=u64::MAX)
}

pub fn points(text: &str) -> Result<Points> {
    match whole_number(text, 0..=MOST_POINTS) {
        Ok(whole) => Ok(Points::whole(whole)),
        Err(_) => points_up_to(text, Points::whole(MOST_POINTS)),
    }
}

pub fn percentage(text: &str) -> Result<Points> {
    points_up_to(text.trim_end_matches('%'), Points::HUNDRED)
}

pub fn points_up_to(text: &str, most: Points) -> Result<Points> {
    match Points::read(text) {
        Some(points) if points <= most => Ok(points),
        _ => refuse(|lang| lang.expected_points(most)),
    }
}

pub fn whole_number(text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    match written_number(text).and_then(|number| u64::try_from(number).ok()) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => refuse(|lang| lang.expected_whole_number(range.start(), range.end())),
    }
}

/// As people write a limit: `1000`, `1_000`, `1,000`, `1 000`, `1e3`, `10^3` or `2^31-1`.
fn written_number(text: &str) -> Option<u128> {
    if let Some((base, rest)) = text.split_once('^') {
        let (exponent, less) = rest.split_once('-').unwrap_or((rest, "0"));
        let power = grouped_digits(base)?.checked_pow(exponent.parse().ok()?)?;
        return power.checked_sub(grouped_digits(less)?);
    }
    if let Some((lead, exponent)) = text.split_once(['e', 'E']) {
        return grouped_digits(lead)?.checked_mul(10u128.checked_pow(exponent.parse().ok()?)?);
    }
    grouped_digits(text)
}

/// A comma or a space must part thousands, since `1,5` may be a fraction and `1 5` two numbers.
fn grouped_digits(text: &str) -> Option<u128> {
    let groups: Vec<&str> = text.split(|c: char| c == ',' || c.is_whitespace()).collect();
    if groups[0].is_empty() || groups[1..].iter().any(|group| group.len() != 3) {
        return None;
    }
    groups.concat().replace('_', "").parse().ok()
}

messages! {
    expected_points(most) { en: "expected a number from 0 to {most}, with at most two decimals", ko: "0 이상 {most} 이하이고 소수점 아래 두 자리까지인 수여야 합니다" }
    not_paragraphs() { en: "expected some text, with no control character", ko: "제어 문자가 없는 글이어야 합니다" }
    expected_whole_number(least, most) { en: "expected a whole number from {least} to {most}", ko: "{least} 이상 {most} 이하의 정수여야 합니다" }
    expected_seconds(least, most) { en: "expected seconds, from {least} to {most}", ko: "{least} 이상 {most} 이하의 초 단위 수여야 합니다" }
    not_a_uuid(text) { en: "{text} is not a uuid", ko: "uuid가 아닙니다: {text}" }
    not_a_line() { en: "expected one line of text, with no space at either end", ko: "앞뒤에 공백이 없는 한 줄이어야 합니다" }
    needs_two_words() {
        en: "expected two answers: one for when the first player wins, and one for the second",
        ko: "선공이 이길 때와 후공이 이길 때의 답, 두 개가 필요합니다"
    }
    bad_words() {
        en: "the two answers must differ, and each must be one line with no space at either end",
        ko: "두 답은 서로 달라야 하고, 각각 앞뒤에 공백이 없는 한 줄이어야 합니다"
    }
}

#[test]
fn a_limit_is_read_as_people_write_it() {
    for text in [
        "10^9",
        "1e9",
        "1E+9",
        "1_000_000_000",
        "1,000,000,000",
        "1 000\u{202f}000 000",
        "1000000000",
    ] {
        assert_eq!(max_number(text).ok(), Some(1_000_000_000), "{text}");
    }
    assert_eq!(max_number("2^63-1").ok(), Some(LARGEST_NUMBER));
    for text in ["", "0", "-1", "1,5", "1 5", "1.000", "1e-3", "2^63", "10^999", "^2", "1e"] {
        assert!(max_number(text).is_err(), "{text}");
    }
}
