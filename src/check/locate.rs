//! From a failing game to a line of the program, by running it in the other ways that it offers.

use std::time::Duration;

use super::run::program::{Batch, Limits, Location, Mode, Program, Run, Sharing};
use super::run::trace::Trace;
use super::run::trial::{Attempt, Patience, Trial};
use super::shrink::FEW_CASES;

use crate::judge::format::Case;
use crate::language::{Message, messages};

/// The tracer stops itself long before this, unless one line never ends.
const TRACE_TIME: Duration = Duration::from_secs(2);

/// The steps of the program on a short failing input.
pub async fn trace<P: Program>(
    trial: &Trial<'_, P>,
    failure: &Attempt,
) -> Result<Option<Trace>, P::Error> {
    if failure.cases.len() > FEW_CASES {
        return Ok(None);
    }
    let limits = Limits { time: TRACE_TIME, ..trial.limits(Patience::Full, 0) };
    let runs = run(trial, Mode::Traced, &[&failure.cases], limits).await?;
    Ok(runs.first().and_then(|run| Trace::at_the_end_of(&run.stderr)))
}

/// Only a run that really did not end is blamed on a loop.
pub fn endless_loop(trace: &Trace, failure: &Attempt) -> Option<Location> {
    let [first, last] = trace.endless_loop.filter(|_| failure.run.ending.is_endless())?;
    let cause = Message::new(|lang| {
        if first == last { lang.line_repeats(first) } else { lang.loop_repeats(first, last) }
    });
    Some(Location::new(first, cause))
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
            mended: None,
            count: inputs.len(),
            input,
            is_last,
        })
        .await
}

messages! {
    loop_repeats(first, last) {
        en: "The loop of lines {first} to {last} repeats and gets nowhere.",
        ko: "{first}~{last}번째 줄의 반복문이 제자리를 맴돌며 끝나지 않습니다."
    }
    line_repeats(line) { en: "The loop of line {line} repeats and gets nowhere.", ko: "{line}번째 줄의 반복문이 제자리를 맴돌며 끝나지 않습니다." }
}
