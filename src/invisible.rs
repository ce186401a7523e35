//! Characters that cannot be seen, which come with text that is copied from a page.

use crate::language::{Lang, messages};

/// Whether the character looks like a space or like nothing, and is not ASCII.
pub fn is_invisible(character: char) -> bool {
    let has_no_width = matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    has_no_width || (character.is_whitespace() && !character.is_ascii())
}

pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// The character in words, with its code point.
pub fn describe(character: char, lang: Lang) -> String {
    let name = match character {
        '\u{a0}' | '\u{202f}' => lang.no_break_space(),
        '\u{200b}' => lang.zero_width_space(),
        '\u{3000}' => lang.full_width_space(),
        '\u{feff}' => lang.stray_byte_order_mark(),
        ' ' => lang.plain_space(),
        '\t' => lang.tab(),
        _ => lang.invisible_character(),
    };
    format!("{name} ({})", code_point(character))
}

messages! {
    no_break_space() { en: "a no-break space", ko: "줄바꿈 없는 공백" }
    zero_width_space() { en: "a zero-width space", ko: "폭이 없는 공백" }
    full_width_space() { en: "a full-width space", ko: "전각 공백" }
    stray_byte_order_mark() { en: "a byte-order mark", ko: "BOM" }
    plain_space() { en: "a space", ko: "공백" }
    tab() { en: "a tab", ko: "탭" }
    invisible_character() { en: "an invisible character", ko: "보이지 않는 문자" }
}
