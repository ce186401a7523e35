//! The parser's own words, in a language that it does not speak.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use crate::error::Error;
use crate::language::{Lang, messages};
use crate::quoting::inert;

/// The command, with headings, defaults and the parser's own options in `lang`.
pub fn reworded(mut command: Command, lang: Lang) -> Command {
    command.build();
    if command.get_name() == "help" {
        return command.about(lang.help_help());
    }
    let usage = lang.usage_heading();
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(&*lang.commands_heading().leak())
        .mut_args(|arg| argument(arg, lang))
        .mut_subcommands(|command| reworded(command, lang))
}

fn argument(arg: Arg, lang: Lang) -> Arg {
    let heading =
        if arg.is_positional() { lang.arguments_heading() } else { lang.options_heading() };
    let arg = arg.help_heading(&*heading.leak());
    match arg.get_action() {
        ArgAction::Help => return arg.help(lang.help_help()).long_help(None),
        ArgAction::Version => return arg.help(lang.help_version()),
        action if !action.takes_values() => return arg,
        _ => {}
    }
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if let [default] = arg.get_default_values() {
        help = lang.with_default(help, default.display());
    }
    let values: Vec<String> =
        arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    if !values.is_empty() && !arg.is_hide_possible_values_set() {
        help = lang.with_values(help, values.join(", "));
    }
    arg.help(help).hide_default_value(true).hide_possible_values(true)
}

pub fn error(error: &clap::Error, lang: Lang) -> String {
    let part = |kind| error.get(kind).map(|part| inert(&part.to_string())).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => lang.value_missing(argument),
        ErrorKind::InvalidValue => {
            lang.with_values(lang.invalid_value(argument, value), part(ContextKind::ValidValue))
        }
        ErrorKind::ValueValidation => {
            match error.source().and_then(|cause| cause.downcast_ref::<Error>()) {
                Some(error) => {
                    format!("{}: {}", lang.invalid_value(argument, value), error.say(lang))
                }
                None => lang.invalid_value(argument, value),
            }
        }
        ErrorKind::UnknownArgument => lang.unknown_argument(argument),
        ErrorKind::MissingRequiredArgument => lang.argument_missing(argument),
        ErrorKind::ArgumentConflict => lang.arguments_conflict(argument),
        ErrorKind::WrongNumberOfValues | ErrorKind::TooFewValues | ErrorKind::TooManyValues => {
            lang.wrong_number_of_values(argument)
        }
        _ => lang.command_not_understood(),
    };
    format!("{}: {cause}\n{}", lang.error_label(), lang.see_help())
}

messages! {
    usage_heading() { en: "Usage", ko: "사용법" }
    commands_heading() { en: "Commands", ko: "명령" }
    arguments_heading() { en: "Arguments", ko: "인자" }
    options_heading() { en: "Options", ko: "옵션" }
    help_help() { en: "Print help", ko: "도움말 출력" }
    help_version() { en: "Print version", ko: "버전 출력" }
    value_missing(argument) { en: "{argument} needs a value", ko: "값이 필요합니다: {argument}" }
    invalid_value(argument, value) { en: "invalid value {value} for {argument}", ko: "{argument}에 쓸 수 없는 값입니다: {value}" }
    unknown_argument(argument) { en: "unexpected argument {argument}", ko: "여기에 쓸 수 없는 인자입니다: {argument}" }
    argument_missing(argument) { en: "{argument} is required", ko: "필요한 인자가 없습니다: {argument}" }
    arguments_conflict(argument) { en: "{argument} cannot be used here", ko: "겹치거나 함께 쓸 수 없는 인자입니다: {argument}" }
    wrong_number_of_values(argument) { en: "wrong number of values for {argument}", ko: "값의 개수가 맞지 않습니다: {argument}" }
    command_not_understood() { en: "the command line is not valid", ko: "명령을 이해할 수 없습니다" }
}
