//! The kernel for any CPU: eight digits at a time in a 64-bit word.
//!
//! It takes lines of two numbers of up to 19 digits, one separator, and LF or CRLF.

use super::batch::{Batch, EightGames};
use crate::Player;
use crate::game::outcome::RatioTest;
use crate::number::golden::word_exceeds_phi;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

pub(super) fn read(text: &[u8], batch: &mut Batch) -> usize {
    let (mut games, mut bytes) = (0, 0);
    for slot in batch.numbers.0.as_chunks_mut().0 {
        let Some((pair, length)) = text[bytes..].first_chunk().and_then(line) else { break };
        *slot = pair;
        games += 1;
        bytes += length;
    }
    batch.games = games;
    bytes
}

#[inline(always)]
fn line(text: &[u8; 48]) -> Option<([u64; 2], usize)> {
    let (a, gap) = number(text.first_chunk()?)?;
    let (b, length) = number(text[gap + 1..].first_chunk()?)?;
    let end = gap + 1 + length;
    if a == 0 || b == 0 || !matches!(text[gap], b' ' | b'\t' | b',' | b';') {
        return None;
    }
    match text[end..] {
        [b'\n', ..] => Some(([a, b], end + 1)),
        [b'\r', b'\n', ..] => Some(([a, b], end + 2)),
        _ => None,
    }
}

/// The value and length of the digits that `text` starts with.
#[inline(always)]
fn number(text: &[u8; 24]) -> Option<(u64, usize)> {
    let word = |index: usize| u64::from_le_bytes(text.as_chunks().0[index]) ^ (EACH_BYTE * 0x30);
    let extended = |head: u64, word: u64, digits: usize| {
        head * POWERS_OF_TEN[digits] + fold(first(word, digits))
    };
    if let digits @ ..8 = leading_digits(word(0)) {
        return Some((fold(first(word(0), digits)), digits));
    }
    if let digits @ ..8 = leading_digits(word(1)) {
        return Some((extended(fold(word(0)), word(1), digits), 8 + digits));
    }
    let digits @ ..4 = leading_digits(word(2)) else { return None };
    Some((extended(fold(word(0)) * 100_000_000 + fold(word(1)), word(2), digits), 16 + digits))
}

/// How many bytes, from the lowest, are below 10.
#[inline(always)]
fn leading_digits(word: u64) -> usize {
    // A carry can only spoil bytes above the first that is too large.
    let too_large = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
    too_large.trailing_zeros() as usize / 8
}

/// The first `digits` < 8 bytes, behind leading zeros.
#[inline(always)]
fn first(word: u64, digits: usize) -> u64 {
    word << 8 << (56 - 8 * digits)
}

/// Eight digits, the first in the lowest byte, to their value: twos, then fours, then all.
#[inline(always)]
fn fold(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// This is not inlined, since in a vector kernel the compiler would pick the numbers out of its
/// vectors.
#[inline(never)]
pub(super) fn first_wins(games: &EightGames, test: RatioTest) -> u8 {
    let equal_wins = test.on_equal_numbers == Player::First;
    games.iter().rev().fold(0, |bits, &[a, b]| {
        let wins = word_exceeds_phi(a.min(b), a.max(b)) | (equal_wins & (a == b));
        2 * bits + u8::from(wins)
    })
}
