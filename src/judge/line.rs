//! The grammar of one line. The kernels take a subset of it and leave the rest to this.

use super::report::{Cause, Item};
use crate::number::digits::{Digits, Flaw, first_char};

/// Room for two numbers at the limit, and generous padding.
pub(super) const MAX_BYTES: usize = 32 << 20;

/// The numbers on a line.
#[derive(Default)]
pub(super) struct Fields<'a> {
    first: [Digits<'a>; 4],
    count: usize,
}

impl<'a> Fields<'a> {
    /// Reads a line without its line end.
    pub fn parse(line: &'a [u8], max_digits: usize) -> Result<Self, Cause> {
        let mut fields = Self::default();
        let mut rest = skip_spaces(line);
        while !is_empty_cells(rest) {
            if let (1.., [b',' | b';', after @ ..]) = (fields.count, rest) {
                rest = skip_spaces(after);
            }
            let (digits, after) = Digits::split(rest).ok_or_else(|| Flaw::at(rest))?;
            if digits.len() > max_digits {
                return Err(Flaw::TooLong(max_digits).into());
            }
            if let Some(slot) = fields.first.get_mut(fields.count) {
                *slot = digits;
            }
            fields.count += 1;
            rest = skip_spaces(after);
        }
        Ok(fields)
    }

    pub fn is_blank(&self) -> bool {
        self.count == 0
    }

    /// `0 0`.
    pub fn is_terminator(&self) -> bool {
        self.count == 2 && self.first[0].is_zero() && self.first[1].is_zero()
    }

    pub fn count(&self) -> Result<u64, Cause> {
        let [count] = self.exactly(Item::Count)?;
        count.to_word().ok_or(Cause::CountTooLarge)
    }

    pub fn game(&self) -> Result<[Digits<'a>; 2], Cause> {
        let [a, b] = self.exactly(Item::Game)?;
        if a.is_zero() || b.is_zero() { Err(Cause::Zero) } else { Ok([a, b]) }
    }

    pub fn rectangle(&self) -> Result<[Digits<'a>; 4], Cause> {
        self.exactly(Item::Rectangle)
    }

    fn exactly<const N: usize>(&self, expected: Item) -> Result<[Digits<'a>; N], Cause> {
        let numbers = self.first.first_chunk().filter(|_| self.count == N);
        numbers.copied().ok_or(Cause::WrongWidth { found: self.count, expected })
    }
}

/// Whether a line above the first number is a heading.
pub(super) fn is_heading(line: &[u8]) -> Result<bool, Cause> {
    if !first_char(skip_spaces(line)).is_alphabetic() {
        return Ok(false);
    }
    let mut digit_runs = line.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
    if digit_runs.nth(1).is_some() { Err(Cause::DoubtfulHeading) } else { Ok(true) }
}

/// Spaces and tabs, and the no-break and ideographic spaces that come with text copied from a page.
fn skip_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] | [0xC2, 0xA0, rest @ ..] | [0xE3, 0x80, 0x80, rest @ ..] =
        text
    {
        text = rest;
    }
    text
}

/// Whether nothing is left but the empty cells with which a spreadsheet fills out a row.
fn is_empty_cells(mut text: &[u8]) -> bool {
    while let [b',' | b';', rest @ ..] = text {
        text = skip_spaces(rest);
    }
    text.is_empty()
}
