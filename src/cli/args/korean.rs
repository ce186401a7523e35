//! The help and the parser's errors, in model-written Korean.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

/// Each text of the help, by how its English starts. A test sees that none is missing.
const TEXTS: &[(&str, &str)] = &[
    (
        "Euclid's game",
        "유클리드 게임: 큰 수에서 작은 수의 배수를 빼고,\n0을 만드는 사람이 이깁니다.",
    ),
    (
        "Examples",
        "예:
  euclid 34 12               승자와 이기는 수
  euclid games.in            백준 4342번 입력 풀기
  euclid explain 34 12       왜 그런지 세 가지로 설명
  euclid play                컴퓨터와 대결
  euclid map                 작은 게임의 승자를 그림으로
  euclid check solution.py   프로그램이 틀리는 가장 작은 게임",
    ),
    ("This is not a sandbox", "샌드박스가 아닙니다. 프로그램은 사용자의 권한으로 실행됩니다."),
    ("Several boards", "여러 판을 한꺼번에: 승자와 이기는 수 모두"),
    ("How many games", "범위 안에서 각자가 이기는 게임의 개수"),
    ("Why the winner", "왜 이기는지, 그리고 최선의 진행"),
    ("Play against", "컴퓨터와 대결"),
    ("The winners of all", "N 이하 모든 게임의 승자를 그림으로"),
    ("Judge a program", "프로그램을 채점하고 가장 작은 반례 찾기"),
    ("Write the cases", "`check`의 케이스를 테스트 세트로 저장"),
    ("Write a whole", "문제 패키지 만들기"),
    ("Find what is wrong", "테스트의 오류와, 그 테스트를 통과하는 실수 찾기"),
    ("Judge every program", "학급의 프로그램을 모두 채점"),
    ("Print completions", "셸 자동 완성 출력"),
    ("Print this message", "이 도움말이나 명령별 도움말 출력"),
    ("Print help", "도움말 출력"),
    ("Print version", "버전 출력"),
    ("The shell", "셸 이름"),
    ("The language", "언어 [기본값: 로캘에 따름]"),
    ("Two numbers, or", "두 수, 또는 게임이 든 파일"),
    ("How to decide", "classic 게임의 판정 방법 [기본값: ratio]"),
    ("Print one JSON object for each game", "게임마다 JSON 객체 하나씩 출력"),
    ("Print one JSON object for each program", "프로그램마다 JSON 객체 하나씩 출력"),
    ("Print a JSON object with", "모든 몫과 수를 JSON 객체로 출력"),
    ("Print a JSON object", "JSON 객체로 출력"),
    ("The most threads", "큰 파일에 쓸 스레드의 최대 개수 [기본값: 모든 코어]"),
    ("The two numbers of each", "각 판의 두 수"),
    ("The range of each", "각 수의 범위(양 끝 포함). 예: 1-100"),
    ("When the game ends [", "게임이 끝나는 조건 [기본값: classic 또는 채점 사이트의 규칙]"),
    ("When the game ends", "게임이 끝나는 조건"),
    ("One number of the game [", "게임의 한 수 [기본값: 이길 수 있는 게임]"),
    ("One number of the game", "게임의 한 수"),
    ("The other", "다른 한 수"),
    ("Also draw the rectangle", "정사각형으로 잘라 낸 직사각형도 그리기"),
    ("Let the solver", "컴퓨터가 먼저 두기"),
    ("The largest number, at", "가장 큰 수. 최대 300"),
    ("Show Grundy", "그런디 수 표시"),
    ("Print a,b", "게임마다 a,b,winner,grundy 출력"),
    ("Also draw the map", "황금비 직선 두 개가 있는 지도도 그리기"),
    ("A program in", "C, C++, Python, Java, JavaScript, Rust, Go, Kotlin, C#, Pascal 프로그램"),
    ("Or any command", "또는 임의의 명령. 셸을 거치지 않고 실행합니다"),
    ("Source files", "소스 파일, 또는 소스 파일이 든 폴더"),
    ("Also write the table", "스프레드시트용 표도 저장"),
    ("Input files", "입력 파일, 또는 .in 파일이 든 폴더"),
    ("A new or empty", "새 폴더나 빈 폴더"),
    ("How to arrange", "파일 배치 방식"),
    ("The version of", "문제 패키지 형식의 버전"),
    ("Whoever moves last", "마지막 수를 두는 사람이 짐(미제르)"),
    ("The format of", "입출력 형식 [기본값: baekjoon-4342]"),
    ("Other answers", "선공이 이길 때와 후공이 이길 때 출력할 문구"),
    ("The largest number in", "게임에 나오는 가장 큰 수 [기본값: 채점 사이트의 한도]"),
    ("The most cases", "한 파일의 최대 케이스 수 [기본값: 채점 사이트의 한도]"),
    ("The same seed", "시드가 같으면 케이스도 같습니다"),
    ("The most files", "파일의 최대 개수. 실수를 가장 많이 잡도록 고릅니다"),
    ("The CPU time", "한 번 실행할 때의 CPU 시간(초) [기본값: 2]"),
    ("The memory for", "한 번 실행할 때의 메모리(MiB) [기본값: 256]"),
    ("Run these", "기본 케이스 대신 이 .in 파일로 채점"),
];

const USAGE: &str = "\
euclid [OPTIONS] A B       게임 하나의 승자와 이기는 수
        euclid [OPTIONS] FILE      채점 입력 풀기 (`-`나 < FILE도 가능)
        euclid COMMAND [ARGS]";

fn translated(english: Option<&clap::builder::StyledStr>) -> Option<&'static str> {
    let english = english?.to_string();
    TEXTS.iter().find(|(start, _)| english.starts_with(start)).map(|&(_, korean)| korean)
}

pub fn help(mut command: Command) -> Command {
    command.build();
    in_korean(command.override_usage(USAGE))
}

fn in_korean(mut command: Command) -> Command {
    if let Some(about) = translated(command.get_about()) {
        command = command.about(about);
    }
    if let Some(after) = translated(command.get_after_help()) {
        command = command.after_help(after);
    }
    let template = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";
    command
        .help_template(template)
        .subcommand_help_heading("명령")
        .mut_args(argument)
        .mut_subcommands(in_korean)
}

fn argument(arg: Arg) -> Arg {
    let mut help = translated(arg.get_help()).map(String::from).unwrap_or_default();
    let heading = if arg.is_positional() { "인자" } else { "옵션" };
    if !arg.get_action().takes_values() {
        return arg.help(help).long_help(None).help_heading(heading);
    }
    if let [default] = arg.get_default_values() {
        help += &format!(" [기본값: {}]", default.to_string_lossy());
    }
    let values: Vec<String> =
        arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    if !values.is_empty() {
        help += &format!(" [가능한 값: {}]", values.join(", "));
    }
    arg.help(help).help_heading(heading).hide_default_value(true).hide_possible_values(true)
}

/// One line to follow the parser's own message.
pub fn error(error: &clap::Error) -> String {
    let part = |kind| {
        error
            .get(kind)
            .map(|part| crate::show::quoting::inert(&part.to_string()))
            .unwrap_or_default()
    };
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("값이 필요합니다: {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("{argument}에 쓸 수 없는 값입니다: {value}")
        }
        ErrorKind::UnknownArgument => format!("여기에 쓸 수 없는 인자입니다: {argument}"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 없습니다: {argument}"),
        ErrorKind::ArgumentConflict => format!("겹치거나 함께 쓸 수 없는 인자입니다: {argument}"),
        ErrorKind::WrongNumberOfValues | ErrorKind::TooFewValues | ErrorKind::TooManyValues => {
            format!("값의 개수가 맞지 않습니다: {argument}")
        }
        _ => "명령을 이해할 수 없습니다".into(),
    };
    format!("{cause}. 사용법은 --help로 볼 수 있습니다.")
}

#[test]
fn every_text_of_the_help_is_translated() {
    fn visit(command: &Command) {
        let helps = command.get_arguments().map(Arg::get_help);
        for text in helps.chain([command.get_about(), command.get_after_help()]).flatten() {
            assert!(translated(Some(text)).is_some(), "{text}");
        }
        command.get_subcommands().filter(|command| command.get_name() != "help").for_each(visit);
    }
    let mut command = <super::Cli as clap::CommandFactory>::command();
    command.build();
    visit(&command);
}
