//! `euclid check`: judge a program and report.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use super::path_word;
use crate::check::cases::test_set::TestFile;
use crate::check::program::Stage;
use crate::check::report::Report;
use crate::check::{self, Extent, Finding, Outcome, Settings, Verdict, Warning, coverage};
use crate::cli::args::{Check, RunOptions};
use crate::cli::process::build::{Build, Site, Source};
use crate::cli::process::runner::{Launch, Process, Workshop};
use crate::cli::{terminal, test_files};
use crate::show::layout::Look;
use crate::show::quoting::shell_word;
use crate::system::cores;
use crate::system::interrupts::Interrupts;
use crate::trouble::{Result, refuse};

pub fn run(args: &Check, look: Look) -> Result<ExitCode> {
    let candidate = match &args.source {
        Some(path) if path.is_dir() => return refuse(|lang| lang.use_grade(path_word(path))),
        Some(path) => Candidate::Source(path),
        None => Candidate::Command(&args.command),
    };
    let (exam, lang) = (Exam::new(&args.run)?, look.lang);
    let outcome = {
        let progress = ProgressBar::new_spinner()
            .with_message(lang.building())
            .with_finish(ProgressFinish::AndClear);
        if !progress.is_hidden() {
            progress.enable_steady_tick(Duration::from_millis(100));
        }
        let on_stage = |stage| progress.set_message(Stage::say(stage, lang));
        exam.judge(candidate, Extent::FirstFailure, &Interrupts::catch()?, &on_stage)?
    };
    let report = exam.report(candidate, &outcome);
    let printed = if args.json {
        terminal::print_json(&report.json())
    } else {
        terminal::print(report.text(look))
    };
    terminal::whoever_listens(printed)?;
    Ok(ExitCode::from(u8::from(outcome.verdict() != Verdict::Accepted)))
}

#[derive(Clone, Copy)]
pub enum Candidate<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

/// What every program of a check, or of a class, is put through.
pub struct Exam<'a> {
    options: &'a RunOptions,
    pub settings: Settings,
    ours: Vec<TestFile>,
    theirs: Option<Vec<TestFile>>,
}

impl<'a> Exam<'a> {
    pub fn new(options: &'a RunOptions) -> Result<Self> {
        let settings = options.settings()?;
        let theirs = options.tests.as_ref().map(|path| test_files::read(path, &settings.format));
        Ok(Self {
            options,
            settings,
            theirs: theirs.transpose()?,
            ours: coverage::test_set(&settings),
        })
    }

    pub fn files(&self) -> &[TestFile] {
        self.theirs.as_ref().unwrap_or(&self.ours)
    }

    pub fn judge(
        &self,
        candidate: Candidate,
        extent: Extent,
        interrupts: &Interrupts,
        on_stage: &(dyn Fn(Stage) + Sync),
    ) -> Result<Outcome> {
        let workshop = Workshop::new(interrupts, self.options.memory_mib())?;
        let site = Site::of(self.options.cases.variation.judge.named().name);
        let (build, mut warnings) = match candidate {
            Candidate::Command(words) => (Build::Ready(Launch::command(words), None), Vec::new()),
            Candidate::Source(path) => {
                let source = Source::read(path)?;
                (source.build(&workshop, site)?, source.warnings(site))
            }
        };
        let outcome = match build {
            Build::Failed(message) => Outcome::compile_error(message),
            Build::Ready(launch, warned) => {
                // A class already has a program on each core.
                let lanes = if extent == Extent::EveryFile { 1 } else { cores() };
                let program = Process { workshop: &workshop, launch, lanes, on_stage };
                let judging =
                    check::judge(&program, &self.settings, self.files(), &self.ours, extent);
                let outcome = pollster::block_on(judging)?;
                warnings.extend(
                    warned
                        .filter(|_| outcome.verdict() != Verdict::Accepted)
                        .map(Warning::Compiler),
                );
                outcome
            }
        };
        Ok(Outcome { warnings, ..outcome })
    }

    pub fn report<'r>(&'r self, candidate: Candidate, outcome: &'r Outcome) -> Report<'r> {
        let repeat = match &outcome.finding {
            Finding::Failed { failure, .. } => {
                Some(self.repeat(candidate, &self.settings.format.input(&failure.cases)))
            }
            Finding::Accepted { .. } | Finding::CompileError { .. } => None,
        };
        Report { outcome, settings: &self.settings, repeat }
    }

    /// A short input goes straight to a command. Otherwise the same check finds the same input.
    fn repeat(&self, candidate: Candidate, input: &str) -> String {
        let quoted = |words: &[OsString]| {
            words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
        };
        let program = match candidate {
            Candidate::Command(words) if input.len() <= 200 && cfg!(unix) => {
                return format!("printf '{}' | {}", input.replace('\n', "\\n"), quoted(words));
            }
            Candidate::Command(words) => format!("-- {}", quoted(words)),
            Candidate::Source(path) => path_word(path),
        };
        let RunOptions { cases, time_limit, memory_limit, tests } = self.options;
        let (variation, judge) = (&cases.variation, &cases.variation.judge);
        let words =
            judge.words.as_ref().map(|words| words.iter().map(OsString::from).collect::<Vec<_>>());
        let options = [
            Some(format!("--seed {}", cases.seed)),
            judge.judge.map(|judge| format!("--judge {}", judge.name)),
            words.map(|words| format!("--words {}", quoted(&words))),
            judge.rules.rules.map(|set| format!("--rules {set}")),
            judge.rules.misere.then(|| "--misere".into()),
            variation.max_number.map(|most| format!("--max-number {most}")),
            variation.max_games.map(|most| format!("--max-games {most}")),
            time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())),
            memory_limit.map(|limit| format!("--memory-limit {limit}")),
            tests.as_deref().map(|path| format!("--tests {}", path_word(path))),
        ];
        format!(
            "euclid check {} {program}",
            options.into_iter().flatten().collect::<Vec<_>>().join(" ")
        )
    }
}
