//! Output format errors: faults in what is read and printed, whoever is said to win.

use super::solver::{Mistake, MistakeKind};
use crate::language::{Lang, messages};

/// Proof: it ends well on every sample, and prints nothing but blank lines.
pub static NO_OUTPUT: Mistake =
    Mistake::seen("no-output", MistakeKind::InputHandling, Lang::title_no_output, |lang, _| {
        lang.no_output()
    });
/// Proof: it prints one text for inputs whose answers differ, in number too.
pub static IGNORES_INPUT: Mistake = Mistake::seen(
    "ignores-input",
    MistakeKind::InputHandling,
    Lang::title_ignores_input,
    |lang, _| lang.ignores_input(),
);
/// Proof for this and the rest: the output has one answer for each case once that error is undone,
/// and not before.
pub static LETTER_CASE: Mistake =
    Mistake::seen("letter-case", MistakeKind::OutputFormat, Lang::title_letter_case, |lang, _| {
        lang.letter_case()
    });
pub static SPACING: Mistake =
    Mistake::seen("spacing", MistakeKind::OutputFormat, Lang::title_spacing, |lang, _| {
        lang.spacing()
    });
pub static PROMPT: Mistake =
    Mistake::seen("prompt", MistakeKind::OutputFormat, Lang::title_prompt, |lang, _| {
        lang.other_text()
    });
pub static OTHER_JUDGE: Mistake =
    Mistake::seen("other-judge", MistakeKind::OutputFormat, Lang::title_other_judge, |lang, _| {
        lang.other_judge()
    });
pub static MISSPELLING: Mistake =
    Mistake::seen("misspelling", MistakeKind::OutputFormat, Lang::title_misspelling, |lang, _| {
        lang.misspelling()
    });
pub static ANSWERS_TERMINATOR: Mistake = Mistake::seen(
    "answers-terminator",
    MistakeKind::OutputFormat,
    Lang::title_answers_terminator,
    |lang, _| lang.answers_terminator(),
);
pub static EXIT_CODE: Mistake =
    Mistake::seen("exit-code", MistakeKind::OutputFormat, Lang::title_exit_code, |lang, _| {
        lang.ends_badly()
    });

messages! {
    no_output() {
        en: "The program prints nothing. Check that it reaches its print statement, flushes any buffer, and uses standard input and output instead of files.",
        ko: "답을 하나도 출력하지 않습니다. 출력하는 줄까지 실행되는지, 버퍼를 비우는지(flush), 파일이 아니라 표준 입출력을 쓰는지 확인하세요."
    }
    ignores_input() {
        en: "The program prints the same text for every input. Read each game from standard input instead of writing its numbers in the source.",
        ko: "무엇을 입력해도 같은 내용을 출력합니다. 수를 코드에 적어 두지 말고 표준 입력에서 게임을 하나씩 읽으세요."
    }
    letter_case() {
        en: "The answers use different capital letters from the problem statement, and the judge is case-sensitive.",
        ko: "문제에 적힌 문구와 대소문자가 다릅니다. 대소문자도 채점 대상입니다."
    }
    spacing() {
        en: "The spaces or line breaks differ from the problem statement. Print each answer on its own line, with no blank lines between.",
        ko: "공백이나 줄바꿈이 문제와 다릅니다. 답을 한 줄에 하나씩, 빈 줄 없이 출력하세요."
    }
    other_text() {
        en: "The program prints extra text, such as a prompt. Print only the answers, and send anything else to stderr.",
        ko: "안내 문구 같은 다른 글이 답과 함께 출력됩니다. 답만 출력하세요."
    }
    other_judge() { en: "Print the words of this problem instead.", ko: "이 문제에 적힌 문구로 고치세요." }
    misspelling() { en: "Print the words exactly as the problem statement spells them.", ko: "문구는 문제에 적힌 것과 정확히 같아야 합니다." }
    answers_terminator() {
        en: "The program prints one answer too many. `0 0` ends the input and is not a game.",
        ko: "답이 하나 더 출력되었습니다. `0 0`은 입력의 끝을 뜻하며 게임이 아닙니다."
    }
    fails_on_the_terminator() {
        en: "The program fails on `0 0`, which ends the input and is not a game. Without that line, it answered every game that was tried.",
        ko: "`0 0`에서 문제가 생깁니다. `0 0`은 입력의 끝을 뜻하며 게임이 아닙니다. 이 줄을 빼고 실행하면 시험해 본 게임에 모두 답합니다."
    }
    ends_badly() {
        en: "The program answers every game, but then crashes or exits with a code other than 0. Check that it stops reading after the last game, and that `main` returns 0.",
        ko: "답은 모두 출력하지만 그 뒤에 오류가 나거나 0이 아닌 코드로 종료합니다. 마지막 게임 뒤에 입력을 더 읽지 않는지, `main`이 0을 반환하는지 확인하세요."
    }
    title_no_output() { en: "no-output", ko: "출력 없음" }
    title_ignores_input() { en: "ignores-input", ko: "입력을 읽지 않음" }
    title_letter_case() { en: "letter-case", ko: "대소문자" }
    title_spacing() { en: "spacing", ko: "공백과 줄바꿈" }
    title_prompt() { en: "prompt", ko: "안내 문구 출력" }
    title_other_judge() { en: "other-judge", ko: "다른 채점 사이트의 문구" }
    title_misspelling() { en: "misspelling", ko: "출력 문구의 오타" }
    title_answers_terminator() { en: "answers-terminator", ko: "0 0을 게임으로 취급함" }
    title_exit_code() { en: "exit-code", ko: "비정상 종료" }
}
