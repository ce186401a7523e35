//! `euclid grade`: a folder of programs as a table.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::check::{Candidate, Exam};
use crate::check::report::Json;
use crate::check::{Extent, Verdict};
use crate::cli::args::Grade;
use crate::cli::process::language::Language;
use crate::cli::terminal;
use crate::excerpt::clipped;
use crate::language::Lang;
use crate::show::layout::{Look, left_aligned};
use crate::show::quoting::inert;
use crate::system::cores;
use crate::system::files;
use crate::system::interrupts::Interrupts;
use crate::trouble::{Context, Result, Trouble, TroubleKind, quoted, refuse};

#[derive(serde::Serialize)]
struct Row {
    file: String,
    passed: usize,
    total: usize,
    #[serde(flatten)]
    check: Json,
    /// Why it was not run.
    #[serde(skip)]
    obstacle: Option<Trouble>,
}

pub fn run(args: &Grade, look: Look) -> Result {
    let exam = Exam::new(&args.run)?;
    let paths = programs(args)?;
    let (rows, ended) = grade(&paths, &exam)?;
    // Each is tried, so that a failure of one does not lose the other.
    let saved = args.csv.as_ref().map_or(Ok(()), |path| files::save(path, csv(&rows)?));
    let printed = if args.json {
        rows.iter().try_for_each(terminal::print_json)
    } else {
        terminal::print(table(&rows, look))
    };
    ended.and(saved).and(printed)
}

fn programs(args: &Grade) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for path in &args.paths {
        match files::below(path)? {
            found if found.is_empty() => return refuse(|lang| lang.no_programs(quoted(path))),
            found => paths.extend(found),
        }
    }
    paths.sort();
    paths.dedup();
    if let Some(csv) = &args.csv {
        if Language::of(csv).is_some() && csv.exists() {
            return refuse(|lang| lang.csv_is_a_program(quoted(csv)));
        }
        // Better to hear of a missing folder now than after the whole class.
        let folder =
            std::path::absolute(csv).and_then(|csv| csv.parent().unwrap_or(&csv).metadata());
        folder.context(|lang| lang.cannot_write(quoted(csv)))?;
        if let Ok(csv) = csv.canonicalize() {
            paths.retain(|path| path.canonicalize().ok().as_ref() != Some(&csv));
        }
    }
    Ok(paths)
}

/// The rows that were done, by path, and whether that is all of them.
fn grade(paths: &[PathBuf], exam: &Exam) -> Result<(Vec<Row>, Result)> {
    let interrupts = Interrupts::catch()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .unwrap_or(ProgressStyle::default_bar());
    let progress = ProgressBar::new(paths.len() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let (pending, done) = (Mutex::new(paths.iter()), Mutex::new(BTreeMap::new()));
    let work = || {
        while let Some(path) = pending.lock().ok().and_then(|mut paths| paths.next()) {
            progress.set_message(inert(&path.to_string_lossy()));
            let Some(row) = row(path, exam, &interrupts) else { return };
            done.lock()
                .into_iter()
                .zip([row])
                .for_each(|(mut done, row)| drop(done.insert(path, row)));
            progress.inc(1);
        }
    };
    thread::scope(|scope| (0..cores()).for_each(|_| drop(scope.spawn(work))));
    Ok((done.into_inner().unwrap_or_default().into_values().collect(), interrupts.check()))
}

/// Gives nothing if it was interrupted.
fn row(path: &Path, exam: &Exam, interrupts: &Interrupts) -> Option<Row> {
    let (candidate, settings) = (Candidate::Source(path), &exam.settings);
    let (passed, check, obstacle) =
        match exam.judge(candidate, Extent::EveryFile, interrupts, &|_| {}) {
            Ok(outcome) => (outcome.passed, exam.report(candidate, &outcome).json(), None),
            Err(trouble) if trouble.kind == TroubleKind::Interrupted => return None,
            Err(trouble) => {
                let (verdict, message) =
                    (Verdict::NotRun.name(), Some(trouble.say(Lang::En).into()));
                let (judge, seed) = (settings.format.judge.name, settings.seed.to_string());
                (0, Json { verdict, message, judge, seed, ..Json::default() }, Some(trouble))
            }
        };
    Some(Row {
        file: path.to_string_lossy().into(),
        passed,
        total: exam.files().len(),
        check,
        obstacle,
    })
}

impl Row {
    /// Seconds, MiB, the smallest failing input on one line, and the mistake.
    fn details(&self) -> [String; 4] {
        let Json { seconds, mib, input, likely_mistake, .. } = &self.check;
        [
            seconds.map(|seconds| format!("{seconds:.2}")),
            mib.map(|mib| format!("{mib:.1}")),
            input.as_ref().map(|input| input.trim_end().replace('\n', " / ")),
            likely_mistake.map(String::from),
        ]
        .map(Option::unwrap_or_default)
    }
}

fn table(rows: &[Row], look: Look) -> String {
    let lang = look.lang;
    let heading =
        [lang.file_column(), lang.verdict_column(), lang.passed_column(), lang.seconds_column()];
    let mut cells =
        vec![[&heading[..], &["MiB".into(), lang.input_column(), lang.mistake_column()]].concat()];
    let mut counts = BTreeMap::<String, usize>::new();
    for row in rows {
        let [seconds, mib, input, mistake] = row.details();
        let input = clipped(input.strip_suffix(" / 0 0").unwrap_or(&input), 28);
        if row.check.input.is_some() {
            *counts
                .entry(row.check.likely_mistake.map_or(lang.unnamed_mistake(), String::from))
                .or_default() += 1;
        }
        let passed = format!("{}/{}", row.passed, row.total);
        cells.push(vec![
            inert(&row.file),
            row.check.verdict.into(),
            passed,
            seconds,
            mib,
            input,
            mistake,
        ]);
    }
    let accepted = rows.iter().filter(|row| row.check.verdict == Verdict::Accepted.name()).count();
    let mut text =
        format!("{}\n{}\n", left_aligned(&cells), lang.accepted_count(accepted, rows.len()));
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let counts: String =
        counts.iter().map(|(name, count)| format!("{count:>5}  {name}\n")).collect();
    let obstacles: String = rows
        .iter()
        .filter_map(|row| {
            Some(format!("  {}: {}\n", inert(&row.file), row.obstacle.as_ref()?.say(lang)))
        })
        .collect();
    for (heading, lines) in [(lang.mistakes_heading(), counts), (lang.not_run_heading(), obstacles)]
    {
        if !lines.is_empty() {
            text += &format!("\n{}\n{lines}", look.bold(heading));
        }
    }
    text
}

fn csv(rows: &[Row]) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte-order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let heading = "file verdict passed total seconds mib input likely_mistake warnings message";
    writer.write_record(heading.split(' ')).map_err(std::io::Error::from)?;
    for row in rows {
        let start = [
            row.file.clone(),
            row.check.verdict.into(),
            row.passed.to_string(),
            row.total.to_string(),
        ];
        let message = row.check.message.as_deref().unwrap_or_default().trim_end();
        let is_compiler = row.check.verdict == Verdict::CompileError.name();
        let line = message
            .lines()
            .find(|line| is_compiler && line.contains("rror"))
            .or(message.lines().last());
        let end = [row.check.warnings.join(" "), line.unwrap_or_default().into()];
        let cells = start.into_iter().chain(row.details()).chain(end).map(|cell| as_text(&cell));
        writer.write_record(cells).map_err(std::io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// A cell that no spreadsheet takes for a formula, whichever of comma and semicolon it splits at.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let is_like_a_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_like_a_formula { "'" } else { "" })
    };
    inert(&clipped(cell, 1000)).split_inclusive(';').map(guarded).collect()
}
