//! `euclid tests` and `euclid package`: the cases of `check`, as files for a teacher.

use uuid::Uuid;

use crate::bundle::Bundle;
use crate::check::cases::test_set::TestFile;
use crate::check::coverage::best_tests;
use crate::check::suite::distinct;
use crate::cli::args::{self, SetOptions};
use crate::cli::{setting, terminal};
use crate::error::{Error, Result, quoted};
use crate::language::{Lang, messages};
use crate::package::{self, Form, Package, data};
use crate::problem::Problem;
use crate::problem::keys::Keys;
use crate::show::layout::TextStyle;
use crate::system::files;
use crate::system::folder::LockedFolder;

pub fn run(args: &args::Tests, style: TextStyle) -> Result {
    let problem = problem(&args.set, args.keys.get()?)?;
    let folder = LockedFolder::claim(&args.dir)?;
    let (sets, gaps) = chosen(&args.set, &problem, style);
    let tests = distinct(sets.into_iter().flatten());
    folder.fill(|draft| {
        data::write(&tests, &problem.format, args.layout, &mut |name, bytes| {
            draft.write(name, bytes)
        })
    })?;
    let done = style.lang.wrote_tests(tests.len(), problem.format.judge.name, quoted(&args.dir));
    terminal::print(format_args!("{done}\n{gaps}"))
}

pub fn package(args: &args::Package, style: TextStyle) -> Result {
    let mut problem = problem(&args.set, args.keys.get()?)?;
    // The package's own problem file must hold these, whatever the defaults may become.
    problem.keys.uuid.get_or_insert_with(Uuid::new_v4);
    problem.keys.seed = Some(problem.seed);
    let is_a_zip =
        args.dir.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let form = if is_a_zip { Form::Zip } else { Form::Folder };
    package::check_name(&args.dir, form)?;
    let folder = (form == Form::Folder).then(|| LockedFolder::claim(&args.dir)).transpose()?;
    let (sets, gaps) = chosen(&args.set, &problem, style);
    let package = Package::new(&problem, args.format, form, sets)?;
    match folder {
        Some(folder) => folder
            .fill(|draft| package.write(&mut |name, bytes| draft.write(name, bytes), style.lang))?,
        None => {
            let mut zip = Bundle::default();
            package.write(&mut |name, bytes| zip.add(name, bytes), style.lang)?;
            files::save_new(&args.dir, zip.finish()?)?;
            if problem.has_subtasks() {
                terminal::remark(
                    Lang::note_label,
                    &Error::new(Lang::subtasks_are_not_scored),
                    style.lang,
                );
            }
        }
    }
    let done =
        style.lang.wrote_package(package.tests(), problem.format.judge.name, quoted(&args.dir));
    terminal::print(format_args!("{done}\n{gaps}"))
}

fn problem(options: &SetOptions, given: Keys) -> Result<Problem> {
    let file = setting::problem_file(options.file.problem.as_deref(), None)?;
    setting::problem(given, file.as_deref())
}

/// The tests of each subtask, and under a limit on their number what there is to say of the
/// mistakes that pass.
fn chosen(
    options: &SetOptions,
    problem: &Problem,
    style: TextStyle,
) -> (Vec<Vec<TestFile>>, String) {
    let (mut sets, mut survivors) = (Vec::new(), Vec::new());
    for &subtask in &problem.subtasks {
        let (tests, mut passing) = best_tests(
            &problem.format_of(subtask),
            problem.seed,
            options.max_tests.unwrap_or(usize::MAX),
        );
        passing.retain(|name| !survivors.contains(name));
        survivors.extend(passing);
        sets.push(tests);
    }
    if options.max_tests.is_none() {
        return (sets, String::new());
    }
    let gaps = if survivors.is_empty() {
        style.lang.all_caught()
    } else {
        style.lang.still_pass(survivors.join(", "))
    };
    (sets, style.paragraph("", &gaps))
}

messages! {
    wrote_tests(count, judge, folder) { en: "Wrote {count} tests for {judge} to {folder}.", ko: "{judge}의 테스트 {count}개를 {folder}에 썼습니다." }
    wrote_package(count, judge, folder) {
        en: "Wrote a package for {judge}, with {count} tests, to {folder}.",
        ko: "테스트 {count}개가 든 {judge} 패키지를 {folder}에 썼습니다."
    }
    all_caught() { en: "Every known mistake fails these tests.", ko: "알려진 실수는 모두 이 테스트에 걸립니다." }
    still_pass(names) { en: "These mistakes can still pass: {names}.", ko: "아직 통과할 수 있는 실수: {names}." }
    subtasks_are_not_scored() {
        en: "DOMjudge 9.0 and earlier do not score subtasks, so they accept only a program that passes them all",
        ko: "DOMjudge 9.0까지는 서브태스크의 부분 점수가 없어서, 모두 통과한 프로그램만 정답으로 처리합니다"
    }
}
