//! The statement as HTML, with its sample and a worked game.

use maud::{Markup, PreEscaped, html};

use super::{Span, Statement};
use crate::Rules;
use crate::check::cases::test_set::sample;
use crate::judge::format::position;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::show::explanation::{Explanation, best_line};
use crate::show::layout::NUMBER_WIDTH;
use crate::show::picture;
use crate::show::text::PlayerNames;

/// The worked game is the first of these within the limit. None ends at once under any rules.
const WORKED_GAMES: [[u64; 2]; 3] = [[25, 7], [5, 2], [3, 2]];

/// The statement and then a worked game, in plain elements that can be pasted into a course.
pub fn markup(problem: &Problem, lang: Lang) -> Markup {
    html! { (without_best_play(problem, lang)) (worked_game(problem, lang)) }
}

/// The statement alone, for an assessment.
pub fn without_best_play(problem: &Problem, lang: Lang) -> Markup {
    let (statement, format) = (Statement::new(problem, lang), &problem.format);
    let sample = sample(format);
    html! {
        h1 { (problem.title(lang)) }
        p.quiet { (lang.limits_line(problem.time_limit.as_secs_f64(), problem.memory_mib)) }
        @for paragraph in &statement.story { p { (spans(paragraph)) } }
        h2 { (lang.input_heading()) }
        p { (spans(&statement.input)) }
        h2 { (lang.output_heading()) }
        p { (spans(&statement.output)) }
        @if !statement.subtasks.is_empty() {
            h2 { (lang.subtasks_heading()) }
            p { (lang.subtasks_rule()) }
            table {
                tr { @for heading in lang.subtask_columns() { th { (heading) } } }
                @for (number, (points, limit)) in (1..).zip(&statement.subtasks) {
                    tr { td { (number) } td { (points) } td { (spans(limit)) } }
                }
            }
        }
        h2 { (lang.sample_heading()) }
        table {
            tr { th { (lang.input_heading()) } th { (lang.output_heading()) } }
            tr { td { pre { (format.input(&sample)) } } td { pre { (format.answers(&sample)) } } }
        }
    }
}

fn spans(spans: &[Span]) -> Markup {
    html! {
        @for span in spans {
            @match span {
                Span::Text(text) => (text),
                Span::Own(text) => span style="white-space: pre-line" { (text) },
                Span::Math(text) => span.tight {
                    @for character in text.chars() {
                        @if character.is_ascii_alphabetic() { i { (character) } } @else { (character) }
                    }
                },
                Span::Code(text) => code style="white-space: pre" { (text) },
                Span::Stressed(text) => em { (text) },
            }
        }
    }
}

fn worked_game(problem: &Problem, lang: Lang) -> Markup {
    let rules = problem.format.judge.rules;
    let Some(game) =
        WORKED_GAMES.into_iter().find(|game| game[0] <= problem.format.judge.max_number)
    else {
        return html! {};
    };
    let game = position(game);
    html! {
        h2 { (lang.worked_game_heading()) }
        p { (lang.worked_game(&game, lang.player(rules.winner(&game)))) }
        ol {
            @for turn in best_line(rules, &game) {
                li { (lang.player(turn.player)) ": " (turn.sum(NUMBER_WIDTH)) " → " (turn.played.leaves) }
            }
        }
        @if rules == Rules::CLASSIC {
            figure { (PreEscaped(picture::squares(&Explanation::new(game.clone()), &PlayerNames::usual(lang), lang).to_string())) }
        }
    }
}

messages! {
    limits_line(seconds, mib) { en: "Time limit: {seconds} s. Memory limit: {mib} MiB.", ko: "시간 제한: {seconds}초. 메모리 제한: {mib} MiB." }
    sample_heading() { en: "Sample", ko: "예제" }
    worked_game_heading() { en: "An example game", ko: "게임 진행의 예" }
    worked_game(game, winner) {
        en: "Call the first player A and the second B. With best play from {game}, {winner} wins:",
        ko: "{game}에서 두 사람이 최적의 전략을 쓰면 다음과 같이 {winner}[이] 이긴다."
    }
}
