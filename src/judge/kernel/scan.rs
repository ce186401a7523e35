//! The first step of both vector kernels: find where the numbers of plain lines end.

use super::shape::{Shape, Spacing};
use super::sizes::{BLOCK, MAX_GAMES, TEXT_BYTES};

/// A number is read from the two windows of 16 bytes before its end.
pub(super) const MAX_SPAN: i16 = 32;
/// The leading digits that decide most games.
pub(super) const HEAD: usize = 4;
/// If a number's digits before its last 16 make more than this, the number might not fit 64 bits.
pub(super) const MAX_HIGH_PART: i64 = (u64::MAX / 10u64.pow(16)) as i64 - 1;

#[derive(Debug)]
#[repr(C, align(64))]
pub(super) struct Scan {
    /// A copy of the text after a block of padding. Only the start is used; the rest is there so
    /// that no `u16` offset needs a bounds check.
    text: [u8; BLOCK + (1 << 16)],
    /// −1, then the offset of the byte after each number, then room for a whole block's store.
    ends: [u16; 1 + 2 * MAX_GAMES + BLOCK / 2],
    /// For AVX-512, the bytes that follow each of those separators: the next number's first digits.
    heads: [u32; 1 + 2 * MAX_GAMES + BLOCK / 2],
}

/// The numbers that end in one block, and where to note them.
#[derive(Debug)]
pub(super) struct Found<'a> {
    pub ends: u64,
    /// The offset of the block.
    pub base: u16,
    /// The block, and the next, into which a head may reach.
    pub blocks: [&'a [u8; BLOCK]; 2],
    pub offsets: &'a mut [u16; BLOCK / 2],
    pub heads: &'a mut [u32; BLOCK / 2],
}

impl Scan {
    pub fn new() -> Box<Self> {
        Box::new(Self { text: [0; _], ends: [u16::MAX; _], heads: [0; _] })
    }

    /// Goes through `text` until a block is not plain, and returns the number of whole lines.
    /// The last block is left, since it has no next.
    ///
    /// `ends_in` gives a block's [`Shape::ends`], and `record` notes them. Each serves two loops,
    /// so the compiler inlines it only if told to. The caller is best not inlined: registers run out.
    #[inline(always)]
    pub fn run(
        &mut self,
        text: &[u8],
        ends_in: impl Fn(&[u8; BLOCK], &mut Shape, Spacing) -> Option<u64>,
        record: impl Fn(Found),
    ) -> usize {
        self.heads[0] = text.first_chunk().copied().map_or(0, u32::from_le_bytes);
        let (text, mut shape) = (&text[..text.len().min(TEXT_BYTES + BLOCK)], Shape::default());
        let tight = self.take(text, 0, &mut shape, Spacing::Tight, &ends_in, &record);
        // Keeping this up in every tight block would slow their loop.
        shape.last_was_digit = u64::from(text[..tight].last().is_some_and(u8::is_ascii_digit));
        self.take(text, tight, &mut shape, Spacing::Any, &ends_in, &record);
        shape.lines()
    }

    /// Takes blocks from the offset `base`, and returns that of the first which it leaves.
    #[inline(always)]
    fn take(
        &mut self,
        text: &[u8],
        mut base: usize,
        shape: &mut Shape,
        spacing: Spacing,
        ends_in: &impl Fn(&[u8; BLOCK], &mut Shape, Spacing) -> Option<u64>,
        record: &impl Fn(Found),
    ) -> usize {
        while base + 2 * BLOCK <= text.len() {
            let [block, next, ..] = text[base..base + 2 * BLOCK].as_chunks().0 else { break };
            let block = *block;
            self.text[BLOCK + base..][..BLOCK].copy_from_slice(&block);
            // The remainder changes nothing, but shows the compiler that the slots exist.
            let filled = shape.numbers % (2 * MAX_GAMES);
            let Some(offsets) = self.ends[1 + filled..].first_chunk_mut() else { break };
            let Some(heads) = self.heads[1 + filled..].first_chunk_mut() else { break };
            let Some(ends) = ends_in(&block, shape, spacing) else { break };
            record(Found { ends, base: base as u16, blocks: [&block, next], offsets, heads });
            base += BLOCK;
        }
        base
    }

    /// The numbers in groups of `N`, from the one with this index.
    #[inline(always)]
    pub fn groups<const N: usize>(&self, from: usize) -> impl Iterator<Item = Group<'_, N>> {
        let (ends, previous_ends) =
            (self.ends[from + 1..].as_chunks().0, self.ends[from..].as_chunks().0);
        // Hidden, or the compiler picks each offset out of a vector instead of just loading it.
        let offsets = std::hint::black_box(&self.ends)[from + 1..].as_chunks().0;
        let groups =
            ends.iter().zip(previous_ends).zip(offsets).zip(self.heads[from..].as_chunks().0);
        groups.map(|(((ends, previous_ends), offsets), heads)| Group {
            ends,
            previous_ends,
            heads,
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
#[derive(Clone, Copy, Debug)]
pub(super) struct Group<'a, const N: usize> {
    pub ends: &'a [u16; N],
    pub previous_ends: &'a [u16; N],
    pub heads: &'a [u32; N],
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
