//! The words of `check`. The advice for each known mistake stands beside its solver.

use crate::language::messages;

messages! {
    building() { en: "Building", ko: "컴파일하는 중" }
    running(run, runs) { en: "Run {run} of {runs}", ko: "채점 중 ({run}/{runs})" }
    shrinking() { en: "Found a failure; looking for the smallest", ko: "반례를 찾았습니다. 가장 작은 반례를 찾는 중" }

    accepted(cases, runs, judge, seed) {
        en: "Accepted: {cases} cases in {runs} runs ({judge}, seed {seed}).",
        ko: "맞았습니다: 케이스 {cases}개, 실행 {runs}번 ({judge}, 시드 {seed})."
    }
    wrong_answer() { en: "Wrong answer.", ko: "틀렸습니다." }
    runtime_error(status) { en: "Runtime error ({status}).", ko: "런타임 에러 ({status})." }
    time_limit(seconds) { en: "Time limit exceeded ({seconds} s).", ko: "시간 초과 ({seconds}초)." }
    output_limit() { en: "Output limit exceeded.", ko: "출력 초과." }
    memory_limit() { en: "Memory limit exceeded.", ko: "메모리 초과." }
    idle() { en: "Time limit exceeded: the program only waited, and never ended.", ko: "시간 초과: 프로그램이 기다리기만 하고 끝나지 않았습니다." }
    exit_code(code) { en: "exit code {code}", ko: "종료 코드 {code}" }
    signal_number(signal) { en: "signal {signal}", ko: "시그널 {signal}" }
    bad_access() { en: "a bad memory access, or a stack overflow", ko: "잘못된 메모리 접근 또는 스택 넘침" }
    bad_division() { en: "a division by zero, or one that overflows", ko: "0으로 나누었거나 나눗셈이 범위를 넘음" }
    time_and_memory(seconds, mib) {
        en: "No run took more than {seconds} s of CPU time, or {mib} MiB.",
        ko: "한 번의 실행에 최대 CPU 시간 {seconds}초, 메모리 {mib} MiB를 썼습니다."
    }
    time_alone(seconds) { en: "No run took more than {seconds} s.", ko: "한 번의 실행에 최대 {seconds}초가 걸렸습니다." }
    about_this_check() { en: "About this check", ko: "이 채점에 대하여" }
    judges_may_be_weaker() {
        en: "A real judge's tests may be weaker than ours, and accept this program.",
        ko: "실제 채점 사이트의 테스트는 이보다 약해서 이 프로그램이 통과할 수도 있습니다."
    }
    compiler_said() { en: "The compiler said", ko: "컴파일러 메시지" }
    compile_error() { en: "Compile error.", ko: "컴파일 에러." }

    smallest_input() { en: "The smallest failing input found", ko: "찾은 것 중 가장 작은 반례" }
    out_of_budget() {
        en: "The search ran out of time or runs, so a smaller one may exist.",
        ko: "탐색 한도에 도달했으므로 더 작은 반례가 있을 수 있습니다."
    }
    gradual() {
        en: "The cost grows with the game, so this is a round example, not the least.",
        ko: "게임이 클수록 비용이 늘어나므로, 정확한 최솟값이 아니라 대표적인 예입니다."
    }
    one_case_repeated(copies) { en: "It is one case, {copies} times.", ko: "같은 케이스 {copies}개입니다." }
    line_differs(line) { en: "Line {line} differs", ko: "{line}번째 줄이 다릅니다" }
    expected_but_got(expected, got) { en: "Expected {expected}, but got {got}.", ko: "정답은 {expected}, 출력은 {got}입니다." }
    no_line() { en: "nothing", ko: "없음" }
    end_of_stderr() { en: "The end of stderr", ko: "표준 에러 출력의 끝부분" }
    best_play_from(game, winner) { en: "Best play from {game}, which {winner} wins", ko: "{game}의 최선의 진행: {winner} 승리" }
    expected() { en: "Expected", ko: "정답" }
    got() { en: "The program printed", ko: "프로그램의 출력" }
    on_stderr() { en: "On stderr", ko: "표준 에러 출력" }
    nothing() { en: "(nothing)", ko: "(없음)" }
    lines_left_out(count) { en: "… {count} lines left out …", ko: "… {count}줄 생략 …" }
    winning_sum_move(board, multiple, leaves) {
        en: "The first player wins on board {board} with the multiple {multiple}, leaving {leaves}.",
        ko: "선공은 {board}번 판에서 {multiple}배를 빼서 {leaves}[을] 남기면 이깁니다."
    }
    likely_mistake(name) { en: "Likely mistake: {name}", ko: "의심되는 실수: {name}" }
    as_if_phi(phi) { en: "It behaves as if φ were {phi}.", ko: "φ가 {phi}인 것처럼 동작합니다." }
    wrong_from_steps(steps) { en: "It goes wrong from {steps} forced moves on.", ko: "강제되는 수가 {steps}수 이상 이어질 때부터 틀립니다." }
    phi_or_steps(phi, steps) {
        en: "Two mistakes give these very answers. Either it behaves as if φ were {phi} (float-ratio): then for b > a, compare b × (b − a) with a² in whole numbers. Or it gives up on a run of {steps} or more forced moves (step-limit): then follow them to the end.",
        ko: "두 가지 실수가 똑같은 답을 냅니다. φ가 {phi}인 것처럼 동작하는 것(float-ratio)이라면, b > a일 때 b × (b − a)와 a²을 정수로 비교하세요. 강제되는 수가 {steps}수 이상 이어질 때 포기하는 것(step-limit)이라면 끝까지 따라가세요."
    }
    fails_from_bits(bits) { en: "The edge is at 2^{bits}.", ko: "경계는 2^{bits}입니다." }
    fails_from_bound(bound) { en: "It fails only once a number passes about {bound}.", ko: "수가 약 {bound}[을] 넘을 때부터 틀립니다." }
    needs_quotient(least) { en: "It sees a choice only from a quotient of {least}.", ko: "몫이 {least} 이상일 때만 선택권이 있다고 봅니다." }
    needs_more_than_twice() {
        en: "It sees a choice only when the larger number is more than twice the smaller.",
        ko: "큰 수가 작은 수의 두 배를 넘을 때만 선택권이 있다고 봅니다."
    }
    words_of_judge(judge) { en: "These are the words of {judge}.", ko: "{judge}의 문구를 출력했습니다." }
    prints_for(own, meant) { en: "It prints \"{own}\" for \"{meant}\".", ko: "\"{meant}\" 대신 \"{own}\"라고 출력합니다." }
    equal_numbers_go_to(winner) { en: "Then {winner} wins.", ko: "이때는 {winner}[이] 이깁니다." }
    another_fault(game) {
        en: "This shows on {game}. The input below fails by another fault, which needs mending too.",
        ko: "이 실수는 {game}에서 드러납니다. 아래 입력은 다른 문제 때문에 틀리므로 그것도 고쳐야 합니다."
    }
    diagnosing() { en: "Looking for the cause", ko: "원인을 찾는 중" }

    warning(name) { en: "Warning: {name}", ko: "주의: {name}" }
    java_main() {
        en: "This judge runs `java Main`. Before you submit, name the class Main and remove any `package` line.",
        ko: "이 채점 사이트는 `java Main`으로 실행합니다. 제출하기 전에 클래스 이름을 Main으로 하고 `package` 줄을 지우세요."
    }
    windows_only(word) {
        en: "`{word}` works only on Windows, and most judges run Linux. Keep to standard C and C++, such as `long long`, `%lld` and `scanf`.",
        ko: "`{word}` 표현은 Windows에서만 쓸 수 있고 채점 서버는 대부분 Linux입니다. `long long`, `%lld`, `scanf` 같은 표준만 쓰세요."
    }
    python_2() {
        en: "This is Python 2, and it was run as Python 3. Write print(…), input() and range(), and divide with //.",
        ko: "Python 2 코드인데 Python 3으로 실행했습니다. print(…), input(), range()를 쓰고 나눗셈은 //로 하세요."
    }
    compiler_warned() { en: "The compiler had warned of this, which may be the cause:", ko: "컴파일러가 다음과 같이 경고했습니다. 이것이 원인일 수 있습니다." }
    to_see_why() { en: "To see why", ko: "이유를 보려면" }
    to_repeat() { en: "To repeat it", ko: "재현 명령" }
}

impl crate::language::Lang {
    /// These two have the same numbers on every Unix.
    pub fn signal(self, number: i32) -> String {
        match number {
            8 => format!("SIGFPE: {}", self.bad_division()),
            11 => format!("SIGSEGV: {}", self.bad_access()),
            _ => self.signal_number(number),
        }
    }
}

#[cfg(any(feature = "web", test))]
messages! {
    smallest_in_it(number) { en: "The smallest case that it gets wrong (number {number})", ko: "틀린 것 중 가장 작은 케이스 ({number}번째)" }
    stopped_early() {
        en: "The answers stop here. If the program crashed or hung, this may be the case that did it:",
        ko: "답이 여기서 끊깁니다. 프로그램이 죽었거나 멈췄다면 이 케이스가 원인일 수 있습니다."
    }
}

#[cfg(feature = "web")]
messages! {
    all_right_here() { en: "Every answer to this input is right.", ko: "이 입력의 답은 모두 맞습니다." }
}
