//! What the library says about input, in both languages. The English is the library's own.

use super::Lang;
use crate::judge::report::{Cause, Item, Place, Skipped, Unit};
use crate::judge::validator::{Breach, Untidy};
use crate::judge::{InputError, Note, SolveError};
use crate::number::digits::{Digits, Flaw};
use crate::{Error, ParseNameError, ParseNaturalError};

/// Something that can be said in either language.
pub trait Bilingual: std::fmt::Display {
    fn korean(&self) -> String;

    fn say(&self, lang: Lang) -> String {
        match lang {
            Lang::En => self.to_string(),
            Lang::Ko => self.korean(),
        }
    }
}

impl Bilingual for Flaw {
    fn korean(&self) -> String {
        match self {
            Self::Missing => "수가 빠졌습니다".into(),
            Self::Sign => "부호는 쓸 수 없습니다. 자연수를 숫자로만 적으세요".into(),
            Self::Fraction => {
                "소수, 분수, 지수는 쓸 수 없습니다. 자연수를 숫자로만 적으세요".into()
            }
            Self::Separator => "쉼표나 세미콜론의 위치가 잘못되었습니다".into(),
            Self::Encoding => "UTF-8도, BOM이 있는 UTF-16도 아닌 글자가 있습니다".into(),
            Self::Text(found) => format!("숫자가 아닌 글자가 있습니다: {found:?}"),
            Self::TooLong(limit) => format!("수가 한도인 {limit}자리를 넘습니다"),
        }
    }
}

impl Bilingual for ParseNaturalError {
    fn korean(&self) -> String {
        self.0.korean()
    }
}

impl Bilingual for ParseNameError {
    fn korean(&self) -> String {
        format!("{} 대신 다음 중 하나를 쓰세요: {}", self.found, self.names.join(", "))
    }
}

impl Bilingual for Error {
    fn korean(&self) -> String {
        match self {
            Self::GameOver => "게임이 끝났습니다".into(),
            Self::IllegalMultiple { most } => format!("1배부터 {most}배까지만 뺄 수 있습니다"),
            Self::ReversedRange => "범위가 거꾸로입니다. 작은 쪽을 먼저 적으세요".into(),
            Self::ZeroInRange => "범위가 0에서 시작합니다. 게임의 수는 1 이상입니다".into(),
            Self::Uncountable => {
                "classic이나 grossman 규칙에서, 미제르가 아닐 때만 게임을 셀 수 있습니다".into()
            }
        }
    }
}

impl Bilingual for Item {
    fn korean(&self) -> String {
        match self {
            Self::Count => "이 줄에는 개수 하나만 와야 합니다",
            Self::Game => "게임은 한 줄에 두 수로 적습니다",
            Self::Rectangle => "케이스는 한 줄에 네 수 A1 A2 B1 B2로 적습니다",
        }
        .into()
    }
}

impl Bilingual for Unit {
    fn korean(&self) -> String {
        match self {
            Self::Game => "게임",
            Self::Case => "케이스",
            Self::Board => "판",
        }
        .into()
    }
}

impl Bilingual for Cause {
    fn korean(&self) -> String {
        let game = Item::Game.korean();
        match self {
            Self::Flaw(flaw) => flaw.korean(),
            Self::Range(error) => error.korean(),
            Self::LineTooLong(limit) => format!("줄이 한도인 {limit}바이트를 넘습니다"),
            Self::WrongWidth { found, expected } => {
                format!("수가 {found}개입니다. {}", expected.korean())
            }
            Self::LooksLikeCount => format!(
                "수가 1개입니다. {game}. 개수라면 입력이 개수로 시작하는 채점 사이트를 고르세요"
            ),
            Self::DoubtfulHeading => {
                "수가 둘 이상 들어 있어 잘못 적은 게임일 수 있으므로 제목으로 건너뛰지 않습니다"
                    .into()
            }
            Self::DamagedGame => {
                "한 칸은 수이고 다른 칸은 아닙니다. 제목이 아니라 손상된 게임입니다".into()
            }
            Self::EmptyCell => format!("수 하나와 빈 칸이 있습니다. {game}"),
            Self::Zero => {
                "0은 쓸 수 없습니다. 게임의 수는 1 이상이고 `0 0`만 입력의 끝을 뜻합니다".into()
            }
            Self::StrayZeros => "이 채점 사이트의 입력에는 `0 0`이 없습니다".into(),
            Self::CountTooLarge => format!("개수가 한도인 {}자리를 넘습니다", Digits::IN_A_WORD),
            Self::TooFew { unit, announced, found } => {
                format!("{} {announced}개가 와야 하는데 {found}개뿐입니다", unit.korean())
            }
            Self::TooMany { unit, announced, line } => {
                format!("{line}번째 줄에 적힌 {} {announced}개보다 많습니다", unit.korean())
            }
            Self::SecondGame => "이 채점 사이트의 입력은 게임 하나뿐입니다".into(),
        }
    }
}

impl Bilingual for Place {
    fn korean(&self) -> String {
        format!("{}번째 줄: {}", self.line, self.excerpt)
    }
}

impl Bilingual for InputError {
    fn korean(&self) -> String {
        format!("{}: {}", self.place.korean(), self.cause.korean())
    }
}

impl Bilingual for Note {
    fn korean(&self) -> String {
        match &self.0 {
            Skipped::Heading(place) => format!("{}: 제목으로 보고 건너뜁니다", place.korean()),
            Skipped::AfterZeros { line } => {
                format!("{line}번째 줄: `0 0`에서 입력이 끝나므로 그 뒤는 읽지 않았습니다")
            }
        }
    }
}

impl Bilingual for SolveError {
    fn korean(&self) -> String {
        match self {
            Self::Input(error) => error.korean(),
            Self::Read(_) => "입력을 읽을 수 없습니다".into(),
            Self::Write(_) => "답을 쓸 수 없습니다".into(),
            Self::MethodDoesNotApply => {
                "판정 방법은 미제르가 아닌 classic 규칙의 게임 하나에만 고를 수 있습니다".into()
            }
            Self::Uncountable => Error::Uncountable.korean(),
            Self::SimdUnavailable => "이 CPU에는 그 코드 경로에 필요한 명령어가 없습니다".into(),
            Self::MissingWords => {
                "승자를 출력해야 하는 형식인데 채점 사이트에 그 문구가 없습니다".into()
            }
        }
    }
}

impl Lang {
    /// All that is wrong with a line.
    pub fn breaches(self, breaches: &[Breach]) -> String {
        let say = |breach: &Breach| match breach {
            Breach::Unreadable(cause) => cause.say(self),
            Breach::NumberPastLimit(limit) => self.number_past_limit(limit),
            Breach::CountOutOfRange(most) => self.count_out_of_range(most),
            Breach::EqualNumbers => self.equal_board(),
            Breach::Empty => self.no_case(),
            Breach::Untidy(Untidy::ByteOrderMark) => self.byte_order_mark(),
            Breach::Untidy(Untidy::Return) => self.carriage_return(),
            Breach::Untidy(Untidy::NoLineEnd) => self.no_line_end(),
            Breach::Untidy(Untidy::Blank) => self.blank_line(),
            Breach::Untidy(Untidy::Heading) => self.a_heading(),
            Breach::Untidy(Untidy::LeadingZero) => self.leading_zero(),
            Breach::Untidy(Untidy::Cells) => self.cells(),
            Breach::Untidy(Untidy::Spaces) => self.stray_spaces(),
            Breach::Untidy(Untidy::NoZeros) => self.no_zeros(),
            Breach::Untidy(Untidy::AfterZeros) => self.after_zeros(),
        };
        breaches.iter().map(say).collect::<Vec<_>>().join("; ")
    }
}

messages! {
    number_past_limit(limit) { en: "a number is past the limit of {limit}", ko: "수가 한도인 {limit}[을] 넘습니다" }
    count_out_of_range(most) { en: "the count is outside the limit of 1 to {most}", ko: "개수가 1 이상 {most} 이하가 아닙니다" }
    equal_board() { en: "the numbers of a board must differ", ko: "한 판의 두 수는 달라야 합니다" }
    no_case() { en: "the file holds no case", ko: "파일에 케이스가 없습니다" }
    byte_order_mark() { en: "a byte-order mark", ko: "BOM이 있습니다" }
    carriage_return() { en: "the line ends in CRLF or CR, not LF", ko: "줄 끝이 LF가 아니라 CRLF나 CR입니다" }
    no_line_end() { en: "the last line end is missing", ko: "마지막 줄바꿈이 없습니다" }
    blank_line() { en: "a blank line", ko: "빈 줄입니다" }
    a_heading() { en: "a heading", ko: "제목 줄입니다" }
    leading_zero() { en: "a leading zero", ko: "수 앞에 0이 붙어 있습니다" }
    cells() { en: "a comma, semicolon or quote", ko: "쉼표, 세미콜론 또는 따옴표가 있습니다" }
    stray_spaces() { en: "stray spaces or a tab", ko: "불필요한 공백이나 탭이 있습니다" }
    no_zeros() { en: "the closing `0 0` is missing", ko: "끝을 알리는 `0 0`이 없습니다" }
    after_zeros() { en: "a line after `0 0`", ko: "`0 0` 뒤에 줄이 더 있습니다" }
    zero_in_a_game() { en: "a zero is not allowed: the numbers of a game are positive", ko: "0은 쓸 수 없습니다. 게임의 수는 1 이상입니다" }
}
