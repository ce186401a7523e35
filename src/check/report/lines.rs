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

/// The line that is shown to be the cause, the lines that print stray text, and then those that the
/// compiler only warns of.
pub fn of_a_failure(failed: &Failed, source: &str, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    let is_the_cause = |warned: &Location| {
        failed
            .location
            .as_ref()
            .is_some_and(|it| (it.line, &it.cause) == (warned.line, &warned.cause))
    };
    if let Some(location) = &failed.location {
        let heading = if failed.warned_lines.iter().any(is_the_cause) {
            lang.warning_is_the_cause(location.line)
        } else if failed.diagnosis.fails_after_the_games {
            lang.line_after_the_games(location.line)
        } else {
            lang.line_heading_of(location.line)
        };
        sections.push(Section { heading, ..at(location, source, lang) });
    }
    // A repair of a stray line quotes it already.
    let is_mended = |line: &&usize| failed.repairs.found.iter().any(|repair| repair.line == **line);
    let stray = failed.stray_lines.iter().filter(|line| !is_mended(line));
    let stray: String = stray.map(|&line| numbered(source, line)).collect();
    if !stray.is_empty() {
        let has_a_prompt = stray.contains("input(");
        let prose = if has_a_prompt { lang.input_prints_its_prompt() } else { String::new() };
        let lines = quoted(&stray, MAX_STRAY_LINES, lang);
        sections.push(Section { lines, ..with_prose(lang.stray_lines_heading(), prose) });
    }
    let unproven = failed.warned_lines.iter().filter(|warned| !is_the_cause(warned));
    for warned in unproven.take(MAX_WARNED_LINES) {
        let heading = lang.compiler_warns_of(warned.line);
        sections.push(Section { heading, ..at(warned, source, lang) });
    }
    sections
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
