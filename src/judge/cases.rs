//! Answers the cases of an input as their lines come, one at a time.

use std::mem;

use super::answer::Answer;
use super::games::{Games, position};
use super::grammar::{Entry, Grammar, Part};
use super::line::{self, Fields};
use super::report::{Cause, InputError, InputLine, Note, Skipped};
use super::table::{Layout, Shape};
use crate::game::sum::Total;
use crate::number::digits::Digits;
use crate::{Natural, Position};

pub(super) struct Cases<'a> {
    games: &'a Games<'a>,
    shape: Shape,
    pub grammar: Grammar,
    /// The total of the boards of the current sum so far.
    total: Total,
    /// Kept only for a caller who renders them.
    boards: Vec<Position>,
}

impl<'a> Cases<'a> {
    pub fn new(games: &'a Games<'a>, layout: Layout) -> Self {
        let (shape, grammar) = (layout.shape(), Grammar::new(layout));
        Self { games, shape, grammar, total: Total::default(), boards: Vec::new() }
    }

    /// Takes line `number`, without its line end, and appends the answer of a case that it completes.
    pub fn take_line(
        &mut self,
        number: u64,
        text: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<Option<Note>, InputError> {
        let place = || InputLine::new(number, text);
        let refuse = |cause| InputError { place: place(), cause };
        if self.grammar.part() == Part::Headings && line::is_heading(text).map_err(refuse)? {
            return Ok(Some(Note(Skipped::Heading(place()))));
        }
        let (fields, before) = (Fields::parse(text, self.games.max_digits), self.grammar.cases);
        match self.grammar.take(fields, place).map_err(refuse)? {
            Entry::Pair(board) if self.shape == Shape::Sum => self.add_board(position(board)),
            Entry::Pair(game) => self.games.answer(game, out),
            Entry::Rectangle(bounds) => self.answer_rectangle(bounds, out).map_err(refuse)?,
            Entry::Blank | Entry::Zeros | Entry::Count => {}
        }
        if self.shape == Shape::Sum && self.grammar.cases > before {
            self.answer_sum(out);
        }
        Ok(None)
    }

    fn add_board(&mut self, board: Position) {
        self.total.add(&Total::of(self.games.rules, &board));
        self.boards.extend(self.games.render.map(|_| board));
    }

    fn answer_sum(&mut self, out: &mut Vec<u8>) {
        let winner = mem::take(&mut self.total).winner(self.games.rules.play);
        match self.games.render {
            Some(render) => {
                render(&Answer::Sum { boards: mem::take(&mut self.boards), winner }, out)
            }
            None => self.games.phrases.push(winner, out),
        }
    }

    fn answer_rectangle(&self, bounds: [Digits; 4], out: &mut Vec<u8>) -> Result<(), Cause> {
        let [x0, x1, y0, y1] = bounds.map(|digits| Natural(digits.to_big()));
        let count = self.games.rules.count(x0..=x1, y0..=y1)?;
        match self.games.render {
            Some(render) => render(&Answer::Count(count), out),
            None => out.extend((count_line(self.grammar.cases, &count.first) + "\n").bytes()),
        }
        Ok(())
    }
}

/// The answer to rectangle `number`.
pub(crate) fn count_line(number: u64, wins: impl std::fmt::Display) -> String {
    format!("Case #{number}: {wins}")
}
