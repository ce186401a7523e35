//! The words of the help. Those of the problem's keys stand with their table.

use std::sync::OnceLock;

use crate::language::{Lang, messages};
use crate::problem::values::NamedJudge;

/// The parser is derived and takes no argument, so the language of its help waits here.
pub static LANG: OnceLock<Lang> = OnceLock::new();

pub fn say(message: impl Fn(Lang) -> String) -> String {
    message(*LANG.get().unwrap_or(&Lang::En))
}

/// The end of the top-level help, which is the only place that lists the judges.
pub fn examples_and_judges(lang: Lang) -> String {
    format!("{}\n\n{}", lang.examples(), lang.judges_are(NamedJudge::names().join(", ")))
}

messages! {
    judges_are(names) { en: "Judges: {names}", ko: "채점 사이트: {names}" }
    with_default(help, default) { en: "{help} [default: {default}]", ko: "{help} [기본값: {default}]" }
    with_values(help, values) { en: "{help} [possible values: {values}]", ko: "{help} [가능한 값: {values}]" }

    about_euclid() {
        en: "Euclid's game: subtract a multiple of the smaller number from the larger.\nWhoever makes a zero wins.",
        ko: "유클리드 게임: 큰 수에서 작은 수의 배수를 빼고,\n0을 만드는 사람이 이깁니다."
    }
    usage() {
        en: "euclid [OPTIONS] A B       who wins one game, and how
       euclid [OPTIONS] FILE      answer a judge's input (also `-` or < FILE)
       euclid COMMAND [ARGS]",
        ko: "euclid [OPTIONS] A B       게임 하나의 승자와 이기는 방법
        euclid [OPTIONS] FILE      채점 입력 풀기 (`-`나 < FILE도 가능)
        euclid COMMAND [ARGS]"
    }
    examples() {
        en: "Examples:
  euclid 34 12               who wins, and the winning move
  euclid games.in            answer the input of Baekjoon 4342
  euclid explain 34 12       why, in three ways
  euclid play                play against the solver
  euclid map                 a picture of who wins every small game
  euclid check solution.py   the smallest game that a program gets wrong",
        ko: "예:
  euclid 34 12               승자와 이기는 방법
  euclid games.in            백준 4342번 입력 풀기
  euclid explain 34 12       왜 그런지 세 가지로 설명
  euclid play                컴퓨터와 대결
  euclid map                 작은 게임의 승자를 그림으로
  euclid check solution.py   프로그램이 틀리는 가장 작은 게임"
    }
    see_help() { en: "Usage and every option: euclid --help", ko: "사용법과 모든 옵션: euclid --help" }

    help_sum() { en: "Find the winner and every winning move on several boards", ko: "여러 판을 한꺼번에: 승자와 이기는 방법 모두" }
    help_count() { en: "Count the games that each player wins in two ranges of numbers", ko: "범위 안에서 각자가 이기는 게임의 개수" }
    help_explain() { en: "Explain who wins a game and why, and play it out", ko: "왜 이기는지, 그리고 최적의 진행" }
    help_play() { en: "Play against the solver", ko: "컴퓨터와 대결" }
    help_map() { en: "Draw the winners of all games up to N", ko: "N 이하 모든 게임의 승자를 그림으로" }
    help_check() { en: "Judge a program, and show where it goes wrong", ko: "프로그램을 채점하고 틀린 곳 찾기" }
    help_new() { en: "Write a problem file for your own version of the problem", ko: "내 문제를 정의하는 문제 파일 만들기" }
    help_tests() { en: "Write the tests that `check` uses", ko: "`check`의 케이스를 테스트 세트로 저장" }
    help_package() { en: "Write a problem package for a contest system", ko: "문제 패키지 만들기" }
    help_audit() { en: "Check your own tests, and list the mistakes that pass them", ko: "테스트의 오류와, 그 테스트를 통과하는 실수 찾기" }
    help_grade() { en: "Grade every program in a class", ko: "학급의 프로그램을 모두 채점" }
    help_regrade() { en: "Update a graded class with your edits or new submissions", ko: "고친 내용이나 새 제출물을 채점한 학급에 반영" }
    help_completions() { en: "Print completions for a shell", ko: "셸 자동 완성 출력" }

    help_shell() { en: "The shell", ko: "셸 이름" }
    help_lang() { en: "The language [default: from the locale]", ko: "언어 [기본값: 로캘에 따름]" }
    help_operands() { en: "Two numbers, or a file of games", ko: "두 수, 또는 게임이 든 파일" }
    help_method() { en: "How to decide a classic game [default: ratio]", ko: "classic 게임의 판정 방법 [기본값: ratio]" }
    help_json() { en: "Print JSON, one object per line", ko: "JSON 객체를 한 줄에 하나씩 출력" }
    help_threads() { en: "Maximum threads for a large file [default: all cores]", ko: "큰 파일에 쓸 스레드의 최대 개수 [기본값: 모든 코어]" }
    help_boards() { en: "The two numbers of each board", ko: "각 판의 두 수" }
    help_ranges() { en: "The inclusive range of each number, such as 1-100", ko: "각 수의 범위(양 끝 포함). 예: 1-100" }
    help_ending() { en: "When the game ends", ko: "게임이 끝나는 조건" }
    help_one_number() { en: "The first number of the game", ko: "게임의 첫째 수" }
    help_one_number_or_any() { en: "The first number of the game [default: a game that you can win]", ko: "게임의 첫째 수 [기본값: 이길 수 있는 게임]" }
    help_other_number() { en: "The second number", ko: "게임의 둘째 수" }
    help_draw_squares() { en: "Also draw the rectangle cut into squares", ko: "정사각형으로 잘라 낸 직사각형도 그리기" }
    help_second() { en: "Let the solver move first", ko: "컴퓨터가 먼저 시작" }
    help_map_size(most) { en: "The largest number, at most {most}", ko: "가장 큰 수. 최대 {most}" }
    help_grundy() { en: "Show Grundy values", ko: "그런디 수 표시" }
    help_map_csv() { en: "Print a,b,winner,grundy for each game", ko: "게임마다 a,b,winner,grundy 출력" }
    help_draw_map() { en: "Also draw the map, with the two golden-ratio lines", ko: "황금비 직선 두 개가 있는 지도도 그리기" }
    help_source() {
        en: "A program in C, C++, Python, Java, JavaScript, Rust, Go, Kotlin, C# or Pascal",
        ko: "C, C++, Python, Java, JavaScript, Rust, Go, Kotlin, C#, Pascal 프로그램"
    }
    help_command() { en: "Any other command. It is run without a shell, and is not confined", ko: "또는 임의의 명령. 셸을 거치지 않고, 격리하지 않고 실행합니다" }
    help_class() { en: "The class's submissions: a zip, a folder or single files", ko: "학급의 제출물이 든 zip이나 폴더, 또는 낱낱의 파일" }
    help_csv() { en: "Also write a CSV file with one row for each program", ko: "프로그램마다 한 행씩인 스프레드시트용 표도 저장" }
    help_out() { en: "Save the class, its scores and each student's feedback in a new folder", ko: "학급과 점수표, 학생별 피드백을 새 폴더에 저장" }
    help_class_folder() { en: "The folder that `grade --out` wrote", ko: "`grade --out`으로 만든 폴더" }
    help_more_submissions() { en: "More submissions to add: zips, folders or single files", ko: "추가할 제출물: zip, 폴더, 또는 낱낱의 파일" }
    help_undo() { en: "Take back the last change of submissions, roster or problem", ko: "마지막으로 바꾼 제출물, 명단, 문제를 되돌리기" }
    help_yes() { en: "Confirm a change that drops most students or replaces their submissions", ko: "학생 대부분의 제출물이 바뀌거나 명단에서 빠지더라도 진행" }
    help_inputs() { en: "Input files, folders of .in files, or a package", ko: "입력 파일, .in 파일이 든 폴더, 또는 패키지" }
    help_new_file() { en: "The file to write, such as problem.toml", ko: "만들 파일. 예: problem.toml" }
    help_new_folder() { en: "A new or empty folder", ko: "새 폴더나 빈 폴더" }
    help_layout() { en: "How to arrange the files", ko: "파일 배치 방식" }
    help_package_format() {
        en: "Package format: legacy for problemtools, Kattis and DOMjudge, or 2025-09 for BAPCtools",
        ko: "problemtools, Kattis, DOMjudge에는 legacy, BAPCtools에는 2025-09"
    }
    help_max_tests() { en: "Maximum files per subtask, chosen to catch the most mistakes", ko: "서브태스크당 파일의 최대 개수. 실수를 가장 많이 잡도록 고릅니다" }
    help_own_tests() { en: "Run these .in files, or this package's tests, instead of the built-in tests", ko: "기본 테스트 대신 이 .in 파일이나 패키지로 채점" }
    help_problem() { en: "Problem file or package. Command-line options override it", ko: "문제 파일이나 패키지. 함께 준 옵션이 우선합니다" }
    help_unconfined() { en: "Let programs run with all your permissions", ko: "프로그램을 격리하지 않고 내 권한으로 실행" }
    help_roster() { en: "The class list as .xlsx or CSV: your own, or an export from Moodle or Canvas", ko: "학생 명단: 직접 만들었거나 Moodle, Canvas에서 받은 .xlsx 또는 CSV" }
    help_id_column() { en: "The heading of the roster's id column", ko: "명단에서 학번이 있는 열의 제목" }
    help_name_column() { en: "The heading of the roster's name column", ko: "명단에서 이름이 있는 열의 제목" }
    help_decisions() { en: "Import your decisions from an earlier marks.csv", ko: "이전 marks.csv에서 선생님의 결정 가져오기" }
    help_details() { en: "Also show the trace, best play, all three rules, time and memory", ko: "실행 과정, 최적의 진행, 세 가지 규칙, 시간과 메모리도 표시" }
    help_repair() { en: "Show the change that fixes a Python program, not only its line", ko: "Python 프로그램에서 고칠 줄뿐 아니라 고칠 내용도 표시" }
    help_package_place() { en: "A new or empty folder, or for DOMjudge a new .zip", ko: "새 폴더나 빈 폴더. DOMjudge용은 새 .zip 파일" }
}
