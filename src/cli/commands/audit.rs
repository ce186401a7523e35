//! `euclid audit`: what is wrong with a teacher's tests, and which mistakes pass them.

use std::process::ExitCode;

use serde::Serialize;

use crate::check::coverage::Gaps;
use crate::check::report::section::quoted;
use crate::cli::{args, setting, terminal};
use crate::error::Result;
use crate::judge::format::Format;
use crate::language::{Lang, Say, messages};
use crate::package::audit::{Audit, Findings, MOST_FINDINGS, Stretch};
use crate::package::own_tests::inputs_at;
use crate::quoting::inert;
use crate::show::layout::TextStyle;

/// If an input is one case many times, this many of its lines are shown.
const LINES_OF_A_REPEAT: usize = 5;

pub fn run(args: &args::Audit, style: TextStyle) -> Result<ExitCode> {
    let file = setting::problem_file(args.file.problem.as_deref(), &args.paths)?;
    let format = setting::problem(args.keys.get()?, file.as_deref())?.format;
    let mut paths =
        args.paths.iter().map(|path| inputs_at(path)).collect::<Result<Vec<_>>>()?.concat();
    paths.sort();
    paths.dedup();
    let mut audit = Audit::new(&format);
    paths.iter().try_for_each(|path| audit.examine(path))?;
    let (gaps, lang) = (audit.coverage.gaps(), style.lang);
    let is_clean = audit.invalid.lines + audit.wrong.lines == 0 && gaps.survivors.is_empty();
    terminal::ignoring_a_closed_pipe(if args.json {
        terminal::print_json(&Json::new(&audit, &gaps, &format))
    } else {
        let mut summary = vec![lang.audited(paths.len(), audit.cases, format.judge.name)];
        if audit.unanswered > 0 {
            summary.push(lang.without_answers(audit.unanswered));
        }
        if is_clean {
            summary.push(lang.nothing_found());
        }
        terminal::print(format_args!(
            "{}\n{}",
            summary.join("\n"),
            text(&audit, &gaps, &format, style)
        ))
    })?;
    Ok(if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[derive(Debug, Serialize)]
struct Json<'a> {
    invalid: Vec<JsonLine>,
    wrong_answers: Vec<JsonLine>,
    survivors: &'a [&'a str],
    add: Vec<String>,
    /// How many more lines have a fault, if there are more than the lists hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    left_out: Option<u64>,
}

#[derive(Debug, Serialize)]
struct JsonLine {
    file: String,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
}

impl<'a> Json<'a> {
    fn new(audit: &Audit, gaps: &'a Gaps, format: &Format) -> Self {
        fn lines<F: PartialEq>(
            findings: &Findings<F>,
            cause: impl Fn(&F) -> Option<String>,
        ) -> Vec<JsonLine> {
            let line = |(line, stretch): (u64, &Stretch<F>)| JsonLine {
                file: stretch.path.to_string_lossy().into(),
                line,
                cause: cause(&stretch.fault),
            };
            findings.each_line().take(MOST_FINDINGS).map(line).collect()
        }
        let invalid = lines(&audit.invalid, |breaches| Some(Lang::En.breaches(breaches)));
        let wrong_answers = lines(&audit.wrong, |_| None);
        let left_out =
            audit.invalid.lines + audit.wrong.lines - (invalid.len() + wrong_answers.len()) as u64;
        let add = gaps.remedy.iter().map(|cases| format.input(cases)).collect();
        Self {
            invalid,
            wrong_answers,
            survivors: &gaps.survivors,
            add,
            left_out: Some(left_out).filter(|&count| count > 0),
        }
    }
}

fn text(audit: &Audit, gaps: &Gaps, format: &Format, style: TextStyle) -> String {
    let lang = style.lang;
    let mut parts = vec![
        (lang.invalid_heading(), list(&audit.invalid, |breaches| lang.breaches(breaches), lang)),
        (lang.wrong_answers_heading(), list(&audit.wrong, |mismatch| mismatch.say(lang), lang)),
    ];
    if !gaps.survivors.is_empty() {
        parts.push((lang.survivors_heading(), style.paragraph("  ", &gaps.survivors.join(", "))));
    }
    for (number, cases) in (1..).zip(&gaps.remedy) {
        let input = format.input(cases);
        let lines =
            if cases.len() > LINES_OF_A_REPEAT + 1 && cases.iter().all(|case| *case == cases[0]) {
                quoted(&input, LINES_OF_A_REPEAT, lang)
                    + &style.paragraph("  ", &lang.add_repeated(cases.len()))
            } else {
                quoted(&input, usize::MAX, lang)
            };
        parts.push((lang.add_input(number, gaps.remedy.len()), lines));
    }
    parts.retain(|(_, lines)| !lines.is_empty());
    parts
        .into_iter()
        .map(|(heading, lines)| format!("\n{}\n{lines}", style.bold(heading)))
        .collect()
}

fn list<F: PartialEq>(findings: &Findings<F>, cause: impl Fn(&F) -> String, lang: Lang) -> String {
    let (mut text, mut left_out) = (String::new(), findings.lines);
    for Stretch { path, lines, fault } in &findings.stretches {
        let (path, first, last) = (inert(&path.to_string_lossy()), lines.start(), lines.end());
        let place = if first == last {
            lang.at_line(path, first)
        } else {
            lang.at_lines(path, first, last)
        };
        text += &format!("  {place}: {}\n", cause(fault));
        left_out -= last - first + 1;
    }
    if left_out > 0 {
        text += &format!("  {}\n", lang.lines_left_out(left_out));
    }
    text
}

messages! {
    invalid_heading() { en: "Lines that break the judge's format", ko: "입력 형식에 맞지 않는 줄" }
    wrong_answers_heading() { en: "Wrong lines in answer files", ko: "정답 파일에서 틀린 줄" }
    at_line(path, line) { en: "{path}, line {line}", ko: "{path} {line}번째 줄" }
    at_lines(path, first, last) { en: "{path}, lines {first} to {last}", ko: "{path} {first}~{last}번째 줄" }
    survivors_heading() { en: "Known mistakes that can pass these tests", ko: "이 테스트를 통과할 수 있는 알려진 실수" }
    add_input(number, count) { en: "To catch them, add this input ({number} of {count})", ko: "이 입력을 추가하면 잡을 수 있습니다 ({number}/{count})" }
    add_repeated(copies) { en: "The same case is repeated {copies} times. Use --json to get the whole input.", ko: "같은 케이스 {copies}개입니다. 전체는 --json으로 볼 수 있습니다." }
    audited(files, cases, judge) { en: "Files: {files}. Cases: {cases}. Judge: {judge}.", ko: "파일 {files}개, 케이스 {cases}개 ({judge})." }
    nothing_found() { en: "No problems found: the files are valid, and every known mistake fails them.", ko: "문제가 없습니다. 형식이 올바르고, 알려진 실수는 모두 걸립니다." }
    without_answers(count) { en: "Files with no .ans or .out beside them: {count}.", ko: ".ans나 .out이 없는 파일: {count}개." }
}
