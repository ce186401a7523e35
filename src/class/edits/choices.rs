//! Reads what the teacher typed in `override`, `owner` and `use_file`.

use unicode_normalization::UnicodeNormalization;

use super::directory::{Directory, Students};
use crate::class::decision::ChosenFile;
use crate::class::ids::StudentId;
use crate::class::state::Submitted;
use crate::class::table::cells::{number_as_shown, path_key, shown};
use crate::class::work::{Role, SubmittedProgram};
use crate::error::{Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;

const YES: [&str; 2] = ["yes", "예"];
const NONE: [&str; 2] = ["none", "없음"];

/// A blank is no score.
pub fn read_score(text: &str) -> Result<Option<Points>> {
    let plain: String = text.nfkc().collect();
    // A spreadsheet may save a number as `8.75E+01`, or with a formula's rounding error.
    let is_computed = plain.contains("E+") || plain.contains('.');
    let computed = plain.parse().ok().filter(|_| is_computed).map(number_as_shown);
    match Points::read(&computed.unwrap_or(plain)) {
        _ if text.is_empty() => Ok(None),
        Some(score) => Ok(Some(score)),
        None if text.contains(['%', '％']) => {
            refuse(|lang| lang.score_is_a_percentage(Excerpt::new(text)))
        }
        None => refuse(|lang| lang.score_is_not_a_number(Excerpt::new(text))),
    }
}

pub fn is_yes(owner: &str) -> bool {
    YES.contains(&&*owner.to_lowercase())
}

/// The students whom `owner` names. `guess` is the suggestion that the row showed.
pub fn owners(text: &str, guess: &[StudentId], directory: &Directory) -> Result<Vec<StudentId>> {
    if NONE.contains(&&*text.to_lowercase()) {
        return Ok(Vec::new());
    }
    if is_yes(text) {
        return if guess.is_empty() { refuse(Lang::there_is_no_guess) } else { Ok(guess.to_vec()) };
    }
    // An e-mail address may contain `+`.
    let whole = directory.find(text);
    if whole.len() == 1 {
        return Ok(Vec::from_iter(whole));
    }
    let mut students = Students::new();
    for part in text.split('+').map(str::trim) {
        match directory.find(part) {
            found if found.len() == 1 => students.extend(found),
            found if found.is_empty() => {
                return refuse(|lang| lang.owner_is_nobody(Excerpt::new(part)));
            }
            _ => return refuse(|lang| lang.owner_is_several(Excerpt::new(part))),
        }
    }
    Ok(Vec::from_iter(students))
}

#[derive(Clone, Copy, Debug)]
struct Candidate<'a> {
    submission: &'a Submitted,
    program: &'a SubmittedProgram,
}

impl Candidate<'_> {
    fn path(self) -> String {
        format!("/{}", path_key(&shown(&self.program.shown)))
    }

    fn ends_in_these_parts(self, typed: &str) -> bool {
        self.path().ends_with(&format!("/{typed}"))
    }

    fn ends_in_these_letters(self, typed: &str) -> bool {
        self.path().to_lowercase().ends_with(&typed.to_lowercase())
    }

    /// The download may have had another name when the teacher typed the whole path.
    fn is_at_this_path_in_its_download(self, typed: &str) -> bool {
        let entry = &self.submission.stored.entry;
        let within = self.program.shown.strip_prefix(&entry.shown).unwrap_or_default();
        !entry.path.is_empty() && typed.ends_with(&path_key(&format!("/{}{within}", entry.path)))
    }
}

/// The one program of these submissions whose path ends as `use_file` does.
pub fn file(text: &str, submissions: &[&Submitted]) -> Result<ChosenFile> {
    let mut all = Vec::new();
    for &submission in submissions {
        let programs = submission.programs.iter().filter(|program| program.role != Role::NoSource);
        all.extend(programs.map(|program| Candidate { submission, program }));
    }
    let rules = [
        Candidate::ends_in_these_parts,
        Candidate::ends_in_these_letters,
        Candidate::is_at_this_path_in_its_download,
    ];
    let (typed, mut found) = (path_key(text), Vec::new());
    for rule in rules {
        if found.is_empty() {
            found.extend(all.iter().copied().filter(|&candidate| rule(candidate, &typed)));
        }
    }
    let list = |candidates: &[Candidate]| {
        Vec::from_iter(candidates.iter().map(|it| shown(&it.program.shown))).join(", ")
    };
    let is_copy = |one: &SubmittedProgram, other: &SubmittedProgram| {
        one.runnable.as_ref().ok() == other.runnable.as_ref().ok()
    };
    match found[..] {
        [] if all.is_empty() => refuse(Lang::there_is_no_program),
        [] => refuse(|lang| lang.file_is_not_theirs(Excerpt::new(text), list(&all))),
        [first, ..] if found.iter().all(|other| is_copy(first.program, other.program)) => {
            Ok(ChosenFile {
                submission: first.submission.stored.id.clone(),
                path: first.program.path.clone(),
            })
        }
        _ => refuse(|lang| lang.file_is_several(Excerpt::new(text), list(&found))),
    }
}

messages! {
    score_is_a_percentage(text) {
        en: "the score {text} is a percentage; format the cell as a number, and type the points",
        ko: "점수 {text}[은] 백분율입니다. 칸의 서식을 숫자로 바꾸고 점수를 수로만 적으세요"
    }
    score_is_not_a_number(text) {
        en: "the score {text} is not a number with at most two decimals; if the spreadsheet turned it into a date, format the cell as a number and type it again",
        ko: "점수 {text}[은] 소수 둘째 자리까지의 수가 아닙니다. 날짜로 바뀐 것이라면 칸의 서식을 숫자로 바꾸고 다시 적으세요"
    }
    there_is_no_guess() {
        en: "owner is yes, but this row has no suggested owner; type a student's id or name, or none",
        ko: "owner에 yes라고 적었지만 짐작되는 학생이 없습니다. 학생의 학번이나 이름, 또는 none을 적으세요"
    }
    owner_is_nobody(text) {
        en: "the owner {text} is not a student in this class; type an id or a name, several joined by +, or none",
        ko: "owner의 {text}[은] 이 학급의 학생이 아닙니다. 학번이나 이름(여럿이면 +로 연결), 또는 none을 적으세요"
    }
    owner_is_several(text) {
        en: "several students are called {text}; type the id in owner, and add ids to the roster if it has none",
        ko: "이름이 {text}인 학생이 여럿입니다. owner에 학번을 적으세요. 명단에 학번이 없다면 먼저 넣으세요"
    }
    there_is_no_program() { en: "use_file names a program, but this row has none; clear the cell", ko: "use_file에 파일을 적었지만 이 행에는 프로그램이 없습니다. 그 칸을 비우세요" }
    file_is_not_theirs(text, files) {
        en: "use_file is {text}, which is not one of this row's programs; clear the cell, or type one of these: {files}",
        ko: "use_file의 {text}[은] 이 행의 프로그램이 아닙니다. 칸을 비우거나 다음 중 하나를 적으세요: {files}"
    }
    file_is_several(text, files) {
        en: "use_file is {text}, which matches several programs; type more of the path: {files}",
        ko: "use_file의 {text}에 맞는 프로그램이 여럿입니다. 경로를 더 길게 적으세요: {files}"
    }
}
