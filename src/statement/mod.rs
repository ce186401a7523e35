//! The statement of the problem, in words that LaTeX and HTML both set.
//!
//! In these messages, `$…$` is mathematics, `` `…` `` is typed text, and `*…*` is stressed.

pub mod html;
#[cfg(feature = "cli")]
pub mod latex;

use crate::judge::Layout;
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::show::numbers::in_thousands;
use crate::{Play, RuleSet};

const THIN_SPACE: &str = "\u{202f}";
/// These stand in a message for the two answers, which may hold markup but no control character.
const PLACES: [&str; 2] = ["`\u{1}`", "`\u{2}`"];

#[derive(Debug)]
enum Span {
    Text(String),
    /// The teacher's own, which may hold anything.
    Own(String),
    Math(String),
    Code(String),
    Stressed(String),
}

#[derive(Debug)]
struct Statement {
    /// The story's paragraphs.
    story: Vec<Vec<Span>>,
    input: Vec<Span>,
    output: Vec<Span>,
    /// The points and the limit of each. There are none if the problem has no subtasks.
    subtasks: Vec<(Points, Vec<Span>)>,
}

impl Statement {
    fn new(problem: &Problem, lang: Lang) -> Self {
        let (format, judge) = (&problem.format, &problem.format.judge);
        let (cases, max) = (
            in_thousands(format.capacity(), THIN_SPACE),
            in_thousands(judge.max_number, THIN_SPACE),
        );
        // A teacher's story replaces only the built-in opening, so it cannot leave out how the game ends.
        let own = problem.keys.statement.as_deref();
        let mut story = vec![if own.is_some() { lang.the_rules_are() } else { lang.story() }];
        story.push(match judge.rules.set {
            RuleSet::Classic => lang.ends_at_zero(),
            RuleSet::Grossman => lang.ends_when_equal(),
            RuleSet::MEuclid => lang.ends_at_a_multiple(),
        });
        if format.shape() == Shape::Sum {
            story.push(lang.several_boards());
        }
        let ends_at_its_one_zero =
            judge.rules.set == RuleSet::Classic && format.shape() != Shape::Sum;
        story.push(match judge.rules.play {
            Play::Normal if ends_at_its_one_zero => lang.zero_wins(),
            Play::Misere if ends_at_its_one_zero => lang.zero_loses(),
            Play::Normal => lang.stuck_loses(),
            Play::Misere => lang.stuck_wins(),
        });
        let input = match judge.layout {
            Layout::PairsUntilZeros => {
                format!("{} {}", lang.input_until_zeros(max), lang.at_most_games(cases))
            }

            Layout::CountedPairs => lang.input_counted(cases, max),
            Layout::OnePair => lang.input_one_pair(max),
            Layout::CountedSums => lang.input_sums(cases, format.max_boards, max),
            Layout::CountedRectangles => lang.input_rectangles(cases, max),
        };
        let output = match format.shape() {
            Shape::Game | Shape::Sum => lang.output_winner(PLACES[0], PLACES[1]),
            Shape::Rectangle => lang.output_counts(),
        };
        let spans = |text: String| spans(&text, format.words());
        let mut subtasks = Vec::new();
        for subtask in problem.subtasks.iter().filter(|_| problem.has_subtasks()) {
            let most = in_thousands(subtask.max_number, THIN_SPACE);
            let mut limit = match format.shape() {
                Shape::Game | Shape::Sum => format!("$1 ≤ a, b ≤ {most}$"),
                Shape::Rectangle => format!("$A₂, B₂ ≤ {most}$"),
            };
            if judge.layout != Layout::OnePair {
                let games = in_thousands(problem.format_of(*subtask).capacity(), THIN_SPACE);
                limit += &match judge.layout {
                    Layout::PairsUntilZeros => lang.and_at_most_games(games),
                    _ => format!(", $T ≤ {games}$"),
                };
            }
            subtasks.push((subtask.points, spans(limit)));
        }
        Self {
            story: own
                .map_or(Vec::new(), own_story)
                .into_iter()
                .chain([spans(story.join("\n"))])
                .collect(),
            input: spans(input),
            output: spans(output),
            subtasks,
        }
    }
}

fn own_story(text: &str) -> Vec<Vec<Span>> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| vec![Span::Own(lines.join("\n"))]).collect()
}

fn spans(mut text: &str, words: [&str; 2]) -> Vec<Span> {
    let mut spans = Vec::new();
    while let Some(start) = text.find(['$', '`', '*']) {
        let (mark, rest) = text[start..].split_at(1);
        let (inside, after) = rest.split_once(mark).unwrap_or((rest, ""));
        let word = PLACES
            .iter()
            .position(|place| place.trim_matches('`') == inside)
            .map(|index| words[index]);
        spans.push(Span::Text(text[..start].into()));
        spans.push(match mark {
            "$" => Span::Math(inside.into()),
            "`" => Span::Code(word.unwrap_or(inside).into()),
            _ => Span::Stressed(inside.into()),
        });
        text = after;
    }
    spans.push(Span::Text(text.into()));
    spans
}

impl Lang {
    fn subtask_columns(self) -> [String; 3] {
        [self.subtask_column(), self.points_column(), self.limit_column()]
    }
}

messages! {
    and_at_most_games(most) { en: ", and at most ${most}$ games", ko: ", 게임은 최대 ${most}$개" }
    subtasks_heading() { en: "Subtasks", ko: "서브태스크" }
    subtasks_rule() { en: "You earn a subtask's points only if you pass all its tests.", ko: "서브태스크의 테스트를 모두 통과해야 그 점수를 받는다." }
    subtask_column() { en: "Subtask", ko: "번호" }
    points_column() { en: "Points", ko: "배점" }
    limit_column() { en: "Limit", ko: "제한" }
    story() {
        en: "Two positive integers are written on a board, and two players take turns.\nA move subtracts a positive multiple of the smaller number from the larger one.",
        ko: "칠판에 자연수 두 개가 적혀 있고, 두 사람이 번갈아 게임을 한다.\n자기 차례에는 큰 수에서 작은 수의 양의 배수를 뺀다."
    }
    the_rules_are() {
        en: "In short, a move subtracts a positive multiple of the smaller number on the board from the larger one.",
        ko: "정리하면, 자기 차례에는 큰 수에서 작은 수의 양의 배수를 뺀다."
    }
    ends_at_zero() {
        en: "The result may not be negative; of two equal numbers, either counts as the larger.\nOnce a number is $0$, the board allows no move.",
        ko: "결과가 음수가 되어서는 안 되며, 두 수가 같으면 어느 쪽에서 빼도 된다.\n두 수 중 하나가 $0$이 되면 더 뺄 수 없다."
    }
    ends_when_equal() {
        en: "The result must be positive, so a board whose numbers are equal allows no move.",
        ko: "결과는 양수여야 하므로, 두 수가 같아지면 더 뺄 수 없다."
    }
    ends_at_a_multiple() {
        en: "The result must be positive, and a board on which one number divides the other allows no move.",
        ko: "결과는 양수여야 하고, 어느 하나가 다른 수의 배수가 되면 더 뺄 수 없다."
    }
    several_boards() {
        en: "A game has several such boards, and each turn is one move on any one of them.",
        ko: "한 게임에는 이런 칠판(이하 판)이 여러 개 있고, 자기 차례에는 그중 하나를 골라 한 번 뺀다."
    }
    stuck_loses() { en: "A player who has no move loses. Both play as well as possible.", ko: "자기 차례에 뺄 수 없는 사람이 진다. 두 사람 모두 최적의 전략을 쓴다." }
    stuck_wins() { en: "A player who has no move *wins*. Both play as well as possible.", ko: "자기 차례에 뺄 수 없는 사람이 *이긴다*. 두 사람 모두 최적의 전략을 쓴다." }
    input_heading() { en: "Input", ko: "입력" }
    input_until_zeros(max) {
        en: "Each line holds one game: two integers $a$ and $b$ ($1 ≤ a, b ≤ {max}$).\nThe last line is `0 0`, which is not a game.",
        ko: "각 줄에 게임 하나를 나타내는 두 정수 $a$, $b$가 주어진다($1 ≤ a, b ≤ {max}$).\n마지막 줄은 `0 0`이며, 이 줄은 처리하지 않는다."
    }
    at_most_games(most) { en: "There are at most ${most}$ games.", ko: "게임은 최대 ${most}$개이다." }
    input_counted(most, max) {
        en: "The first line holds the number of games $T$ ($1 ≤ T ≤ {most}$).\nEach of the next $T$ lines holds two integers $a$ and $b$ ($1 ≤ a, b ≤ {max}$).",
        ko: "첫 줄에 게임의 개수 $T$가 주어진다($1 ≤ T ≤ {most}$).\n다음 $T$개의 줄에 두 정수 $a$, $b$가 주어진다($1 ≤ a, b ≤ {max}$)."
    }
    input_one_pair(max) {
        en: "The only line holds two integers $a$ and $b$ ($1 ≤ a, b ≤ {max}$).",
        ko: "한 줄에 두 정수 $a$, $b$가 주어진다($1 ≤ a, b ≤ {max}$)."
    }
    input_sums(most, boards, max) {
        en: "The first line holds the number of games $T$ ($1 ≤ T ≤ {most}$).\nEach game is a line with its number of boards $N$ ($1 ≤ N ≤ {boards}$), then $N$ lines of two different integers $a$ and $b$ ($1 ≤ a, b ≤ {max}$).",
        ko: "첫 줄에 게임의 개수 $T$가 주어진다($1 ≤ T ≤ {most}$).\n게임마다 판의 개수 $N$($1 ≤ N ≤ {boards}$)이 한 줄에 주어지고, 이어지는 $N$개의 줄에 서로 다른 두 정수 $a$, $b$가 주어진다($1 ≤ a, b ≤ {max}$)."
    }
    input_rectangles(most, max) {
        en: "The first line holds the number of cases $T$ ($1 ≤ T ≤ {most}$).\nEach of the next $T$ lines holds four integers $A₁$, $A₂$, $B₁$ and $B₂$ ($1 ≤ A₁ ≤ A₂ ≤ {max}$ and $1 ≤ B₁ ≤ B₂ ≤ {max}$).",
        ko: "첫 줄에 케이스의 개수 $T$가 주어진다($1 ≤ T ≤ {most}$).\n다음 $T$개의 줄에 네 정수 $A₁$, $A₂$, $B₁$, $B₂$가 주어진다($1 ≤ A₁ ≤ A₂ ≤ {max}$, $1 ≤ B₁ ≤ B₂ ≤ {max}$)."
    }
    output_heading() { en: "Output", ko: "출력" }
    output_winner(first, second) {
        en: "For each game, print one line: {first} if the player who moves first wins, and {second} otherwise.",
        ko: "게임마다 한 줄씩 출력한다. 먼저 시작하는 사람이 이길 때의 답은 {first}, 질 때의 답은 {second}이다."
    }
    output_counts() {
        en: "For each case, print one line `Case #x: y`. Here $x$ counts the cases from $1$, and $y$ is the number of games $(a, b)$ with $A₁ ≤ a ≤ A₂$ and $B₁ ≤ b ≤ B₂$ that the player who moves first wins.",
        ko: "케이스마다 `Case #x: y` 꼴로 한 줄씩 출력한다. $x$는 $1$부터 세는 케이스 번호이고, $y$는 $A₁ ≤ a ≤ A₂$, $B₁ ≤ b ≤ B₂$인 게임 $(a, b)$ 가운데 먼저 시작하는 사람이 이기는 것의 개수이다."
    }
    zero_wins() {
        en: "Whoever makes a number $0$ wins. Both play as well as possible.",
        ko: "두 수 중 하나를 $0$으로 만든 사람이 이긴다. 두 사람 모두 최적의 전략을 쓴다."
    }
    zero_loses() {
        en: "Whoever makes a number $0$ *loses*. Both play as well as possible.",
        ko: "두 수 중 하나를 $0$으로 만든 사람이 *진다*. 두 사람 모두 최적의 전략을 쓴다."
    }
}
