//! The lines that one edit mends, and for those who ask, the edit.

use super::lines::numbered;
use super::reader::{Edits, Reader};
use super::section::{MAX_LINES, Section, quoted, with_lines};
use crate::check::repair::Repair;
use crate::language::{Lang, messages};

pub fn sections(repairs: &[Repair], source: &str, reader: &Reader, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    for (index, repair) in repairs.iter().enumerate() {
        let place = match repair.and_line {
            Some(next) => lang.two_lines(repair.line, next),
            None => lang.one_line(repair.line),
        };
        let heading =
            if index == 0 { lang.one_change_at(place) } else { lang.or_one_change_at(place) };
        let own = [repair.line].into_iter().chain(repair.and_line);
        let own: String = own.map(|line| numbered(source, line)).collect();
        let section = with_lines(heading, quoted(&own, MAX_LINES, lang));
        let edit = edit(&Vec::from_iter(source.lines()), &repair.source);
        let edit = quoted(&edit, MAX_LINES, lang);
        sections.push(match reader {
            Reader::AtATerminal { edits: Edits::Shown, .. } => Section { lines: edit, ..section },
            Reader::AtATerminal { .. } if index == 0 => {
                Section { prose: lang.try_it_first(), ..section }
            }
            Reader::AtATerminal { .. } => section,
            Reader::Student | Reader::Marked => Section { held_back: Some(edit), ..section },
            Reader::Assessed => continue,
        });
    }
    sections
}

/// The lines that go, and then those that come.
fn edit(source: &[&str], mended: &str) -> String {
    let mended: Vec<&str> = mended.lines().collect();
    let before = source.iter().zip(&mended).take_while(|(old, new)| old == new).count();
    let after = source[before..]
        .iter()
        .rev()
        .zip(mended[before..].iter().rev())
        .take_while(|(old, new)| old == new)
        .count();
    let mut text = String::new();
    for (sign, lines) in [('-', source), ('+', &mended[..])] {
        for (index, line) in lines.iter().enumerate().take(lines.len() - after).skip(before) {
            text += &format!("{sign} {} | {line}\n", index + 1);
        }
    }
    text
}

messages! {
    one_change_mends_it() { en: "One change on this line makes every test pass.", ko: "이 줄에서 한 군데만 고치면 모든 테스트를 통과합니다." }
    one_line(line) { en: "line {line}", ko: "{line}번째 줄" }
    two_lines(first, second) { en: "lines {first} and {second}", ko: "{first}번째와 {second}번째 줄" }
    one_change_at(place) { en: "One change on {place} makes every test pass", ko: "{place}에서 한 군데만 고치면 모든 테스트를 통과합니다" }
    or_one_change_at(place) { en: "So does one on {place}", ko: "그 대신 {place}[을] 고쳐도 됩니다" }
    try_it_first() { en: "Try to find it first. To see it, add --repair.", ko: "먼저 직접 찾아보세요. 고칠 내용을 보려면 --repair를 붙이세요." }
}
