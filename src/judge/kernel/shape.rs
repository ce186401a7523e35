//! Checks with bit masks that a block holds plain lines.
//!
//! A plain line here is two runs of digits with any spaces and tabs about them, at most a comma or
//! semicolon straight after the first, and LF or CRLF.

use super::sizes::BLOCK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spacing {
    /// Each line has one space and one LF, which takes half the work to check.
    Tight,
    Any,
}

/// What one block has to know of those before it. In every mask, bit i is byte i.
#[derive(Debug, Default)]
pub(super) struct Shape {
    pub numbers: usize,
    /// A line's second number has ended, but not yet the line.
    awaits_feed: bool,
    /// Tight blocks neither need this nor keep it.
    pub last_was_digit: u64,
    last_was_return: u64,
}

impl Shape {
    const EVERY_SECOND: u64 = 0xAAAA_AAAA_AAAA_AAAA;

    pub fn lines(&self) -> usize {
        self.numbers / 2 - usize::from(self.awaits_feed)
    }

    /// The bytes of a block that follow a number, if the block is plain.
    ///
    /// `equal` gives the mask of one byte value, and `deposit` is `pdep`.
    #[inline(always)]
    pub fn ends(
        &mut self,
        spacing: Spacing,
        digits: u64,
        equal: impl Fn(u8) -> u64,
        deposit: impl Fn(u64, u64) -> u64,
    ) -> Option<u64> {
        let second_of = |ends| deposit(Self::EVERY_SECOND >> (self.numbers % 2), ends);
        if spacing == Spacing::Tight {
            // Two separators in a row enclose an empty number, which reads as 0 and ends the batch.
            let (ends, feeds) = (!digits, equal(b'\n'));
            let count = ends.count_ones() as usize;
            if count > BLOCK / 2 || feeds != second_of(ends) || ends ^ feeds != equal(b' ') {
                return None;
            }
            self.numbers += count;
            return Some(ends);
        }
        let ends = (digits.wrapping_mul(2) + self.last_was_digit) & !digits;
        let second_ends = second_of(ends);
        let feeds = equal(b'\n');
        let padding = !(digits | feeds);
        // Adding carries each second number's end through the padding, and it must land on an LF.
        let (landings, awaits_feed) =
            padding.overflowing_add(second_ends | u64::from(self.awaits_feed));
        if landings & !padding != feeds {
            return None;
        }
        let unusual = padding ^ equal(b' ');
        if unusual | self.last_was_return != 0 {
            let returns = equal(b'\r');
            if (returns.wrapping_mul(2) + self.last_was_return) & !feeds != 0 {
                return None;
            }
            if unusual != returns {
                let separators = (equal(b',') | equal(b';')) & ends & !second_ends;
                if unusual != returns | separators | equal(b'\t') {
                    return None;
                }
            }
            self.last_was_return = returns >> 63;
        }
        self.last_was_digit = digits >> 63;
        self.awaits_feed = awaits_feed;
        self.numbers += ends.count_ones() as usize;
        Some(ends)
    }
}
