//! Reading the count of cases, which some judges put first, as a number of the first game.

use super::solver::{Mistake, MistakeKind};
use crate::language::{Lang, messages};

/// Proof: in inputs of several lengths, the first answer is always that of the game which the count
/// makes with the number after it.
pub static COUNT_AS_NUMBER: Mistake = Mistake::seen(
    "count-as-number",
    MistakeKind::InputHandling,
    Lang::title_count_as_number,
    |lang, _| lang.count_as_number(),
);

messages! {
    count_as_number() {
        en: "The first line of the input is the number of games, but the program reads it as part of the first game.",
        ko: "입력의 첫 줄은 게임의 개수인데, 프로그램은 이것을 첫 게임의 두 수 중 하나로 읽습니다."
    }
    title_count_as_number() { en: "count-as-number", ko: "게임 개수를 잘못 읽음" }
}
