//! Which of the three facts a program keeps, and the step of the argument that each broken one misses.

use super::section::{Section, with_prose};
use crate::Player;
use crate::check::cases::numbers::larger_first;
use crate::check::facts::{Fact, Facts, Tally, after_the_largest_move};
use crate::check::run::small_games::{self, Answer, SMALL_BELOW};
use crate::judge::format::{Format, Pair, position};
use crate::language::{Lang, Say, messages};
use crate::quoting::spelled_out;
use crate::show::picture;

/// The steps of the page's lesson that teach each fact.
const LESSON_ON_ENDING_THE_GAME: usize = 2;
const LESSON_ON_FORCED_MOVES: usize = 3;
const LESSON_ON_CHOICES: usize = 4;
/// With answers to less than this part of the small games, we say that those were few.
const FEW_PART: usize = 4;
/// Where few games were answered, the picture shows only the corner that holds most of them.
const LEAST_PICTURE: u64 = 12;

/// A section on the facts as a whole, one for each that is broken, and a picture.
pub fn sections(facts: &Facts, format: &Format, lang: Lang) -> Vec<Section> {
    let possible = small_games::all().filter(|&game| format.allows(&[game])).count();
    let answered = facts.answered().count();
    let are_few = answered * FEW_PART < possible;
    let heading = match facts.broken().count() {
        0 => lang.facts_are_unsettled(),
        1 => lang.breaks_one_fact(),
        2 => lang.breaks_two_facts(),
        _ => lang.breaks_every_fact(),
    };
    let mut sentences = Vec::new();
    let is_kept = |tally: &&Tally| tally.games > 0 && tally.broken == 0;
    let kept = facts.tallies.iter().filter(is_kept);
    let kept: Vec<_> =
        kept.map(|tally| lang.fact_and_games(tally.fact.say(lang), tally.games)).collect();
    if !kept.is_empty() {
        sentences.push(lang.keeps_facts(kept.join(&lang.and_also())));
    }
    if are_few {
        sentences.push(lang.few_games_seen(answered, possible));
    }
    let mut sections = vec![with_prose(heading, sentences.join(" "))];
    sections.extend(facts.tallies.iter().filter_map(|tally| broken(tally, facts, format, lang)));

    let examples = facts.tallies.iter().filter_map(|tally| tally.example).flatten();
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

fn broken(tally: &Tally, facts: &Facts, format: &Format, lang: Lang) -> Option<Section> {
    let game = tally.example?;
    let (prose, lesson) = match tally.fact {
        Fact::Multiple => (lang.why_a_multiple_wins(), LESSON_ON_ENDING_THE_GAME),
        Fact::Forced => {
            let next = position(after_the_largest_move(game));
            (lang.why_forced_differs(next, own_answer(game, facts, format)), LESSON_ON_FORCED_MOVES)
        }
        Fact::Choice => {
            let ([a, b], last) = (larger_first(game), after_the_largest_move(game));
            let before = if game[0] == a { [b + a % b, b] } else { [b, b + a % b] };
            (lang.why_a_choice_wins(position(before), position(last)), LESSON_ON_CHOICES)
        }
    };
    let heading = lang.breaks_fact(tally.fact.say(lang), tally.broken, tally.games, position(game));
    Some(Section { lesson: Some(lesson), ..with_prose(heading, prose) })
}

fn own_answer(game: Pair, facts: &Facts, format: &Format) -> String {
    let winner = format.winner(&[game]);
    let is_right = facts.answers.answer(game) == Some(Answer::Right);
    let named = if is_right { winner } else { winner.opponent() };
    spelled_out(format.words()[usize::from(named == Player::Second)])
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
    fact_multiple() { en: "multiples", ko: "배수" }
    fact_forced() { en: "forced moves", ko: "선택권 없는 차례" }
    fact_choice() { en: "choices", ko: "선택권" }
    breaks_one_fact() { en: "Three facts settle every game, and the program breaks one", ko: "승패를 정하는 세 가지 성질 중 하나를 어깁니다" }
    breaks_two_facts() { en: "Three facts settle every game, and the program breaks two", ko: "승패를 정하는 세 가지 성질 중 둘을 어깁니다" }
    breaks_every_fact() { en: "It breaks all three facts that settle the game, so no special case will mend it", ko: "승패를 정하는 세 가지 성질을 모두 어기므로 예외 처리로는 고칠 수 없습니다" }
    facts_are_unsettled() { en: "Three facts settle every game, but these answers do not show which is broken", ko: "승패를 정하는 세 가지 성질 중 무엇을 어기는지는 이 답만으로 알 수 없습니다" }
    fact_and_games(fact, games) { en: "{fact} (games seen: {games})", ko: "{fact}(게임 {games}개)" }
    and_also() { en: " and about ", ko: ", " }
    keeps_facts(facts) { en: "Below 100, it is right about {facts}.", ko: "100보다 작은 수에서 {facts}에 관한 성질은 지킵니다." }
    few_games_seen(seen, all) {
        en: "Few games were seen, {seen} of the {all} below 100, so it may break more.",
        ko: "100보다 작은 게임 {all}개 중 {seen}개만 확인했으므로 더 어길 수도 있습니다."
    }
    breaks_fact(fact, broken, games, game) {
        en: "It is wrong about {fact} in {broken} of {games} games, first on {game}",
        ko: "{fact}에 관한 성질을 게임 {games}개 중 {broken}개에서 어깁니다. 첫 예: {game}"
    }
    why_a_multiple_wins() { en: "One number divides the other, so the player to move makes a zero and wins.", ko: "한 수가 다른 수의 배수이므로 차례인 사람이 바로 0을 만들고 이깁니다." }
    why_forced_differs(next, answer) {
        en: "The only move leaves {next} to the other player, so the two games have opposite winners. The program says \"{answer}\" of both.",
        ko: "{next}[을] 상대에게 넘기는 방법뿐이므로 두 게임의 승자는 서로 반대입니다. 그런데 프로그램의 답은 둘 다 \"{answer}\"입니다."
    }
    why_a_choice_wins(before, last) {
        en: "The player can leave {before} or {last}. The only move from the first is to the second, so one of the two is a loss for the opponent.",
        ko: "{before}[과] {last} 중 하나를 골라 넘길 수 있습니다. 앞의 것에서는 뒤의 것으로 갈 수밖에 없으므로 둘 중 하나는 상대가 지는 상태입니다."
    }
}
