//! What the reader has to say besides answers: notes and errors.

use std::{fmt, io};

use crate::excerpt::Excerpt;
use crate::language::{Lang, Say, messages};
use crate::number::digits::Digits;
use crate::number::flaw::Flaw;

/// Why judge input was not solved to its end.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.say(Lang::En))]
#[non_exhaustive]
pub enum SolveError {
    /// A line was refused. Every earlier case has been answered.
    Input(InputError),
    /// The input could not be read.
    Read(#[source] io::Error),
    /// The answers could not be written.
    Write(#[source] io::Error),
    /// A method was chosen, but the cases are not single classic games in normal play.
    MethodDoesNotApply,
    /// The judge asks for counts, which the chosen rules do not have.
    Uncountable,
    /// The chosen code path needs instructions that this CPU lacks.
    SimdUnavailable,
    /// The layout is answered in words, but the judge has none: see [`Judge::with_words`](super::Judge::with_words).
    MissingWords,
}

/// A refused line. The message gives its number, an excerpt and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say(Lang::En))]
pub struct InputError {
    pub(crate) place: InputLine,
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
    Heading(InputLine),
    AfterZeros { line: u64 },
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.say(Lang::En))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputLine {
    pub line: u64,
    pub excerpt: Excerpt,
}

impl InputLine {
    pub fn new(line: u64, text: &[u8]) -> Self {
        Self { line, excerpt: Excerpt::new(text) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Flaw(Flaw),
    LineTooLong(usize),
    WrongWidth {
        found: usize,
        expected: Item,
    },
    LooksLikeCount,
    DoubtfulHeading,
    DamagedGame,
    EmptyCell,
    ThirdCell,
    Zero,
    #[cfg(feature = "front-end")]
    StrayZeros,
    Range(crate::Error),
    CountTooLarge,
    TooFew {
        unit: Unit,
        announced: u64,
        found: u64,
    },
    TooMany {
        unit: Unit,
        announced: u64,
        line: u64,
    },
    SecondGame,
}

/// What a count counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Game,
    Case,
    Board,
}

/// What a line should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Count,
    Game,
    Rectangle,
}

impl From<InputError> for SolveError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<Flaw> for Cause {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl From<crate::Error> for Cause {
    fn from(error: crate::Error) -> Self {
        Self::Range(error)
    }
}

impl Say for SolveError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Input(error) => error.say(lang),
            Self::Read(_) => lang.cannot_read_input(),
            Self::Write(_) => lang.cannot_write_answers(),
            Self::MethodDoesNotApply => lang.method_does_not_apply(),
            Self::Uncountable => lang.uncountable(),
            Self::SimdUnavailable => lang.simd_unavailable(),
            Self::MissingWords => lang.missing_words(),
        }
    }
}

impl Say for InputError {
    fn say(&self, lang: Lang) -> String {
        lang.in_line(self.place.line, &self.place.excerpt, self.cause.say(lang))
    }
}

impl Say for Note {
    fn say(&self, lang: Lang) -> String {
        match &self.0 {
            Skipped::Heading(place) => {
                lang.in_line(place.line, &place.excerpt, lang.heading_skipped())
            }
            Skipped::AfterZeros { line } => lang.text_after_zeros(line),
        }
    }
}

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Flaw(flaw) => flaw.say(lang),
            Self::Range(error) => error.say(lang),
            Self::LineTooLong(limit) => lang.line_too_long(limit),
            Self::WrongWidth { found, expected } => {
                let found = match found {
                    1 => lang.one_number(),
                    2 => lang.two_numbers(),
                    3 => lang.three_numbers(),
                    _ => lang.many_numbers(found),
                };
                lang.wrong_width(found, expected.say(lang))
            }
            Self::LooksLikeCount => lang.looks_like_count(Item::Game.say(lang)),
            Self::DoubtfulHeading => lang.doubtful_heading(),
            Self::DamagedGame => lang.damaged_game(),
            Self::EmptyCell => lang.empty_cell(Item::Game.say(lang)),
            Self::ThirdCell => lang.third_cell(),
            Self::Zero => lang.zero_in_input(),
            #[cfg(feature = "front-end")]
            Self::StrayZeros => lang.stray_zeros(),
            Self::CountTooLarge => lang.count_too_large(Digits::IN_A_WORD),
            Self::TooFew { unit, announced, found } => {
                lang.too_few_cases(unit.say(lang), announced, found)
            }
            Self::TooMany { unit, announced, line } => {
                lang.too_many_cases(unit.say(lang), announced, line)
            }
            Self::SecondGame => lang.second_game(),
        }
    }
}

impl Say for Unit {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Game => lang.games_unit(),
            Self::Case => lang.cases_unit(),
            Self::Board => lang.boards_unit(),
        }
    }
}

impl Say for Item {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Count => lang.count_expected(),
            Self::Game => lang.game_expected(),
            Self::Rectangle => lang.rectangle_expected(),
        }
    }
}

messages! {
    cannot_read_input() { en: "cannot read the input", ko: "입력을 읽을 수 없습니다" }
    cannot_write_answers() { en: "cannot write the answers", ko: "답을 쓸 수 없습니다" }
    method_does_not_apply() {
        en: "a method can be chosen only for single games under classic rules, in normal play",
        ko: "판정 방법은 미제르가 아닌 classic 규칙의 게임 하나에만 고를 수 있습니다"
    }
    simd_unavailable() { en: "this CPU lacks the instructions for that code path", ko: "이 CPU에는 그 코드 경로에 필요한 기능이 없습니다" }
    missing_words() {
        en: "this layout is answered with a winner, but the judge has no words for one",
        ko: "승자를 출력해야 하는 형식인데 채점 사이트에 그 문구가 없습니다"
    }

    in_line(line, excerpt, cause) { en: "line {line}: {excerpt}: {cause}", ko: "{line}번째 줄: {excerpt}: {cause}" }
    heading_skipped() { en: "skipped as a heading", ko: "제목으로 보고 건너뜁니다" }
    text_after_zeros(line) {
        en: "line {line}: `0 0` ends the input; the text after it was not read",
        ko: "{line}번째 줄: `0 0`에서 입력이 끝나므로 그 뒤는 읽지 않았습니다"
    }
    line_too_long(limit) { en: "the line is longer than the limit of {limit} bytes", ko: "줄이 한도인 {limit}바이트를 넘습니다" }
    one_number() { en: "one number", ko: "수가 1개입니다" }
    two_numbers() { en: "two numbers", ko: "수가 2개입니다" }
    three_numbers() { en: "three numbers", ko: "수가 3개입니다" }
    many_numbers(count) { en: "{count} numbers", ko: "수가 {count}개입니다" }
    wrong_width(found, expected) { en: "{found}, but {expected}", ko: "{found}. {expected}" }
    looks_like_count(expected) {
        en: "one number, but {expected}; if it is a count, choose a judge whose input starts with one",
        ko: "수가 1개입니다. {expected}. 개수라면 입력이 개수로 시작하는 채점 사이트를 고르세요"
    }
    doubtful_heading() {
        en: "this text has more than one number, so it may be a mistyped game and is not skipped as a heading",
        ko: "수가 둘 이상 들어 있어 잘못 적은 게임일 수 있으므로 제목으로 건너뛰지 않습니다"
    }
    damaged_game() {
        en: "one cell is a number and the other is not: this is a damaged game, not a heading",
        ko: "한 칸은 수이고 다른 칸은 아닙니다. 제목이 아니라 손상된 게임입니다"
    }
    empty_cell(expected) { en: "one number and an empty cell, but {expected}", ko: "수 하나와 빈 칸이 있습니다. {expected}" }
    third_cell() {
        en: "the third cell has text, but a line may have only numbers: remove that column",
        ko: "세 번째 칸에 글자가 있습니다. 한 줄에는 수만 적어야 하니 그 열을 지우세요"
    }
    zero_in_input() {
        en: "a zero is not allowed: the numbers of a game are positive, and only `0 0` ends the input",
        ko: "0은 쓸 수 없습니다. 게임에 나오는 수는 1 이상이고 `0 0`만 입력의 끝을 뜻합니다"
    }
    count_too_large(digits) { en: "the count is longer than the limit of {digits} digits", ko: "개수가 한도인 {digits}자리를 넘습니다" }
    too_few_cases(units, announced, found) {
        en: "fewer {units} than the count says: expected {announced}, found {found}",
        ko: "{units} {announced}개가 와야 하는데 {found}개뿐입니다"
    }
    too_many_cases(units, announced, line) {
        en: "more {units} than the count on line {line} says: expected {announced}",
        ko: "{line}번째 줄에 적힌 {units} {announced}개보다 많습니다"
    }
    second_game() {
        en: "too many games: this judge's input is a single pair of numbers",
        ko: "이 채점 사이트의 입력은 게임 하나뿐입니다"
    }
    games_unit() { en: "games", ko: "게임" }
    cases_unit() { en: "cases", ko: "케이스" }
    boards_unit() { en: "boards", ko: "판" }
    count_expected() { en: "a count, alone on its line, is expected here", ko: "이 줄에는 개수 하나만 와야 합니다" }
    game_expected() { en: "a game is two numbers on one line", ko: "게임은 한 줄에 두 수로 적습니다" }
    rectangle_expected() { en: "a case is four numbers on one line: A1 A2 B1 B2", ko: "케이스는 한 줄에 네 수 A1 A2 B1 B2로 적습니다" }
}

#[cfg(feature = "front-end")]
messages! {
    stray_zeros() { en: "`0 0` is not allowed in this judge's input", ko: "이 채점 사이트의 입력에는 `0 0`이 없습니다" }
}
