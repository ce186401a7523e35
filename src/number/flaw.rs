//! Why text is not a number.

use crate::invisible::{describe, is_invisible};
use crate::language::{Lang, Say, messages};

/// Why text is not a whole number in range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing,
    Sign,
    Fraction,
    Separator,
    Encoding,
    Text(char),
    TooLong(usize),
}

impl Flaw {
    /// Names what stands at the start of `text`, where a digit was expected.
    pub fn at(text: &[u8]) -> Self {
        match text {
            [] => Self::Missing,
            [b'+' | b'-', ..] | [0xE2, 0x88, 0x92, ..] => Self::Sign,
            [b'.' | b'/', b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9' | b'+' | b'-', ..] => {
                Self::Fraction
            }
            [b',' | b';', ..] => Self::Separator,
            _ => match first_char(text) {
                '\0' | char::REPLACEMENT_CHARACTER => Self::Encoding,
                other => Self::Text(other),
            },
        }
    }
}

/// The character that `text` starts with, or U+FFFD.
pub(crate) fn first_char(text: &[u8]) -> char {
    let head = String::from_utf8_lossy(&text[..text.len().min(4)]);
    head.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
}

impl Say for Flaw {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Missing => lang.number_missing(),
            Self::Sign => lang.no_sign(),
            Self::Fraction => lang.no_fraction(),
            Self::Separator => lang.misplaced_separator(),
            Self::Encoding => lang.unknown_encoding(),
            Self::Text(digit @ '０'..='９') => lang.full_width_digit(digit),
            Self::Text(found)
                if is_invisible(found) || found.is_whitespace() || found.is_control() =>
            {
                lang.unseen_in_a_number(describe(found, lang))
            }
            Self::Text(found) => lang.not_a_digit(format_args!("{found:?}")),
            Self::TooLong(limit) => lang.too_many_digits(limit),
        }
    }
}

messages! {
    number_missing() { en: "a number is missing", ko: "수가 빠졌습니다" }
    no_sign() {
        en: "a sign is not allowed: write positive numbers, using only digits",
        ko: "부호는 쓸 수 없습니다. 자연수를 숫자로만 적으세요"
    }
    no_fraction() {
        en: "a fraction or exponent is not allowed: write the whole number in digits",
        ko: "소수, 분수, 지수는 쓸 수 없습니다. 자연수를 숫자로만 적으세요"
    }
    misplaced_separator() { en: "a comma or semicolon is out of place", ko: "쉼표나 세미콜론의 위치가 잘못되었습니다" }
    unknown_encoding() {
        en: "the text is neither UTF-8 nor UTF-16 with a byte-order mark",
        ko: "UTF-8도, BOM이 있는 UTF-16도 아닌 글자가 있습니다"
    }
    full_width_digit(digit) {
        en: "{digit} is a full-width digit: switch the keyboard to half-width, and type 0 to 9",
        ko: "{digit}: 전각 숫자입니다. 입력기를 반각으로 바꾸고 0~9로 적으세요"
    }
    unseen_in_a_number(what) { en: "there is {what} where a digit should be: delete it", ko: "숫자가 와야 할 자리에 {what} 문자가 있습니다. 지워 주세요" }
    not_a_digit(found) { en: "unexpected text: {found} is not one of the digits 0 to 9", ko: "숫자가 아닌 글자가 있습니다: {found}" }
    too_many_digits(limit) { en: "a number is longer than the limit of {limit} digits", ko: "수가 한도인 {limit}자리를 넘습니다" }
}
