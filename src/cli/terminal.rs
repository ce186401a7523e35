//! Writing to stdout and stderr, in colour where it is wanted.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use crate::Player;
use crate::show::json;
use crate::show::layout::{Look, Mark};
use crate::show::text::Lang;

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

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub fn remark(label: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}

pub fn print_json(object: &impl serde::Serialize) -> anyhow::Result<()> {
    print_with(|out| json::write_line(out, object))
}

pub fn look(lang: Lang) -> Look {
    Look { paint, ..Look::plain(lang) }
}

fn paint(mark: Mark, text: &str) -> String {
    let style = match mark {
        Mark::Heading => Style::new().bold(),
        Mark::Of(Player::First) => AnsiColor::BrightBlue.on_default(),
        Mark::Of(Player::Second) => AnsiColor::Yellow.on_default(),
    };
    format!("{style}{text}{style:#}")
}
