//! A failing input, what the program printed for it, and how its game is won.

use super::reader::Reader;
use super::section::{MAX_LINES, Section, quoted, with_lines, with_prose};
use crate::check::facts;
use crate::check::run::program::Run;
use crate::check::run::reading::lines;
use crate::check::run::trial::Attempt;
use crate::check::shrink::{FEW_CASES, Search, Shrunk};
use crate::excerpt::clipped;
use crate::judge::format::{Case, Format, position};
use crate::judge::table::Shape;
use crate::language::{Lang, Message};
use crate::quoting::spelled_out;
use crate::show::explanation::{Explanation, best_line, play_table};
use crate::show::layout::TextStyle;
use crate::show::picture;
use crate::show::text::PlayerNames;
use crate::source::code::pattern;
use crate::{Play, Player, Rules};

/// An input that repeats one case is quoted with this many lines.
const LINES_OF_A_REPEAT: usize = 4;
const NAME_CHARS: usize = 16;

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
    let mut notes = Vec::new();
    if *search == Search::OutOfBudget {
        notes.push(lang.out_of_budget());
    }
    let is_a_repeat = attempt.cases.len() > 2 && attempt.is_of_one_case();
    if is_a_repeat {
        notes.push(lang.one_case_repeated(attempt.cases.len()));
    }
    let most_lines = if is_a_repeat { LINES_OF_A_REPEAT } else { MAX_LINES };
    let lines = quoted(&format.input(&attempt.cases), most_lines, lang);
    let heading =
        if *search == Search::Gradual { lang.failing_input() } else { lang.smallest_input() };
    Section { prose: notes.join(" "), ..with_lines(heading, lines) }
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

pub fn stderr(run: &Run, most_lines: usize, lang: Lang) -> Option<Section> {
    let stderr =
        Some(run.stderr.trim_start_matches(['\r', '\n'])).filter(|it| !it.trim().is_empty())?;
    let earlier = stderr.lines().count().saturating_sub(most_lines);
    let end: Vec<&str> = stderr.lines().skip(earlier).collect();
    let heading = if earlier > 0 { lang.end_of_stderr() } else { lang.on_stderr() };
    Some(with_lines(heading, quoted(&end.join("\n"), most_lines, lang)))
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

/// The numbers of a case that `explain` can show.
pub fn classic_game(Case(pairs): &Case, format: &Format) -> Option<[String; 2]> {
    facts::rules_apply_to(format).then(|| pairs[0].map(|number| number.to_string()))
}

pub fn how_it_is_won(
    case @ Case(pairs): &Case,
    format: &Format,
    reader: &Reader,
    style: TextStyle,
) -> Option<Section> {
    let (rules, lang, names) = (format.judge.rules, style.lang, player_names(format, style.lang));
    let boards: Vec<_> = pairs.iter().copied().map(position).collect();
    let heading =
        |game| lang.best_play_from(game, names.of(Player::First), names.of(format.winner(pairs)));
    match format.shape() {
        Shape::Game => {
            let mut section = with_lines(
                heading(boards[0].to_string()),
                play_table(&best_line(rules, &boards[0]), &names, style),
            );
            if rules.is_over(&boards[0]) {
                section.prose = lang.already_over(&boards[0]);
            }
            // Only a feedback page has no link or command that draws the game.
            if matches!(reader, Reader::Feedback) && classic_game(case, format).is_some() {
                let explanation = Explanation::new(boards[0].clone());
                section.picture = Some(picture::squares(&explanation, &names, lang).to_string());
            }
            Some(section)
        }
        Shape::Sum => {
            let best = rules.sum_winning_moves(&boards).into_iter().next();
            let advice = best
                .map(|(index, best)| lang.winning_sum_move(index + 1, best.multiple, best.leaves));
            let boards: Vec<_> = boards.iter().map(ToString::to_string).collect();
            Some(with_prose(heading(clipped(&boards.join(" "), 40)), advice.unwrap_or_default()))
        }
        Shape::Rectangle => None,
    }
}

/// The answers name the players, as in `Alice` or `Stan wins`, unless they only say yes or no.
fn player_names(format: &Format, lang: Lang) -> PlayerNames {
    let names = format.words().map(|word| word.strip_suffix(" wins").unwrap_or(word));
    let is_no_name = pattern(r"(?i)^(?:yes|no|true|false|win|lose|-?\d*)$");
    if names.iter().any(|name| is_no_name.is_match(name)) {
        return PlayerNames([lang.the_first_player(), lang.the_second_player()]);
    }
    PlayerNames(names.map(|name| spelled_out(&clipped(name, NAME_CHARS))))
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
