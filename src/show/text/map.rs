//! The words of `map` and its picture.

messages! {
    map_heading(size) { en: "Who wins (a, b), up to {size}", ko: "{size} 이하의 (a, b)에서 누가 이기는가" }
    values_heading(size) { en: "The Grundy value of (a, b), up to {size}", ko: "{size} 이하의 (a, b)의 그런디 수" }
    first_wins() { en: "A, who moves first, wins", ko: "선공 승리" }
    second_wins() { en: "B wins", ko: "후공 승리" }
    golden_lines() { en: "b = φa and a = φb", ko: "b = φa, a = φb" }
}
