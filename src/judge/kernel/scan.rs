//! The first step of both vector kernels: check the shape of the lines and find where numbers end.
//!
//! A plain line here is two runs of digits with any spaces and tabs about them, at most a comma or
//! semicolon straight after the first, and LF or CRLF.

use super::sizes::{BLOCK, MAX_GAMES, TEXT_BYTES};

/// A number is read from the two windows of 16 bytes before its end.
pub(super) const MAX_SPAN: i16 = 32;
/// The leading digits that decide most games.
pub(super) const HEAD: usize = 4;
/// With more than this before its last 16 digits, a number might not fit 64 bits.
pub(super) const MAX_HIGH_PART: i64 = (u64::MAX / 10u64.pow(16)) as i64 - 1;

#[repr(C, align(64))]
pub(super) struct Scan {
    /// A copy of the text after a block of padding. Only the start is used; the rest is there so
    /// that no `u16` offset needs a bounds check.
    text: [u8; BLOCK + (1 << 16)],
    /// −1, then the offset of the byte after each number, then room for a whole block's store.
    ends: [u16; 1 + 2 * MAX_GAMES + BLOCK / 2],
}

impl Scan {
    pub fn new() -> Box<Self> {
        Box::new(Self { text: [0; _], ends: [u16::MAX; _] })
    }

    /// Goes through `text` until a block is not plain, and returns the number of whole lines.
    ///
    /// `ends_in` gives a block's [`Shape::ends`]; `record` turns them into offsets from a base.
    #[inline(always)]
    pub fn run(
        &mut self,
        text: &[u8],
        ends_in: impl Fn(&[u8; BLOCK], &mut Shape) -> Option<u64>,
        mut record: impl FnMut(u64, &mut [u16; BLOCK / 2]),
    ) -> usize {
        let mut shape = Shape::default();
        let copies = self.text[BLOCK..][..TEXT_BYTES].as_chunks_mut().0;
        for (&block, copy) in text.as_chunks().0.iter().zip(copies) {
            *copy = block;
            // The remainder changes nothing, but shows the compiler that the slots exist.
            let filled = shape.numbers % (2 * MAX_GAMES);
            let Some(slots) = self.ends[1 + filled..].first_chunk_mut() else { break };
            let Some(ends) = ends_in(&block, &mut shape) else { break };
            record(ends, slots);
        }
        shape.numbers / 2 - usize::from(shape.awaits_feed)
    }

    /// The numbers in groups of `N`, from the one with this index.
    #[inline(always)]
    pub fn groups<const N: usize>(&self, from: usize) -> impl Iterator<Item = Group<'_, N>> {
        let (ends, previous_ends) =
            (self.ends[from + 1..].as_chunks().0, self.ends[from..].as_chunks().0);
        // Hidden, or the compiler picks each offset out of a vector instead of just loading it.
        let offsets = std::hint::black_box(&self.ends)[from + 1..].as_chunks().0;
        let groups = ends.iter().zip(previous_ends).zip(offsets);
        groups.map(|((ends, previous_ends), offsets)| Group {
            ends,
            previous_ends,
            offsets,
            scan: self,
        })
    }

    /// The length in bytes of the first `lines` lines.
    #[inline(always)]
    pub fn length_of(&self, lines: usize) -> usize {
        if lines == 0 {
            return 0;
        }
        let end = usize::from(self.ends[2 * lines]);
        end + 1 + self.text[BLOCK + end..].iter().take_while(|&&byte| byte != b'\n').count()
    }
}

/// `N` numbers in a row.
#[derive(Clone, Copy)]
pub(super) struct Group<'a, const N: usize> {
    pub ends: &'a [u16; N],
    pub previous_ends: &'a [u16; N],
    offsets: &'a [u16; N],
    scan: &'a Scan,
}

impl<const N: usize> Group<'_, N> {
    /// The 16 bytes that start `BACK` bytes before the end of a number.
    #[inline(always)]
    pub fn window<const BACK: usize>(&self, number: usize) -> &[u8; 16] {
        let start = BLOCK - BACK + usize::from(self.offsets[number]);
        self.scan.text[start..].first_chunk().unwrap_or(&[0; 16])
    }

    /// The bytes just before an offset, the first in the lowest place.
    #[inline(always)]
    pub fn head_before(&self, offset: u16) -> i32 {
        let bytes = self.scan.text[BLOCK - HEAD + usize::from(offset)..].first_chunk();
        i32::from_le_bytes(*bytes.unwrap_or(&[0; HEAD]))
    }
}

/// What one block has to know of those before it. In every mask, bit i is byte i.
#[derive(Default)]
pub(super) struct Shape {
    numbers: usize,
    /// A line's second number has ended, but not yet the line.
    awaits_feed: bool,
    last_was_digit: u64,
    last_was_return: u64,
}

impl Shape {
    const EVERY_SECOND: u64 = 0xAAAA_AAAA_AAAA_AAAA;

    /// The bytes of a block that follow a number, if the block is plain.
    ///
    /// `equal` gives the mask of one byte value, and `deposit` is `pdep`.
    #[inline(always)]
    pub fn ends(
        &mut self,
        digits: u64,
        equal: impl Fn(u8) -> u64,
        deposit: impl Fn(u64, u64) -> u64,
    ) -> Option<u64> {
        let ends = (digits.wrapping_mul(2) + self.last_was_digit) & !digits;
        let second_ends = deposit(Self::EVERY_SECOND >> (self.numbers % 2), ends);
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
