//! The lines of a program that a report quotes.

use super::section::{MAX_LINES, Section, quoted, with_prose};
use crate::check::outcome::Failed;
use crate::language::{Lang, Say};
use crate::quoting::inert;
use crate::source::location::{HelperLine, Location};
use crate::source::warning::Warning;

const MAX_WARNED_LINES: usize = 3;
const MAX_STRAY_LINES: usize = 4;

/// A line of the source behind its number, or nothing if the source has no such line.
pub fn numbered(source: &str, line: usize) -> String {
    let text = source.lines().nth(line.wrapping_sub(1));
    text.map(|text| format!("{line} | {}\n", text.trim())).unwrap_or_default()
}

pub fn at(location: &Location, source: &str, lang: Lang) -> Section {
    let mut lines = numbered(source, location.line);
    if let Some(HelperLine { file, line, text }) = &location.in_a_helper {
        lines += &format!("{file}:{line} | {}", text.trim());
    }
    Section {
        lines: quoted(&lines, MAX_LINES, lang),
        ..with_prose(lang.line_heading_of(location.line), inert(location.cause.say(lang)))
    }
}

fn is_the_cause(warned: &Location, failed: &Failed) -> bool {
    failed.location.as_ref().is_some_and(|it| (it.line, &it.cause) == (warned.line, &warned.cause))
}

/// The line that is proved to be the cause, and the lines that print text that is not an answer.
pub fn of_the_cause(failed: &Failed, source: &str, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    if let Some(location) = &failed.location {
        let heading = if failed.warned_lines.iter().any(|warned| is_the_cause(warned, failed)) {
            lang.warning_is_the_cause(location.line)
        } else if failed.diagnosis.fails_after_the_games {
            lang.line_after_the_games(location.line)
        } else {
            lang.line_heading_of(location.line)
        };
        sections.push(Section { heading, ..at(location, source, lang) });
    }
    // A repair of such a line quotes it already.
    let has_a_repair = |line: &&usize| failed.repairs.found.iter().any(|it| it.line == **line);
    let stray = failed.stray_lines.iter().filter(|line| !has_a_repair(line));
    let stray: String = stray.map(|&line| numbered(source, line)).collect();
    if !stray.is_empty() {
        let has_a_prompt = stray.contains("input(");
        let prose = if has_a_prompt { lang.input_prints_its_prompt() } else { String::new() };
        let lines = quoted(&stray, MAX_STRAY_LINES, lang);
        sections.push(Section { lines, ..with_prose(lang.stray_lines_heading(), prose) });
    }
    sections
}

/// The lines that the compiler warns about, and that may have nothing to do with the failure.
pub fn unproven(failed: &Failed, source: &str, lang: Lang) -> Vec<Section> {
    let unproven = failed.warned_lines.iter().filter(|warned| !is_the_cause(warned, failed));
    let section = |warned: &Location| Section {
        heading: lang.compiler_warns_of(warned.line),
        ..at(warned, source, lang)
    };
    unproven.take(MAX_WARNED_LINES).map(section).collect()
}

/// The warning's line is quoted too, unless the report has `shown` it already.
pub fn warning(
    warning: &Warning,
    shown: Option<&Location>,
    source: &str,
    lang: Lang,
) -> Vec<Section> {
    let quote = warning.quoted.as_ref().map(|text| quoted(text, 2 * MAX_LINES, lang));
    let mut sections = vec![Section {
        lines: quote.unwrap_or_default(),
        ..with_prose(lang.warning(warning.kind.say(lang)), warning.advice.say(lang).into())
    }];
    let own = warning.location.as_ref().filter(|own| shown.is_none_or(|it| it.cause != own.cause));
    sections.extend(own.map(|location| at(location, source, lang)));
    sections
}
