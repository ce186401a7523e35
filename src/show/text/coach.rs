//! The words of `tests`, `package`, `audit` and `grade`.

use crate::language::messages;

messages! {
    wrote_tests(count, judge, folder) { en: "Wrote {count} tests for {judge} to {folder}.", ko: "{judge}의 테스트 {count}개를 {folder}에 썼습니다." }
    wrote_package(count, judge, folder) {
        en: "Wrote a package for {judge}, with {count} tests, to {folder}.",
        ko: "테스트 {count}개가 든 {judge} 패키지를 {folder}에 썼습니다."
    }
    all_caught() { en: "Every known mistake fails these tests.", ko: "알려진 실수는 모두 이 테스트에 걸립니다." }
    still_pass(names) { en: "These mistakes can still pass: {names}.", ko: "아직 통과할 수 있는 실수: {names}." }

    invalid_heading() { en: "Lines that break the judge's format", ko: "입력 형식에 맞지 않는 줄" }
    wrong_answers_heading() { en: "Wrong lines in answer files", ko: "정답 파일에서 틀린 줄" }
    at_line(path, line) { en: "{path}, line {line}", ko: "{path} {line}번째 줄" }
    at_lines(path, first, last) { en: "{path}, lines {first} to {last}", ko: "{path} {first}~{last}번째 줄" }
    should_be(line) { en: "should be {line}", ko: "정답은 {line}" }
    answers_missing() { en: "the answers from here on are missing", ko: "여기부터 답이 없습니다" }
    answer_too_many() { en: "there is no case for this answer", ko: "이 답에 해당하는 케이스가 없습니다" }
    survivors_heading() { en: "Known mistakes that can pass these tests", ko: "이 테스트를 통과할 수 있는 알려진 실수" }
    add_input(number, count) { en: "To catch them, add this input ({number} of {count})", ko: "이 입력을 추가하면 잡을 수 있습니다 ({number}/{count})" }
    add_repeated(copies) { en: "It is one case {copies} times; --json gives it whole.", ko: "같은 케이스 {copies}개입니다. 전체는 --json으로 볼 수 있습니다." }
    audited(files, cases, judge) { en: "Files: {files}. Cases: {cases}. Judge: {judge}.", ko: "파일 {files}개, 케이스 {cases}개 ({judge})." }
    nothing_found() { en: "Nothing found: the files are valid, and every known mistake fails them.", ko: "문제가 없습니다. 형식이 올바르고, 알려진 실수는 모두 걸립니다." }
    without_answers(count) { en: "Files with no .ans or .out beside them: {count}.", ko: ".ans나 .out이 없는 파일: {count}개." }

    file_column() { en: "file", ko: "파일" }
    verdict_column() { en: "verdict", ko: "결과" }
    passed_column() { en: "passed", ko: "통과" }
    seconds_column() { en: "seconds", ko: "초" }
    input_column() { en: "smallest failure", ko: "가장 작은 반례" }
    mistake_column() { en: "mistake", ko: "실수" }
    accepted_count(accepted, programs) { en: "Accepted: {accepted} of {programs}.", ko: "{programs}개 중 {accepted}개가 맞았습니다." }
    mistakes_heading() { en: "How many made each mistake", ko: "실수별 인원" }
    unnamed_mistake() { en: "(no name)", ko: "(이름 없음)" }
    not_run_heading() { en: "Not run", ko: "실행하지 못한 파일" }
}
