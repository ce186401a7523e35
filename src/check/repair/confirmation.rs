//! Whether a fixed source passes every test, when it is built and run as any other.

use std::collections::HashMap;

use crate::check::run::program::{Program, Run};
use crate::check::run::trial::{Trial, Wait};
use crate::judge::format::Case;

/// At first, only one in this many copies of a repeated case is run.
const REPEATED_PART: u32 = 10;

/// The tests that a fixed source must pass.
#[derive(Debug)]
pub struct Confirmation<'a> {
    tests: Vec<&'a [Case]>,
    /// Every case of the tests, in as few inputs as hold them and without most of the repeats.
    packed: Vec<Vec<Case>>,
}

impl<'a> Confirmation<'a> {
    pub fn new(tests: Vec<&'a [Case]>, capacity: usize) -> Self {
        let mut cases = Vec::new();
        for test in &tests {
            let mut copies = HashMap::new();
            for case in *test {
                let earlier = copies.entry(case).and_modify(|count| *count += 1).or_insert(0);
                if *earlier % REPEATED_PART == 0 {
                    cases.push(case.clone());
                }
            }
        }
        Self { tests, packed: cases.chunks(capacity).map(Vec::from).collect() }
    }

    /// The repeats test only speed. So they are run only for a source that is slow enough on the
    /// packed inputs for them to matter, which saves most of the time that a repair would cost.
    pub async fn is_passed_by<P: Program>(
        &self,
        source: &str,
        trial: &Trial<'_, P>,
    ) -> Result<bool, P::Error> {
        let packed: Vec<&[Case]> = self.packed.iter().map(Vec::as_slice).collect();
        let Some(runs) = passing_runs(source, &packed, trial).await? else { return Ok(false) };
        let is_quick = runs.iter().all(|run| run.time * REPEATED_PART <= trial.problem.time_limit);
        Ok(is_quick || passing_runs(source, &self.tests, trial).await?.is_some())
    }
}

/// The runs of the source, if it builds and passes them all.
async fn passing_runs<P: Program>(
    source: &str,
    inputs: &[&[Case]],
    trial: &Trial<'_, P>,
) -> Result<Option<Vec<Run>>, P::Error> {
    let mut repaired = Trial::new(trial.program, trial.problem);
    repaired.repaired = Some(source.into());
    let runs = repaired.run_unrecorded(inputs, Wait::Full, |results, _| !results.passed()).await?;
    let has_passed = runs.len() == inputs.len() && runs.iter().all(|(_, results)| results.passed());
    Ok(has_passed.then(|| runs.into_iter().map(|(run, _)| run).collect()))
}
