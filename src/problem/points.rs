//! Points, which have two decimals and are held exactly.

use std::fmt::{self, Display};
use std::iter::Sum;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const HUNDRED: u64 = 100;

/// Points, counted in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HUNDRED: Self = Self::whole(HUNDRED);

    pub const fn whole(points: u64) -> Self {
        Self(points * HUNDRED)
    }

    /// Digits with at most two decimals that count. Many locales write a comma before those.
    pub fn read(text: &str) -> Option<Self> {
        let (whole, decimals) = match text.split_once(['.', ',']) {
            Some((_, group)) if text.contains(',') && group.len() == 3 => return None,
            Some((whole, decimals)) => (whole, decimals.trim_end_matches('0')),
            None => (text, ""),
        };
        let digits = format!("{whole}{decimals:0<2}");
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_plain || decimals.len() > 2 || !text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Self)
    }

    /// Scales these points from a maximum of `full` to one of `other`, to the nearest hundredth.
    pub fn scaled(self, full: Self, other: Self) -> Self {
        let [own, full, other] = [self, full, other].map(|points| u128::from(points.0));
        Self((own * other + full / 2).checked_div(full).unwrap_or(0) as u64)
    }

    pub fn less_percent(self, percent: Self) -> Self {
        self.scaled(Self::HUNDRED, Self(Self::HUNDRED.0.saturating_sub(percent.0)))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.0 / HUNDRED, self.0 % HUNDRED);
        formatter.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// A number in JSON, with no decimal point if it is whole.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(HUNDRED) {
            serializer.serialize_u64(self.0 / HUNDRED)
        } else {
            serializer.serialize_f64(self.0 as f64 / HUNDRED as f64)
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?;
        Self::read(&number.to_string()).ok_or_else(|| serde::de::Error::custom("not points"))
    }
}

#[test]
fn points_are_exact() {
    let shown = |text| Points::read(text).map(|points| points.to_string());
    for (text, wanted) in [("100", "100"), ("33.30", "33.3"), ("0,05", "0.05"), (".5", "0.5")] {
        assert_eq!(shown(text).as_deref(), Some(wanted));
    }
    for text in ["", ".", "-1", "+1", "1.005", "1,000", "1e2", "NaN", "1.2.3"] {
        assert_eq!(shown(text), None, "{text}");
    }
    let third = Points::read("33.33").unwrap();
    assert_eq!(third.less_percent(Points::whole(10)).to_string(), "30");
    assert_eq!(third.scaled(Points::HUNDRED, Points::whole(10)).to_string(), "3.33");
}
