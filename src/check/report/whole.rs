//! The order of a report. It opens with what a student needs, within one screen: the verdict, the
//! game, the cause or else the facts, and the line.

use super::causes::{causes, other_faults};
use super::evidence::{self, command_about, difference, how_it_is_won};
use super::reader::{Confinement, Reader};
use super::section::{Section, quoted, with_lines, with_prose};
use super::{facts, lines, repairs, steps, subtasks};
use crate::check::mistakes::parity::STEP_PARITY;
use crate::check::mistakes::search::EXHAUSTIVE_SEARCH;
use crate::check::outcome::{CompileError, Failed, Finding, Outcome};
use crate::check::run::program::Ending;
use crate::judge::format::Case;
use crate::judge::table::Shape;
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::values::SourceLanguage;
use crate::show::layout::TextStyle;
use crate::source::location::Location;
use crate::source::warning::{Warning, WarningKind};

const MAX_COMPILER_LINES: usize = 60;

/// Sections that belong together. A terminal leaves a blank line between two groups.
pub type Group = Vec<Section>;

#[derive(Debug)]
pub struct Report<'a> {
    pub outcome: &'a Outcome,
    pub problem: &'a Problem,
    /// The text of the main source, which is empty for a command.
    pub source: &'a str,
    pub reader: Reader,
}

pub fn verdict_of(ending: Ending, problem: &Problem, lang: Lang) -> String {
    match ending {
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

impl Report<'_> {
    pub fn text(&self, style: TextStyle) -> String {
        let group = |group: &Group| group.iter().map(|section| section.text(style)).collect();
        let mut groups: Vec<String> = self.sections(style).iter().map(group).collect();
        groups.retain(|text| !text.is_empty());
        groups.join("\n")
    }

    /// The first section is the verdict.
    pub fn sections(&self, style: TextStyle) -> Vec<Group> {
        let (outcome, lang) = (self.outcome, style.lang);
        let mut groups = match &outcome.finding {
            Finding::Accepted { cases } => self.of_success(*cases, lang),
            Finding::CompileError { error, portable } => {
                self.of_compile_error(error, portable.as_deref(), style)
            }
            Finding::Failed(failed) => self.of_failure(failed, style),
        };
        let points = subtasks::section(outcome, self.problem, lang);
        match self.reader {
            Reader::AtATerminal { .. } => groups.push(Vec::from_iter(points)),
            Reader::Student | Reader::Assessed => drop(groups[0].splice(1..1, points)),
            Reader::Marked => {}
        }
        if let Finding::Failed(failed) = &outcome.finding {
            groups.extend(self.closing(failed, lang));
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn of_success(&self, cases: usize, lang: Lang) -> Vec<Group> {
        let Problem { format, seed, .. } = self.problem;
        let heading = match self.reader {
            Reader::AtATerminal { .. } => {
                lang.accepted(cases, self.outcome.passed, format.judge.name, seed)
            }
            Reader::Student | Reader::Assessed | Reader::Marked => lang.accepted_plainly(cases),
        };
        [vec![vec![with_prose(heading, self.notes(lang).join(" "))]], self.warnings(None, lang)]
            .concat()
    }

    fn of_compile_error(
        &self,
        error: &CompileError,
        portable: Option<&Failed>,
        style: TextStyle,
    ) -> Vec<Group> {
        let (location, lang) = (self.outcome.location(), style.lang);
        let mut groups = vec![vec![with_prose(lang.compile_error(), self.notes(lang).join(" "))]];
        groups.extend(self.warnings(location.as_ref(), lang));
        groups.push(Vec::from_iter(location.map(|at| lines::at(&at, self.source, lang))));
        if let Some(failed) = portable {
            let mut findings = self.findings(failed, style);
            findings[0][0].heading = lang.with_standard_functions(&findings[0][0].heading);
            groups.extend(findings);
        }
        let message = quoted(error.message.say(lang), MAX_COMPILER_LINES, lang);
        groups.push(vec![with_lines(lang.compiler_said(), message)]);
        groups
    }

    fn of_failure(&self, failed: &Failed, style: TextStyle) -> Vec<Group> {
        let (attempt, lang) = (&failed.smallest.attempt, style.lang);
        if matches!(self.reader, Reader::Assessed) {
            let mut outputs = evidence::outputs(attempt, &self.problem.format, lang);
            outputs.extend(evidence::stderr(&attempt.run, lang));
            return vec![self.verdict_and_input(failed, lang), outputs];
        }
        [self.findings(failed, style), self.warnings(failed.location.as_ref(), lang)].concat()
    }

    fn findings(&self, failed: &Failed, style: TextStyle) -> Vec<Group> {
        let (format, lang, attempt) = (&self.problem.format, style.lang, &failed.smallest.attempt);
        let repairs = repairs::sections(&failed.repairs.found, self.source, &self.reader, lang);
        let (first_repair, other_repairs) = repairs.split_at(repairs.len().min(1));
        let facts = failed.meaningful_facts().map(|found| facts::sections(found, format, lang));
        let mut outputs = evidence::outputs(attempt, format, lang);
        // Where the line of a crash is quoted, its traceback says nothing more.
        if attempt.run.location.is_none() {
            outputs.extend(evidence::stderr(&attempt.run, lang));
        }
        vec![
            self.verdict_and_input(failed, lang),
            causes(failed, &self.reader, lang),
            [&lines::of_a_failure(failed, self.source, lang), first_repair].concat(),
            other_faults(failed, &self.reader, lang),
            facts.unwrap_or_default(),
            other_repairs.to_vec(),
            outputs,
            Vec::from_iter(self.steps(failed, style)),
            Vec::from_iter(self.best_play(failed, style)),
        ]
    }

    fn verdict_and_input(&self, failed: &Failed, lang: Lang) -> Group {
        let (attempt, format) = (&failed.smallest.attempt, &self.problem.format);
        let ending = failed.ending_on_its_games();
        let prose = if ending == Ending::Success {
            difference(attempt, format, lang)
        } else {
            failed.diagnosis.fails_after_the_games.then(|| lang.fails_after_the_games())
        };
        let first = with_prose(verdict_of(ending, self.problem, lang), prose.unwrap_or_default());
        vec![first, evidence::input(&failed.smallest, format, lang)]
    }

    /// The case of the input shown whose best play is worth seeing, if there is one.
    pub fn misjudged(&self) -> Option<&Case> {
        let failed = self.outcome.failed()?;
        let (attempt, diagnosis) = (&failed.smallest.attempt, &failed.diagnosis);
        let is_a_count = self.problem.format.shape() == Shape::Rectangle
            && attempt.run.ending == Ending::Success;
        let is_wrong = attempt.results.is_whole || is_a_count;
        let has_stopped = attempt.run.ending != Ending::Success && attempt.cases.len() == 1;
        let is_of_the_game = if diagnosis.fails_after_the_games {
            failed.ending_on_its_games() == Ending::Success
        } else {
            is_wrong || has_stopped
        };
        (is_of_the_game && !attempt.cases.is_empty() && !diagnosis.has_right_winners)
            .then(|| attempt.suspect())
    }

    /// The facts, or a line that is shown to be the cause, make the table needless where the reader
    /// can ask for it. Only a feedback page has no link or command that explains the game.
    fn best_play(&self, failed: &Failed, style: TextStyle) -> Option<Section> {
        let section = how_it_is_won(self.misjudged()?, &self.problem.format, style)?;
        let is_explained = failed.meaningful_facts().is_some() || failed.location.is_some();
        if is_explained && !matches!(self.reader, Reader::Marked) {
            return Some(Section { game: section.game, ..Section::default() });
        }
        Some(section)
    }

    fn steps(&self, failed: &Failed, style: TextStyle) -> Option<Section> {
        // A slip of form is in what is printed, which the steps do not show.
        let is_of_form = failed.diagnosis.has_right_winners || !failed.stray_lines.is_empty();
        let trace = failed.trace.as_ref().filter(|_| !is_of_form)?;
        let has = |sought| failed.diagnosis.mistakes().any(|mistake| mistake == sought);
        // A search tries every move, so a poor one among its steps is no fault.
        let followed = self.misjudged().filter(|_| !has(&EXHAUSTIVE_SEARCH));
        // A right method may leave best play too, so only a line that is shown to be wrong is blamed for it.
        let repairs = &failed.repairs.found;
        let takes_the_most = repairs.is_empty() && has(&STEP_PARITY);
        let may_blame = |line| takes_the_most || repairs.iter().any(|repair| repair.line == line);
        let section =
            steps::section(trace, self.source, followed, may_blame, &self.problem.format, style);
        // A terminal cannot fold the steps away, so beside the facts they stay only if they blame a line.
        let blames_a_line = section.steps.iter().flatten().any(|step| step.has_parted);
        let is_needless = matches!(self.reader, Reader::AtATerminal { .. })
            && failed.meaningful_facts().is_some()
            && !blames_a_line;
        (!is_needless).then_some(section)
    }

    fn warnings(&self, shown: Option<&Location>, lang: Lang) -> Vec<Group> {
        // Of what a compiler of C says, the lines that matter are quoted with the failure.
        let is_c = matches!(self.outcome.language, Some(SourceLanguage::C | SourceLanguage::Cpp));
        let is_told = |warning: &&Warning| !is_c || warning.kind != WarningKind::CompilerWarning;
        let warnings = self.outcome.warnings.iter().filter(is_told);
        warnings.map(|warning| lines::warning(warning, shown, self.source, lang)).collect()
    }

    /// The notes on the check, and at a terminal the commands to try.
    fn closing(&self, failed: &Failed, lang: Lang) -> Vec<Group> {
        let mut notes = self.notes(lang);
        notes.extend(failed.repairs.was_cut_short.then(|| lang.repair_search_was_cut()));
        let mut commands = Vec::new();
        match &self.reader {
            Reader::Assessed => return Vec::new(),
            Reader::Student | Reader::Marked => {}
            Reader::AtATerminal { repeat, .. } => {
                notes.extend(failed.has_passed_the_sample.then(|| lang.judges_may_be_weaker()));
                let command =
                    |heading, command: &str| with_lines(heading, format!("  {command}\n"));
                commands.extend(repeat.iter().map(|repeat| command(lang.to_repeat(), repeat)));
                let mut examples = failed.meaningful_facts().into_iter().flat_map(|it| it.tallies);
                let example = examples.find_map(|tally| tally.example).map(Case::game);
                if let Some(case) = self.misjudged().or(example.as_ref()) {
                    let why = command_about(case, &self.problem.format);
                    commands.push(command(lang.to_see_why(), &why));
                }
            }
        }
        vec![[vec![with_prose(lang.about_this_check(), notes.join(" "))], commands].concat()]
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
