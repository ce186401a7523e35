//! A whole number of any size.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use crate::digits::{Digits, Flaw};

/// Where the cost is that of a few multiplications.
pub(crate) const MAX_DIGITS: usize = 10_000_000;
/// Where the cost is that of Euclid's algorithm, which is quadratic.
pub(crate) const MAX_DIGITS_BY_DIVISION: usize = 100_000;

/// A whole number, zero or more, of any size. Small ones take no allocation.
///
/// Make one from a `u64` or from decimal text. Parsing takes ASCII digits only, at most ten
/// million after any leading zeros, and costs O(M(n) log n), as does printing.
///
/// ```
/// use euclid_game::Natural;
///
/// let long: Natural = "00123456789012345678901234567890".parse()?;
/// assert_eq!(long.to_string(), "123456789012345678901234567890");
/// assert!(long > Natural::from(u64::MAX));
/// assert!("+12".parse::<Natural>().is_err());
/// # Ok::<(), euclid_game::ParseNaturalError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number as a `u64`, if it fits. Takes constant time.
    ///
    /// ```
    /// # use euclid_game::Natural;
    /// assert_eq!(Natural::from(34).to_u64(), Some(34));
    /// ```
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Natural {
    type Err = ParseNaturalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let flaw = match Digits::split(text.as_bytes()) {
            Some((digits, [])) if digits.len() <= MAX_DIGITS => return Ok(Self(digits.to_big())),
            Some((_, [])) => Flaw::TooLong(MAX_DIGITS),
            Some((_, rest)) => Flaw::at(rest),
            None => Flaw::at(text.as_bytes()),
        };
        Err(ParseNaturalError(flaw))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Text is not a [`Natural`]. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseNaturalError(Flaw);
