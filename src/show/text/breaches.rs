//! What the validator finds in a line.

use crate::judge::validator::{Breach, Untidy};
use crate::language::{Lang, Say, messages};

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
    number_past_limit(limit) { en: "a number is above the limit of {limit}", ko: "수가 한도인 {limit}[을] 넘습니다" }
    count_out_of_range(most) { en: "the count is outside the limit of 1 to {most}", ko: "개수가 1 이상 {most} 이하가 아닙니다" }
    equal_board() { en: "the numbers of a board must differ", ko: "한 판의 두 수는 달라야 합니다" }
    no_case() { en: "the file has no cases", ko: "파일에 케이스가 없습니다" }
    byte_order_mark() { en: "a byte-order mark", ko: "BOM이 있습니다" }
    carriage_return() { en: "the line ends in CRLF or CR, not LF", ko: "줄 끝이 LF가 아니라 CRLF나 CR입니다" }
    no_line_end() { en: "the last line has no line ending", ko: "마지막 줄바꿈이 없습니다" }
    blank_line() { en: "a blank line", ko: "빈 줄입니다" }
    a_heading() { en: "a heading", ko: "제목 줄입니다" }
    leading_zero() { en: "a leading zero", ko: "수 앞에 0이 붙어 있습니다" }
    cells() { en: "a comma, semicolon or quote", ko: "쉼표, 세미콜론 또는 따옴표가 있습니다" }
    stray_spaces() { en: "stray spaces or a tab", ko: "불필요한 공백이나 탭이 있습니다" }
    no_zeros() { en: "the closing `0 0` is missing", ko: "끝을 알리는 `0 0`이 없습니다" }
    after_zeros() { en: "a line after `0 0`", ko: "`0 0` 뒤에 줄이 더 있습니다" }
    zero_in_a_game() { en: "a zero is not allowed: the numbers of a game are positive", ko: "0은 쓸 수 없습니다. 게임에 나오는 수는 1 이상입니다" }
}
