//! Decimal text: what counts as a number.

use std::cmp::Ordering;

use dashu_int::UBig;

/// The digits of a number without its leading zeros, so zero has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Digits<'a>(&'a [u8]);

impl<'a> Digits<'a> {
    /// Any number of this many digits fits a `u64`.
    pub const IN_A_WORD: usize = 19;

    /// Splits off the run of digits that `text` starts with, if it starts with one.
    pub fn split(text: &'a [u8]) -> Option<(Self, &'a [u8])> {
        // A whole block is tested without an early exit, so that the test vectorises.
        let all_digits =
            |block: &&[u8; 64]| block.iter().fold(true, |all, byte| all & byte.is_ascii_digit());
        let is_long =
            text.first_chunk().is_some_and(|head: &[u8; 24]| head.iter().all(u8::is_ascii_digit));
        let blocks = if is_long { text.as_chunks().0 } else { &[] };
        let bulk = 64 * blocks.iter().take_while(all_digits).count();
        let tail = text[bulk..].iter().take_while(|byte| byte.is_ascii_digit());
        let (run, rest) = text.split_at(bulk + tail.count());
        let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
        (!run.is_empty()).then_some((Self(&run[zeros..]), rest))
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn is_zero(self) -> bool {
        self.0.is_empty()
    }

    pub fn compare(self, other: Self) -> Ordering {
        (self.len(), self.0).cmp(&(other.len(), other.0))
    }

    /// The number without its last `count` digits.
    pub fn cut(self, count: usize) -> Self {
        Self(&self.0[..self.len().saturating_sub(count)])
    }

    pub fn to_word(self) -> Option<u64> {
        let append = |value, digit: &u8| value * 10 + u64::from(digit - b'0');
        (self.len() <= Self::IN_A_WORD).then(|| self.0.iter().fold(0, append))
    }

    pub fn to_big(self) -> UBig {
        match self.to_word() {
            Some(word) => word.into(),
            // Neither step can fail on digits.
            None => str::from_utf8(self.0).unwrap_or_default().parse().unwrap_or_default(),
        }
    }

    /// The values of groups of `size` digits, from the lowest.
    pub fn limbs(self, size: usize) -> impl Iterator<Item = UBig> {
        self.0.rchunks(size).map(|limb| Digits(limb).to_big())
    }
}
