//! A whole number of any size.

use std::fmt;
use std::num::TryFromIntError;
use std::ops::{Add, BitXor, Mul};
use std::str::FromStr;

use dashu_int::UBig;

use crate::language::{Lang, Say};
use crate::number::digits::Digits;
use crate::number::flaw::Flaw;

/// The limit for work that costs a few multiplications.
pub(crate) const MAX_DIGITS: usize = 10_000_000;
/// The limit for work that costs as much as Euclid's algorithm, which is quadratic.
pub(crate) const MAX_DIGITS_BY_DIVISION: usize = 100_000;

/// A whole number, zero or more, of any size. Small ones take no allocation.
///
/// Make one from a `u64` or from decimal text. Parsing takes ASCII digits only, at most ten
/// million after any leading zeros, and costs O(M(n) log n), as does printing. References have `+` and
/// `^` in O(n), and `*` in M(n).
///
/// ```
/// use euclid_game::Natural;
///
/// let long: Natural = "00123456789012345678901234567890".parse()?;
/// assert_eq!(long.to_string(), "123456789012345678901234567890");
/// assert!(long > Natural::from(u64::MAX));
/// assert_eq!(&long ^ &long, Natural::from(0));
/// assert_eq!(u128::try_from(&(&long + &long)), Ok(246913578024691357802469135780));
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

    /// A number from a `u128`. This is no `From`, which would leave `Position::new(34, 12)` ambiguous.
    ///
    /// ```
    /// # use euclid_game::Natural;
    /// assert_eq!(Natural::from_u128(1 << 64).to_string(), "18446744073709551616");
    /// ```
    pub fn from_u128(value: u128) -> Self {
        Self(value.into())
    }
}

impl TryFrom<&Natural> for u128 {
    type Error = TryFromIntError;

    fn try_from(number: &Natural) -> Result<Self, Self::Error> {
        // Only a failed conversion can make the standard error.
        Self::try_from(&number.0).or_else(|_| Self::try_from(-1))
    }
}

impl TryFrom<&Natural> for u64 {
    type Error = TryFromIntError;

    fn try_from(number: &Natural) -> Result<Self, Self::Error> {
        u128::try_from(number)?.try_into()
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for &Natural {
            type Output = Natural;

            fn $method(self, other: Self) -> Natural {
                Natural((&self.0).$method(&other.0))
            }
        }
    )*};
}
operators!(Add::add, Mul::mul, BitXor::bitxor);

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
#[error("{}", self.say(Lang::En))]
pub struct ParseNaturalError(pub(crate) Flaw);

impl Say for ParseNaturalError {
    fn say(&self, lang: Lang) -> String {
        self.0.say(lang)
    }
}
