//! The outcome of a check, for a person or as JSON.

use serde::Serialize;

use super::mistakes::{Diagnosis, Figure, Mistake};
use super::program::Ending;
use super::search::reading::lines;
use super::search::shrink::Search;
use super::search::trial::Attempt;
use super::{Finding, Outcome, Settings, Warning};
use crate::excerpt::clipped;
use crate::judge::format::{Case, Format, position};
use crate::judge::table::Shape;
use crate::language::Lang;
use crate::show::explanation::{best_line, play_table};
use crate::show::layout::{Abridged, Look};
use crate::show::quoting::inert;
use crate::{Play, Rules};

const MAX_LINES: usize = 12;
const MAX_COMPILER_LINES: usize = 60;
const MAX_LINE_CHARS: usize = 200;
/// How much more than the right output the JSON keeps of what a program printed.
const MAX_EXTRA_CHARS: usize = 4096;

/// A heading, then sentences, then lines that are shown as they are. Any may be empty.
#[derive(Default, Serialize)]
pub struct Section {
    pub heading: String,
    pub prose: String,
    pub lines: String,
    /// The numbers of a game that there is more to learn about.
    pub game: Option<[String; 2]>,
}

pub fn said(heading: String, prose: String) -> Section {
    Section { heading, prose, ..Section::default() }
}

pub fn shown(heading: String, lines: String) -> Section {
    Section { heading, lines, ..Section::default() }
}

pub struct Report<'a> {
    pub outcome: &'a Outcome,
    pub settings: &'a Settings,
    /// The command that repeats a failure, where there is a command line.
    pub repeat: Option<String>,
}

impl Report<'_> {
    pub fn text(&self, look: Look) -> String {
        let text = |section: &Section| {
            let prose = (!section.prose.is_empty()).then(|| look.paragraph("  ", &section.prose));
            look.heading(&section.heading) + &prose.unwrap_or_default() + &section.lines
        };
        let groups = self.sections(look);
        groups
            .iter()
            .map(|group| group.iter().map(text).collect())
            .collect::<Vec<String>>()
            .join("\n")
    }

    /// In groups that belong together. The first section is the verdict.
    pub fn sections(&self, look: Look) -> Vec<Vec<Section>> {
        let (Settings { format, seed, time_limit }, lang) = (self.settings, look.lang);
        let usage = self.outcome.usage.map(|usage| {
            let seconds = format!("{:.2}", usage.time.as_secs_f64());
            match usage.memory_bytes {
                Some(bytes) => lang.time_and_memory(seconds, bytes.div_ceil(1 << 20)),
                None => lang.time_alone(seconds),
            }
        });
        let warnings =
            self.outcome.warnings.iter().map(|warning| vec![warning_section(warning, lang)]);
        let (failure, search, diagnosis) = match &self.outcome.finding {
            Finding::Accepted { cases } => {
                let heading = lang.accepted(cases, self.outcome.passed, format.judge.name, seed);
                return [vec![said(heading, usage.unwrap_or_default())]]
                    .into_iter()
                    .chain(warnings)
                    .collect();
            }
            Finding::CompileError { message } => {
                let message =
                    shown(lang.compiler_said(), quoted(message, MAX_COMPILER_LINES, lang));
                let verdict = said(lang.compile_error(), String::new());
                return [vec![verdict]]
                    .into_iter()
                    .chain(warnings)
                    .chain([vec![message]])
                    .collect();
            }
            Finding::Failed { failure, search, diagnosis } => (failure, search, diagnosis.as_ref()),
        };
        let verdict = match failure.run.ending {
            Ending::Success => lang.wrong_answer(),
            Ending::Exit(code) => lang.runtime_error(lang.exit_code(code)),
            Ending::Signal(signal) => lang.runtime_error(lang.signal(signal)),
            Ending::TimeLimit => lang.time_limit(time_limit.as_secs_f64()),
            Ending::Idle => lang.idle(),
            Ending::MemoryLimit => lang.memory_limit(),
            Ending::OutputLimit => lang.output_limit(),
        };
        let mut groups = vec![vec![said(verdict, String::new())]];
        groups[0].extend(diagnosis.map(|diagnosis| cause(diagnosis, format, lang)));
        groups.extend(warnings);
        groups.push(evidence(failure, *search, format, lang));
        let hidden = diagnosis.and_then(|diagnosis| diagnosis.shown_by.as_ref());
        let misjudged = hidden.or_else(|| {
            let is_about_form = diagnosis.is_some_and(|found| found.mistake >= Mistake::NoOutput);
            let is_wrong = failure.marks.is_whole || format.shape() == Shape::Rectangle;
            let is_wrong = is_wrong && failure.run.ending == Ending::Success && !is_about_form;
            (is_wrong && !failure.cases.is_empty()).then(|| failure.suspect())
        });
        groups.extend(
            misjudged.and_then(|case| how_it_is_won(case, format, look)).map(|it| vec![it]),
        );
        let notes = [usage.unwrap_or_default(), lang.judges_may_be_weaker()].join(" ");
        groups.push(vec![said(lang.about_this_check(), notes.trim_start().into())]);
        let command = |heading, command: &str| shown(heading, format!("  {command}\n"));
        let repeat = self.repeat.iter().map(|repeat| command(lang.to_repeat(), repeat));
        let why = misjudged.map(|case| command(lang.to_see_why(), &command_about(case, format)));
        groups.extend(
            Some(repeat.chain(why).collect())
                .filter(|it: &Vec<_>| self.repeat.is_some() && !it.is_empty()),
        );
        groups
    }

    pub fn json(&self) -> Json {
        let (Settings { format, seed, .. }, usage) = (self.settings, self.outcome.usage);
        let warnings = &self.outcome.warnings;
        let mut json = Json {
            verdict: self.outcome.verdict().name(),
            likely_mistake: self.outcome.diagnosis().map(|diagnosis| diagnosis.mistake.name()),
            judge: format.judge.name,
            seed: seed.to_string(),
            seconds: usage.map(|usage| usage.time.as_millis() as f64 / 1000.0),
            mib: usage
                .and_then(|usage| usage.memory_bytes)
                .map(|bytes| ((10 * bytes) >> 20) as f64 / 10.0),
            warnings: warnings.iter().map(warning_name).collect(),
            compiler_warnings: warnings.iter().find_map(|warning| match warning {
                Warning::Compiler(said) => Some(said.clone()),
                _ => None,
            }),
            ..Json::default()
        };
        match &self.outcome.finding {
            Finding::Accepted { .. } => {}
            Finding::CompileError { message } => json.message = Some(message.clone()),
            Finding::Failed { failure: Attempt { cases, run, .. }, .. } => {
                let expected = format.answers(cases);
                json.input = Some(format.input(cases));
                json.got = Some(clipped(&run.stdout, expected.len() + MAX_EXTRA_CHARS));
                json.expected = Some(expected);
                json.message = Some(run.stderr.clone()).filter(|text| !text.is_empty());
                json.repeat = self.repeat.clone();
            }
        }
        json
    }
}

#[derive(Default, Serialize)]
pub struct Json {
    pub verdict: &'static str,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub likely_mistake: Option<&'static str>,
    /// What the compiler said, or the program on stderr.
    pub message: Option<String>,
    pub repeat: Option<String>,
    pub judge: &'static str,
    pub seed: String,
    pub seconds: Option<f64>,
    pub mib: Option<f64>,
    pub warnings: Vec<&'static str>,
    pub compiler_warnings: Option<String>,
}

fn warning_name(warning: &Warning) -> &'static str {
    match warning {
        Warning::JavaMain => "java-main",
        Warning::WindowsOnly(_) => "windows-only",
        Warning::Python2 => "python-2",
        Warning::Compiler(_) => "compiler-warning",
    }
}

fn warning_section(warning: &Warning, lang: Lang) -> Section {
    let heading = lang.warning(warning_name(warning));
    match warning {
        Warning::JavaMain => said(heading, lang.java_main()),
        Warning::WindowsOnly(word) => said(heading, lang.windows_only(inert(word))),
        Warning::Python2 => said(heading, lang.python_2()),
        Warning::Compiler(text) => Section {
            heading,
            prose: lang.compiler_warned(),
            lines: quoted(text, 2 * MAX_LINES, lang),
            game: None,
        },
    }
}

pub fn cause(
    Diagnosis { mistake, figure, shown_by }: &Diagnosis,
    format: &Format,
    lang: Lang,
) -> Section {
    use super::mistakes::solver::Choice;
    let mut sentences = Vec::from_iter(figure.as_ref().map(|figure| match figure {
        Figure::Phi(phi) => lang.as_if_phi(phi),
        Figure::Steps(steps) => lang.wrong_from_steps(steps),
        Figure::PhiOrSteps(phi, steps) => lang.phi_or_steps(phi, steps),
        Figure::Bits(bits) => lang.fails_from_bits(bits),
        Figure::Bound(bound) => lang.fails_from_bound(bound),
        Figure::Choice(Choice::Quotient(least)) => lang.needs_quotient(least),
        Figure::Choice(Choice::MoreThanTwice) => lang.needs_more_than_twice(),
        Figure::Judge(name) => lang.words_of_judge(name),
        Figure::Words(words) => {
            let each = words
                .iter()
                .map(|(own, meant)| lang.prints_for(inert(&clipped(own, 40)), inert(meant)));
            each.collect::<Vec<_>>().join(" ")
        }
    }));
    let has_both_readings = matches!(figure, Some(Figure::PhiOrSteps(..)));
    sentences.extend((!has_both_readings).then(|| lang.advice(*mistake, format.judge.rules)));
    sentences.extend(shown_by.as_ref().map(|Case(pairs)| lang.another_fault(position(pairs[0]))));
    said(lang.likely_mistake(mistake), sentences.join(" "))
}

fn evidence(failure: &Attempt, search: Search, format: &Format, lang: Lang) -> Vec<Section> {
    let Attempt { cases, run, .. } = failure;
    let block = |heading: String, text: &str| shown(heading, quoted(text, MAX_LINES, lang));
    let expected = format.answers(cases);
    let mut notes = Vec::from_iter(match search {
        Search::Complete => None,
        Search::OutOfBudget => Some(lang.out_of_budget()),
        Search::Gradual => Some(lang.gradual()),
    });
    notes.extend(
        (cases.len() > 2 && failure.is_of_one_case()).then(|| lang.one_case_repeated(cases.len())),
    );
    let mut sections = vec![
        Section { prose: notes.join(" "), ..block(lang.smallest_input(), &format.input(cases)) },
        block(lang.expected(), &expected),
        block(lang.got(), &run.stdout),
    ];
    sections
        .extend((run.ending == Ending::Success).then(|| difference(&expected, &run.stdout, lang)));
    if !run.stderr.trim().is_empty() {
        let earlier = run.stderr.lines().count().saturating_sub(MAX_LINES);
        let end: Vec<&str> = run.stderr.lines().skip(earlier).collect();
        let heading = if earlier > 0 { lang.end_of_stderr() } else { lang.on_stderr() };
        sections.push(block(heading, &end.join("\n")));
    }
    sections
}

/// The first line in which two outputs differ.
pub fn difference(expected: &str, got: &str, lang: Lang) -> Section {
    let same = lines(expected).zip(lines(got)).take_while(|(ours, theirs)| ours == theirs).count();
    let [ours, theirs] = [expected, got].map(|text| {
        lines(text)
            .nth(same)
            .map_or(lang.no_line(), |line| format!("\"{}\"", inert(&clipped(line, 60))))
    });
    said(lang.line_differs(same + 1), lang.expected_but_got(ours, theirs))
}

pub fn how_it_is_won(Case(pairs): &Case, format: &Format, look: Look) -> Option<Section> {
    let (rules, lang) = (format.judge.rules, look.lang);
    let boards: Vec<_> = pairs.iter().copied().map(position).collect();
    let winner = || lang.player(format.winner(pairs));
    match format.shape() {
        Shape::Game => Some(Section {
            heading: lang.best_play_from(&boards[0], winner()),
            prose: if rules.is_over(&boards[0]) {
                lang.already_over(&boards[0])
            } else {
                String::new()
            },
            lines: play_table(&best_line(rules, &boards[0]), look),
            game: (rules == Rules::CLASSIC).then(|| pairs[0].map(|number| number.to_string())),
        }),
        Shape::Sum => {
            let best = rules.sum_winning_moves(&boards).into_iter().next();
            let advice = best
                .map(|(index, best)| lang.winning_sum_move(index + 1, best.multiple, best.leaves));
            let boards: Vec<_> = boards.iter().map(ToString::to_string).collect();
            let heading = lang.best_play_from(clipped(&boards.join(" "), 40), winner());
            Some(said(heading, advice.unwrap_or_default()))
        }
        Shape::Rectangle => None,
    }
}

/// The command that says most about a case.
fn command_about(Case(pairs): &Case, format: &Format) -> String {
    let rules = format.judge.rules;
    let (name, between) = match format.shape() {
        Shape::Game if rules == Rules::CLASSIC => ("explain", ' '),
        Shape::Game => ("play", ' '),
        Shape::Sum => ("sum", ' '),
        Shape::Rectangle => ("count", '-'),
    };
    let mut words = vec![format!("euclid {name}")];
    words.extend(pairs.iter().map(|[a, b]| format!("{a}{between}{b}")));
    words.extend((rules.set != Rules::CLASSIC.set).then(|| format!("--rules {}", rules.set)));
    words.extend((rules.play == Play::Misere).then(|| "--misere".into()));
    words.join(" ")
}

/// Someone else's lines, indented, made inert, and cut to size.
pub fn quoted(text: &str, most_lines: usize, lang: Lang) -> String {
    let shown = Abridged::new(text.lines(), most_lines);
    let lines =
        shown.kept.iter().map(|line| inert(&clipped(line, MAX_LINE_CHARS).replace('\t', "    ")));
    let mut lines = shown.with_gap(lines.collect(), |count| lang.lines_left_out(count));
    lines.extend(lines.is_empty().then(|| lang.nothing()));
    lines.iter().map(|line| format!("  {line}\n")).collect()
}
