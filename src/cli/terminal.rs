//! Writing to stdout and stderr, in colour where it is wanted.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use crate::Player;
use crate::error::{Context, Error, ErrorKind, Result};
use crate::language::Lang;
use crate::show::json;
use crate::show::layout::{Emphasis, TextStyle};

/// Writes to stdout, dropping the colours unless it is a terminal that wants them.
pub fn print(text: impl Display) -> Result {
    let stdout = io::stdout();
    let colour = if stdout.is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
    write(AutoStream::new(stdout.lock(), colour), text.to_string().as_bytes())
}

/// Writes to stdout, byte for byte.
pub fn print_bytes(bytes: impl AsRef<[u8]>) -> Result {
    write(io::stdout().lock(), bytes.as_ref())
}

pub fn print_json(object: &impl serde::Serialize) -> Result {
    print_bytes(json::inert_text(object) + "\n")
}

fn write(mut out: impl Write, bytes: &[u8]) -> Result {
    out.write_all(bytes).and_then(|()| out.flush()).context(Lang::cannot_write_output)
}

/// Ignores a closed pipe. Where the exit code is the result, a reader who has left must not change
/// it.
pub fn ignoring_a_closed_pipe(printed: Result) -> Result {
    printed.or_else(|error| if error.kind == ErrorKind::ClosedPipe { Ok(()) } else { Err(error) })
}

/// Writes an error or a note to stderr.
pub fn remark(label: fn(Lang) -> String, message: &Error, lang: Lang) {
    let text = format!("{}: {}\n", label(lang), message.say(lang));
    // If stderr cannot be written, there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn style(lang: Lang) -> TextStyle {
    TextStyle { paint, width: width().unwrap_or(80).clamp(20, 80), ..TextStyle::plain(lang) }
}

/// The terminal's width in columns, if stdout is a terminal.
pub fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

fn paint(mark: Emphasis, text: &str) -> String {
    let style = match mark {
        Emphasis::Heading => Style::new().bold(),
        Emphasis::Of(Player::First) => AnsiColor::BrightBlue.on_default(),
        Emphasis::Of(Player::Second) => AnsiColor::Yellow.on_default(),
    };
    format!("{style}{text}{style:#}")
}
