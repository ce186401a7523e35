//! Text for a terminal of 80 columns: colour, wrapping, tables, and shortening what is too long.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use euclid_game::{Player, Position};
use textwrap::core::display_width;

pub const WIDTH: usize = 80;

/// Writes to stdout, dropping the colours unless it is a terminal that wants them.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    print_with(|out| write!(out, "{text}"))
}

pub fn print_with(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> anyhow::Result<()> {
    let mut text = Vec::new();
    write(&mut text)?;
    let stdout = io::stdout();
    let colour = if stdout.is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
    let mut out = AutoStream::new(stdout.lock(), colour);
    anyhow::Context::context(
        out.write_all(&text).and_then(|()| out.flush()),
        "cannot write the output",
    )
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub fn remark(label: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}

pub fn bold(text: impl Display) -> String {
    styled(Style::new().bold(), text)
}

pub fn in_colour_of(player: Player, text: impl Display) -> String {
    let colour = match player {
        Player::First => AnsiColor::BrightBlue,
        Player::Second => AnsiColor::Yellow,
    };
    styled(colour.on_default(), text)
}

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Someone else's text, with whatever a terminal would act on written out as an escape.
pub fn inert(text: &str) -> String {
    let escape = |c: char| {
        if matches!(c, '"' | '\'' | '\\') { c.into() } else { c.escape_debug().to_string() }
    };
    text.chars().map(escape).collect()
}

/// The start of someone else's text, in quotes.
pub fn excerpt(text: &str) -> String {
    format!("\"{}\"", inert(&clipped(text, 40)))
}

pub fn clipped(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A number in at most `width` ≥ 11 columns. If it is cut, the gap says how many digits it hides.
pub fn shortened(number: impl Display, width: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= width {
        return digits;
    }
    let kept = (width - "..()".len() - digits.len().to_string().len()) / 2;
    let hidden = digits.len() - 2 * kept;
    format!("{}…({hidden})…{}", &digits[..kept], &digits[kept + hidden..])
}

/// Wraps a paragraph, but never inside brackets, so that a position stays on one line.
pub fn paragraph(indent: &str, text: &str) -> String {
    const GLUE: char = '\u{a0}';
    let mut depth = 0;
    let glue = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if depth > 0 && c == ' ' { GLUE } else { c }
    };
    let glued: String = text.chars().map(glue).collect();
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(&glued, options.break_words(false)).replace(GLUE, " ") + "\n"
}

/// Indented lines in which each column is aligned to the right.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let pad = |(cell, width): (&String, &usize)| " ".repeat(2 + width - display_width(cell)) + cell;
    rows.iter().map(|row| row.iter().zip(&widths).map(pad).collect()).collect()
}

pub fn fits(lines: &[String]) -> bool {
    lines.iter().all(|line| display_width(line) <= WIDTH)
}

/// A list from which the middle may have been left out.
pub struct Abridged<T> {
    pub kept: Vec<T>,
    /// Where in `kept` the gap is, and how many items it stands for.
    pub gap: Option<(usize, usize)>,
}

impl<T> Abridged<T> {
    /// Keeps at most `most` items, counting the gap as one.
    pub fn new(items: impl IntoIterator<Item = T>, most: usize) -> Self {
        let mut kept: Vec<T> = items.into_iter().collect();
        let gap = (kept.len() > most).then(|| (most / 2, kept.len() - (most - 1)));
        if let Some((start, length)) = gap {
            kept.drain(start..start + length);
        }
        Self { kept, gap }
    }

    /// Puts a mark for the gap among `shown`, which has one entry for each item kept.
    pub fn with_gap<U>(&self, mut shown: Vec<U>, mark: impl FnOnce(usize) -> U) -> Vec<U> {
        if let Some((start, length)) = self.gap {
            shown.insert(start, mark(length));
        }
        shown
    }
}

/// A position as `(a, b)`, each number in at most `width` columns.
pub fn pair(position: &Position, width: usize) -> String {
    let [a, b] = position.numbers().each_ref().map(|number| shortened(number, width));
    format!("({a}, {b})")
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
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
