//! The first step of both vector kernels: check the shape of the lines and find where numbers end.
//!
//! A plain line here is two runs of digits with any spaces and tabs about them, at most a comma or
//! semicolon straight after the first, and LF or CRLF.

use super::batch::{BLOCK, MAX_GAMES, TEXT_BYTES};

/// A number is read from the two windows of 16 bytes before its end.
pub(super) const MAX_SPAN: i16 = 32;
/// With more than this before its last 16 digits, a number might not fit 64 bits.
pub(super) const MAX_HEAD: i64 = (u64::MAX / 10u64.pow(16)) as i64 - 1;

#[repr(C, align(64))]
pub(super) struct Scan {
    /// A copy of the text after one block of padding, in which a masked offset needs no bounds check.
    text: [u8; BLOCK + TEXT_BYTES],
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
        record: impl Fn(u64, u16, &mut [u16; BLOCK / 2]),
    ) -> usize {
        let mut shape = Shape::default();
        let copies = self.text[BLOCK..].as_chunks_mut().0;
        for ((block, copy), base) in text.as_chunks().0.iter().zip(copies).zip((0..).step_by(BLOCK))
        {
            let Some(slots) = self.ends[1 + shape.numbers..].first_chunk_mut() else { break };
            let Some(ends) = ends_in(block, &mut shape) else { break };
            *copy = *block;
            record(ends, base, slots);
        }
        shape.lines
    }

    /// The ends of `N` numbers from `first` on, and the ends of the numbers before each.
    #[inline(always)]
    pub fn ends<const N: usize>(&self, first: usize) -> Option<(&[u16; N], &[u16; N])> {
        Some((self.ends[first + 1..].first_chunk()?, self.ends[first..].first_chunk()?))
    }

    /// The 16 bytes that start `BACK` bytes before `end`.
    #[inline(always)]
    pub fn window<const BACK: usize>(&self, end: u16) -> &[u8; 16] {
        let start = BLOCK - BACK + usize::from(end) % TEXT_BYTES;
        self.text[start..].first_chunk().unwrap_or(&[0; 16])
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

/// What one block has to know of those before it. In every mask, bit i is byte i.
#[derive(Default)]
pub(super) struct Shape {
    numbers: usize,
    lines: usize,
    /// How many numbers have begun on the current line.
    begun: u32,
    last_was_digit: u64,
    last_was_return: u64,
}

impl Shape {
    const EVERY_SECOND: u64 = 0x5555_5555_5555_5555;
    const EVERY_THIRD: u64 = 0x4924_9249_2492_4924;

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
        let after_digit = digits << 1 | self.last_was_digit;
        let (starts, ends) = (digits & !after_digit, after_digit & !digits);
        let feeds = equal(b'\n');
        // In order, these must go: a number starts, a number starts, LF.
        if deposit(Self::EVERY_THIRD >> self.begun, starts | feeds) != feeds {
            return None;
        }
        let unusual = !(digits | feeds | equal(b' '));
        if unusual | self.last_was_return != 0 {
            let returns = equal(b'\r');
            if (returns << 1 | self.last_was_return) & !feeds != 0 {
                return None;
            }
            self.last_was_return = returns >> 63;
            if unusual != returns {
                let first_ends = deposit(Self::EVERY_SECOND << (self.numbers % 2), ends);
                let separators = (equal(b',') | equal(b';')) & first_ends;
                if unusual != returns | separators | equal(b'\t') {
                    return None;
                }
            }
        }
        self.last_was_digit = digits >> 63;
        self.begun = self.begun + starts.count_ones() - 2 * feeds.count_ones();
        self.numbers += ends.count_ones() as usize;
        self.lines += feeds.count_ones() as usize;
        Some(ends)
    }
}
