//! From a program's first failure to all that can be said about it. Each finding is made once, from the
//! findings before it.

use super::cases::test_set::{TestFile, TestGroup};
use super::diagnose::{Diagnosis, diagnose};
use super::first_pass::FirstFailure;
use super::mistakes::scope::Scope;
use super::mistakes::solver::MistakeKind;
use super::outcome::Failed;
use super::repair::Repairs;
use super::report::evidence::in_brief;
use super::run::program::{CompilerWarnings, Mode, Program, Progress};
use super::run::trial::{Attempt, Trial};
use super::shrink::{Search, Shrunk, shrink};
use super::suite::TestSuite;
use super::undefined::{Blame, Undefined};
use super::{facts, locate, repair, undefined};
use crate::language::{Lang, messages};
use crate::source::warning::{Warning, WarningKind};

#[derive(Debug)]
pub struct Investigation<'a> {
    /// The tests that gave the verdict.
    pub files: &'a [TestFile],
    pub suite: &'a TestSuite,
}

impl Investigation<'_> {
    pub async fn warnings_for_accepted<P: Program>(
        &self,
        trial: &Trial<'_, P>,
    ) -> Result<Vec<Warning>, P::Error> {
        let found = undefined::in_accepted_program(trial, self.suite).await?;
        Ok(Vec::from_iter(found.map(|found| undefined_warning(&found, false))))
    }

    pub async fn explain_failure<P: Program>(
        &self,
        trial: &mut Trial<'_, P>,
        FirstFailure { file, attempt: first, smallest }: FirstFailure,
    ) -> Result<(Failed, Vec<Warning>), P::Error> {
        let (smallest, diagnosis) = self.shrink_and_diagnose(trial, first, smallest).await?;
        let (program, shown) = (trial.program, &smallest.attempt);
        let facts = facts::find(trial.with_reading(diagnosis.reading.clone())).await?;
        // A program that is only slow would use up the time of a traced run too.
        let is_only_slow = smallest.search == Search::Gradual;
        let trace = if is_only_slow { None } else { locate::trace(trial, shown).await? };
        let repairs = if shown.cases.is_empty() {
            Repairs::default()
        } else {
            repair::search(trial, shown, self.files, self.suite).await?
        };
        let has_a_repair = !repairs.found.is_empty();
        let diagnosis = if has_a_repair { diagnosis.keep_one_mistake() } else { diagnosis };
        let undefined =
            undefined::in_failing_program(trial, &smallest, &diagnosis, self.suite).await?;
        let warned = compiler_warnings(program, &diagnosis);
        let warned_lines: Vec<_> = warned.iter().flat_map(|warnings| &warnings.lines).collect();

        let undefined_cause = undefined
            .as_ref()
            .filter(|found| found.blame == Blame::Cause && found.cases == shown.cases);
        // The surest line is one where a fix makes every test pass, so it comes first.
        let location = repair::warning_whose_fix_passes(trial, &warned_lines, self.files)
            .await?
            .or(undefined_cause.map(|found| found.location.clone()))
            .or(shown.run.location.clone())
            .or(trace
                .as_ref()
                .filter(|_| !has_a_repair)
                .and_then(|it| locate::endless_loop(it, shown)));

        let mut warnings = Vec::new();
        if let Some(found) = &undefined {
            let is_of_the_shown = undefined_cause.is_some();
            // Where fixing one line cures the failure, what that line leads to elsewhere is no cause.
            let is_an_effect = is_of_the_shown
                && location.as_ref().is_some_and(|it| it.line != found.location.line);
            let mut warning =
                undefined_warning(found, is_of_the_shown && diagnosis.fails_after_the_games);
            warning.location.take_if(|_| found.blame == Blame::Unproven || is_an_effect);
            warnings.push(warning);
        }
        warnings.extend(compiler_warning(&warned));
        let failed = Failed {
            stray_lines: locate::stray_lines(trial, trace.as_ref(), shown, &diagnosis.reading),
            warned_lines: warned_lines.iter().map(|warned| warned.location.clone()).collect(),
            has_passed_the_sample: self.files[..file]
                .iter()
                .any(|file| file.group == TestGroup::Sample),
            correct_small_games: trial.small_games().count_if_all_correct(),
            smallest,
            diagnosis,
            facts,
            location,
            trace,
            repairs,
        };
        Ok((failed, warnings))
    }

    async fn shrink_and_diagnose<P: Program>(
        &self,
        trial: &mut Trial<'_, P>,
        first: Attempt,
        smallest: Option<Shrunk>,
    ) -> Result<(Shrunk, Diagnosis), P::Error> {
        if first.cases.is_empty() {
            return Ok((Shrunk { attempt: first, search: Search::Complete }, Diagnosis::default()));
        }
        trial.program.tell(Progress::Shrinking);
        let smallest = match smallest {
            Some(smallest) => smallest,
            None => shrink(trial, first.clone(), self.suite.by_size(), &Scope::default()).await?,
        };
        trial.program.tell(Progress::Diagnosing);
        diagnose(trial, &first, smallest, self.suite).await
    }
}

/// A warning that a number is narrowed is worth reading only in a program that fails on large numbers.
fn compiler_warnings<'p>(
    program: &'p impl Program,
    diagnosis: &Diagnosis,
) -> Vec<&'p CompilerWarnings> {
    let mut all = Vec::from_iter(program.compiler_warnings(Mode::Plain));
    if diagnosis.has(MistakeKind::LargeNumbers) {
        let of_narrowing = program.compiler_warnings(Mode::Sanitized);
        all.extend(of_narrowing.filter(|warnings| !warnings.lines.is_empty()));
    }
    all
}

fn compiler_warning(warned: &[&CompilerWarnings]) -> Option<Warning> {
    let texts: Vec<&str> = warned.iter().map(|warnings| &*warnings.text).collect();
    let warning = Warning::new(WarningKind::CompilerWarning, Lang::compiler_warned);
    (!texts.is_empty()).then(|| Warning { quoted: Some(texts.join("\n")), ..warning })
}

fn undefined_warning(found: &Undefined, is_after_the_games: bool) -> Warning {
    let input = in_brief(&found.cases);
    let warning = Warning::new(WarningKind::UndefinedBehaviour, |lang| {
        let place = if is_after_the_games {
            lang.after_the_last_game()
        } else {
            lang.on_the_input(input.say(lang))
        };
        lang.does_the_undefined(place, found.location.line)
    });
    Warning { location: Some(found.location.clone()), ..warning }
}

messages! {
    on_the_input(input) { en: "On {input}", ko: "{input}에서" }
    after_the_last_game() { en: "After the last game", ko: "마지막 게임 뒤에" }
    does_the_undefined(place, line) {
        en: "{place}, line {line} has undefined behaviour, such as an overflow, a division by zero or an index past the end of an array. The result is then unpredictable, so fix it even if the answers look correct.",
        ko: "{place} {line}번째 줄이 오버플로, 0으로 나누기, 배열 범위 초과처럼 C/C++에서 결과가 정해져 있지 않은 동작을 합니다. 어떤 결과든 나올 수 있으니 답이 맞아 보여도 고치세요."
    }
    compiler_warned() {
        en: "The compiler printed this warning. It may have nothing to do with the failure.",
        ko: "컴파일러의 경고입니다. 틀린 원인과는 상관없을 수도 있습니다."
    }
}
