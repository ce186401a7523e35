//! A whole problem package, as the names and texts of its files.

mod solutions;
mod statement;

use super::args::{FolderLayout, PackageFormat};
use super::test_files;
use crate::check::Settings;
use crate::check::cases::families::Dice;
use crate::check::cases::test_set::TestFile;
use crate::judge::Layout;
use crate::judge::format::Format;
use crate::language::Lang;

pub fn files(
    tests: &[TestFile],
    settings: &Settings,
    version: PackageFormat,
) -> Vec<(String, String)> {
    let format = &settings.format;
    let data = test_files::written(tests, format, FolderLayout::Kattis);
    let mut files: Vec<_> =
        data.into_iter().map(|(name, text)| (format!("data/{name}"), text)).collect();
    let validator = validator(format);
    let (uuid, seconds) = (uuid(settings, &validator), settings.time_limit.as_secs());
    let (english, korean) = (Lang::En.problem_name(), Lang::Ko.problem_name());
    let statements = match version {
        PackageFormat::Legacy => {
            let settings = format!(
                "name: {english}\nuuid: {uuid}\nvalidator_flags: case_sensitive\nlimits:\n  memory: 256\n"
            );
            files.push(("problem.yaml".into(), settings));
            files.push(("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")));
            "problem_statement"
        }
        PackageFormat::Of2025 => {
            let settings = format!(
                "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: {english}\n  ko: {korean}\n\
                 uuid: {uuid}\nlimits:\n  time_limit: {seconds}.0\n  memory: 256\n"
            );
            files.push(("problem.yaml".into(), settings));
            for group in ["sample", "secret"] {
                if files.iter().any(|(name, _)| name.starts_with(&format!("data/{group}/"))) {
                    files.push((
                        format!("data/{group}/test_group.yaml"),
                        "output_validator_args: [case_sensitive]\n".into(),
                    ));
                }
            }
            files.push(("answer_validators/answers.ctd".into(), answer_validator(format)));
            "statement"
        }
    };
    for lang in [Lang::En, Lang::Ko] {
        let code = lang.code();
        files.push((format!("{statements}/problem.{code}.tex"), statement::latex(format, lang)));
    }
    files.push(("input_validators/input.ctd".into(), validator));
    files.extend(solutions::files(tests, format));
    files
}

/// The same problem always gets the same one, and a variation another.
fn uuid(settings: &Settings, validator: &str) -> String {
    let problem = statement::latex(&settings.format, Lang::En) + validator;
    let mut dice = Dice::new(
        problem.bytes().fold(settings.seed, |hash, byte| hash.wrapping_mul(257) ^ u64::from(byte)),
    );
    let [a, b, c, d, e] = [32, 16, 12, 12, 48].map(|bits| dice.roll(1 << bits) - 1);
    format!("{a:08x}-{b:04x}-4{c:03x}-8{d:03x}-{e:012x}")
}

/// In the language of checktestdata.
fn validator(format: &Format) -> String {
    let (max, cases, boards) = (format.judge.max_number, format.capacity(), format.max_boards);
    let pair = format!("INT(1, {max}, a) SPACE INT(1, {max}, b) NEWLINE");
    let counted =
        |case: String| format!("INT(1, {cases}, cases) NEWLINE\nREP(cases)\n  {case}\nEND\n");
    match format.judge.layout {
        Layout::PairsUntilZeros => {
            let limit = format
                .judge
                .max_count
                .map(|most| format!("ASSERT(games <= {most})\n"))
                .unwrap_or_default();
            format!(
                "SET(games = 0)\nWHILE(!MATCH(\"0\"))\n  {pair}\n  SET(games = games + 1)\nEND\n{limit}STRING(\"0 0\") NEWLINE\n"
            )
        }
        Layout::CountedPairs => counted(pair),
        Layout::OnePair => pair + "\n",
        Layout::CountedSums => counted(format!(
            "INT(1, {boards}, boards) NEWLINE\n  REP(boards)\n    {pair}\n    ASSERT(a != b)\n  END"
        )),
        Layout::CountedRectangles => counted(format!(
            "INT(1, {max}, a) SPACE INT(a, {max}) SPACE INT(1, {max}, b) SPACE INT(b, {max}) NEWLINE"
        )),
    }
}

fn answer_validator(format: &Format) -> String {
    // One backslash is for the expression, and the octal escapes are for the string that holds it.
    let literal = |c: char| match c {
        c if c.is_ascii_punctuation() => format!(r"\134\{:03o}", u32::from(c)),
        c => c.into(),
    };
    let line = if format.judge.layout == Layout::CountedRectangles {
        "Case #[1-9][0-9]*: (0|[1-9][0-9]*)".into()
    } else {
        let mut words = format.words();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words.map(|word| word.chars().map(literal).collect::<String>()).join("|")
    };
    let line = format!("REGEX(\"{line}\") NEWLINE");
    format!("{line}\nWHILE(!ISEOF)\n  {line}\nEND\n")
}
