//! What the compilers of C and C++, and their sanitizer, say of a line.

use super::language::{Frame, frames_of};
use crate::check::run::program::Mode;
use crate::language::{Lang, Message, messages};
use crate::source::Source;
use crate::source::code::{groups, pattern};
use crate::source::location::Location;

/// A pattern for what GCC and clang say, with a Korean description for it.
type Kind = (&'static str, fn(Lang) -> String);

const ASSIGNMENT: &str = "assignment used as truth value|result of an assignment as a condition";
const NARROWING: &str =
    r"\[-W(?:conversion|float-conversion|shorten-64-to-32|implicit-[a-z-]*conversion)\]";

/// The warnings that a line does not do what it seems to. All others are about style, or about what
/// is never used.
const LIKELY_BUGS: [Kind; 10] = [
    (ASSIGNMENT, Lang::assigns_in_a_condition),
    (r"\[-Warray-bounds\b", Lang::indexes_past_the_end),
    (r"\[-Wdiv-by-zero\b", Lang::divides_by_zero),
    (r"\[-W(?:bool-compare|logical-not-parentheses|tautological-compare)\b", Lang::odd_comparison),
    (r"\[-Wformat\b", Lang::wrong_format),
    (r"\[-Winfinite-recursion\b", Lang::recurs_for_ever),
    (r"\[-W(?:shift-count-)?overflow\b", Lang::overflows),
    (r"\[-Wreturn-type\b", Lang::returns_nothing),
    (r"\[-W(?:sometimes-)?uninitialized\b", Lang::reads_unset_variable),
    (r"\[-W(?:sequence-point|unused-value)\b", Lang::odd_expression),
];

const OTHER_KINDS: [Kind; 6] = [
    (NARROWING, Lang::narrows_a_number),
    ("division by zero", Lang::divides_by_zero),
    ("cannot be represented|outside the range|^shift|^left shift", Lang::overflows),
    ("out of bounds|insufficient space", Lang::indexes_past_the_end),
    ("without returning a value", Lang::returns_nothing),
    ("not a valid value", Lang::reads_unset_variable),
];

pub fn undefined(stderr: &str) -> Vec<Frame> {
    frames_of(r"(?m)^(?:.*\s)?(?<file>\S+):(?<line>\d+):\d+: runtime error: (?<cause>.*)", stderr)
}

/// Only the sanitized build is asked to warn of narrowing. Most programs narrow something harmlessly,
/// and those warnings would bury the errors of a plain build.
pub fn warned_lines(message: &str, mode: Mode) -> Vec<Frame> {
    let is_wanted = match mode {
        Mode::Sanitized => pattern(NARROWING),
        Mode::Plain | Mode::Traced | Mode::Repair => {
            pattern(&LIKELY_BUGS.map(|kind| kind.0).join("|"))
        }
    };
    let mut warnings =
        frames_of(r"(?m)^(?<file>[^\n]+?):(?<line>\d+):\d+: warning: (?<cause>.*)", message);
    warnings.retain(|warning| is_wanted.is_match(&warning.cause));
    warnings
}

/// The English keeps the tool's own words, which a student can search for, unless they
/// hold an address.
pub fn translated(cause: &str) -> Message {
    let kind = LIKELY_BUGS.iter().chain(&OTHER_KINDS).find(|kind| pattern(kind.0).is_match(cause));
    let ours = kind.map_or(Lang::does_something_undefined as fn(Lang) -> String, |kind| kind.1);
    Message::new(|lang| match lang {
        Lang::En if !cause.contains(" 0x") => cause.into(),
        _ => ours(lang),
    })
}

pub fn with_warning_fixed(warning: &Location, source: &Source) -> Option<String> {
    let (cause, index) = (warning.cause.say(Lang::En), warning.line - 1);
    let mut lines: Vec<String> = source.text.lines().map(String::from).collect();
    if pattern(ASSIGNMENT).is_match(cause) {
        let assignment = pattern(r"(\b(?:if|while)\s*\(.*?[\w\s\])])=([^=])");
        lines[index] = assignment.replace(&lines[index], "$1==$2").into();
    } else if pattern(NARROWING).is_match(cause) {
        widen(&mut lines, source.code.bare.lines().nth(index)?);
    }
    let is_changed = !source.text.lines().eq(&lines);
    is_changed.then(|| lines.join("\n") + "\n")
}

/// Declares `long long` whatever the line assigns to, and whatever it passes to a function.
fn widen(lines: &mut [String], warned: &str) {
    let int = pattern(r"\b(?:(?:unsigned|signed|long|short)\s+)*(?:int|short|unsigned)\b");
    let mut names = groups(r"(\w+)\s*(?:\[[^\]]*\]\s*)*(?:[-+*/%]?=[^=]|\()", warned);
    names.retain(|name| !["if", "for", "while", "main"].contains(&&**name));
    for name in names {
        let declaration = pattern(&format!(
            r"\b(?:int|short|unsigned)\s+(?:[^;(){{}}]*,\s*)?{name}\b|\w\s+{name}\s*\(\s*(?:const\s+)?(?:int|short|unsigned)\b"
        ));
        for line in lines.iter_mut().filter(|line| declaration.is_match(line)) {
            *line = int.replace_all(line, "long long").into();
        }
    }
}

messages! {
    assigns_in_a_condition() { en: "The condition assigns a value.", ko: "조건식에서 비교하지 않고 값을 대입합니다." }
    indexes_past_the_end() { en: "An index is past the end of its array.", ko: "배열의 범위를 벗어난 곳에 접근합니다." }
    divides_by_zero() { en: "It divides by zero.", ko: "0으로 나눕니다." }
    odd_comparison() { en: "The comparison does not test what it seems to.", ko: "비교식이 보이는 것과 다르게 동작합니다." }
    wrong_format() { en: "The format does not match its values.", ko: "입출력 서식이 변수의 자료형과 맞지 않습니다." }
    recurs_for_ever() { en: "The recursion never ends.", ko: "재귀 호출이 끝나지 않습니다." }
    overflows() { en: "A result does not fit its type.", ko: "계산 결과가 자료형의 범위를 넘습니다." }
    returns_nothing() { en: "The function can end without a value.", ko: "함수가 값을 반환하지 않고 끝날 수 있습니다." }
    reads_unset_variable() { en: "A variable is read before it is set.", ko: "초기화하지 않은 변수를 읽습니다." }
    odd_expression() { en: "The expression has no effect, or no fixed order.", ko: "식의 결과를 쓰지 않거나 계산 순서가 정해져 있지 않습니다." }
    narrows_a_number() { en: "A number is put into a narrower type.", ko: "수를 더 좁은 자료형에 담아 값이 달라질 수 있습니다." }
    does_something_undefined() { en: "The result is not defined.", ko: "결과가 정해져 있지 않은 동작을 합니다." }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_warned_line_fills_is_widened() {
        let text =
            "bool wins(int a, int b) {\nint games, q;\nint turn;\nq = x / y;\nif (wins(x, y))";
        let widened = |warned| {
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            widen(&mut lines, warned);
            lines[..3].join(" ")
        };
        assert_eq!(
            widened("q = x / y;"),
            "bool wins(int a, int b) { long long games, q; int turn;"
        );
        assert_eq!(
            widened("if (wins(x, y))"),
            "bool wins(long long a, long long b) { int games, q; int turn;"
        );
    }
}
