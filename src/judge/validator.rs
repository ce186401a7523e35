//! Reads an input as a contest's validator does, where only the exact form will do.
//!
//! It goes on past a fault, and holds no more than the start of one line and one case.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::format::{Case, Format, Pair};
use super::grammar::{Entry, Grammar, Part};
use super::line::{self, Fields};
use super::report::{Cause, InputLine};
use super::table::{Layout, Shape};
use crate::number::digits::Digits;

/// Far longer than any valid line.
const MAX_LINE_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub enum Event<'a> {
    /// A line, from 1, and all that is wrong with it.
    Breaches(u64, &'a [Breach]),
    /// The next case, if it can be answered. It may be past the limits.
    Case(Option<&'a [Pair]>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    Untidy(Untidy),
    Unreadable(Cause),
    NumberPastLimit(u64),
    CountOutOfRange(usize),
    EqualNumbers,
    Empty,
}

/// What the solver forgives, and a judge's program may not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Untidy {
    ByteOrderMark,
    Return,
    NoLineEnd,
    Blank,
    Heading,
    LeadingZero,
    Cells,
    Spaces,
    NoZeros,
    AfterZeros,
}

/// The outer error is the input's, and the inner one is that of `on_event`.
pub fn validate<E>(
    input: impl Read,
    format: &Format,
    on_event: impl FnMut(Event) -> Result<(), E>,
) -> io::Result<Result<(), E>> {
    let mut input = BufReader::new(input);
    let has_mark = Encoding::for_bom(input.fill_buf()?).is_some();
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mark = has_mark.then_some(Untidy::ByteOrderMark);
    validate_text(BufReader::with_capacity(1 << 16, decoded), mark, format, on_event)
}

/// The cases of the judge's sample that are within the limits. There may be none.
pub fn sample_cases(format: &Format) -> Vec<Case> {
    let mut cases = Vec::new();
    let _ = validate_text(format.judge.sample.as_bytes(), None, format, |event| {
        if let Event::Case(Some(pairs)) = event {
            cases.push(Case::new(pairs));
        }
        Ok::<(), std::convert::Infallible>(())
    });
    cases.retain(|case| format.allows(&case.0));
    cases.truncate(format.capacity());
    cases
}

/// Validates text that is already decoded. `mark` counts against the first line.
fn validate_text<E>(
    mut input: impl BufRead,
    mark: Option<Untidy>,
    format: &Format,
    on_event: impl FnMut(Event) -> Result<(), E>,
) -> io::Result<Result<(), E>> {
    let mut text = Vec::new();
    let mut validator = Validator {
        format,
        on_event,
        grammar: Grammar::new(format.judge.layout),
        lines: 0,
        breaches: Vec::from_iter(mark.map(Breach::Untidy)),
        case: Vec::new(),
        is_answerable: true,
    };
    while let Some(end) = read_line(&mut input, &mut text)? {
        if let Err(error) = validator.take_line(&text, end) {
            return Ok(Err(error));
        }
    }
    Ok(validator.finish())
}

#[derive(Clone, Copy, Debug)]
enum LineEnd {
    Feed,
    Return,
    Missing,
}

fn read_line(input: &mut impl BufRead, text: &mut Vec<u8>) -> io::Result<Option<LineEnd>> {
    text.clear();
    loop {
        let buffer = input.fill_buf()?;
        if buffer.is_empty() {
            return Ok((!text.is_empty()).then_some(LineEnd::Missing));
        }
        let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
        text.extend(&buffer[..length.min(MAX_LINE_BYTES + 1 - text.len())]);
        let end = buffer.get(length).copied();
        input.consume(length + usize::from(end.is_some()));
        match end {
            Some(b'\n') => return Ok(Some(LineEnd::Feed)),
            Some(_) => {
                let has_feed = input.fill_buf()?.starts_with(b"\n");
                input.consume(has_feed.into());
                return Ok(Some(LineEnd::Return));
            }
            None => {}
        }
    }
}

#[derive(Debug)]
struct Validator<'a, F> {
    format: &'a Format,
    on_event: F,
    grammar: Grammar,
    lines: u64,
    /// The breaches of the current line.
    breaches: Vec<Breach>,
    case: Vec<Pair>,
    is_answerable: bool,
}

impl<E, F: FnMut(Event) -> Result<(), E>> Validator<'_, F> {
    fn take_line(&mut self, text: &[u8], end: LineEnd) -> Result<(), E> {
        self.lines += 1;
        let cases_before = self.grammar.cases;
        let untidy = self.read(text).unwrap_or_else(|cause| {
            self.is_answerable = false;
            self.breaches.push(Breach::Unreadable(cause));
            None
        });
        let untidy_end = match end {
            LineEnd::Feed => None,
            LineEnd::Return => Some(Untidy::Return),
            LineEnd::Missing => Some(Untidy::NoLineEnd),
        };
        self.breaches.extend(untidy.into_iter().chain(untidy_end).map(Breach::Untidy));
        self.report(self.lines)?;
        if self.grammar.cases > cases_before {
            (self.on_event)(Event::Case(self.is_answerable.then_some(&self.case)))?;
            self.case.clear();
            self.is_answerable = true;
        }
        Ok(())
    }

    fn read(&mut self, text: &[u8]) -> Result<Option<Untidy>, Cause> {
        let judge = &self.format.judge;
        let is_first = match self.grammar.part() {
            Part::Ended => return Ok(Some(Untidy::AfterZeros)),
            part => part == Part::Headings,
        };
        let fields = match if is_first { line::is_heading(text) } else { Ok(false) } {
            _ if text.len() > MAX_LINE_BYTES => Err(Cause::LineTooLong(MAX_LINE_BYTES)),
            Ok(true) => return Ok(Some(Untidy::Heading)),
            heading => heading.and_then(|_| Fields::parse(text, usize::MAX)),
        };
        let fields = fields.and_then(|fields| {
            let is_stray = fields.is_terminator() && judge.layout != Layout::PairsUntilZeros;
            if is_stray { Err(Cause::StrayZeros) } else { Ok(fields) }
        });
        let (number, count) = (self.lines, fields.as_ref().ok().and_then(|line| line.count().ok()));
        match self.grammar.take(fields, || InputLine::new(number, text))? {
            Entry::Blank => return Ok(Some(Untidy::Blank)),
            Entry::Zeros => {}
            Entry::Count => {
                let most = if is_first { self.format.capacity() } else { self.format.max_boards };
                if !count.is_some_and(|count| (1..=most as u64).contains(&count)) {
                    self.breaches.push(Breach::CountOutOfRange(most));
                }
            }
            Entry::Pair(pair) => self.add_pair(pair)?,
            Entry::Rectangle([x0, x1, y0, y1]) => {
                self.add_pair([x0, x1])?;
                self.add_pair([y0, y1])?;
            }
        }
        Ok(untidiness(text))
    }

    fn add_pair(&mut self, [a, b]: [Digits; 2]) -> Result<(), Cause> {
        let Format { judge, max_boards } = self.format;
        match self.format.shape() {
            Shape::Rectangle if a.is_zero() => return Err(crate::Error::ZeroInRange.into()),
            Shape::Rectangle if a.compare(b).is_gt() => {
                return Err(crate::Error::ReversedRange.into());
            }
            Shape::Sum if a.compare(b).is_eq() => self.breaches.push(Breach::EqualNumbers),
            Shape::Game if judge.layout == Layout::PairsUntilZeros => {
                let most = judge.max_count.filter(|&most| self.grammar.cases > most as u64);
                self.breaches.extend(most.map(Breach::CountOutOfRange));
            }
            _ => {}
        }
        let pair = a.to_word().zip(b.to_word());
        if pair.is_none_or(|(a, b)| a.max(b) > judge.max_number) {
            self.breaches.push(Breach::NumberPastLimit(judge.max_number));
        }
        match pair {
            Some((a, b)) if self.case.len() <= *max_boards => self.case.push([a, b]),
            _ => self.is_answerable = false,
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), E> {
        let mut line = self.lines + 1;
        match (self.grammar.finish(), self.grammar.part()) {
            (Err(error), _) => {
                line = error.line();
                self.breaches.push(Breach::Unreadable(error.cause));
            }
            (_, Part::Headings) => self.breaches.push(Breach::Empty),
            (_, Part::Cases) if self.format.judge.layout == Layout::PairsUntilZeros => {
                self.breaches.push(Breach::Untidy(Untidy::NoZeros));
            }
            _ => {}
        }
        self.report(line)
    }

    fn report(&mut self, line: u64) -> Result<(), E> {
        if !self.breaches.is_empty() {
            self.breaches.dedup();
            (self.on_event)(Event::Breaches(line, &self.breaches))?;
            self.breaches.clear();
        }
        Ok(())
    }
}

/// How a line that could be read differs from plain numbers with one space between.
fn untidiness(text: &[u8]) -> Option<Untidy> {
    let fault = |word: &[u8]| match word {
        [] => Some(Untidy::Spaces),
        _ if word.iter().all(u8::is_ascii_digit) => {
            (word.len() > 1 && word[0] == b'0').then_some(Untidy::LeadingZero)
        }
        _ if word.iter().any(|byte| b",;\"".contains(byte)) => Some(Untidy::Cells),
        _ => Some(Untidy::Spaces),
    };
    text.split(|&byte| byte == b' ').find_map(fault)
}
