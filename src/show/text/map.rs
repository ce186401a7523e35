//! The words of `map` and its picture.

use crate::language::messages;

messages! {
    map_heading(size) { en: "Who wins (a, b), up to {size}", ko: "{size} 이하의 (a, b)에서 누가 이기는가" }
    values_heading(size) { en: "The Grundy value of (a, b), up to {size}", ko: "{size} 이하의 (a, b)의 그런디 수" }
    first_wins() { en: "A, who moves first, wins", ko: "선공 승리" }
    second_wins() { en: "B wins", ko: "후공 승리" }
    map_is_cut(columns) {
        en: "The terminal has room for a up to {columns}. For the rest, use --svg or --csv.",
        ko: "터미널 너비 때문에 a는 {columns}까지만 보입니다. 전체는 --svg나 --csv로 보세요."
    }
    answers_map_heading(size) { en: "Your answers to (a, b), up to {size}", ko: "{size} 이하의 (a, b)에 낸 답" }
    answered_wrongly() { en: "wrong answer", ko: "틀린 답" }
    not_answered() { en: "no answer seen", ko: "답을 확인하지 못함" }
    golden_lines() { en: "b = φa and a = φb", ko: "b = φa, a = φb" }
}
