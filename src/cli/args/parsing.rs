//! Reads the command line, with help and errors in the user's language.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Subcommand, ValueEnum};

use super::{Cli, Command, help, wording};
use crate::language::Lang;

/// Exits after help, or on a line that makes no sense.
pub fn parse(mut words: Vec<OsString>) -> (Cli, Lang) {
    let lang = *help::LANG.get_or_init(|| asked_for(&words).unwrap_or_else(of_the_locale));
    put_the_command_first(&mut words);
    let parse =
        |parser: clap::Command| Cli::from_arg_matches(&parser.try_get_matches_from(&words)?);
    match parse(Cli::command()) {
        Ok(cli) => (cli, lang),
        Err(error) if lang == Lang::En => error.exit(),
        Err(error) if error.use_stderr() => {
            eprintln!("{}", wording::error(&error, lang));
            std::process::exit(error.exit_code())
        }
        Err(help) => parse(wording::reworded(Cli::command(), lang)).err().unwrap_or(help).exit(),
    }
}

/// A command comes before its options, but a language is not the option of any one command.
fn put_the_command_first(words: &mut [OsString]) {
    let place = match words.get(1).and_then(|word| word.to_str()) {
        Some("--lang") => 3,
        Some(word) if word.starts_with("--lang=") => 2,
        _ => return,
    };
    if words.get(place).and_then(|word| word.to_str()).is_some_and(Command::has_subcommand) {
        words[1..=place].rotate_right(1);
    }
}

pub fn short_help(lang: Lang) -> String {
    format!("{}\n\n{}\n\n{}\n", lang.about_euclid(), lang.examples(), lang.see_help())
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
