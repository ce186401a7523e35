//! The command's own errors and notes.

use crate::language::messages;

messages! {
    error_label() { en: "error", ko: "오류" }
    note_label() { en: "note", ko: "참고" }
    cannot_open(what) { en: "cannot open {what}", ko: "열 수 없습니다: {what}" }
    cannot_write_output() { en: "cannot write the output", ko: "출력을 쓸 수 없습니다" }

    not_a_command(word) {
        en: "{word} is neither a number nor a command here; a command comes before its options, and `euclid --help` lists them",
        ko: "{word}: 수도 명령도 아닙니다. 명령은 옵션보다 먼저 적어야 하며, 목록은 `euclid --help`에 있습니다"
    }
    too_many_operands(count) {
        en: "expected two numbers or one file, not {count} operands; for several boards use `euclid sum`",
        ko: "두 수 또는 파일 하나가 와야 하는데 {count}개가 왔습니다. 판이 여럿이면 `euclid sum`을 쓰세요"
    }
    several_files(count) {
        en: "{count} input files were given, but only one can be solved at a time; run `euclid FILE` for each",
        ko: "입력 파일이 {count}개입니다. 한 번에 하나만 풀 수 있으니 파일마다 `euclid FILE`을 실행하세요"
    }
    looks_like_a_program(path) {
        en: "this is a program, not a judge's input; to judge it, run `euclid check {path}`",
        ko: "입력 파일이 아니라 프로그램입니다. 채점하려면 `euclid check {path}` 명령을 쓰세요"
    }
    needs_two_numbers(word) {
        en: "a game needs two numbers, and {word} cannot be opened as a file",
        ko: "게임에는 두 수가 필요하고, {word} 파일도 열 수 없습니다"
    }
    only_for_judge_input(option) {
        en: "{option} applies to a judge's input, not to one game",
        ko: "{option} 옵션은 게임 하나가 아니라 채점 입력에만 쓸 수 있습니다"
    }
    odd_count(count) { en: "each board needs two numbers, but {count} were given", ko: "수가 {count}개로 홀수입니다. 한 판에 두 수가 필요합니다" }
    not_a_range(text) { en: "{text} is not a range", ko: "범위가 아닙니다: {text}" }
    write_a_range() { en: "write it as LOW-HIGH, such as 1-100", ko: "1-100처럼 LOW-HIGH 꼴로 적으세요" }
}
