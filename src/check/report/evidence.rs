//! A failing input, what the program printed for it, and how its game is won.

use super::MAX_LINES;
use super::section::{Section, quoted, said, shown};
use crate::check::run::program::Ending;
use crate::check::run::reading::lines;
use crate::check::run::trial::Attempt;
use crate::check::shrink::{FEW_CASES, Search, Shrunk};
use crate::excerpt::clipped;
use crate::judge::format::{Case, Format, position};
use crate::judge::table::Shape;
use crate::language::{Lang, Message};
use crate::quoting::spelled_out;
use crate::show::explanation::{best_line, play_table};
use crate::show::layout::TextStyle;
use crate::{Play, Rules};

/// An input within a sentence.
pub fn in_brief(cases: &[Case]) -> Message {
    let case = |Case(pairs): &Case| {
        pairs.iter().map(|&pair| position(pair).to_string()).collect::<Vec<_>>().join(" ")
    };
    Message::new(|lang| {
        if cases.len() > FEW_CASES {
            return lang.many_cases_from(cases.len(), clipped(&case(&cases[0]), 60));
        }
        clipped(&cases.iter().map(case).collect::<Vec<_>>().join(&lang.and_then()), 200)
    })
}

pub fn evidence(Shrunk { attempt, search }: &Shrunk, format: &Format, lang: Lang) -> Vec<Section> {
    let Attempt { cases, run, .. } = attempt;
    let block = |heading: String, text: &str| shown(heading, quoted(text, MAX_LINES, lang));
    let expected = format.answers(cases);
    let mut notes = match search {
        Search::Complete => Vec::new(),
        Search::OutOfBudget => vec![lang.out_of_budget()],
        Search::Gradual => vec![lang.gradual()],
    };
    if cases.len() > 2 && attempt.is_of_one_case() {
        notes.push(lang.one_case_repeated(cases.len()));
    }
    let mut sections = vec![
        Section { prose: notes.join(" "), ..block(lang.smallest_input(), &format.input(cases)) },
        block(lang.expected(), &expected),
        block(lang.got(), &run.stdout),
    ];
    if run.ending == Ending::Success {
        sections.push(difference(&expected, &run.stdout, lang));
    }
    if !run.stderr.trim().is_empty() {
        let stderr = run.stderr.trim_start_matches(['\r', '\n']);
        let earlier = stderr.lines().count().saturating_sub(MAX_LINES);
        let end: Vec<&str> = stderr.lines().skip(earlier).collect();
        let heading = if earlier > 0 { lang.end_of_stderr() } else { lang.on_stderr() };
        sections.push(block(heading, &end.join("\n")));
    }
    sections
}

/// The first line in which two outputs differ.
pub fn difference(expected: &str, got: &str, lang: Lang) -> Section {
    let same = lines(expected).zip(lines(got)).take_while(|(ours, theirs)| ours == theirs).count();
    let shown =
        |text| lines(text).nth(same).map(|line| format!("\"{}\"", spelled_out(&clipped(line, 60))));
    let prose = match (shown(expected), shown(got)) {
        (Some(ours), Some(theirs)) => lang.expected_but_got(ours, theirs),
        (Some(ours), None) => lang.output_ends_early(ours),
        (None, theirs) => lang.output_goes_on(theirs.unwrap_or_default()),
    };
    said(lang.line_differs(same + 1), prose)
}

pub fn how_it_is_won(Case(pairs): &Case, format: &Format, style: TextStyle) -> Option<Section> {
    let (rules, lang) = (format.judge.rules, style.lang);
    let boards: Vec<_> = pairs.iter().copied().map(position).collect();
    let winner = || lang.player(format.winner(pairs));
    match format.shape() {
        Shape::Game => Some(Section {
            heading: lang.best_play_from(&boards[0], winner()),
            prose: if rules.is_over(&boards[0]) {
                lang.already_over(&boards[0])
            } else {
                String::new()
            },
            lines: play_table(&best_line(rules, &boards[0]), style),
            game: (rules == Rules::CLASSIC).then(|| pairs[0].map(|number| number.to_string())),
            ..Section::default()
        }),
        Shape::Sum => {
            let best = rules.sum_winning_moves(&boards).into_iter().next();
            let advice = best
                .map(|(index, best)| lang.winning_sum_move(index + 1, best.multiple, best.leaves));
            let boards: Vec<_> = boards.iter().map(ToString::to_string).collect();
            let heading = lang.best_play_from(clipped(&boards.join(" "), 40), winner());
            Some(said(heading, advice.unwrap_or_default()))
        }
        Shape::Rectangle => None,
    }
}

/// The command that says most about a case.
pub fn command_about(Case(pairs): &Case, format: &Format) -> String {
    let rules = format.judge.rules;
    let (name, between) = match format.shape() {
        Shape::Game if rules == Rules::CLASSIC => ("explain", ' '),
        Shape::Game => ("play", ' '),
        Shape::Sum => ("sum", ' '),
        Shape::Rectangle => ("count", '-'),
    };
    let mut command = format!("euclid {name}");
    for [a, b] in pairs {
        command += &format!(" {a}{between}{b}");
    }
    if rules.set != Rules::CLASSIC.set {
        command += &format!(" --rules {}", rules.set);
    }
    if rules.play == Play::Misere {
        command += " --misere";
    }
    command
}
