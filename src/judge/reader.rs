//! Cuts input that comes in pieces of any size into lines, in order, and writes their answers.

use std::io::Write;
use std::mem;
use std::ops::ControlFlow;

use super::cases::Cases;
use super::games::{Games, Progress};
use super::grammar::Part;
use super::kernel::{BLOCK, Batch};
use super::line::{self, Fields};
use super::report::{Cause, InputError, InputLine, Note, Skipped, SolveError};
use super::table::Layout;
use crate::number::flaw::Flaw;

pub(super) struct Reader<'a, W> {
    games: &'a Games<'a>,
    cases: Cases<'a>,
    on_note: &'a (dyn Fn(&Note) + Sync),
    output: W,
    /// Answers that are not yet written.
    answers: Vec<u8>,
    /// Made when first needed: on a small input, clearing its memory would take longer than the games.
    batch: Option<Batch>,
    /// The start of a line whose end has not come.
    unfinished: Vec<u8>,
    /// The last byte was a CR, so an LF now is part of the same line end.
    after_return: bool,
    lines: u64,
}

impl<'a, W: Write> Reader<'a, W> {
    pub fn new(
        games: &'a Games<'a>,
        layout: Layout,
        on_note: &'a (dyn Fn(&Note) + Sync),
        output: W,
    ) -> Self {
        Self {
            games,
            cases: Cases::new(games, layout),
            on_note,
            output,
            answers: Vec::new(),
            batch: None,
            unfinished: Vec::new(),
            after_return: false,
            lines: 0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.cases.grammar.part() == Part::Ended
    }

    /// Answers the lines that `text` completes. Breaks once text turns up after `0 0`.
    pub fn feed(&mut self, text: &[u8]) -> Result<ControlFlow<()>, SolveError> {
        let result = self.take_text(text);
        self.write_answers()?;
        let unread = result?;
        if unread.trim_ascii().is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        (self.on_note)(&Note(Skipped::AfterZeros { line: self.lines }));
        Ok(ControlFlow::Break(()))
    }

    /// Takes a run that another thread has answered, unless it should not have been read as games.
    pub fn adopt(&mut self, run: Progress, answers: &[u8]) -> Result<Adoption, SolveError> {
        if self.room_for_games().is_none_or(|room| room < run.games) {
            return Ok(Adoption::Refused);
        }
        self.advance(run);
        self.output.write_all(answers).map_err(SolveError::Write)?;
        Ok(Adoption::Taken)
    }

    /// The input has no more bytes.
    pub fn finish(&mut self) -> Result<(), SolveError> {
        if !self.unfinished.is_empty() {
            let _ = self.feed(b"\n")?;
        }
        self.output.flush().map_err(SolveError::Write)?;
        Ok(self.cases.grammar.finish()?)
    }

    fn write_answers(&mut self) -> Result<(), SolveError> {
        let written = self.output.write_all(&self.answers).and_then(|()| self.output.flush());
        self.answers.clear();
        written.map_err(SolveError::Write)
    }

    /// Returns what follows `0 0`.
    fn take_text<'t>(&mut self, mut text: &'t [u8]) -> Result<&'t [u8], InputError> {
        while !text.is_empty() && !self.has_ended() {
            if mem::take(&mut self.after_return) {
                text = text.strip_prefix(b"\n").unwrap_or(text);
            }
            if let Some(room) = self.room_for_games()
                && text.len() >= BLOCK
            {
                let batch = self.batch.get_or_insert_with(Batch::new);
                let run = self.games.answer_run(text, room, batch, &mut self.answers);
                self.advance(run);
                text = &text[run.bytes..];
            }
            let end = memchr::memchr2(b'\n', b'\r', text);
            self.extend_line(&text[..end.unwrap_or(text.len())])?;
            let Some(end) = end else { return Ok(&[]) };
            self.after_return = text[end] == b'\r';
            text = &text[end + 1..];
            self.lines += 1;
            let note = self.cases.take_line(self.lines, &self.unfinished, &mut self.answers)?;
            note.iter().for_each(self.on_note);
            self.unfinished.clear();
        }
        Ok(text)
    }

    fn extend_line(&mut self, piece: &[u8]) -> Result<(), InputError> {
        let room = line::MAX_BYTES - self.unfinished.len();
        self.unfinished.extend_from_slice(&piece[..piece.len().min(room)]);
        if piece.len() <= room {
            return Ok(());
        }
        let cause = match Fields::parse(&self.unfinished, self.games.max_digits) {
            Err(cause @ Cause::Flaw(Flaw::TooLong(_))) => cause,
            _ => Cause::LineTooLong(line::MAX_BYTES),
        };
        Err(InputError { place: InputLine::new(self.lines + 1, &self.unfinished), cause })
    }

    /// How many more games may follow, if the next byte starts a line on which a game may stand.
    fn room_for_games(&self) -> Option<u64> {
        self.cases.grammar.room_for_games().filter(|_| self.unfinished.is_empty())
    }

    fn advance(&mut self, run: Progress) {
        self.lines += run.lines;
        self.cases.grammar.cases += run.games;
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Adoption {
    Taken,
    Refused,
}
