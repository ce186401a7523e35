//! The grammar of one line. The kernels take a subset of it and leave the rest to this.

use super::report::{Cause, Item};
use crate::number::digits::Digits;
use crate::number::flaw::{Flaw, first_char};

/// Room for two numbers at the limit, and generous padding.
pub(super) const MAX_BYTES: usize = 32 << 20;

/// The numbers on a line.
#[derive(Debug, Default)]
pub(super) struct Fields<'a> {
    first: [Digits<'a>; 4],
    count: usize,
    /// What follows the last number.
    tail: &'a [u8],
}

impl<'a> Fields<'a> {
    /// Reads a line without its line end.
    pub fn parse(line: &'a [u8], max_digits: usize) -> Result<Self, Cause> {
        let mut fields = Self::default();
        let mut rest = skip_spaces(line);
        while !is_empty_cells(rest) {
            let starts_a_cell = fields.tail.first().is_some_and(is_cell_end);
            if let (1.., [b',' | b';', after @ ..]) = (fields.count, rest) {
                rest = skip_spaces(after);
            }
            let number = Digits::split(rest).or_else(|| quoted_number(rest));
            let Some((digits, after)) = number else {
                return Err(match Flaw::at(rest) {
                    Flaw::Text(_) | Flaw::Encoding if starts_a_cell && fields.count == 2 => {
                        Cause::ThirdCell
                    }
                    flaw => flaw.into(),
                });
            };
            if after.starts_with(b"\"") {
                return Err(Flaw::at(after).into());
            }
            if digits.len() > max_digits {
                return Err(Flaw::TooLong(max_digits).into());
            }
            if let Some(slot) = fields.first.get_mut(fields.count) {
                *slot = digits;
            }
            fields.count += 1;
            fields.tail = after;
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
        if self.count == 1 && self.tail.iter().any(is_cell_end) {
            return Err(Cause::EmptyCell);
        }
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

/// Splits off a cell that holds one number in quotes.
fn quoted_number(text: &[u8]) -> Option<(Digits<'_>, &[u8])> {
    let (digits, rest) = Digits::split(skip_spaces(text.strip_prefix(b"\"")?))?;
    let after = skip_spaces(rest).strip_prefix(b"\"")?;
    (!after.first().is_some_and(u8::is_ascii_digit)).then_some((digits, after))
}

/// Whether a line above the first number is a heading.
pub(super) fn is_heading(line: &[u8]) -> Result<bool, Cause> {
    let start = unquoted(line);
    // Whatever the code page, its letters are not ASCII, and a line of them is not UTF-8.
    let is_in_a_code_page =
        !start.first().is_none_or(u8::is_ascii) && str::from_utf8(line).is_err();
    if !first_char(start).is_alphabetic() && !is_in_a_code_page {
        return Ok(false);
    }
    let mut digit_runs = line.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
    if digit_runs.nth(1).is_some() {
        return Err(Cause::DoubtfulHeading);
    }
    let cells = line.split(is_cell_end).map(unquoted).filter(|cell| !cell.is_empty());
    match cells.take(3).collect::<Vec<_>>()[..] {
        [word, number] if !word.contains(&b' ') && is_number(number) => Err(Cause::DamagedGame),
        _ => Ok(true),
    }
}

fn is_cell_end(byte: &u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

fn is_number(cell: &[u8]) -> bool {
    let unsigned = cell.strip_prefix(b"-").unwrap_or(cell);
    Digits::split(unsigned).is_some_and(|(_, rest)| skip_spaces(rest).is_empty())
}

fn unquoted(cell: &[u8]) -> &[u8] {
    let cell = skip_spaces(cell).trim_ascii_end();
    let cell = cell.strip_prefix(b"\"").unwrap_or(cell);
    skip_spaces(cell.strip_suffix(b"\"").unwrap_or(cell)).trim_ascii_end()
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
fn is_empty_cells(text: &[u8]) -> bool {
    let mut text = text.strip_prefix(b"\"\"").map_or(text, skip_spaces);
    while let [b',' | b';', rest @ ..] = text {
        let cell = skip_spaces(rest);
        text = cell.strip_prefix(b"\"\"").map_or(cell, skip_spaces);
    }
    text.is_empty()
}
