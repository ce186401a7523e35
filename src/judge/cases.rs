//! What each line means under a judge's layout: a heading, a count, a case or the end.

use std::mem;

use super::answer::Answer;
use super::games::{Games, position};
use super::line::{self, Fields};
use super::report::{Cause, InputError, Note, Place, Skipped};
use super::table::Layout;
use crate::sum::Total;
use crate::{Natural, Position};

pub(super) struct Cases<'a> {
    games: &'a Games<'a>,
    layout: Layout,
    stage: Stage,
    answered: u64,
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

impl<'a> Cases<'a> {
    pub fn new(games: &'a Games<'a>, layout: Layout) -> Self {
        Self { games, layout, stage: Stage::Headings, answered: 0, announced: None, sum: None }
    }

    pub fn has_ended(&self) -> bool {
        self.stage == Stage::Ended
    }

    /// How many more games may follow, if they may be answered without passing through here.
    pub fn room_for_games(&self) -> Option<u64> {
        match (self.stage, self.layout, &self.announced) {
            (Stage::Cases, Layout::PairsUntilZeros, _) => Some(u64::MAX),
            (Stage::Cases, Layout::CountedPairs, Some(announced)) => {
                Some(announced.count - self.answered)
            }
            _ => None,
        }
    }

    pub fn add_games(&mut self, games: u64) {
        self.answered += games;
    }

    /// Takes line `number`, without its line end, and appends the answer of a case that it completes.
    pub fn take_line(
        &mut self,
        number: u64,
        text: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<Option<Note>, InputError> {
        let place = || Place::new(number, text);
        let refuse = |cause| InputError { place: place(), cause };
        if self.stage == Stage::Headings && line::is_heading(text).map_err(refuse)? {
            return Ok(Some(Note(Skipped::Heading(place()))));
        }
        let fields = Fields::parse(text, self.games.max_digits).map_err(Cause::from);
        fields.and_then(|fields| self.take_fields(&fields, place, out)).map_err(refuse)?;
        Ok(None)
    }

    /// Refuses an input that ends short of what a count announced.
    pub fn finish(&self) -> Result<(), InputError> {
        let (Announced { count, place }, item, found) = match (&self.sum, &self.announced) {
            (Some(sum), _) => (&sum.announced, "board", sum.found),
            (None, Some(announced)) if self.answered < announced.count => {
                (announced, self.case_name(), self.answered)
            }
            _ => return Ok(()),
        };
        let cause = Cause::TooFew { item, announced: *count, found };
        Err(InputError { place: place.clone(), cause })
    }

    fn take_fields(
        &mut self,
        fields: &Fields,
        place: impl Fn() -> Place,
        out: &mut Vec<u8>,
    ) -> Result<(), Cause> {
        if fields.is_blank() {
            return Ok(());
        }
        if fields.is_terminator() {
            self.stage = Stage::Ended;
            return Ok(());
        }
        if mem::replace(&mut self.stage, Stage::Cases) == Stage::Headings {
            if self.layout.starts_with_count() {
                self.announced = Some(Announced { count: fields.count()?, place: place() });
                return Ok(());
            }
            if let Err(Cause::WrongWidth { found: 1, .. }) = fields.game() {
                return Err(Cause::LooksLikeCount);
            }
        }
        if let Some(Announced { count, place }) = &self.announced
            && self.answered == *count
        {
            let item = self.case_name();
            return Err(Cause::TooMany { item, announced: *count, line: place.line });
        }
        match self.layout {
            Layout::CountedSums => return self.take_part_of_sum(fields, place, out),
            Layout::CountedRectangles => self.take_rectangle(fields, out)?,
            Layout::OnePair if self.answered == 1 => return Err(Cause::SecondGame),
            _ => self.games.answer(fields.game()?, out),
        }
        self.answered += 1;
        Ok(())
    }

    fn take_part_of_sum(
        &mut self,
        fields: &Fields,
        place: impl Fn() -> Place,
        out: &mut Vec<u8>,
    ) -> Result<(), Cause> {
        let rules = self.games.rules;
        if let Some(sum) = &mut self.sum {
            let board = position(fields.game()?);
            sum.found += 1;
            sum.total.add(&Total::of(rules, &board));
            sum.boards.extend(self.games.render.map(|_| board));
        } else {
            let announced = Announced { count: fields.count()?, place: place() };
            self.sum =
                Some(OpenSum { announced, found: 0, total: Total::default(), boards: Vec::new() });
        }
        if let Some(OpenSum { total, boards, .. }) =
            self.sum.take_if(|sum| sum.found == sum.announced.count)
        {
            let winner = total.winner(rules.play);
            match self.games.render {
                Some(render) => render(&Answer::Sum { boards, winner }, out),
                None => self.games.phrases.push(winner, out),
            }
            self.answered += 1;
        }
        Ok(())
    }

    fn take_rectangle(&self, fields: &Fields, out: &mut Vec<u8>) -> Result<(), Cause> {
        let [x0, x1, y0, y1] = fields.rectangle()?.map(|digits| Natural(digits.to_big()));
        let count = self.games.rules.count(x0..=x1, y0..=y1)?;
        match self.games.render {
            Some(render) => render(&Answer::Count(count), out),
            None => out.extend(format!("Case #{}: {}\n", self.answered + 1, count.first).bytes()),
        }
        Ok(())
    }

    fn case_name(&self) -> &'static str {
        if self.layout.is_pairs() { "game" } else { "case" }
    }
}
