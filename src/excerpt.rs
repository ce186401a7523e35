//! The start of someone's text, for a message.

use std::fmt;

use crate::invisible::{code_point, is_invisible};

const EXCERPT_CHARS: usize = 40;

/// Prints in quotes, with whatever a terminal would act on written as an escape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt(String);

impl Excerpt {
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let text = text.as_ref();
        let head = String::from_utf8_lossy(&text[..text.len().min(4 * EXCERPT_CHARS + 1)]);
        Self(clipped(&head, EXCERPT_CHARS))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = String::new();
        for character in self.0.chars() {
            if is_invisible(character) {
                shown += &format!("<{}>", code_point(character));
            } else if character.is_control() || matches!(character, '"' | '\\') {
                shown.extend(character.escape_debug());
            } else {
                shown.push(character);
            }
        }
        write!(formatter, "\"{shown}\"")
    }
}

pub(crate) fn clipped(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
