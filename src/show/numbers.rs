//! The numbers of a game, as someone types them.

use crate::Natural;
use crate::language::{Lang, Say};
use crate::number::flaw::Flaw;

/// The limit of explaining and playing, which follow every division.
pub const MAX_DIGITS_SHOWN: usize = 1_000;

pub fn positive(text: &str, max_digits: usize, lang: Lang) -> Result<Natural, String> {
    match text.trim_start_matches('0').len() {
        digits if digits > max_digits && text.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(Flaw::TooLong(max_digits).say(lang))
        }
        0 if !text.is_empty() => Err(lang.zero_in_a_game()),
        _ => text.parse().map_err(|error: crate::ParseNaturalError| error.say(lang)),
    }
}
