//! Cells on their way into a spreadsheet, and on their way back.

use std::io;

use unicode_normalization::UnicodeNormalization;

use crate::error::Result;
use crate::excerpt::clipped;
use crate::problem::points::Points;
use crate::quoting::inert;

const STARTS_OF_A_FORMULA: [char; 4] = ['=', '+', '-', '@'];
const CELL_CHARS: usize = 1000;

/// A value that is not known becomes an empty cell, and never 0.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Someone else's text as it is written in a cell: cut to size, and with no control characters.
pub fn shown(text: &str) -> String {
    inert(&clipped(text, CELL_CHARS))
}

/// A spreadsheet shows 15 digits of a number, so `=100*0.55` is 55 and not 55.00000000000001.
pub fn number_as_shown(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// Points as a site exports them, which may be `1,000.00` or `1.000,00`.
pub fn points_from_site(text: &str) -> Option<Points> {
    let (whole, decimals) = match text.rsplit_once(['.', ',']) {
        Some((whole, decimals)) if decimals.len() != 3 => (whole, decimals),
        _ => (text, ""),
    };
    Points::read(&format!("{}.{decimals}", id_as_typed(whole)?))
}

pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte-order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row).map_err(io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// Marks a cell so that no spreadsheet takes it for a formula, whether it splits at commas or semicolons.
pub fn as_text(cell: &str) -> String {
    let mut text = String::new();
    for part in cell.split_inclusive([';', '\n']) {
        if is_like_a_formula(part) {
            text.push('\'');
        }
        text += part;
    }
    text
}

/// Undoes [`as_text`].
pub fn as_typed(cell: &str) -> String {
    let parts = cell.split_inclusive([';', '\n']);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| is_like_a_formula(rest)).unwrap_or(part))
        .collect()
}

fn is_like_a_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"', '\t', '\r']).starts_with(STARTS_OF_A_FORMULA)
}

/// An id without what a spreadsheet adds to a number, as in `20,260,001` and `2.0260001E7`. The result
/// is `None` if the spreadsheet has dropped some of its digits.
pub fn id_as_typed(cell: &str) -> Option<String> {
    let cell: &str = &cell.nfkc().collect::<String>();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((mantissa, exponent)) = cell.split_once(['E', 'e'])
        && let Some((first, rest)) = mantissa.split_once(['.', ','])
        && let Ok(exponent) = exponent.parse::<usize>()
        && is_digits(first)
        && is_digits(rest)
    {
        return rest.get(..exponent).map(|rest| format!("{first}{rest}"));
    }
    let whole = cell.strip_suffix(".00").or(cell.strip_suffix(".0")).unwrap_or(cell);
    let groups: Vec<&str> = whole.split([',', '.', ' ']).collect();
    let is_a_number = groups.iter().all(|group| is_digits(group))
        && groups[1..].iter().all(|group| group.len() == 3);
    Some(if is_a_number { groups.concat() } else { cell.into() })
}

/// Two ids are the same if their keys are. The key has no leading zeros, since a spreadsheet drops them.
pub fn id_key(id: &str) -> String {
    match id.trim_start_matches('0') {
        "" if !id.is_empty() => "0".into(),
        rest if rest.bytes().all(|byte| byte.is_ascii_digit()) => rest.into(),
        _ => id.to_lowercase(),
    }
}

/// A path in a table, which may have been written on another system.
pub fn path_key(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches("./").trim_end_matches('/').into()
}
