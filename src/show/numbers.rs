//! The numbers of a game, as someone types and reads them.

use crate::Natural;
use crate::error::{Result, refuse};
use crate::language::Lang;
use crate::number::flaw::Flaw;

/// The limit of explaining and playing, which follow every division.
pub const MAX_DIGITS_SHOWN: usize = 1_000;

pub fn positive(text: &str, max_digits: usize) -> Result<Natural> {
    match text.trim_start_matches('0').len() {
        digits if digits > max_digits && text.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(Flaw::TooLong(max_digits).into())
        }
        0 if !text.is_empty() => refuse(Lang::zero_in_a_game),
        _ => Ok(text.parse()?),
    }
}

/// The digits with `mark` between the thousands. Four digits are read well enough without.
pub fn in_thousands(digits: impl ToString, mark: &str) -> String {
    let digits = digits.to_string();
    if digits.len() <= 4 {
        return digits;
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(mark)
}
