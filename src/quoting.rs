//! Someone else's text, made safe to show or to paste into a shell.

use crate::invisible::is_invisible;

/// The text, with whatever a terminal would act on written out as an escape. That is a control
/// character, or one that reverses the text after it. Letters, emoji and spaces of any script stay.
pub fn inert(text: &str) -> String {
    escaping(text, is_a_control)
}

/// The same for a program's source or output, where a character that cannot be seen may be the fault.
pub fn spelled_out(text: &str) -> String {
    escaping(text, |character| is_a_control(character) || is_invisible(character))
}

fn is_a_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaping(text: &str, is_escaped: impl Fn(char) -> bool) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if is_escaped(character) {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A word that a Unix shell reads back unchanged.
#[cfg(all(feature = "cli", not(windows)))]
pub fn shell_word(word: &std::ffi::OsStr) -> String {
    let plain = word
        .to_str()
        .filter(|text| inert(text) == *text)
        .and_then(|text| shlex::try_quote(text).ok());
    // What cannot be shown as it is goes in `$'…'`, byte by byte.
    plain.map_or_else(|| format!("$'{}'", word.as_encoded_bytes().escape_ascii()), Into::into)
}

/// A word that PowerShell and cmd both read back unchanged, if there is one.
///
/// Both take double quotes, but one or the other still acts on some characters inside them. Such
/// a word gets PowerShell's single quotes, which cmd does not know.
#[cfg(all(feature = "cli", windows))]
pub fn shell_word(word: &std::ffi::OsStr) -> String {
    let word = inert(&word.to_string_lossy());
    let is_plain = |c: char| c.is_alphanumeric() || "-_./\\:".contains(c);
    if word.contains(['$', '`', '%', '"', '“', '”', '„']) {
        let doubled = |c: char| {
            if "'‘’‚‛".contains(c) { [c, c].iter().collect() } else { c.to_string() }
        };
        format!("'{}'", word.chars().map(doubled).collect::<String>())
    } else if word.is_empty() || !word.chars().all(is_plain) {
        // A backslash before the closing quote would escape it.
        format!("\"{word}{}\"", &word[word.trim_end_matches('\\').len()..])
    } else {
        word
    }
}
