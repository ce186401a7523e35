//! A teacher's own test files.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::answers::{self, AnswerFile, Mismatch};
use crate::check::cases::test_set::TestFile;
use crate::error::{Context, Result, quoted, refuse};
use crate::judge::format::{Case, Format, MAX_GAMES_IN_A_FILE};
use crate::judge::validator::{Breach, Event, validate};
use crate::language::{Say, messages};
use crate::problem::Problem;
use crate::system::files;

/// All the tests are held in memory. This leaves room for three subtasks of the largest built-in files.
const MAX_GAMES_IN_ALL: usize = 10 * MAX_GAMES_IN_A_FILE;

/// The file itself, or the `.in` files below a folder, in order. Hidden ones are left out.
pub fn inputs_at(path: &Path) -> Result<Vec<PathBuf>> {
    let has = |file: &Path, wanted: &str| {
        file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    };
    if !path.metadata().context(|lang| lang.cannot_read(quoted(path)))?.is_dir() {
        if answers::EXTENSIONS.iter().any(|extension| has(path, extension)) {
            return refuse(|lang| lang.not_an_input(quoted(path)));
        }
        return Ok(vec![path.into()]);
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut found = Vec::new();
    for entry in
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        match entry {
            Ok(entry) if has(entry.path(), "in") && !entry.path().is_dir() => {
                found.push(entry.into_path())
            }
            Ok(_) => {}
            // A link may lead back up, or to nothing that is needed.
            Err(error)
                if error.loop_ancestor().is_some()
                    || error.path().is_some_and(|path| !path.exists() && !has(path, "in")) => {}
            Err(error) => {
                let place = quoted(error.path().unwrap_or(path));
                return Err(std::io::Error::from(error)).context(|lang| lang.cannot_read(&place));
            }
        }
    }
    if found.is_empty() { refuse(|lang| lang.no_inputs(quoted(path))) } else { Ok(found) }
}

/// Passes on the validator's events for one file.
pub fn validate_file(
    path: &Path,
    format: &Format,
    on_event: impl FnMut(Event) -> Result,
) -> Result {
    validate(files::open(path)?, format, on_event).context(|lang| lang.cannot_read(quoted(path)))?
}

/// Files to run a program on. It gets them tidied, so that their form is never held against it.
pub fn read(path: &Path, problem: &Problem) -> Result<Vec<TestFile>> {
    let (mut tests, mut games) = (Vec::new(), 0);
    for input in inputs_at(path)? {
        let cases = read_one(&input, &problem.format)?;
        games += cases.iter().map(|case| case.0.len()).sum::<usize>();
        if games > MAX_GAMES_IN_ALL {
            return refuse(|lang| lang.too_many_games(quoted(path), MAX_GAMES_IN_ALL));
        }
        tests.push(TestFile::secret("given", cases));
    }
    if games == 0 {
        return refuse(|lang| lang.no_case_to_run(quoted(path)));
    }
    for (number, subtask) in (1..).zip(&problem.subtasks) {
        if !tests.iter().any(|test| test.is_a_test_of(subtask)) {
            return refuse(|lang| lang.subtask_has_no_test(number, quoted(path)));
        }
    }
    Ok(tests)
}

fn read_one(path: &Path, format: &Format) -> Result<Vec<Case>> {
    let (mut cases, mut games, mut answers) = (Vec::new(), 0, AnswerFile::beside(path)?);
    let disagree = |answers: &AnswerFile, mismatch: Option<Mismatch>| match mismatch {
        Some(mismatch) => refuse(|lang| {
            lang.answers_disagree(quoted(&answers.path), answers.number, mismatch.say(lang))
        }),
        None => Ok(()),
    };
    validate_file(path, format, |event| match event {
        Event::Case(None) => Ok(()),
        Event::Case(Some(pairs)) => {
            // The two ranges of a rectangle are one case.
            games +=
                if format.shape() == crate::judge::table::Shape::Sum { pairs.len() } else { 1 };
            if games > MAX_GAMES_IN_A_FILE {
                return refuse(|lang| lang.too_many_games(quoted(path), MAX_GAMES_IN_A_FILE));
            }
            if let Some(answers) = &mut answers {
                let mismatch = answers.compare(Some(&format.answer(cases.len(), pairs)))?;
                disagree(answers, mismatch)?;
            }
            cases.push(Case::new(pairs));
            Ok(())
        }
        Event::Breaches(_, breaches)
            if breaches.iter().all(|it| matches!(it, Breach::Untidy(_))) =>
        {
            Ok(())
        }
        Event::Breaches(line, breaches) => {
            refuse(|lang| lang.invalid_test(quoted(path), line, lang.breaches(breaches)))
        }
    })?;
    if let Some(answers) = &mut answers {
        let mismatch = answers.next_surplus()?;
        disagree(answers, mismatch)?;
    }
    Ok(cases)
}

messages! {
    no_inputs(path) { en: "{path} has no .in file", ko: "{path}: .in 파일이 없습니다" }
    not_an_input(path) { en: "{path} is an answer file; pass the .in file beside it", ko: "{path}: 정답 파일입니다. 짝이 되는 .in 파일을 지정하세요" }
    invalid_test(path, line, cause) {
        en: "{path}, line {line}: {cause}; `euclid audit` lists every error",
        ko: "{path} {line}번째 줄: {cause}. `euclid audit`으로 모든 문제를 볼 수 있습니다"
    }
    answers_disagree(path, line, cause) {
        en: "{path}, line {line}: {cause}; if these tests use other words or rules, pass their --problem or options",
        ko: "{path} {line}번째 줄: {cause}. 문구나 규칙이 다른 문제의 테스트라면 그 --problem이나 옵션을 함께 주세요"
    }
    no_case_to_run(path) { en: "{path} has no cases, so any program would pass", ko: "{path}: 케이스가 없어서 어떤 프로그램이든 통과하게 됩니다" }
    too_many_games(path, most) { en: "{path} has more than the limit of {most} games; split or shorten the tests", ko: "{path}: 게임이 한도인 {most}개를 넘습니다. 테스트를 나누거나 줄이세요" }
    subtask_has_no_test(number, path) {
        en: "subtask {number} has no tests: every file in {path} exceeds its max-number or max-games",
        ko: "{number}번 서브태스크에 테스트가 없습니다. {path}의 모든 파일이 그 max-number나 max-games를 넘습니다"
    }
}
