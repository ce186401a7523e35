//! The command's own errors and notes.

use crate::language::messages;

messages! {
    error_label() { en: "error", ko: "오류" }
    note_label() { en: "note", ko: "참고" }
    see_help() { en: "Usage and every option: euclid --help", ko: "사용법과 모든 옵션: euclid --help" }
    cannot_open(what) { en: "cannot open {what}", ko: "열 수 없습니다: {what}" }
    cannot_run(what) { en: "cannot run {what}", ko: "실행할 수 없습니다: {what}" }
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
        en: "these are {count} input files, but one file is answered at a time; run `euclid FILE` for each",
        ko: "입력 파일이 {count}개입니다. 한 번에 하나만 풀 수 있으니 파일마다 `euclid FILE`을 실행하세요"
    }
    looks_like_a_program(path) {
        en: "this is a program, not a judge's input; to judge it, run `euclid check {path}`",
        ko: "입력 파일이 아니라 프로그램입니다. 채점하려면 `euclid check {path}` 명령을 쓰세요"
    }
    use_grade(path) {
        en: "this is a folder; to judge every program in it, run `euclid grade {path}`",
        ko: "폴더입니다. 안에 있는 프로그램을 모두 채점하려면 `euclid grade {path}` 명령을 쓰세요"
    }
    needs_two_numbers(word) {
        en: "a game needs two numbers, and {word} cannot be opened as a file",
        ko: "게임에는 두 수가 필요하고, {word}라는 파일도 열 수 없습니다"
    }
    only_for_judge_input(option) {
        en: "{option} applies to a judge's input, not to one game",
        ko: "{option} 옵션은 게임 하나가 아니라 채점 입력에만 쓸 수 있습니다"
    }
    odd_count(count) { en: "an odd count of numbers, {count}: each board takes two", ko: "수가 {count}개로 홀수입니다. 한 판에 두 수가 필요합니다" }
    not_a_range(text) { en: "{text} is not a range", ko: "범위가 아닙니다: {text}" }
    write_a_range() { en: "write it as LOW-HIGH, such as 1-100", ko: "1-100처럼 LOW-HIGH 꼴로 적으세요" }

    source_too_long(path, mib) { en: "{path} is past the limit of {mib} MiB for a source file", ko: "소스 파일이 한도인 {mib} MiB를 넘습니다: {path}" }
    unknown_extension(path, known) {
        en: "{path} has no known extension ({known}); to run anything else, use `euclid check -- COMMAND`",
        ko: "{path}: 아는 확장자({known})가 아닙니다. 다른 언어는 `euclid check -- COMMAND`로 실행하세요"
    }
    no_tool(tools, install) {
        en: "no working {tools} was found on the PATH: install {install}",
        ko: "PATH에서 작동하는 도구({tools})를 찾지 못했습니다. 설치가 필요합니다: {install}"
    }
    lost_a_run() { en: "the process that watches the program has failed", ko: "프로그램을 감시하는 프로세스가 실패했습니다" }

    empty_folder_name() { en: "the name of the folder is empty", ko: "폴더 이름이 비어 있습니다" }
    not_a_folder(path) { en: "cannot use {path} as a folder", ko: "폴더로 쓸 수 없습니다: {path}" }
    folder_in_use(path) { en: "{path} is not empty; name a new or empty folder", ko: "{path}: 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요" }
    no_inputs(path) { en: "{path} holds no .in file", ko: "{path}: .in 파일이 없습니다" }
    no_programs(path) { en: "{path} holds no file", ko: "{path}: 파일이 없습니다" }
    not_an_input(path) { en: "{path} is an answer file; name the .in file beside it", ko: "{path}: 정답 파일입니다. 짝이 되는 .in 파일을 지정하세요" }
    invalid_test(path, line, cause) {
        en: "{path}, line {line}: {cause}; `euclid audit` lists every fault",
        ko: "{path} {line}번째 줄: {cause}. `euclid audit`으로 모든 문제를 볼 수 있습니다"
    }
    csv_is_a_program(path) { en: "--csv would replace the program {path}", ko: "--csv가 프로그램 {path} 파일을 덮어쓰게 됩니다" }

    bad_words() {
        en: "--words: the two answers must differ, and each must be one line with no space at either end",
        ko: "--words: 두 답은 서로 달라야 하고, 각각 앞뒤에 공백이 없는 한 줄이어야 합니다"
    }
    answers_are_counts(judge) { en: "--words: the answers of {judge} are counts, not winners", ko: "--words: {judge}의 답은 승자가 아니라 개수입니다" }
    takes_one_game(judge) { en: "--max-games: the input of {judge} is one game", ko: "--max-games: {judge}의 입력은 게임 하나뿐입니다" }
    needs_unequal(judge) { en: "--max-number: the numbers of {judge} must differ, so it is at least 2", ko: "--max-number: {judge}에서는 두 수가 달라야 하므로 2 이상이어야 합니다" }
}
