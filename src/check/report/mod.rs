//! The outcome of a check, for a person: the cause, the line, the game, and then the rest.

pub mod causes;
pub mod evidence;
pub mod html;
pub mod json;
mod repairs;
pub mod section;
pub mod steps;
pub mod subtasks;
mod words;

use super::mistakes::parity::STEP_PARITY;
use super::mistakes::search::EXHAUSTIVE_SEARCH;
use super::outcome::{CompileError, Failed, Finding, Outcome, Warning};
use super::run::program::{Ending, HelperLine, Location};
use super::run::trial::Attempt;
use crate::judge::format::Case;
use crate::judge::table::Shape;
use crate::language::Lang;
use crate::problem::Problem;
use crate::quoting::inert;
use crate::show::layout::TextStyle;
use causes::{causes, other_faults};
use evidence::{command_about, evidence, how_it_is_won};
use section::{Section, quoted, said, shown};

const MAX_LINES: usize = 12;
const MAX_WARNINGS: usize = 3;
/// At a terminal, a failure ends with the notes on the check and the commands to try.
const GROUPS_AFTER_THE_POINTS: usize = 2;
const MAX_COMPILER_LINES: usize = 60;

#[derive(Debug)]
pub struct Report<'a> {
    pub outcome: &'a Outcome,
    pub problem: &'a Problem,
    /// The text of the main source, if there is one.
    pub source: Option<&'a str>,
    pub reader: Reader,
}

#[derive(Debug)]
pub enum Reader {
    /// With the command that repeats a failure, if there is one.
    AtATerminal { repeat: Option<String>, confinement: Confinement, edits: Edits },
    /// One who reads a page, and is told nothing of the teacher's seed or files.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page makes one"))]
    Student,
    /// The same under assessment, who gets the verdict and the failing input, and no help.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page makes one"))]
    Assessed,
    /// The same on a feedback page, which gives the points by itself.
    Marked,
}

/// Whether a repair's edit is printed. Finding it is the student's to try first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edits {
    HeldBack,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    /// It has been seen to hold on this machine.
    Proven,
    /// It was not asked for.
    Off,
    /// This system has no Landlock.
    Unavailable,
}

impl Report<'_> {
    pub fn text(&self, style: TextStyle) -> String {
        let group =
            |group: &Vec<Section>| group.iter().map(|section| section.text(style)).collect();
        self.sections(style).iter().map(group).collect::<Vec<String>>().join("\n")
    }

    /// In groups that belong together. The first section is the verdict.
    pub fn sections(&self, style: TextStyle) -> Vec<Vec<Section>> {
        let mut groups = match &self.outcome.finding {
            Finding::Accepted { cases } => self.of_success(*cases, style.lang),
            Finding::CompileError(error) => self.of_compile_error(error, style.lang),
            Finding::Failed(failed) if matches!(self.reader, Reader::Assessed) => vec![
                vec![said(
                    Self::verdict_of(&failed.smallest.attempt, self.problem, style.lang),
                    String::new(),
                )],
                evidence(&failed.smallest, &self.problem.format, style.lang),
            ],
            Finding::Failed(failed) => self.of_failure(failed, style),
        };
        // In a page the eye starts at the top, and at a terminal at the end.
        let points = Vec::from_iter(self.subtasks(style.lang));
        if matches!(self.reader, Reader::AtATerminal { .. }) {
            groups.insert(
                self.outcome
                    .failed()
                    .map_or(groups.len(), |_| groups.len() - GROUPS_AFTER_THE_POINTS),
                points,
            );
        } else {
            groups[0].splice(1..1, points);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn of_success(&self, cases: usize, lang: Lang) -> Vec<Vec<Section>> {
        let Problem { format, seed, .. } = self.problem;
        let heading = match self.reader {
            Reader::AtATerminal { .. } => {
                lang.accepted(cases, self.outcome.passed, format.judge.name, seed)
            }
            Reader::Student | Reader::Assessed | Reader::Marked => lang.accepted_plainly(cases),
        };
        [vec![vec![said(heading, self.notes(lang).join(" "))]], self.warnings(None, lang)].concat()
    }

    fn of_compile_error(&self, error: &CompileError, lang: Lang) -> Vec<Vec<Section>> {
        let location = self.outcome.location();
        let location = location.as_ref();
        let mut groups = vec![vec![said(lang.compile_error(), self.notes(lang).join(" "))]];
        groups.extend(self.warnings(location, lang));
        groups.push(Vec::from_iter(location.map(|location| self.line(location, lang))));
        groups.push(vec![shown(
            lang.compiler_said(),
            quoted(error.message.say(lang), MAX_COMPILER_LINES, lang),
        )]);

        groups
    }

    fn of_failure(&self, failed: &Failed, style: TextStyle) -> Vec<Vec<Section>> {
        let (format, lang, attempt) = (&self.problem.format, style.lang, &failed.smallest.attempt);
        let misjudged = self.misjudged();
        let mut notes = self.notes(lang);
        if failed.has_passed_the_sample && matches!(self.reader, Reader::AtATerminal { .. }) {
            notes.push(lang.judges_may_be_weaker());
        }
        let mut groups = vec![
            [
                vec![said(Self::verdict_of(attempt, self.problem, lang), String::new())],
                self.repairs(&failed.repairs, lang),
                self.telling_warnings(failed, lang),
                causes(failed, self.outcome.language, lang),
            ]
            .concat(),
            Vec::from_iter(
                failed
                    .location
                    .as_ref()
                    .filter(|location| !self.is_warned_of(location))
                    .map(|location| self.line(location, lang)),
            ),
            evidence(&failed.smallest, format, lang),
            Vec::from_iter(self.steps(failed, style)),
            Vec::from_iter(misjudged.and_then(|case| how_it_is_won(case, format, style))),
            other_faults(&failed.diagnosis, self.outcome.language, lang),
        ];
        groups.extend(self.warnings(failed.location.as_ref(), lang));
        groups.push(vec![said(lang.about_this_check(), notes.join(" "))]);
        if let Reader::AtATerminal { repeat, .. } = &self.reader {
            let command = |heading, command: &str| shown(heading, format!("  {command}\n"));
            let repeat = repeat.iter().map(|repeat| command(lang.to_repeat(), repeat));
            let why =
                misjudged.map(|case| command(lang.to_see_why(), &command_about(case, format)));
            groups.push(repeat.chain(why).collect());
        }
        groups
    }

    pub fn verdict_of(attempt: &Attempt, problem: &Problem, lang: Lang) -> String {
        match attempt.run.ending {
            Ending::Success => lang.wrong_answer(),
            Ending::Exit(code) => lang.runtime_error(lang.exit_code(code)),
            Ending::Signal(signal) => lang.runtime_error(lang.signal(signal)),
            Ending::ThreadLimit => lang.runtime_error(lang.too_many_threads()),
            Ending::TimeLimit => lang.time_limit(problem.time_limit.as_secs_f64()),
            Ending::Idle => lang.idle(),
            Ending::MemoryLimit => lang.memory_limit(problem.memory_mib),
            Ending::OutputLimit => lang.output_limit(),
            Ending::DiskLimit => lang.disk_limit(),
        }
    }

    /// The case of the input shown whose best play is worth seeing, if there is one.
    pub fn misjudged(&self) -> Option<&Case> {
        let failed = self.outcome.failed()?;
        let attempt = &failed.smallest.attempt;
        let is_a_count = self.problem.format.shape() == Shape::Rectangle
            && attempt.run.ending == Ending::Success;
        let is_wrong = (attempt.results.is_whole || is_a_count) && !attempt.cases.is_empty();
        let has_stopped = attempt.run.ending != Ending::Success && attempt.cases.len() == 1;
        ((is_wrong || has_stopped) && !failed.diagnosis.has_right_winners)
            .then(|| attempt.suspect())
    }

    fn line(&self, location: &Location, lang: Lang) -> Section {
        let text = self.source.and_then(|source| source.lines().nth(location.line - 1));
        let mut lines =
            Vec::from_iter(text.map(|text| format!("{} | {}", location.line, text.trim())));
        if let Some(HelperLine { file, line, text }) = &location.in_a_helper {
            lines.push(format!("{file}:{line} | {}", text.trim()));
        }
        let cause = inert(location.cause.say(lang));
        Section {
            heading: lang.line_heading_of(location.line),
            prose: cause,
            lines: lines.iter().map(|line| quoted(line, 1, lang)).collect(),
            ..Section::default()
        }
    }

    fn steps(&self, failed: &Failed, style: TextStyle) -> Option<Section> {
        // A slip of form is in what is printed, which the steps do not show.
        let trace = failed.trace.as_ref().filter(|_| !failed.diagnosis.has_right_winners)?;
        // A search tries every move, so a poor one among its steps is no fault.
        let is_a_search = failed.diagnosis.mistakes().any(|mistake| mistake == &EXHAUSTIVE_SEARCH);
        let followed = self.misjudged().filter(|_| !is_a_search);
        // A right method may leave best play too, so only a line that is shown to be wrong is blamed for it.
        let takes_the_most = failed.repairs.is_empty()
            && failed.diagnosis.mistakes().any(|mistake| mistake == &STEP_PARITY);
        let may_blame =
            |line| takes_the_most || failed.repairs.iter().any(|repair| repair.line == line);
        Some(steps::section(trace, self.source?, followed, may_blame, &self.problem.format, style))
    }

    /// The line that is proved to be the cause has a section of its own.
    fn telling_warnings(&self, failed: &Failed, lang: Lang) -> Vec<Section> {
        let telling =
            self.outcome.warnings.iter().flat_map(|warning| warning.telling.iter().flatten());
        let section = |location: &Location| {
            let is_the_cause =
                failed.location.as_ref().is_some_and(|cause| cause.line == location.line);
            let heading = if is_the_cause {
                lang.warning_is_the_cause(location.line)
            } else {
                lang.compiler_warns_of(location.line)
            };
            Section { heading, ..self.line(location, lang) }
        };
        telling.take(MAX_WARNINGS).map(section).collect()
    }

    fn is_warned_of(&self, location: &Location) -> bool {
        let mut telling =
            self.outcome.warnings.iter().flat_map(|warning| warning.telling.iter().flatten());
        telling.any(|warned| warned.line == location.line && warned.cause == location.cause)
    }

    /// A warning's line is quoted too, unless it is that of `shown`.
    fn warnings(&self, shown: Option<&Location>, lang: Lang) -> Vec<Vec<Section>> {
        let group = |warning: &Warning| {
            let name: &str = warning.kind.into();
            let lines = warning
                .quoted
                .as_ref()
                .map(|text| quoted(text, 2 * MAX_LINES, lang))
                .unwrap_or_default();
            let mut group = vec![Section {
                lines,
                ..said(lang.warning(name), warning.advice.say(lang).into())
            }];
            let own = warning
                .location
                .as_ref()
                .filter(|own| shown.is_none_or(|shown| shown.cause != own.cause));
            group.extend(own.map(|location| self.line(location, lang)));
            group
        };
        self.outcome
            .warnings
            .iter()
            .filter(|warning| warning.telling.is_none())
            .map(group)
            .collect()
    }

    fn notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(usage) = self.outcome.usage {
            notes.push(lang.slowest_run(format_args!("{:.2}", usage.time.as_secs_f64())));
            notes.extend(usage.memory_bytes.map(|bytes| lang.most_memory(bytes.div_ceil(1 << 20))));
        }
        if let Reader::AtATerminal { confinement, .. } = self.reader {
            match confinement {
                Confinement::Proven => {}
                Confinement::Off => notes.push(lang.not_confined()),
                Confinement::Unavailable => {
                    notes.extend([lang.not_confined(), lang.has_no_landlock()])
                }
            }
        }
        notes
    }
}
