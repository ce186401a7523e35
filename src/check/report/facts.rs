//! The three rules that decide every game, each stated and applied to a game that a program gets wrong.

use super::section::{Section, with_prose};
use crate::check::cases::numbers::larger_first;
use crate::check::facts::{Fact, Facts, after_the_largest_move};
use crate::check::outcome::Failed;
use crate::check::run::small_games::{self, Answer, SMALL_BELOW};
use crate::judge::format::{Format, Pair, position};
use crate::language::{Lang, Say, messages};
use crate::show::picture;
use crate::{Player, Rules};

/// If fewer than this part of the small games were answered, the picture shows only their corner.
const FEW_PART: usize = 4;
const LEAST_PICTURE: u64 = 12;

/// The rule for the input shown, if that is one game with a wrong winner.
pub fn for_the_failing_game(failed: &Failed, lang: Lang) -> Option<Section> {
    let [case] = &failed.smallest.attempt.cases[..] else { return None };
    for_a_wrong_game(case.0[0], failed.meaningful_facts()?, lang)
}

pub fn for_a_wrong_game(game: Pair, facts: &Facts, lang: Lang) -> Option<Section> {
    if facts.answers.answer(game) != Some(Answer::Wrong) {
        return None;
    }
    let fact = Fact::about(game);
    let prose = format!("{} {}", statement(fact, lang), application(game, lang));
    Some(section(fact, lang.rule_that_decides(fact.say(lang), position(game)), prose))
}

/// Each rule with the errors that were counted against it, and a picture of the wrong games.
pub fn all(facts: &Facts, format: &Format, lang: Lang) -> Vec<Section> {
    let possible = small_games::all().filter(|&game| format.allows(&[game])).count();
    let answered = facts.answered().count();
    let wrong = facts.answered().filter(|&game| facts.answers.answer(game) == Some(Answer::Wrong));
    let counts = lang.wrong_small_games(wrong.count(), answered);
    let mut sections = vec![with_prose(lang.three_rules(), counts)];
    for tally in &facts.tallies {
        let mut prose = statement(tally.fact, lang);
        if let Some(game) = tally.example {
            let errors = lang.rule_is_broken(tally.broken, position(game));
            prose = format!("{prose} {errors} {}", application(game, lang));
        }
        sections.push(section(tally.fact, lang.rule_for(tally.fact.say(lang)), prose));
    }

    let examples = facts.tallies.iter().filter_map(|tally| tally.example).flatten();
    let are_few = answered * FEW_PART < possible;
    let size = if are_few { examples.fold(LEAST_PICTURE, u64::max) } else { SMALL_BELOW - 1 };
    let answer = |game| facts.answers.answer(game);
    let picture = picture::wrong_answers(
        size.min(format.judge.max_number),
        |game| matches!(answer(game), Some(Answer::Right | Answer::Wrong)),
        |game| answer(game) == Some(Answer::Wrong),
        lang,
    );
    sections.push(Section { picture: Some(picture.to_string()), ..Section::default() });
    sections
}

fn section(fact: Fact, heading: String, prose: String) -> Section {
    let step_of_the_lesson = match fact {
        Fact::Multiple => 2,
        Fact::Forced => 3,
        Fact::Choice => 4,
    };
    Section { lesson: Some(step_of_the_lesson), ..with_prose(heading, prose) }
}

fn statement(fact: Fact, lang: Lang) -> String {
    match fact {
        Fact::Multiple => lang.rule_for_multiples(),
        Fact::Forced => lang.rule_for_forced_moves(),
        Fact::Choice => lang.rule_for_choices(),
    }
}

fn application(game: Pair, lang: Lang) -> String {
    let ([a, b], last) = (larger_first(game), position(after_the_largest_move(game)));
    let is_last_won = Rules::CLASSIC.winner(&last) == Player::First;
    match Fact::about(game) {
        Fact::Multiple => lang.here_a_multiple(a, b),
        Fact::Forced if is_last_won => lang.here_forced_to_lose(position(game), last),
        Fact::Forced => lang.here_forced_to_win(position(game), last),
        Fact::Choice => {
            let before = position(if game[0] == a { [b + a % b, b] } else { [b, b + a % b] });
            let winning = if is_last_won { &before } else { &last };
            lang.here_a_choice(position(game), &before, &last, winning)
        }
    }
}

impl Say for Fact {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Multiple => lang.fact_multiple(),
            Self::Forced => lang.fact_forced(),
            Self::Choice => lang.fact_choice(),
        }
    }
}

messages! {
    fact_multiple() { en: "multiples", ko: "배수일 때" }
    fact_forced() { en: "forced moves", ko: "뺄 방법이 하나일 때" }
    fact_choice() { en: "choices", ko: "선택권이 있을 때" }
    rule_that_decides(rule, game) { en: "The rule for {rule} decides {game}", ko: "{game}의 승패를 정하는 규칙: {rule}" }
    rule_for(rule) { en: "The rule for {rule}", ko: "규칙: {rule}" }
    three_rules() { en: "Three rules decide every game", ko: "모든 게임의 승패를 정하는 세 가지 규칙" }
    wrong_small_games(wrong, answered) {
        en: "The program answered {answered} games with numbers below 100, and got {wrong} wrong. An error that only follows from the next game is not counted against a rule.",
        ko: "100보다 작은 수의 게임 {answered}개 중 {wrong}개를 틀렸습니다. 다음 게임을 틀려서 따라 틀린 것은 규칙별 횟수에 넣지 않았습니다."
    }
    rule_is_broken(count, game) { en: "Games in which the program breaks this rule: {count}, starting with {game}.", ko: "이 코드는 게임 {count}개에서 이 규칙과 다르게 답합니다. 첫 예는 {game}입니다." }
    rule_for_multiples() {
        en: "If the larger number is a multiple of the smaller, the player to move makes a zero and wins.",
        ko: "큰 수가 작은 수의 배수이면 차례인 사람이 바로 0을 만들어 이깁니다."
    }
    rule_for_forced_moves() {
        en: "If the larger number is less than twice the smaller, there is only one move. The player to move wins only if the opponent loses from there.",
        ko: "큰 수가 작은 수의 두 배보다 작으면 뺄 방법이 하나뿐이므로, 뺀 뒤의 게임과 승패가 뒤집혀야 합니다."
    }
    rule_for_choices() {
        en: "If the larger number is more than twice the smaller, the player to move has a choice, and always wins.",
        ko: "큰 수가 작은 수의 두 배보다 크면 차례인 사람에게 선택권이 있고, 그 사람이 반드시 이깁니다."
    }
    here_a_multiple(larger, smaller) { en: "Here {larger} is a multiple of {smaller}.", ko: "여기서 {larger}[은] {smaller}의 배수입니다." }
    here_forced_to_lose(game, next) { en: "From {game} the only move is to {next}, which the opponent wins.", ko: "{game}에서는 {next}[으로] 갈 수밖에 없고, 거기서는 상대가 이깁니다." }
    here_forced_to_win(game, next) { en: "From {game} the only move is to {next}, which the opponent loses.", ko: "{game}에서는 {next}[으로] 갈 수밖에 없고, 거기서는 상대가 집니다." }
    here_a_choice(game, before, last, winning) {
        en: "From {game} they can move to {before} or {last}. The only move from {before} is to {last}, so the opponent loses from exactly one of the two. Here that is {winning}.",
        ko: "{game}에서는 {before}[과] {last} 중 하나를 골라 넘길 수 있습니다. {before}에서는 {last}[으로] 갈 수밖에 없으므로 둘 중 하나는 상대가 지는 상태입니다. 여기서는 {winning}입니다."
    }
}
