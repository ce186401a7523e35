//! From a failing game to a line of the program, by running it in the other ways that it offers.

use std::collections::BTreeSet;
use std::time::Duration;

use super::run::program::{Batch, Limits, Mode, Program, Run, Sharing};
use super::run::reading::{Reading, lines as lines_of};
use super::run::trace::{Course, EndlessLoop, Trace};
use super::run::trial::{Attempt, Trial, Wait};
use super::shrink::FEW_CASES;
use crate::source::location::Location;

use crate::judge::format::Case;
use crate::language::{Message, messages};
use crate::source::code::groups;

/// The tracer stops itself long before this, unless one line never ends.
const TRACE_TIME: Duration = Duration::from_secs(2);

/// A string in a source, with its text up to any escape or placeholder as a group.
const START_OF_A_STRING: &str = r#""([^"\\%{$]*)(?:\\.|[^"\\])*""#;
/// A shorter string could stand in the output by chance.
const LEAST_STRING_BYTES: usize = 3;

/// The steps of the program on a short failing input.
pub async fn trace<P: Program>(
    trial: &Trial<'_, P>,
    failure: &Attempt,
) -> Result<Option<Trace>, P::Error> {
    if failure.cases.len() > FEW_CASES {
        return Ok(None);
    }
    let limits = Limits { time: TRACE_TIME, ..trial.limits(Wait::Full, 0) };
    let runs = run(trial, Mode::Traced, &[&failure.cases], limits).await?;
    Ok(runs.first().and_then(|run| Trace::at_the_end_of(&run.stderr)))
}

/// Only a run that really did not end is blamed on a loop.
pub fn endless_loop(trace: &Trace, failure: &Attempt) -> Option<Location> {
    let EndlessLoop { lines: [first, last], course } =
        trace.endless_loop.filter(|_| failure.run.ending.is_endless())?;
    // A long loop before any game is read may be filling a table, and end well.
    let number = failure.cases.first()?.largest_number().to_string();
    let mut values = trace.steps.iter().flat_map(|step| step.values.values());
    if course == Course::RunsAway && !values.any(|value| value.contains(&number)) {
        return None;
    }
    let cause = Message::new(|lang| {
        let place = if first == last { lang.one_line(first) } else { lang.lines_from(first, last) };
        match course {
            Course::Repeats => lang.loop_repeats(place),
            Course::RunsAway => lang.loop_runs_away(place),
        }
    });
    Some(Location::new(first, cause))
}

/// The lines that print what `reading` has to pass over. The tracer sees them print. In a language
/// with no tracer, a line counts if it alone holds a string that stands in that text.
pub fn stray_lines<P: Program>(
    trial: &Trial<'_, P>,
    trace: Option<&Trace>,
    failure: &Attempt,
    reading: &Reading,
) -> Vec<usize> {
    let mut lines = BTreeSet::new();
    if let Some(Trace { printed, .. }) = trace {
        let output: String = printed.iter().map(|(_, text)| &**text).collect();
        // The tracer does not see what is written as bytes, and without that it cannot count lines.
        if lines_of(&output).count() != lines_of(&failure.run.stdout).count() {
            return Vec::new();
        }
        let (stray, mut start) = (reading.form.stray_text(&output, trial.format), 0);
        for (line, text) in printed {
            let end = start + text.len();
            if stray.iter().any(|range| range.start < end && start < range.end)
                && !text.trim().is_empty()
            {
                lines.insert(*line);
            }
            start = end;
        }
    } else if let Some(source) = trial.program.source() {
        let (output, code) = (&failure.run.stdout, &source.code.with_strings);
        let stray = reading.form.stray_text(output, trial.format);
        for (line, text) in (1..).zip(code.lines()) {
            for string in groups(START_OF_A_STRING, text) {
                let is_printed =
                    stray.iter().any(|range| output[range.clone()].contains(string.trim()));
                let is_unique = code.matches(&format!("\"{string}")).count() == 1;
                let is_of_an_answer =
                    trial.format.words().iter().any(|word| word.contains(string.trim()));
                if string.trim().len() >= LEAST_STRING_BYTES
                    && is_printed
                    && is_unique
                    && !is_of_an_answer
                {
                    lines.insert(line);
                }
            }
        }
    }
    Vec::from_iter(lines)
}

/// The runs up to the first that does something undefined, or that would be as slow on the rest.
pub async fn run<P: Program>(
    trial: &Trial<'_, P>,
    mode: Mode,
    inputs: &[&[Case]],
    limits: Limits,
) -> Result<Vec<Run>, P::Error> {
    if !trial.program.offers(mode) {
        return Ok(Vec::new());
    }
    let format = trial.format;
    let input = &|index: usize| format.input(inputs[index]);
    let is_last = &|_, run: &Run| !run.undefined.is_empty() || run.ending.is_costly();
    trial
        .program
        .run(&Batch {
            mode,
            limits,
            sharing: Sharing::Shared,
            repaired: None,
            count: inputs.len(),
            input,
            is_last,
        })
        .await
}

messages! {
    lines_from(first, last) { en: "lines {first} to {last}", ko: "{first}~{last}번째 줄" }
    loop_repeats(lines) { en: "The loop at {lines} never ends, because it keeps returning to the same state.", ko: "{lines}의 반복문이 같은 상태를 되풀이하며 끝나지 않습니다." }
    loop_runs_away(lines) {
        en: "The program stayed in the loop at {lines} for the whole trace. Its values keep changing, but the loop's condition never ends it.",
        ko: "{lines}의 반복문에서 빠져나오지 못합니다. 값은 계속 바뀌지만 종료 조건을 만족하지 않습니다."
    }
}
