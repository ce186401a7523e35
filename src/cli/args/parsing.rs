//! Reads the command line, with help and errors in the user's language.

use std::ffi::OsString;

use clap::{Command, CommandFactory, FromArgMatches, Subcommand, ValueEnum};

use super::{Cli, korean};
use crate::language::Lang;

/// Exits after help, or on a line that makes no sense.
pub fn parse(mut words: Vec<OsString>) -> (Cli, Lang) {
    let lang = asked_for(&words).unwrap_or_else(of_the_locale);
    // A command comes before its options, but a language is not the option of any one command.
    let is_command = |word: &OsString| word.to_str().is_some_and(super::Command::has_subcommand);
    let length =
        words.get(1).map_or(0, |word| match word.to_string_lossy().strip_prefix("--lang") {
            Some("") => 2,
            rest => usize::from(rest.is_some()),
        });
    if words.get(1 + length).is_some_and(is_command) {
        words[1..=1 + length].rotate_right(1);
    }
    let parse = |command: Command| Cli::from_arg_matches(&command.try_get_matches_from(&words)?);
    match parse(Cli::command()) {
        Ok(cli) => (cli, lang),
        Err(error) if lang == Lang::En => error.exit(),
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            eprintln!("\n{}: {}", lang.error_label(), korean::error(&error));
            std::process::exit(error.exit_code())
        }
        Err(error) => parse(command(lang)).err().unwrap_or(error).exit(),
    }
}

fn command(lang: Lang) -> Command {
    match lang {
        Lang::En => Cli::command(),
        Lang::Ko => korean::help(Cli::command()),
    }
}

pub fn short_help(lang: Lang) -> String {
    let command = command(lang);
    let [about, examples] = [command.get_about(), command.get_after_help()]
        .map(|text| text.cloned().unwrap_or_default());
    format!("{about}\n\n{examples}\n\n{}\n", lang.see_help())
}

/// Looked for ahead of the parser, whose help and errors need it.
fn asked_for(words: &[OsString]) -> Option<Lang> {
    let mut words = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let option = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    let value = option.split_once('=').map(|(_, value)| value.into()).or_else(|| words.next())?;
    Lang::from_str(&value, false).ok()
}

fn of_the_locale() -> Lang {
    let all = std::env::var("LC_ALL").unwrap_or_default();
    let is_plain = matches!(all.split('.').next(), Some("C" | "POSIX"));
    let locale = sys_locale::get_locale().filter(|_| !is_plain).unwrap_or_default();
    if locale.split('-').next() == Some("ko") { Lang::Ko } else { Lang::En }
}
