//! From a source or a command to its outcome. What is our fault, or cannot be known, is an error
//! and never a verdict.

use std::ffi::OsString;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::build::{Build, Builder, Deferred, Executable};
use super::languages;
pub use super::process::Host;
use super::process::{Process, Target};
use super::runner::{Launch, Runner, WorkingFolder};
use super::site::Site;
use super::toolbox::Toolbox;
use crate::check::Checker;
use crate::check::outcome::{CompileError, Finding, Outcome, Verdict};
use crate::check::report::Confinement;
use crate::check::run::program::{Ending, Mode};
use crate::error::{Result, quoted, refuse, refuse_submission};
use crate::language::{Lang, messages};
use crate::quoting::inert;
use crate::source::project::Project;
use crate::source::warning::{Warning, WarningKind};

/// Whether C and C++ are built a second time, to find the line of undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sanitizer {
    Use,
    Skip,
}

#[derive(Debug)]
pub struct LocalChecker<'a> {
    pub checker: Checker<'a>,
    pub runner: Runner<'a>,
    sanitizer: Sanitizer,
    toolbox: Toolbox,
}

impl<'a> LocalChecker<'a> {
    pub fn new(checker: Checker<'a>, runner: Runner<'a>, sanitizer: Sanitizer) -> Self {
        Self { checker, runner, sanitizer, toolbox: Toolbox::new() }
    }

    pub fn is_confined(&self) -> bool {
        self.runner.confinement == Confinement::Proven
    }

    pub fn judge_command(&self, words: &[OsString], host: Host) -> Result<Outcome> {
        let launch = Launch { words: words.to_vec(), place: WorkingFolder::Current, sandbox: None };
        self.judge(Target::Command(launch), host)
    }

    fn process<'p, 't>(&'p self, target: Target<'t>, host: Host<'p>) -> Process<'p, 't> {
        Process { runner: &self.runner, problem: self.checker.problem, target, host }
    }

    fn judge(&self, target: Target, host: Host) -> Result<Outcome> {
        pollster::block_on(self.checker.judge(&self.process(target, host)))
    }

    pub fn judge_source(&self, project: &Project, host: Host) -> Result<Outcome> {
        let source = &project.main;
        let are_words_at_risk =
            source.is_damaged && !self.checker.problem.format.words().concat().is_ascii();
        let mut outcome = if are_words_at_risk {
            self.judge_with_any_tool(
                &Project { main: source.byte_by_byte(), ..project.clone() },
                host,
            )?
        } else {
            self.judge_with_any_tool(project, host)?
        };
        let name = quoted(&source.name);
        match &outcome.finding {
            Finding::CompileError { .. } if source.has_damaged_code() => {
                return refuse_submission(|lang| lang.code_is_not_utf8(&name));
            }
            Finding::Failed(failed)
                if are_words_at_risk && !failed.smallest.attempt.run.stdout.is_ascii() =>
            {
                let winners = if failed.diagnosis.has_right_winners {
                    Lang::winners_were_right
                } else {
                    Lang::winners_were_not_right
                };
                return refuse_submission(|lang| lang.words_are_not_utf8(&name, winners(lang)));
            }
            _ => {}
        }
        let seen = [
            source.odd_spaces(),
            languages::of(source.language).warning(&source.code, &Site::of(self.checker.problem)),
        ];
        outcome.warnings.splice(0..0, seen.into_iter().flatten());
        Ok(outcome)
    }

    /// A program that never got going is blamed only if its tool is seen to work.
    fn judge_with_any_tool(&self, project: &Project, host: Host) -> Result<Outcome> {
        let mut first_defect = None;
        for tool in self.toolbox.tools(project.main.language) {
            let Some(toolchain) = tool.toolchain(&self.runner)? else { continue };
            let builder = Builder {
                runner: &self.runner,
                problem: self.checker.problem,
                toolchain: &*toolchain,
                mode: Mode::Plain,
                programs: host.programs,
                is_cancelled: &|| false,
            };
            let outcome = self.judge_with(builder, project, host)?;
            let has_ended_well = outcome
                .failed()
                .is_some_and(|failed| failed.smallest.attempt.run.ending == Ending::Success);
            if outcome.passed > 0 || has_ended_well || outcome.verdict() == Verdict::TimeLimit {
                return Ok(outcome);
            }
            match tool.defect(&*toolchain, &self.runner, self.checker.problem)? {
                Some(defect) => first_defect = first_defect.or(Some((tool.name, defect))),
                None => return Ok(outcome),
            }
        }
        let info = languages::of(project.main.language).info();
        refuse(|lang| match &first_defect {
            Some((name, defect)) if self.is_confined() => {
                lang.tool_fails_confined(name, inert(defect.say(lang)))
            }
            Some((name, defect)) => lang.tool_fails(name, inert(defect.say(lang)), info.install),
            None => lang.no_tool(info.tools.join(", "), info.install),
        })
    }

    /// The sanitizer's build goes on beside the rest, and is dropped if it is never asked for.
    fn judge_with(&self, builder: Builder, project: &Project, host: Host) -> Result<Outcome> {
        let is_over = AtomicBool::new(false);
        let is_cancelled = &|| is_over.load(Ordering::Relaxed);
        let sanitizing = Builder { is_cancelled, mode: Mode::Sanitized, ..builder };
        let is_wanted = self.sanitizer == Sanitizer::Use && builder.toolchain.has_a_sanitizer();
        let sanitized = is_wanted.then(|| Deferred::new(sanitizing, project));
        thread::scope(|scope| {
            if (host.lanes)() > 1 {
                scope.spawn(|| sanitized.as_ref().map(Deferred::executable));
                // The tests are made while the compiler works.
                scope.spawn(|| self.checker.files());
            }
            let outcome = self.build_and_judge(builder, project, sanitized.as_ref(), host);
            is_over.store(true, Ordering::Relaxed);
            outcome
        })
    }

    fn build_and_judge(
        &self,
        builder: Builder,
        project: &Project,
        sanitized: Option<&Deferred>,
        host: Host,
    ) -> Result<Outcome> {
        match builder.build(project)? {
            Build::Ready(executable) => {
                self.judge(Target::Built { executable: &executable, builder, sanitized }, host)
            }
            Build::Failed(error) => self.judge_failed_build(error, builder, project, host),
        }
    }

    fn judge_failed_build(
        &self,
        error: CompileError,
        builder: Builder,
        project: &Project,
        host: Host,
    ) -> Result<Outcome> {
        let version =
            builder.toolchain.too_old_for(&project.main.code, error.message.say(Lang::En));
        // Work that was built in Visual Studio keeps its verdict, but its winners still count.
        let mut outcome = match &self.portable_build(builder, project)? {
            Some(executable) => {
                let target = Target::Built { executable, builder, sanitized: None };
                self.judge(target, host)?.with_compile_error(error)
            }
            None => Outcome::compile_error(error, self.checker.problem),
        };
        if let Some(version) = version {
            outcome
                .warnings
                .push(Warning::new(WarningKind::OldCompiler, |lang| lang.old_compiler(&version)));
        }
        Ok(outcome)
    }

    fn portable_build(&self, builder: Builder, project: &Project) -> Result<Option<Executable>> {
        let change = languages::of(project.main.language).portability();
        let Some(change) = change.filter(|_| self.checker.needs_format_score()) else {
            return Ok(None);
        };
        let mut sources =
            project.files.iter().filter_map(|file| file.source()).chain([&project.main]);
        if sources.all(|source| change(&source.text) == source.text) {
            return Ok(None);
        }
        Ok(builder.build(&project.rewritten(change))?.executable())
    }
}

messages! {
    no_tool(tools, install) {
        en: "no working tool was found on the PATH ({tools}): install {install}",
        ko: "PATH에서 작동하는 도구({tools})를 찾지 못했습니다. 설치가 필요합니다: {install}"
    }
    tool_fails(tool, message, install) {
        en: "{tool} fails even on an empty program ({message}): install {install}",
        ko: "{tool} 도구가 빈 프로그램에서도 실패합니다({message}). 설치가 필요합니다: {install}"
    }
    tool_fails_confined(tool, message) {
        en: "{tool} fails even on an empty program ({message}); if it works outside euclid, confinement is the cause, and --unconfined turns that off",
        ko: "{tool} 도구가 빈 프로그램에서도 실패합니다({message}). 따로 실행할 때는 잘 된다면 격리 때문이니 --unconfined로 격리 없이 실행할 수 있습니다"
    }
    code_is_not_utf8(name) {
        en: "{name} is not UTF-8, so its code cannot be read; save it as UTF-8 text",
        ko: "{name} 파일이 UTF-8이 아니어서 코드를 읽을 수 없습니다. UTF-8 텍스트로 저장하세요"
    }
    words_are_not_utf8(name, winners) {
        en: "{name} is not UTF-8, so the words that it prints cannot be read; save it as UTF-8. {winners}",
        ko: "{name} 파일이 UTF-8이 아니어서 출력하는 문구를 읽을 수 없습니다. UTF-8로 저장하세요. {winners}"
    }
    winners_were_right() { en: "Every winner was correct.", ko: "승자는 모든 테스트에서 맞았습니다." }
    winners_were_not_right() { en: "Some winners were wrong too.", ko: "승자도 모두 맞지는 않았습니다." }
    old_compiler(version) {
        en: "The program needs {version} or later, but the installed version is older. The program may be correct: install a newer version, and check again.",
        ko: "이 프로그램에는 {version} 이상이 필요한데 설치된 도구는 그보다 오래되었습니다. 코드는 맞을 수도 있으니 새 버전을 설치하고 다시 채점하세요."
    }

}
