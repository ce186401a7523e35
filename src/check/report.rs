//! The outcome of a check, for a person or as JSON.

use super::format::{Case, Shape};
use super::numbers::position;
use super::shrink::Search;
use super::trial::{Failure, Verdict};
use super::{Outcome, Settings};
use crate::cli::process::runner::Ending;
use crate::excerpt::clipped;
use crate::show::explanation::{Explanation, best_play};
use crate::show::layout::{Abridged, Look};
use crate::show::quoting::inert;
use crate::show::text::Lang;

const MAX_LINES: usize = 12;
const MAX_COMPILER_LINES: usize = 60;
const MAX_LINE_CHARS: usize = 200;
/// How much more than the right output the JSON keeps of what a program printed.
const MAX_EXTRA_CHARS: usize = 4096;

/// `repeat` gives the command that repeats a failing input.
pub fn text(
    outcome: &Outcome,
    settings: &Settings,
    look: Look,
    repeat: impl Fn(&str) -> String,
) -> String {
    let lang = settings.lang;
    let (failure, mistake, search) = match outcome {
        Outcome::Accepted { cases, runs } => {
            return look.bold(lang.accepted(cases, runs, settings.format.0.name, settings.seed))
                + "\n";
        }
        Outcome::CompileError { message } => {
            return format!(
                "{}\n\n{}",
                look.bold(lang.compile_error()),
                quoted(message, MAX_COMPILER_LINES, lang)
            );
        }
        Outcome::Failed { failure, mistake, search } => (failure, mistake, search),
    };
    let verdict = match failure.ending {
        Ending::Success => lang.wrong_answer(),
        Ending::Crash(status) => lang.runtime_error(status),
        Ending::TimeLimit => lang.time_limit(settings.time_limit.as_secs_f64()),
        Ending::OutputLimit => lang.output_limit(),
    };
    let section = |heading: String, body: String| format!("{}\n{body}", look.bold(heading));
    let block = |heading: String, text: &str| section(heading, quoted(text, MAX_LINES, lang));
    let mut evidence = block(lang.smallest_input(), &failure.input)
        + &block(lang.expected(), &failure.expected)
        + &block(lang.got(), &failure.got);
    if !failure.stderr.trim().is_empty() {
        evidence += &block(lang.on_stderr(), &failure.stderr);
    }
    let mut parts = vec![look.bold(verdict) + "\n", evidence];
    parts.extend(
        (*search == Search::OutOfBudget).then(|| look.paragraph("", &lang.out_of_budget())),
    );
    parts.extend(how_it_is_won(failure, settings, look));
    parts.extend(mistake.map(|mistake| {
        section(lang.likely_mistake(mistake.name), look.paragraph("  ", lang.say(mistake.advice)))
    }));
    parts.push(section(lang.to_repeat(), format!("  {}\n", repeat(&failure.input))));
    parts.join("\n")
}

fn how_it_is_won(
    failure: &Failure,
    &Settings { format, lang, .. }: &Settings,
    look: Look,
) -> Option<String> {
    let Case(pairs) = failure.suspect();
    let boards: Vec<_> = pairs.iter().copied().map(position).collect();
    match format.shape() {
        Shape::Game => {
            let explanation = Explanation::new(boards[0].clone());
            let heading = look.bold(lang.line_heading(lang.player(explanation.winner)));
            Some(format!("{heading}\n{}", best_play(&explanation, look)))
        }
        Shape::Sum => Some(look.paragraph(
            "",
            &match format.0.rules.sum_winning_moves(&boards).first() {
                Some((index, best)) => {
                    lang.winning_sum_move(index + 1, &best.multiple, &best.leaves)
                }
                None => lang.lost_sum(),
            },
        )),
        Shape::Rectangle => None,
    }
}

/// Someone else's lines, indented, made inert, and cut to size.
fn quoted(text: &str, most_lines: usize, lang: Lang) -> String {
    let shown = Abridged::new(text.lines(), most_lines);
    let lines =
        shown.kept.iter().map(|line| inert(&clipped(line, MAX_LINE_CHARS).replace('\t', "    ")));
    let mut lines = shown.with_gap(lines.collect(), |count| lang.lines_left_out(count));
    lines.extend(lines.is_empty().then(|| lang.nothing()));
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

#[derive(serde::Serialize)]
pub struct Json<'a> {
    verdict: Verdict,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    got: Option<String>,
    likely_mistake: Option<&'static str>,
    /// What the compiler said, or the program on stderr.
    message: Option<&'a str>,
    repeat: Option<String>,
    judge: &'static str,
    seed: String,
}

impl<'a> Json<'a> {
    pub fn new(outcome: &'a Outcome, settings: &Settings, repeat: impl Fn(&str) -> String) -> Self {
        let accepted = Self {
            verdict: Verdict::Accepted,
            input: None,
            expected: None,
            got: None,
            likely_mistake: None,
            message: None,
            repeat: None,
            judge: settings.format.0.name,
            seed: settings.seed.to_string(),
        };
        match outcome {
            Outcome::Accepted { .. } => accepted,
            Outcome::CompileError { message } => {
                Self { verdict: Verdict::CompileError, message: Some(message), ..accepted }
            }
            Outcome::Failed { failure, mistake, .. } => Self {
                verdict: failure.verdict(),
                input: Some(&failure.input),
                expected: Some(&failure.expected),
                got: Some(clipped(&failure.got, failure.expected.len() + MAX_EXTRA_CHARS)),
                likely_mistake: mistake.map(|mistake| mistake.name),
                message: Some(&*failure.stderr).filter(|text| !text.is_empty()),
                repeat: Some(repeat(&failure.input)),
                ..accepted
            },
        }
    }
}
