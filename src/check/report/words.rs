//! The words of a report. The advice for each known mistake stands beside its solvers.

use crate::language::{Lang, messages};

messages! {
    accepted(cases, runs, judge, seed) {
        en: "Accepted: {cases} cases in {runs} runs ({judge}, seed {seed}).",
        ko: "맞았습니다: 케이스 {cases}개, 실행 {runs}번 ({judge}, 시드 {seed})."
    }
    accepted_plainly(cases) { en: "Accepted: all {cases} cases are correct.", ko: "맞았습니다: 케이스 {cases}개가 모두 맞습니다." }
    wrong_answer() { en: "Wrong answer.", ko: "틀렸습니다." }
    runtime_error(status) { en: "Runtime error ({status}).", ko: "런타임 에러 ({status})." }
    time_limit(seconds) { en: "Time limit exceeded ({seconds} s).", ko: "시간 초과 ({seconds}초)." }
    output_limit() { en: "Output limit exceeded.", ko: "출력 초과." }
    memory_limit(mib) { en: "Memory limit exceeded ({mib} MiB).", ko: "메모리 초과 ({mib} MiB)." }
    disk_limit() { en: "Output limit exceeded: the program wrote too much to files.", ko: "출력 초과: 파일에 너무 많이 썼습니다." }
    idle() { en: "Time limit exceeded: the program was waiting, and never ended.", ko: "시간 초과: 프로그램이 기다리기만 하고 끝나지 않았습니다." }
    exit_code(code) { en: "exit code {code}", ko: "종료 코드 {code}" }
    signal_number(signal) { en: "signal {signal}", ko: "시그널 {signal}" }
    bad_access() { en: "an invalid memory access or a stack overflow", ko: "잘못된 메모리 접근 또는 스택 넘침" }
    bad_division() { en: "a division by zero, or a division that overflows", ko: "0으로 나누었거나 나눗셈이 범위를 넘음" }
    too_many_threads() { en: "the program started too many threads", ko: "스레드를 너무 많이 만듦" }
    slowest_run(seconds) { en: "The slowest run took {seconds} s.", ko: "가장 느린 실행은 {seconds}초가 걸렸습니다." }
    most_memory(mib) { en: "The peak memory was {mib} MiB.", ko: "메모리는 최대 {mib} MiB를 썼습니다." }
    not_confined() { en: "The program was not confined: it ran with your permissions.", ko: "프로그램을 격리하지 않고 사용자의 권한으로 실행했습니다." }

    next_step() { en: "Next step", ko: "다음 할 일" }
    compare_with_command(command) { en: "Run `{command}`, and compare that with what your program does.", ko: "`{command}` 명령의 결과와 프로그램의 동작을 비교해 보세요." }
    compare_by_hand() { en: "Play this game by hand, and compare that with what your program does.", ko: "이 게임을 손으로 직접 해 보고 프로그램의 동작과 비교해 보세요." }
    fix_and_check_again() { en: "Run your program on this input, fix the cause, and test it again.", ko: "이 입력으로 직접 실행해 보고, 원인을 고친 뒤 다시 확인하세요." }
    details_have_another_mistake() { en: "The program has another mistake too: see the details.", ko: "다른 실수도 있으니 자세한 내용을 보세요." }
    add_details() { en: "For more, add --details.", ko: "자세한 내용을 보려면 --details를 붙이세요." }
    show_the_details() { en: "Details", ko: "자세한 내용" }
    failing_input() { en: "A failing input", ko: "반례" }
    the_first_player() { en: "Player 1", ko: "선공" }
    the_second_player() { en: "Player 2", ko: "후공" }
    best_play_from(game, first, winner) { en: "Best play from {game}: {first} starts, and {winner} wins", ko: "{game}의 최적의 진행: {first}부터 시작해 {winner} 승리" }
    about_this_check() { en: "About this check", ko: "이 채점에 대하여" }
    judges_may_be_weaker() {
        en: "The program passes the sample, so a judge with weaker tests might accept it, although it is wrong.",
        ko: "예제는 통과하므로 테스트가 약한 채점 사이트에서는 맞았다고 나올 수도 있습니다. 그래도 틀린 프로그램입니다."
    }
    compiler_said() { en: "Compiler output", ko: "컴파일러 메시지" }
    compile_error() { en: "Compile error.", ko: "컴파일 에러." }

    smallest_input() { en: "The smallest failing input found", ko: "찾은 것 중 가장 작은 반례" }
    out_of_budget() {
        en: "The search reached its limit, so a smaller input may fail too.",
        ko: "탐색 한도에 도달했으므로 더 작은 반례가 있을 수 있습니다."
    }
    one_case_repeated(copies) { en: "The same case is repeated {copies} times.", ko: "같은 케이스를 {copies}번 반복한 입력입니다." }
    on_the_case(case) { en: "On {case}", ko: "{case}" }
    in_line_of_output(line) { en: "In line {line} of the output", ko: "출력 {line}번째 줄" }
    expected_but_got(place, expected, got) { en: "{place} the program should print {expected}, but it prints {got}.", ko: "{place}의 정답은 {expected}인데 출력은 {got}입니다." }
    output_ends_early(place, expected) { en: "{place} the program should print {expected}, but it prints nothing.", ko: "{place}의 정답은 {expected}인데 아무것도 출력하지 않습니다." }
    output_goes_on(got) { en: "After the last answer, the program also prints {got}.", ko: "마지막 답 뒤에도 출력이 이어집니다: {got}" }
    fails_after_the_games() { en: "This happens only after the last game.", ko: "마지막 게임을 처리한 뒤에 생기는 문제입니다." }
    line_after_the_games(line) { en: "Line {line} of the program, after the last game", ko: "프로그램의 {line}번째 줄(마지막 게임 뒤)" }
    prints_no_answer() { en: "This line prints text that is not an answer.", ko: "이 줄이 답이 아닌 내용을 출력합니다." }
    stray_lines_heading() { en: "These lines print text that is not an answer", ko: "답이 아닌 내용을 출력하는 줄" }
    input_prints_its_prompt() { en: "input() prints its prompt too.", ko: "input() 안의 안내 문구도 출력됩니다." }
    with_standard_functions(verdict) { en: "After replacing the Windows-only functions: {verdict}", ko: "표준 함수로 바꿔 컴파일한 결과: {verdict}" }
    repair_search_was_cut() { en: "The search for a repair ran out of time or memory.", ko: "고칠 곳을 찾다가 시간이나 메모리 한도에 도달했습니다." }
    show_the_change() { en: "Try to find it yourself, then show the change", ko: "먼저 직접 찾아보세요. 고칠 내용 보기" }
    end_of_stderr() { en: "The end of stderr", ko: "표준 에러 출력의 끝부분" }
    expected() { en: "Expected", ko: "정답" }
    got() { en: "The program printed", ko: "프로그램의 출력" }
    on_stderr() { en: "On stderr", ko: "표준 에러 출력" }
    nothing() { en: "(nothing)", ko: "(없음)" }
    lines_left_out(count) { en: "… {count} lines left out …", ko: "… {count}줄 생략 …" }
    winning_sum_move(board, multiple, leaves) {
        en: "The first player wins by subtracting {multiple} times the smaller number on board {board}, leaving {leaves}.",
        ko: "선공은 {board}번 판에서 {multiple}배를 빼서 {leaves}[을] 남기면 이깁니다."
    }
    and_then() { en: ", then ", ko: " 다음 " }
    many_cases_from(count, first) { en: "an input of {count} cases that starts with {first}", ko: "{first}부터 시작하는 케이스 {count}개짜리 입력" }
    compiler_warns_of(line) { en: "Compiler warning on line {line}", ko: "{line}번째 줄의 컴파일러 경고" }
    warning_is_the_cause(line) { en: "Fixing the compiler warning on line {line} makes every test pass", ko: "{line}번째 줄의 컴파일러 경고를 고치면 모든 테스트를 통과합니다" }
    line_heading_of(line) { en: "Line {line} of the program", ko: "프로그램의 {line}번째 줄" }

    warning(name) { en: "Warning: {name}", ko: "주의: {name}" }
    to_repeat() { en: "To repeat this check, run:", ko: "같은 채점을 다시 하려면 다음을 실행하세요." }
    has_no_landlock() { en: "The program was not confined, and ran with your permissions. Confinement needs Linux with Landlock.", ko: "프로그램을 격리하지 않고 사용자의 권한으로 실행했습니다. 격리하려면 Landlock이 있는 Linux가 필요합니다." }
}

impl Lang {
    /// Describes a signal. SIGFPE and SIGSEGV have the same numbers on every Unix.
    pub fn signal(self, number: i32) -> String {
        match number {
            8 => format!("SIGFPE: {}", self.bad_division()),
            11 => format!("SIGSEGV: {}", self.bad_access()),
            _ => self.signal_number(number),
        }
    }
}
