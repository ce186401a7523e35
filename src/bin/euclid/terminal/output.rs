//! Writing to stdout and stderr, in colour where it is wanted.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use euclid_game::Player;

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
