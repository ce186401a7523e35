//! What each line means under a judge's layout: a count, part of a case, or the end.

use std::mem;

use super::line::Fields;
use super::report::{Cause, InputError, InputLine, Item, Unit};
use super::table::{Layout, Shape};
use crate::number::digits::Digits;

#[derive(Debug)]
pub(super) struct Grammar {
    layout: Layout,
    part: Part,
    /// How many cases are complete.
    pub cases: u64,
    announced: Option<Announced>,
    /// A sum that is still short of boards, and how many it has.
    sum: Option<(Announced, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Headings,
    Cases,
    /// `0 0` has been read.
    Ended,
}

/// A count line.
#[derive(Debug)]
struct Announced {
    count: u64,
    place: InputLine,
}

#[derive(Debug)]
pub(super) enum Entry<'a> {
    Blank,
    Zeros,
    /// A count of the cases, or of the boards of a sum.
    Count,
    /// A game, or a board of a sum.
    Pair([Digits<'a>; 2]),
    Rectangle([Digits<'a>; 4]),
}

impl Grammar {
    pub fn new(layout: Layout) -> Self {
        Self { layout, part: Part::Headings, cases: 0, announced: None, sum: None }
    }

    pub fn part(&self) -> Part {
        self.part
    }

    /// How many more games may follow, if they may be answered without passing through here.
    pub fn room_for_games(&self) -> Option<u64> {
        let room = match self.layout {
            Layout::PairsUntilZeros => u64::MAX,
            Layout::CountedPairs => self.announced.as_ref()?.count - self.cases,
            Layout::OnePair | Layout::CountedSums | Layout::CountedRectangles => return None,
        };
        (self.part == Part::Cases).then_some(room)
    }

    /// A line that is refused still fills its place, so that the lines after it can be read.
    pub fn take<'a>(
        &mut self,
        fields: Result<Fields<'a>, Cause>,
        place: impl Fn() -> InputLine,
    ) -> Result<Entry<'a>, Cause> {
        match &fields {
            Ok(fields) if fields.is_blank() => return Ok(Entry::Blank),
            Ok(fields) if fields.is_terminator() => {
                self.part = Part::Ended;
                return Ok(Entry::Zeros);
            }
            _ => {}
        }
        let is_first = mem::replace(&mut self.part, Part::Cases) == Part::Headings;
        if is_first && self.layout.starts_with_count() {
            let count = fields?.count()?;
            self.announced = Some(Announced { count, place: place() });
            return Ok(Entry::Count);
        }
        if let Some(Announced { count, place }) = &self.announced
            && self.cases == *count
        {
            fields?;
            return Err(Cause::TooMany { unit: self.unit(), announced: *count, line: place.line });
        }
        let shape = self.layout.shape();
        self.cases += u64::from(shape != Shape::Sum);
        match shape {
            Shape::Sum => self.take_part_of_sum(fields, place),
            Shape::Rectangle => Ok(Entry::Rectangle(fields?.rectangle()?)),
            Shape::Game => match fields?.game() {
                _ if self.layout == Layout::OnePair && self.cases > 1 => Err(Cause::SecondGame),
                Err(Cause::WrongWidth { found: 1, expected: Item::Game }) if is_first => {
                    Err(Cause::LooksLikeCount)
                }
                game => game.map(Entry::Pair),
            },
        }
    }

    fn take_part_of_sum<'a>(
        &mut self,
        fields: Result<Fields<'a>, Cause>,
        place: impl Fn() -> InputLine,
    ) -> Result<Entry<'a>, Cause> {
        let entry = if let Some((_, found)) = &mut self.sum {
            *found += 1;
            fields.and_then(|fields| fields.game()).map(Entry::Pair)
        } else {
            let count = fields?.count()?;
            self.sum = Some((Announced { count, place: place() }, 0));
            Ok(Entry::Count)
        };
        self.cases += u64::from(self.sum.take_if(|(sum, found)| *found == sum.count).is_some());
        entry
    }

    /// Refuses an input that ends short of what a count announced.
    pub fn finish(&self) -> Result<(), InputError> {
        let (Announced { count, place }, unit, found) = match (&self.sum, &self.announced) {
            (Some((announced, found)), _) => (announced, Unit::Board, *found),
            (None, Some(announced)) if self.cases < announced.count => {
                (announced, self.unit(), self.cases)
            }
            _ => return Ok(()),
        };
        let cause = Cause::TooFew { unit, announced: *count, found };
        Err(InputError { place: place.clone(), cause })
    }

    fn unit(&self) -> Unit {
        if self.layout.shape() == Shape::Game { Unit::Game } else { Unit::Case }
    }
}
