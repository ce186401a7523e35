//! The lines at which one edit fixes a program, and on request the edits.

use super::lines::numbered;
use super::reader::{Edits, Reader};
use super::section::{MAX_LINES, Section, quoted, with_lines};
use crate::check::repair::Repair;
use crate::language::{Lang, messages};

pub fn section(repairs: &[Repair], source: &str, reader: &Reader, lang: Lang) -> Section {
    let (mut places, mut lines, mut edits) = (Vec::new(), Vec::new(), Vec::new());
    for repair in repairs {
        places.push(match repair.and_line {
            Some(next) => lang.two_lines(repair.line, next),
            None => lang.one_line(repair.line),
        });
        lines.extend([repair.line].into_iter().chain(repair.and_line));
        edits.push(quoted(&edit(&Vec::from_iter(source.lines()), &repair.source), MAX_LINES, lang));
    }
    lines.sort_unstable();
    lines.dedup();
    let lines: String = lines.into_iter().map(|line| numbered(source, line)).collect();
    let heading = lang.one_change_at(places.join(&lang.or_between_lines()));
    let section = with_lines(heading, quoted(&lines, MAX_LINES, lang));
    let edits = edits.join(&format!("  {}\n", lang.or_between_edits()));
    match reader {
        Reader::Terminal { edits: Edits::Shown, .. } => Section { lines: edits, ..section },
        Reader::Terminal { .. } => Section { prose: lang.try_it_first(), ..section },
        _ => Section { held_back: Some(edits), ..section },
    }
}

/// The lines that go, and then those that come.
fn edit(source: &[&str], repaired: &str) -> String {
    let repaired: Vec<&str> = repaired.lines().collect();
    let before = source.iter().zip(&repaired).take_while(|(old, new)| old == new).count();
    let after = source[before..]
        .iter()
        .rev()
        .zip(repaired[before..].iter().rev())
        .take_while(|(old, new)| old == new)
        .count();
    let mut text = String::new();
    for (sign, lines) in [('-', source), ('+', &repaired[..])] {
        for (index, line) in lines.iter().enumerate().take(lines.len() - after).skip(before) {
            text += &format!("{sign} {} | {line}\n", index + 1);
        }
    }
    text
}

messages! {
    one_change_fixes_it() { en: "One change on this line makes every test pass.", ko: "이 줄에서 한 군데만 고치면 모든 테스트를 통과합니다." }
    one_line(line) { en: "line {line}", ko: "{line}번째 줄" }
    two_lines(first, second) { en: "lines {first} and {second}", ko: "{first}번째와 {second}번째 줄" }
    one_change_at(place) { en: "Next step: one change on {place} makes every test pass", ko: "다음 할 일: {place}에서 한 군데만 고치면 모든 테스트를 통과합니다" }
    or_between_lines() { en: " or ", ko: " 또는 " }
    or_between_edits() { en: "or", ko: "또는" }
    found_no_repair() { en: "--repair found no single change that makes every test pass.", ko: "--repair로 찾아보았지만 한 군데만 고쳐서 통과하는 방법은 없었습니다." }
    repairs_need_python() { en: "--repair found nothing, because it works only on Python source files.", ko: "--repair는 Python 소스 파일에만 쓸 수 있어 찾은 것이 없습니다." }
    try_it_first() { en: "Try to find the change yourself. To see it, add --repair.", ko: "먼저 직접 찾아보세요. 고칠 내용을 보려면 --repair를 붙이세요." }
}
