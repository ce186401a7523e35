//! Someone else's text, made safe to show or to paste into a shell.

use std::ffi::OsStr;

/// The text, with whatever a terminal would act on written out as an escape.
pub fn inert(text: &str) -> String {
    let escape = |c: char| {
        if matches!(c, '"' | '\'' | '\\') { c.into() } else { c.escape_debug().to_string() }
    };
    text.chars().map(escape).collect()
}

/// A word that a shell reads back unchanged.
pub fn shell_word(word: &OsStr) -> String {
    let plain = word
        .to_str()
        .filter(|text| inert(text) == *text)
        .and_then(|text| shlex::try_quote(text).ok());
    // What cannot be shown as it is goes in `$'…'`, byte by byte.
    plain.map_or_else(|| format!("$'{}'", word.as_encoded_bytes().escape_ascii()), Into::into)
}
