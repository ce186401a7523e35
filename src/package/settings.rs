//! The files in which a package tells a judge its name, its limits and its scoring.

use clap::ValueEnum;
use serde_json::json;

use super::solutions::Scoring;
use crate::check::run::trial::OUTPUT_BYTES;
use crate::language::Lang;
use crate::problem::points::Points;
use crate::problem::values::License;
use crate::problem::{DEFAULT_LICENSE, DEFAULT_RIGHTS_OWNER, Problem};

/// The package's own validator needs none. They are for a judge that runs its usual one in its place.
const FLAGS: [&str; 2] = ["case_sensitive", "space_change_sensitive"];

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum PackageFormat {
    Legacy,
    #[value(name = "2025-09")]
    Of2025,
}

pub fn group_folder(problem: &Problem, index: usize) -> String {
    let digits = problem.subtasks.len().to_string().len();
    if problem.has_subtasks() {
        format!("data/secret/subtask{:0digits$}/", index + 1)
    } else {
        "data/secret/".into()
    }
}

/// The name and text of each file of settings. A JSON string is also a YAML string, so any title
/// stays text.
pub fn files(
    problem: &Problem,
    version: PackageFormat,
    scoring: Scoring,
    longest_output: usize,
    has_a_sample: bool,
) -> Vec<(String, String)> {
    let (keys, seconds) = (&problem.keys, problem.time_limit.as_secs_f64());
    let license = keys.license.unwrap_or(DEFAULT_LICENSE);
    let mut common = format!("uuid: {}\nlicense: {license}\n", keys.uuid.unwrap_or_default());
    if license != License::PublicDomain {
        common += &format!(
            "rights_owner: {}\n",
            json!(keys.rights_owner.as_deref().unwrap_or(DEFAULT_RIGHTS_OWNER))
        );
    }
    // A right program may end its lines with a space or CRLF.
    let output_mib = (2 * longest_output).max(OUTPUT_BYTES).div_ceil(1 << 20);
    common += &format!("limits:\n  memory: {}\n  output: {output_mib}\n", problem.memory_mib);
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| json!(problem.title(lang)));
    let mut files = Vec::new();
    match version {
        PackageFormat::Legacy => {
            let kind = if scoring == Scoring::BySubtask {
                "scoring\ngrading:\n  show_test_data_groups: true"
            } else {
                "pass-fail"
            };
            let validation = format!("validation: custom\nvalidator_flags: {}\n", FLAGS.join(" "));
            files.push((
                "problem.yaml".into(),
                format!("name: {english}\ntype: {kind}\n{validation}{common}"),
            ));
            files.push(("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")));
            if scoring == Scoring::BySubtask {
                files.extend(scores(problem, has_a_sample));
            }
        }
        // BAPCtools cannot score, so the subtasks are only groups here.
        PackageFormat::Of2025 => {
            // The limit must be a multiple of the resolution, which is a second unless it is given.
            let resolution = if problem.time_limit.subsec_nanos() == 0 {
                String::new()
            } else {
                format!("  time_resolution: {seconds:?}\n")
            };
            let start = format!(
                "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: {english}\n  ko: {korean}\n"
            );
            files.push((
                "problem.yaml".into(),
                format!("{start}{common}  time_limit: {seconds:?}\n{resolution}"),
            ));
            // BAPCtools makes valid outputs of its own from the sample, and judges them by these flags.
            let groups =
                if has_a_sample { &["sample", "secret", "valid_output"][..] } else { &["secret"] };
            let mut folders: Vec<String> =
                groups.iter().map(|group| format!("data/{group}/")).collect();
            // A folder is a group of tests only if it has this file.
            folders
                .extend((0..problem.keys.subtasks.len()).map(|index| group_folder(problem, index)));
            for folder in folders {
                files.push((
                    folder + "test_group.yaml",
                    format!("output_validator_args: [{}]\n", FLAGS.join(", ")),
                ));
            }
        }
    }
    files
}

/// A subtask's score is the least of its tests', and the problem's is the sum of its subtasks'.
fn scores(problem: &Problem, has_a_sample: bool) -> Vec<(String, String)> {
    let whole = format!("on_reject: continue\nrange: 0 {}\n", problem.points());
    let group = |points: Points| {
        format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
    };
    let mut settings = vec![
        (
            "data/".to_owned(),
            if has_a_sample {
                format!("{whole}grader_flags: ignore_sample\n")
            } else {
                whole.clone()
            },
        ),
        (
            "data/secret/".into(),
            format!("{whole}grader_flags: first_error accept_if_any_accepted\n"),
        ),
    ];
    if has_a_sample {
        settings.push(("data/sample/".into(), group(Points::ZERO)));
    }
    for (index, subtask) in problem.subtasks.iter().enumerate() {
        settings.push((group_folder(problem, index), group(subtask.points)));
    }
    settings.into_iter().map(|(folder, text)| (folder + "testdata.yaml", text)).collect()
}
