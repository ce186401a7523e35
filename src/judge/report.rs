//! What the reader has to say besides answers: notes and errors.

use std::{fmt, io};

use crate::excerpt::Excerpt;
use crate::number::digits::Flaw;

/// Why judge input was not solved to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A line was refused. Every earlier case has been answered.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The input could not be read.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
    /// The answers could not be written.
    #[error("cannot write the answers")]
    Write(#[source] io::Error),
    /// A method was chosen, but the cases are not single classic games in normal play.
    #[error("a method can be chosen only for single games under classic rules, in normal play")]
    MethodDoesNotApply,
    /// The judge asks for counts, which the chosen rules do not have.
    #[error("{}", crate::Error::Uncountable)]
    Uncountable,
    /// The chosen code path needs instructions that this CPU lacks.
    #[error("this CPU lacks the instructions for that code path")]
    SimdUnavailable,
    /// The layout is answered in words, but the judge has none: see [`Judge::with_words`](super::Judge::with_words).
    #[error("this layout is answered with a winner, but the judge has no words for one")]
    MissingWords,
}

/// A refused line. The message gives its number, an excerpt and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct InputError {
    pub(crate) place: Place,
    pub(crate) cause: Cause,
}

impl InputError {
    /// The number of the line, from 1.
    ///
    /// ```
    /// # use euclid_game::judge::{SolveError, Solver};
    /// let result = Solver::default().solve("34 12\n15\n".as_bytes(), Vec::new());
    /// assert!(matches!(result, Err(SolveError::Input(error)) if error.line() == 2));
    /// ```
    pub fn line(&self) -> u64 {
        self.place.line
    }
}

/// Text that was passed over without harm: a heading, or what follows `0 0`. Show it to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(crate) Skipped);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Skipped {
    Heading(Place),
    AfterZeros { line: u64 },
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Skipped::Heading(place) => write!(formatter, "{place}: skipped as a heading"),
            Skipped::AfterZeros { line } => {
                write!(
                    formatter,
                    "line {line}: `0 0` ends the input; the text after it was not read"
                )
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub excerpt: Excerpt,
}

impl Place {
    pub fn new(line: u64, text: &[u8]) -> Self {
        Self { line, excerpt: Excerpt::new(text) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.excerpt)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error("the line is past the limit of {0} bytes")]
    LineTooLong(usize),
    #[error("{}, but {expected}", numbers(*found))]
    WrongWidth { found: usize, expected: Item },
    #[error(
        "one number, but {}; if it is a count, choose a judge whose input starts with one",
        Item::Game
    )]
    LooksLikeCount,
    #[error(
        "this text holds more than one number, so it may be a mistyped game and is not skipped as a heading"
    )]
    DoubtfulHeading,
    #[error("one cell is a number and the other is not: this is a damaged game, not a heading")]
    DamagedGame,
    #[error("one number and an empty cell, but {}", Item::Game)]
    EmptyCell,
    #[error(
        "a zero is not allowed: the numbers of a game are positive, and only `0 0` ends the input"
    )]
    Zero,
    #[cfg(any(feature = "cli", feature = "web"))]
    #[error("`0 0` has no place in this judge's input")]
    StrayZeros,
    #[error(transparent)]
    Range(#[from] crate::Error),
    #[error("the count is past the limit of {} digits", crate::number::digits::Digits::IN_A_WORD)]
    CountTooLarge,
    #[error("fewer {unit}s than this count announces: expected {announced}, found {found}")]
    TooFew { unit: Unit, announced: u64, found: u64 },
    #[error("more {unit}s than the count on line {line} announces: expected {announced}")]
    TooMany { unit: Unit, announced: u64, line: u64 },
    #[error("more games than this judge takes: its input is one pair and nothing else")]
    SecondGame,
}

/// What a count counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unit {
    #[error("game")]
    Game,
    #[error("case")]
    Case,
    #[error("board")]
    Board,
}

/// What a line should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Item {
    #[error("a count, alone on its line, is expected here")]
    Count,
    #[error("a game is two numbers on one line")]
    Game,
    #[error("a case is four numbers on one line: A1 A2 B1 B2")]
    Rectangle,
}

fn numbers(count: usize) -> String {
    match count {
        1 => "one number".into(),
        2 => "two numbers".into(),
        3 => "three numbers".into(),
        _ => format!("{count} numbers"),
    }
}
