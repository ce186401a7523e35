//! The line of a wrong answer, found by fixing it: one small edit after which every test passes.
//!
//! An edit comes from a compiler's warning, or from `repair.py`, which tries many in one process on the
//! failure and on every short test. Either way the fixed source is then built and run as any other.

mod confirmation;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cases::test_set::TestFile;
use super::run::program::{Batch, Limits, Mode, Program, Sharing, WarnedLine};
use super::run::trial::{Attempt, OUTPUT_BYTES, QUICK_CASES, Trial};
use super::suite::TestSuite;
use crate::judge::format::Case;
use crate::source::location::Location;
use confirmation::Confirmation;

/// The search's own files, which the command and the page both run. The first is its program.
pub const SEARCH: [(&str, &str); 2] = [
    ("repair.py", include_str!("repair.py")),
    ("euclid_edits.py", include_str!("euclid_edits.py")),
];

/// Past this, the edits are too many to try in the time that a student would wait.
const MOST_SOURCE_BYTES: usize = 16 << 10;
const MOST_REPAIRS: usize = 3;
/// At most this many of the search's finds are run to confirm them.
const MOST_CONFIRMATIONS: usize = 5;
/// The search has run the short tests, so only this many of them are run again.
const SHORT_TESTS_AGAIN: usize = 2;
/// The search bounds its own steps, so only a single step that runs for seconds meets this limit.
const SEARCH_TIME: Duration = Duration::from_secs(10);
/// Each warning that is fixed costs a build, so no more than this many are.
const MAX_WARNINGS_TO_FIX: usize = 2;
/// Most edits fail on this many of the smallest games, so the search tries those first.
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

#[derive(Debug, Default)]
pub struct Repairs {
    /// At most one repair for each line, the likeliest first.
    pub found: Vec<Repair>,
    /// Whether the search met its limit of time or memory, so that another machine may find more.
    pub was_cut_short: bool,
}

#[derive(Debug, Serialize)]
struct Task<'a> {
    source: &'a str,
    words: [&'a str; 2],
    crashing_line: Option<usize>,
    /// Each input with the checksum of its answers. The first is the one that failed.
    tests: Vec<(String, u32)>,
}

/// The first warned line that, once it is fixed, makes every test pass.
pub async fn warning_whose_fix_passes<P: Program>(
    trial: &Trial<'_, P>,
    warned_lines: &[&WarnedLine],
    files: &[TestFile],
) -> Result<Option<Location>, P::Error> {
    let fixable = warned_lines.iter().filter_map(|line| Some((line, line.repaired.as_ref()?)));
    for (line, repaired) in fixable.take(MAX_WARNINGS_TO_FIX) {
        let tests = files.iter().map(|file| &file.cases[..]).collect();
        if Confirmation::new(tests, trial.capacity).is_passed_by(repaired, trial).await? {
            return Ok(Some(line.location.clone()));
        }
    }
    Ok(None)
}

/// The repairs of a Python program.
pub async fn search<P: Program>(
    trial: &Trial<'_, P>,
    failure: &Attempt,
    files: &[TestFile],
    suite: &TestSuite,
) -> Result<Repairs, P::Error> {
    let may_search = trial.program.offers(Mode::Repair) && failure.cases.len() <= QUICK_CASES;
    let source = trial.program.source().filter(|source| source.text.len() <= MOST_SOURCE_BYTES);
    let Some(source) = source.filter(|_| may_search) else { return Ok(Repairs::default()) };
    let (short, long): (Vec<&[Case]>, Vec<&[Case]>) =
        files.iter().map(|file| &file.cases[..]).partition(|cases| cases.len() <= QUICK_CASES);
    let (first, rest) =
        suite.distinguishing().split_at(FIRST_GAMES.min(suite.distinguishing().len()));
    let distinguishing = first.chunks(trial.capacity).chain(rest.chunks(trial.capacity));
    let inputs = [&failure.cases[..]].into_iter().chain(distinguishing).chain(short.clone());
    let with_its_checksum = |cases| {
        (trial.format.input(cases), crc32fast::hash(trial.format.answers(cases).as_bytes()))
    };
    let task = Task {
        source: &source.text,
        words: trial.format.words(),
        crashing_line: failure.run.location.as_ref().map(|location| location.line),
        tests: inputs.map(with_its_checksum).collect(),
    };
    let candidates = candidates(trial.program, &task).await?;

    if candidates.found.is_empty() {
        return Ok(candidates);
    }
    let tests = [&short[..SHORT_TESTS_AGAIN.min(short.len())], &long].concat();
    let confirmation = Confirmation::new(tests, trial.capacity);
    let (mut found, mut confirmations) = (Vec::<Repair>::new(), 0);
    for repair in candidates.found {
        if found.len() == MOST_REPAIRS || confirmations == MOST_CONFIRMATIONS {
            break;
        }
        if found.iter().any(|known| known.line == repair.line) {
            continue;
        }
        confirmations += 1;
        if confirmation.is_passed_by(&repair.source, trial).await? {
            found.push(repair);
        }
    }
    Ok(Repairs { found, ..candidates })
}

/// The script prints each find at once, so those of a search that was stopped are not lost.
async fn candidates<P: Program>(program: &P, task: &Task<'_>) -> Result<Repairs, P::Error> {
    let batch = Batch {
        mode: Mode::Repair,
        limits: Limits { time: SEARCH_TIME, output_bytes: OUTPUT_BYTES },
        sharing: Sharing::Shared,
        repaired: None,
        count: 1,
        input: &|_| serde_json::to_string(task).expect("texts can be written"),
        is_last: &|_, _| true,
    };
    let runs = program.run(&batch).await?;
    let lines = runs.iter().flat_map(|run| run.stdout.lines());
    Ok(Repairs {
        found: lines.filter_map(|line| serde_json::from_slice(line.as_bytes()).ok()).collect(),
        was_cut_short: runs.iter().any(|run| run.ending.is_costly()),
    })
}
