//! The order of a report: the verdict, the failing input, one cause, and one next step. Everything
//! else is a detail, which is shown on request.

use super::evidence::{self, command_about, difference, how_it_is_won};
use super::reader::{Confinement, Edits, Length, Reader};
use super::section::{Content, MAX_LINES, Section, quoted, with_lines, with_prose};
use super::{causes, facts, lines, repairs, scale, steps, subtasks};
use crate::check::mistakes::solver::MistakeKind;
use crate::check::outcome::{CompileError, Failed, Finding, Outcome, Verdict};
use crate::check::run::program::Ending;
use crate::judge::format::Case;
use crate::judge::table::Shape;
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::values::SourceLanguage;
use crate::quoting::inert;
use crate::show::layout::TextStyle;
use crate::source::warning::{Warning, WarningKind};

const MAX_COMPILER_LINES: usize = 60;
/// When stderr is all that explains a crash, the summary quotes this much of it.
const STDERR_LINES: usize = 4;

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
    pub fn text(&self, length: Length, style: TextStyle) -> String {
        let Content { parts, details } = self.content(style);
        let part = |part: &Vec<Section>| part.iter().map(|section| section.text(style)).collect();
        let mut texts: Vec<String> = parts.iter().map(part).collect();
        if length == Length::WithDetails {
            texts.extend(details.iter().map(|section| section.text(style)));
        } else if self.outcome.verdict() != Verdict::Accepted {
            texts.push(style.paragraph("", &style.lang.add_details()));
        }
        texts.retain(|text| !text.is_empty());
        texts.join("\n")
    }

    pub fn content(&self, style: TextStyle) -> Content {
        let (outcome, lang) = (self.outcome, style.lang);
        let mut content = match &outcome.finding {
            Finding::Accepted { cases } => self.for_success(*cases, lang),
            Finding::CompileError { error, portable } => {
                self.for_compile_error(error, portable.as_deref(), style)
            }
            Finding::Failed(failed) => self.for_failure(failed, style),
        };
        if let Some(score) = subtasks::section(outcome, self.problem, lang) {
            match self.reader {
                Reader::Terminal { .. } if outcome.failed().is_some() => {
                    content.parts[0].insert(1, with_prose(score.heading.clone(), String::new()));
                    content.details.insert(0, score);
                }
                Reader::Feedback => {}
                _ => content.parts[0].insert(1, score),
            }
        }
        if !matches!(self.reader, Reader::Assessment) {
            content.details.extend(self.about_the_check(lang));
        }
        if let Reader::Terminal { confinement: Confinement::Unavailable, .. } = self.reader {
            content.parts.push(vec![with_prose(String::new(), lang.has_no_landlock())]);
        }
        content.parts.retain(|part| !part.is_empty());
        content
    }

    fn for_success(&self, cases: usize, lang: Lang) -> Content {
        let Problem { format, seed, .. } = self.problem;
        let heading = match self.reader {
            Reader::Terminal { .. } => {
                lang.accepted(cases, self.outcome.passed, format.judge.name, seed)
            }
            Reader::Page | Reader::Assessment | Reader::Feedback => lang.accepted_plainly(cases),
        };
        let verdict = vec![with_prose(heading, String::new())];
        Content { parts: vec![verdict, self.warnings(|_| true, lang)], details: Vec::new() }
    }

    fn for_compile_error(
        &self,
        error: &CompileError,
        portable: Option<&Failed>,
        style: TextStyle,
    ) -> Content {
        let lang = style.lang;
        let mut verdict = vec![with_prose(lang.compile_error(), String::new())];
        match self.outcome.location() {
            Some(location) => verdict.push(lines::at(&location, self.source, lang)),
            None => verdict[0].prose = inert(error.summary.say(lang)),
        }
        let message = quoted(error.message.say(lang), MAX_COMPILER_LINES, lang);
        let mut content = Content {
            parts: vec![verdict, self.warnings(WarningKind::may_explain_a_failure, lang)],
            details: vec![with_lines(lang.compiler_said(), message)],
        };
        content.details.extend(self.warnings(|kind| !kind.may_explain_a_failure(), lang));
        if let Some(failed) = portable {
            let mut parts = self.summary(failed, lang);
            parts[0][0].heading = lang.with_standard_functions(&parts[0][0].heading);
            content.parts.extend(parts);
            content.details.extend(self.details(failed, style));
        }
        content
    }

    fn for_failure(&self, failed: &Failed, style: TextStyle) -> Content {
        let (attempt, lang) = (&failed.smallest.attempt, style.lang);
        if matches!(self.reader, Reader::Assessment) {
            let mut outputs = evidence::outputs(attempt, &self.problem.format, lang);
            outputs.extend(evidence::stderr(&attempt.run, MAX_LINES, lang));
            let parts = vec![self.verdict_and_input(failed, lang), outputs];
            return Content { parts, details: Vec::new() };
        }
        let (mut parts, mut details) = (self.summary(failed, lang), self.details(failed, style));
        parts[1].extend(self.warnings(WarningKind::may_explain_a_failure, lang));
        details.extend(self.warnings(|kind| !kind.may_explain_a_failure(), lang));
        Content { parts, details }
    }

    fn summary(&self, failed: &Failed, lang: Lang) -> Vec<Vec<Section>> {
        let format = &self.problem.format;
        let mut cause = Vec::from_iter(
            causes::main(&failed.diagnosis, &self.reader, lang)
                .or_else(|| facts::for_the_failing_game(failed, lang))
                .or_else(|| scale::hint(failed, format, lang)),
        );
        let run = &failed.smallest.attempt.run;
        let has_crashed = matches!(run.ending, Ending::Exit(_) | Ending::Signal(_));
        if has_crashed && failed.location.is_none() && failed.diagnosis.likely.is_none() {
            cause.extend(evidence::stderr(run, STDERR_LINES, lang));
        }
        cause.extend(lines::of_the_cause(failed, self.source, lang));
        vec![self.verdict_and_input(failed, lang), cause, vec![self.next_step(failed, lang)]]
    }

    fn verdict_and_input(&self, failed: &Failed, lang: Lang) -> Vec<Section> {
        let (attempt, format) = (&failed.smallest.attempt, &self.problem.format);
        let ending = failed.ending_for_verdict();
        let prose = if ending == Ending::Success {
            difference(attempt, format, lang)
        } else if failed.diagnosis.fails_after_the_games {
            Some(lang.fails_after_the_games())
        } else {
            scale::symptom(failed, lang)
        };
        let first = with_prose(verdict_of(ending, self.problem, lang), prose.unwrap_or_default());
        vec![first, evidence::input(&failed.smallest, format, lang)]
    }

    fn next_step(&self, failed: &Failed, lang: Lang) -> Section {
        let format = &self.problem.format;
        let misjudged = self.misjudged(failed);
        let mut section = match (misjudged, &self.reader) {
            _ if !failed.repairs.found.is_empty() => {
                repairs::section(&failed.repairs.found, self.source, &self.reader, lang)
            }
            (Some(case), Reader::Terminal { .. }) => {
                with_prose(lang.next_step(), lang.compare_with_command(command_about(case, format)))
            }
            (Some(_), _) => with_prose(lang.next_step(), lang.compare_by_hand()),
            (None, _) => with_prose(lang.next_step(), lang.fix_and_check_again()),
        };
        section.game = misjudged.and_then(|case| evidence::classic_game(case, format));
        let mut sentences = vec![section.prose];
        if matches!(self.reader, Reader::Terminal { edits: Edits::Shown, .. })
            && failed.repairs.found.is_empty()
        {
            let is_python = self.outcome.language == Some(SourceLanguage::Python);
            sentences.push(if is_python {
                lang.found_no_repair()
            } else {
                lang.repairs_need_python()
            });
        }
        if failed.diagnosis.has_a_second_failure() {
            sentences.push(lang.details_have_another_mistake());
        }
        Section { prose: sentences.join(" ").trim().into(), ..section }
    }

    /// The case of the input shown whose best play would help, if there is one.
    fn misjudged<'f>(&self, failed: &'f Failed) -> Option<&'f Case> {
        let (attempt, diagnosis) = (&failed.smallest.attempt, &failed.diagnosis);
        let is_a_count = self.problem.format.shape() == Shape::Rectangle
            && attempt.run.ending == Ending::Success;
        let has_stopped = attempt.run.ending != Ending::Success && attempt.cases.len() == 1;
        let is_about_the_game = if diagnosis.fails_after_the_games {
            failed.ending_for_verdict() == Ending::Success
        } else {
            attempt.results.is_whole || is_a_count || has_stopped
        };
        let would_help = !diagnosis.has_right_winners && !scale::is_the_cause(failed);
        (is_about_the_game && would_help && !attempt.cases.is_empty()).then(|| attempt.suspect())
    }

    fn details(&self, failed: &Failed, style: TextStyle) -> Vec<Section> {
        let (format, lang, attempt) = (&self.problem.format, style.lang, &failed.smallest.attempt);
        let mut details = causes::details(&failed.diagnosis, &self.reader, lang);
        details.extend(causes::others(&failed.diagnosis, &self.reader, lang));
        details.extend(lines::unproven(failed, self.source, lang));
        details.extend(evidence::outputs(attempt, format, lang));
        // If the line of a crash is quoted, its traceback says nothing more.
        if attempt.run.location.is_none() {
            details.extend(evidence::stderr(&attempt.run, MAX_LINES, lang));
        }
        details.extend(self.steps(failed, style));
        let best_play = self.misjudged(failed);
        details.extend(best_play.and_then(|case| how_it_is_won(case, format, &self.reader, style)));
        if let Some(found) = failed.meaningful_facts() {
            details.extend(facts::all(found, format, lang));
        }
        details
    }

    fn steps(&self, failed: &Failed, style: TextStyle) -> Option<Section> {
        // The steps do not show what is printed, so they cannot explain an output format error.
        let is_about_output = failed.diagnosis.has_right_winners || !failed.stray_lines.is_empty();
        if is_about_output || scale::is_the_cause(failed) {
            return None;
        }
        // A search tries every move, so a poor move among its steps is not a mistake.
        let followed =
            self.misjudged(failed).filter(|_| !failed.diagnosis.has(MistakeKind::TooSlow));
        // A correct method may leave best play too, so a line is blamed only with evidence.
        let repairs = &failed.repairs.found;
        let plays_poorly = repairs.is_empty() && failed.diagnosis.has(MistakeKind::PoorMoves);
        let may_blame = |line| plays_poorly || repairs.iter().any(|repair| repair.line == line);
        let (trace, format) = (failed.trace.as_ref()?, &self.problem.format);
        Some(steps::section(trace, self.source, followed, may_blame, format, style))
    }

    fn warnings(&self, is_wanted: impl Fn(WarningKind) -> bool, lang: Lang) -> Vec<Section> {
        // The lines that matter among a C compiler's warnings are quoted with the failure.
        let is_c = matches!(self.outcome.language, Some(SourceLanguage::C | SourceLanguage::Cpp));
        let is_shown = |warning: &&Warning| {
            is_wanted(warning.kind) && !(is_c && warning.kind == WarningKind::CompilerWarning)
        };
        let shown = match &self.outcome.finding {
            Finding::Accepted { .. } => None,
            Finding::CompileError { .. } => self.outcome.location(),
            Finding::Failed(failed) => failed.location.clone(),
        };
        let warnings = self.outcome.warnings.iter().filter(is_shown);
        warnings.flat_map(|it| lines::warning(it, shown.as_ref(), self.source, lang)).collect()
    }

    fn about_the_check(&self, lang: Lang) -> Option<Section> {
        let (failed, mut notes, mut command) = (self.outcome.failed(), Vec::new(), String::new());
        if let Some(usage) = self.outcome.usage {
            notes.push(lang.slowest_run(format_args!("{:.2}", usage.time.as_secs_f64())));
            notes.extend(usage.memory_bytes.map(|bytes| lang.most_memory(bytes.div_ceil(1 << 20))));
        }
        if failed.is_some_and(|failed| failed.repairs.was_cut_short) {
            notes.push(lang.repair_search_was_cut());
        }
        if let Reader::Terminal { confinement, repeat, .. } = &self.reader {
            if *confinement == Confinement::Off {
                notes.push(lang.not_confined());
            }
            if failed.is_some_and(|failed| failed.has_passed_the_sample) {
                notes.push(lang.judges_may_be_weaker());
            }
            if let (Some(_), Some(repeat)) = (failed, repeat) {
                notes.push(lang.to_repeat());
                command = format!("    {repeat}\n");
            }
        }
        let section = with_prose(lang.about_this_check(), notes.join(" "));
        (!notes.is_empty()).then_some(Section { lines: command, ..section })
    }
}
