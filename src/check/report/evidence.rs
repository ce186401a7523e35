//! A failing input, what the program printed for it, and how its game is won.

use super::section::{MAX_LINES, Section, quoted, with_lines, with_prose};
use crate::check::run::program::Run;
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

pub fn input(Shrunk { attempt, search }: &Shrunk, format: &Format, lang: Lang) -> Section {
    let mut notes = match search {
        Search::Complete => Vec::new(),
        Search::OutOfBudget => vec![lang.out_of_budget()],
        Search::Gradual => vec![lang.gradual()],
    };
    if attempt.cases.len() > 2 && attempt.is_of_one_case() {
        notes.push(lang.one_case_repeated(attempt.cases.len()));
    }
    let lines = quoted(&format.input(&attempt.cases), MAX_LINES, lang);
    Section { prose: notes.join(" "), ..with_lines(lang.smallest_input(), lines) }
}

/// What the program printed and what it should have, unless one sentence has said it all.
pub fn outputs(Attempt { cases, run, .. }: &Attempt, format: &Format, lang: Lang) -> Vec<Section> {
    let block = |heading: String, text: &str| with_lines(heading, quoted(text, MAX_LINES, lang));
    let printed = lines(&run.stdout).count();
    if printed == 0 || (printed == 1 && cases.len() == 1) {
        return Vec::new();
    }
    vec![block(lang.expected(), &format.answers(cases)), block(lang.got(), &run.stdout)]
}

pub fn stderr(run: &Run, lang: Lang) -> Option<Section> {
    let stderr =
        Some(run.stderr.trim_start_matches(['\r', '\n'])).filter(|it| !it.trim().is_empty())?;
    let earlier = stderr.lines().count().saturating_sub(MAX_LINES);
    let end: Vec<&str> = stderr.lines().skip(earlier).collect();
    let heading = if earlier > 0 { lang.end_of_stderr() } else { lang.on_stderr() };
    Some(with_lines(heading, quoted(&end.join("\n"), MAX_LINES, lang)))
}

/// A sentence on the first line in which the output differs from the answers, if one does.
pub fn difference(
    Attempt { cases, run, .. }: &Attempt,
    format: &Format,
    lang: Lang,
) -> Option<String> {
    let expected = format.answers(cases);
    let same = lines(&expected)
        .zip(lines(&run.stdout))
        .take_while(|(ours, theirs)| ours == theirs)
        .count();
    let shown =
        |text| lines(text).nth(same).map(|line| format!("\"{}\"", spelled_out(&clipped(line, 60))));
    let place = if cases.len() == 1 && same == 0 {
        lang.on_the_case(in_brief(cases).say(lang))
    } else {
        lang.in_line_of_output(same + 1)
    };
    match (shown(&expected), shown(&run.stdout)) {
        (Some(ours), Some(theirs)) => Some(lang.expected_but_got(place, ours, theirs)),
        (Some(ours), None) => Some(lang.output_ends_early(place, ours)),
        (None, theirs) => Some(lang.output_goes_on(theirs?)),
    }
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
            Some(with_prose(heading, advice.unwrap_or_default()))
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
