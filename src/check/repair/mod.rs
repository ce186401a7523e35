//! The line of a wrong answer, found by mending it: one small edit after which every test passes.
//!
//! `repair.py` tries the edits in one process, on the failure and on every short test. Those that pass
//! are then run as any program is, on the long tests and on some of the short ones again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cases::test_set::TestFile;
use super::run::program::{Batch, Limits, Mode, Program, Sharing};
use super::run::trial::{Attempt, OUTPUT_BYTES, Patience, QUICK_CASES, Trial};
use super::suite::TestSuite;
use crate::judge::format::Case;

/// The search's own files, which the command and the page both run. The first is its program.
pub const SEARCH: [(&str, &str); 2] = [
    ("repair.py", include_str!("repair.py")),
    ("euclid_edits.py", include_str!("euclid_edits.py")),
];

/// Past this, the edits are too many to try in the time that a student would wait.
const MOST_SOURCE_BYTES: usize = 16 << 10;
const MOST_REPAIRS: usize = 3;
/// So many of the search's finds are run, at most.
const MOST_CONFIRMATIONS: usize = 5;
/// Of the short tests, so many are run again.
const SHORT_TESTS_AGAIN: usize = 2;
/// The search bounds its own steps, so only a step that never ends meets this.
const SEARCH_TIME: Duration = Duration::from_secs(2);
/// Most edits fail on so many of the smallest games.
const FIRST_GAMES: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Repair {
    pub line: usize,
    /// The whole program, with the edit.
    pub source: String,
    /// The next line, if the edit is of both.
    #[serde(default, skip_serializing)]
    pub and_line: Option<usize>,
}

#[derive(Debug, Serialize)]
struct Task<'a> {
    source: &'a str,
    words: [&'a str; 2],
    /// Each input with the checksum of its answers. The first is the one that failed.
    tests: Vec<(String, u32)>,
}

/// At most one for each line, the likeliest first.
pub async fn find<P: Program>(
    trial: &Trial<'_, P>,
    failure: &Attempt,
    files: &[TestFile],
    suite: &TestSuite,
) -> Result<Vec<Repair>, P::Error> {
    let source = trial.program.source().filter(|source| source.text.len() <= MOST_SOURCE_BYTES);
    let Some(source) =
        source.filter(|_| trial.program.offers(Mode::Repair) && failure.cases.len() <= QUICK_CASES)
    else {
        return Ok(Vec::new());
    };
    let (short, long): (Vec<&[Case]>, Vec<&[Case]>) =
        files.iter().map(|file| &file.cases[..]).partition(|cases| cases.len() <= QUICK_CASES);
    let (first, rest) =
        suite.distinguishing().split_at(FIRST_GAMES.min(suite.distinguishing().len()));
    let telling = first.chunks(trial.capacity).chain(rest.chunks(trial.capacity));
    let inputs = [&failure.cases[..]].into_iter().chain(telling).chain(short.iter().copied());
    let tests = inputs
        .map(|cases| {
            (trial.format.input(cases), crc32fast::hash(trial.format.answers(cases).as_bytes()))
        })
        .collect();
    let found =
        search(trial.program, &Task { source: source.text, words: trial.format.words(), tests })
            .await?;

    let to_confirm = [&short[..SHORT_TESTS_AGAIN.min(short.len())], &long].concat();
    let (mut repairs, mut confirmations) = (Vec::<Repair>::new(), 0);
    for repair in found {
        if repairs.len() == MOST_REPAIRS || confirmations == MOST_CONFIRMATIONS {
            break;
        }
        if repairs.iter().any(|known| known.line == repair.line) {
            continue;
        }
        confirmations += 1;
        let mut mended = Trial::new(trial.program, trial.problem);
        mended.mended = Some(repair.source.as_str().into());
        let runs = mended
            .run_unrecorded(&to_confirm, Patience::Full, |results, _| !results.passed())
            .await?;
        if runs.iter().all(|(_, results)| results.passed()) {
            repairs.push(repair);
        }
    }
    Ok(repairs)
}

/// It prints each find at once, so those of a search that was stopped are not lost.
async fn search<P: Program>(program: &P, task: &Task<'_>) -> Result<Vec<Repair>, P::Error> {
    let batch = Batch {
        mode: Mode::Repair,
        limits: Limits { time: SEARCH_TIME, output_bytes: OUTPUT_BYTES },
        sharing: Sharing::Shared,
        mended: None,
        count: 1,
        input: &|_| serde_json::to_string(task).expect("texts can be written"),
        is_last: &|_, _| true,
    };
    let runs = program.run(&batch).await?;
    Ok(runs
        .iter()
        .flat_map(|run| run.stdout.lines())
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect())
}
