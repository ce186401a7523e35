//! Reads what she typed into `owner` and `use_file`.

use super::matching::{Matcher, path_key};
use crate::class::decision::Decision;
use crate::class::submissions::{ProgramId, Submissions};
use crate::class::table::cells::shown;
use crate::class::work::Role;
use crate::error::{Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};

const YES: [&str; 2] = ["yes", "예"];
const NONE: [&str; 2] = ["none", "없음"];

pub fn is_yes(owner: &str) -> bool {
    YES.contains(&&*owner.to_lowercase())
}

/// The students whom her `owner` names. There are none for `none`.
pub fn owners(
    decision: &Decision,
    entry: usize,
    class: &Submissions,
    matcher: &Matcher,
) -> Result<Vec<usize>> {
    let mut typed = &decision.typed.owner;
    if NONE.contains(&&*typed.to_lowercase()) {
        return Ok(Vec::new());
    }
    if is_yes(typed) {
        // Her yes is to the guess that she read, which a new roster may have changed since.
        typed = &decision.about.guess;
        if typed.is_empty() {
            let sure = &class.owners.entries[entry].ownership.sure;
            return if sure.is_empty() {
                refuse(Lang::there_is_no_guess)
            } else {
                Ok(sure.clone())
            };
        }
    }
    if let [student] = students_called(typed, class, matcher)[..] {
        return Ok(vec![student]);
    }
    let mut students = Vec::new();
    for part in typed.split('+').map(str::trim) {
        match students_called(part, class, matcher)[..] {
            [student] => students.push(student),
            [] => return refuse(|lang| lang.owner_is_nobody(Excerpt::new(part))),
            _ => return refuse(|lang| lang.owner_is_several(Excerpt::new(part))),
        }
    }
    students.sort_unstable();
    students.dedup();
    Ok(students)
}

/// The text is an id, a name, both as `Name (id)`, or the name or path of an entry that is surely someone's.
fn students_called(text: &str, class: &Submissions, matcher: &Matcher) -> Vec<usize> {
    if let Some(student) = matcher.with_id(text) {
        return vec![student];
    }
    let named = matcher.with_name(text);
    if !named.is_empty() || text.contains('+') {
        return named;
    }
    if let Some((name, id)) = text.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        let (named, numbered) = (matcher.with_name(name), matcher.with_id(id));
        let agreeing = numbered.filter(|student| named.is_empty() || named.contains(student));
        if agreeing.is_some() || !named.is_empty() {
            return agreeing.map_or(named, |student| vec![student]);
        }
    }
    let entries = &class.owners.entries;
    let meant = entries.iter().filter(|entry| entry.name == text || shown(&entry.shown) == text);
    let mut students: Vec<usize> = meant.flat_map(|entry| entry.ownership.sure.clone()).collect();
    students.dedup();
    students
}

/// The one program of these entries whose path ends as `use_file` does.
pub fn program(use_file: &str, entries: &[usize], class: &Submissions) -> Result<ProgramId> {
    let all = entries.iter().flat_map(|&entry| class.programs_of(entry));
    let all: Vec<ProgramId> = all.filter(|&id| class.program(id).role != Role::NoSource).collect();
    let path_of = |id: ProgramId| format!("/{}", path_key(&shown(&class.program(id).shown)));
    let typed = path_key(use_file);
    // The download may have had another name when she typed the whole path.
    let in_its_download = |id: ProgramId| {
        let entry = &class.owners.entries[id.entry];
        let within = class.program(id).shown.strip_prefix(&entry.shown).unwrap_or_default();
        !entry.path.is_empty() && typed.ends_with(&path_key(&format!("/{}{within}", entry.path)))
    };
    let tests: [&dyn Fn(ProgramId) -> bool; 3] = [
        &|id| path_of(id).ends_with(&format!("/{typed}")),
        &|id| path_of(id).to_lowercase().ends_with(&typed.to_lowercase()),
        &in_its_download,
    ];
    let mut found =
        tests.iter().map(|fits| all.iter().copied().filter(|&id| fits(id)).collect::<Vec<_>>());
    let found = found.find(|found| !found.is_empty()).unwrap_or_default();
    let list = |ids: &[ProgramId]| {
        ids.iter().map(|&id| shown(&class.program(id).shown)).collect::<Vec<_>>().join(", ")
    };
    let hash = |id: ProgramId| class.program(id).hash.as_ref().ok();
    match found[..] {
        [] if all.is_empty() => refuse(Lang::there_is_no_program),
        [] => refuse(|lang| lang.file_is_not_theirs(Excerpt::new(use_file), list(&all))),
        [first, ..] if found.iter().all(|&id| hash(id) == hash(first)) => Ok(first),
        _ => refuse(|lang| lang.file_is_several(Excerpt::new(use_file), list(&found))),
    }
}

messages! {
    there_is_no_guess() {
        en: "owner says yes, but we have no guess at whose this is; type the student's id or name, or none",
        ko: "owner에 yes라고 적었지만 누구의 제출물인지 짐작한 것이 없습니다. 학생의 학번이나 이름, 또는 none을 적으세요"
    }
    owner_is_nobody(text) {
        en: "the owner {text} is no student of this class; type an id or a name, several joined by +, or none",
        ko: "owner의 {text}[은] 이 학급의 학생이 아닙니다. 학번이나 이름(여럿이면 +로 연결), 또는 none을 적으세요"
    }
    owner_is_several(text) {
        en: "several students are called {text}; type the id in owner, and give the roster ids if it has none",
        ko: "이름이 {text}인 학생이 여럿입니다. owner에 학번을 적으세요. 명단에 학번이 없다면 먼저 넣으세요"
    }
    there_is_no_program() { en: "use_file names a program, but the row has none; clear that cell", ko: "use_file에 파일을 적었지만 이 행에는 프로그램이 없습니다. 그 칸을 비우세요" }
    file_is_not_theirs(text, files) {
        en: "use_file says {text}, which is none of this row's programs; type one of these, or clear the cell: {files}",
        ko: "use_file의 {text}[은] 이 행의 프로그램이 아닙니다. 칸을 비우거나 다음 중 하나를 적으세요: {files}"
    }
    file_is_several(text, files) {
        en: "use_file says {text}, which fits several programs; type more of the path: {files}",
        ko: "use_file의 {text}에 맞는 프로그램이 여럿입니다. 경로를 더 길게 적으세요: {files}"
    }
}
