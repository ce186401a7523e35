//! Follows the input in order, in pieces of any size: line ends, headings, counts and `0 0`.

use std::io::Write;
use std::mem;
use std::ops::ControlFlow;

use super::answer::Answer;
use super::games::{Games, Progress, position};
use super::kernel::Batch;
use super::line::{self, Fields};
use super::report::{Cause, InputError, Note, Place, Skipped, SolveError};
use super::table::Layout;
use crate::digits::Flaw;
use crate::sum::Total;
use crate::{Natural, Position};

pub(super) struct Reader<'a, W> {
    games: &'a Games<'a>,
    layout: Layout,
    on_note: &'a (dyn Fn(&Note) + Sync),
    output: W,
    /// Answers that are not yet written.
    answers: Vec<u8>,
    batch: Batch,
    /// The start of a line whose end has not come.
    unfinished: Vec<u8>,
    /// The last byte was a CR, so an LF now is part of the same line end.
    after_return: bool,
    lines: u64,
    stage: Stage,
    cases: u64,
    announced: Option<Announced>,
    sum: Option<OpenSum>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Headings,
    Cases,
    /// `0 0` has been read.
    Ended,
}

/// A count line.
struct Announced {
    count: u64,
    place: Place,
}

/// A sum that is still short of boards.
struct OpenSum {
    announced: Announced,
    found: u64,
    total: Total,
    /// Kept only for a caller who renders them.
    boards: Vec<Position>,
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
            layout,
            on_note,
            output,
            answers: Vec::new(),
            batch: Batch::new(),
            unfinished: Vec::new(),
            after_return: false,
            lines: 0,
            stage: Stage::Headings,
            cases: 0,
            announced: None,
            sum: None,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.stage == Stage::Ended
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
        let short = match (&self.sum, &self.announced) {
            (Some(sum), _) => Some((&sum.announced, "board", sum.found)),
            (None, Some(announced)) if self.cases < announced.count => {
                Some((announced, self.case_name(), self.cases))
            }
            _ => None,
        };
        short.map_or(Ok(()), |(Announced { count, place }, item, found)| {
            let cause = Cause::TooFew { item, announced: *count, found };
            Err(InputError { place: place.clone(), cause }.into())
        })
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
            if let Some(room) = self.room_for_games() {
                let run = self.games.answer_run(text, room, &mut self.batch, &mut self.answers);
                self.advance(run);
                text = &text[run.bytes..];
            }
            let end = memchr::memchr2(b'\n', b'\r', text);
            self.extend_line(&text[..end.unwrap_or(text.len())])?;
            let Some(end) = end else { return Ok(&[]) };
            self.after_return = text[end] == b'\r';
            text = &text[end + 1..];
            self.lines += 1;
            let line = mem::take(&mut self.unfinished);
            self.take_line(&line)
                .map_err(|cause| InputError { place: Place::new(self.lines, &line), cause })?;
            self.unfinished = line;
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
            Err(flaw @ Flaw::TooLong(_)) => flaw.into(),
            _ => Cause::LineTooLong(line::MAX_BYTES),
        };
        Err(InputError { place: Place::new(self.lines + 1, &self.unfinished), cause })
    }

    /// How many more games may follow, if the next byte starts a line on which a game may stand.
    fn room_for_games(&self) -> Option<u64> {
        let is_open = self.stage == Stage::Cases && self.unfinished.is_empty();
        match (&self.announced, self.layout) {
            (None, Layout::PairsUntilZeros) if is_open => Some(u64::MAX),
            (Some(announced), Layout::CountedPairs) if is_open => {
                Some(announced.count - self.cases)
            }
            _ => None,
        }
    }

    fn advance(&mut self, run: Progress) {
        self.lines += run.lines;
        self.cases += run.games;
    }

    fn take_line(&mut self, text: &[u8]) -> Result<(), Cause> {
        if self.stage == Stage::Headings && line::is_heading(text)? {
            (self.on_note)(&Note(Skipped::Heading(Place::new(self.lines, text))));
            return Ok(());
        }
        let fields = Fields::parse(text, self.games.max_digits)?;
        if fields.is_blank() {
            return Ok(());
        }
        if fields.is_terminator() {
            self.stage = Stage::Ended;
            return Ok(());
        }
        if mem::replace(&mut self.stage, Stage::Cases) == Stage::Headings {
            if self.layout.starts_with_count() {
                self.announced = Some(self.count_line(&fields, text)?);
                return Ok(());
            }
            if let Err(Cause::WrongWidth { found: 1, .. }) = fields.game() {
                return Err(Cause::LooksLikeCount);
            }
        }
        if let Some(Announced { count, place }) = &self.announced
            && self.cases == *count
        {
            return Err(Cause::TooMany {
                item: self.case_name(),
                announced: *count,
                line: place.line,
            });
        }
        match self.layout {
            Layout::CountedSums => return self.take_sum_line(&fields, text),
            Layout::CountedRectangles => self.take_rectangle(&fields)?,
            Layout::OnePair if self.cases == 1 => return Err(Cause::SecondGame),
            _ => self.games.answer(fields.game()?, &mut self.answers),
        }
        self.cases += 1;
        Ok(())
    }

    fn count_line(&self, fields: &Fields, text: &[u8]) -> Result<Announced, Cause> {
        Ok(Announced { count: fields.count()?, place: Place::new(self.lines, text) })
    }

    fn case_name(&self) -> &'static str {
        if self.layout.is_pairs() { "game" } else { "case" }
    }

    fn take_sum_line(&mut self, fields: &Fields, text: &[u8]) -> Result<(), Cause> {
        let rules = self.games.rules;
        if let Some(sum) = &mut self.sum {
            let board = position(fields.game()?);
            sum.found += 1;
            sum.total.add(&Total::of(rules, &board));
            sum.boards.extend(self.games.render.map(|_| board));
        } else {
            let announced = self.count_line(fields, text)?;
            self.sum =
                Some(OpenSum { announced, found: 0, total: Total::default(), boards: Vec::new() });
        }
        if let Some(OpenSum { total, boards, .. }) =
            self.sum.take_if(|sum| sum.found == sum.announced.count)
        {
            let winner = total.winner(rules.play);
            match self.games.render {
                Some(render) => render(&Answer::Sum { boards, winner }, &mut self.answers),
                None => self.games.phrases.push(winner, &mut self.answers),
            }
            self.cases += 1;
        }
        Ok(())
    }

    fn take_rectangle(&mut self, fields: &Fields) -> Result<(), Cause> {
        let [x0, x1, y0, y1] = fields.rectangle()?.map(|digits| Natural(digits.to_big()));
        let count = self.games.rules.count(x0..=x1, y0..=y1)?;
        match self.games.render {
            Some(render) => render(&Answer::Count(count), &mut self.answers),
            None => {
                self.answers.extend(format!("Case #{}: {}\n", self.cases + 1, count.first).bytes())
            }
        }
        Ok(())
    }
}

#[derive(PartialEq)]
pub(super) enum Adoption {
    Taken,
    Refused,
}
