//! The words of `check`. The advice for each known mistake stands in its row of the table.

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
    compile_error() { en: "Compile error.", ko: "컴파일 에러." }

    smallest_input() { en: "The smallest failing input found", ko: "찾은 것 중 가장 작은 반례" }
    out_of_budget() {
        en: "The search ran out of time or runs, so a smaller one may exist.",
        ko: "탐색 한도에 도달했으므로 더 작은 반례가 있을 수 있습니다."
    }
    expected() { en: "Expected", ko: "정답" }
    got() { en: "The program printed", ko: "프로그램의 출력" }
    on_stderr() { en: "On stderr", ko: "표준 에러 출력" }
    nothing() { en: "(nothing)", ko: "(없음)" }
    lines_left_out(count) { en: "… {count} lines left out …", ko: "… {count}줄 생략 …" }
    winning_sum_move(board, multiple, leaves) {
        en: "The first player wins on board {board} with the multiple {multiple}, leaving {leaves}.",
        ko: "선공은 {board}번 판에서 {multiple}배를 빼서 {leaves}[을] 남기면 이깁니다."
    }
    lost_sum() {
        en: "The XOR of the Grundy values is 0, so the first player has no winning move.",
        ko: "그런디 수의 XOR이 0이므로 선공은 이길 수 없습니다."
    }
    likely_mistake(name) { en: "Likely mistake: {name}", ko: "의심되는 실수: {name}" }
    to_repeat() { en: "To repeat it", ko: "재현 명령" }
}
