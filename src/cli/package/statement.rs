//! The statement of the problem, in LaTeX.

use crate::judge::Layout;
use crate::judge::format::Format;
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::{Play, RuleSet};

pub fn latex(format: &Format, lang: Lang) -> String {
    let (judge, cases) = (&format.judge, grouped(format.capacity() as u64));
    let (max, [first, second]) = (grouped(judge.max_number), format.words().map(typewritten));
    let mut story = vec![lang.story()];
    story.push(match judge.rules.set {
        RuleSet::Classic => lang.ends_at_zero(),
        RuleSet::Grossman => lang.ends_when_equal(),
        RuleSet::MEuclid => lang.ends_at_a_multiple(),
    });
    story.extend((format.shape() == Shape::Sum).then(|| lang.several_boards()));
    story.push(match judge.rules.play {
        Play::Normal => lang.stuck_loses(),
        Play::Misere => lang.stuck_wins(),
    });
    let input = match judge.layout {
        Layout::PairsUntilZeros => {
            let limit = judge.max_count.map(|_| lang.at_most_games(&cases)).unwrap_or_default();
            format!("{} {limit}", lang.input_until_zeros(max))
        }
        Layout::CountedPairs => lang.input_counted(cases, max),
        Layout::OnePair => lang.input_one_pair(max),
        Layout::CountedSums => lang.input_sums(cases, format.max_boards, max),
        Layout::CountedRectangles => lang.input_rectangles(cases, max),
    };
    let output = match format.shape() {
        Shape::Game | Shape::Sum => lang.output_winner(first, second),
        Shape::Rectangle => lang.output_counts(),
    };
    let parts = [
        format!("{}\\problemname{{{}}}", lang.preamble(), lang.problem_name()),
        story.join("\n"),
        format!("\\section*{{{}}}\n{}", lang.input_heading(), input.trim_end()),
        format!("\\section*{{{}}}\n{output}", lang.output_heading()),
    ];
    parts.join("\n\n") + "\n"
}

/// With thin spaces between the thousands.
fn grouped(number: u64) -> String {
    if number < 10_000 {
        return number.to_string();
    }
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join("\\,")
}

/// A coach's words, as text whatever they hold.
fn typewritten(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        ' ' => "\\ ".into(),
        // Braces keep these from joining into dashes and quotes.
        '-' | '`' | '\'' | '<' | '>' | ',' => format!("{{{c}}}"),
        _ => c.into(),
    };
    format!("\\texttt{{{}}}", text.chars().map(escape).collect::<String>())
}

messages! {
    preamble() {
        en: "",
        ko: "% This Korean text is model-written. A PDF needs LuaLaTeX and the Un fonts, or the package kotex.\n\
             \\ifdefined\\setsansfont\\IfFontExistsTF{{UnBatang}}{{\\setmainfont{{UnBatang}}\\setsansfont{{UnDotum}}\\normalfont}}{{}}\\fi\n"
    }
    problem_name() { en: "Euclid's Game", ko: "유클리드 게임" }
    story() {
        en: "Two positive integers are written on a board, and two players take turns.\nA move subtracts a positive multiple of the smaller number from the larger one.",
        ko: "판에 자연수 두 개가 적혀 있고, 두 사람이 번갈아 수를 둔다.\n자기 차례에는 큰 수에서 작은 수의 양의 배수를 뺀다."
    }
    ends_at_zero() {
        en: "The result may not be negative; of two equal numbers, either counts as the larger.\nOnce a number is $0$, the board allows no move.",
        ko: "결과가 음수가 되어서는 안 되며, 두 수가 같으면 어느 쪽에서 빼도 된다.\n한 수가 $0$이 된 판에는 더 둘 수 없다."
    }
    ends_when_equal() {
        en: "The result must be positive, so a board whose numbers are equal allows no move.",
        ko: "결과는 양수여야 하므로, 두 수가 같은 판에는 더 둘 수 없다."
    }
    ends_at_a_multiple() {
        en: "The result must be positive, and a board on which one number divides the other allows no move.",
        ko: "결과는 양수여야 하고, 한 수가 다른 수의 배수인 판에는 더 둘 수 없다."
    }
    several_boards() {
        en: "A game has several such boards, and each turn is one move on any one of them.",
        ko: "한 게임에는 이런 판이 여러 개 있고, 자기 차례에는 그중 하나를 골라 한 수를 둔다."
    }
    stuck_loses() { en: "A player who has no move loses. Both play as well as possible.", ko: "자기 차례에 둘 수 없는 사람이 진다. 두 사람 모두 최선을 다한다." }
    stuck_wins() { en: "A player who has no move \\emph{{wins}}. Both play as well as possible.", ko: "자기 차례에 둘 수 없는 사람이 \\emph{{이긴다}}. 두 사람 모두 최선을 다한다." }
    input_heading() { en: "Input", ko: "입력" }
    input_until_zeros(max) {
        en: "Each line holds one game: two integers $a$ and $b$ ($1 \\le a, b \\le {max}$).\nThe last line is \\texttt{{0 0}}, which is not a game.",
        ko: "각 줄에 게임 하나를 나타내는 두 정수 $a$, $b$가 주어진다($1 \\le a, b \\le {max}$).\n마지막 줄은 \\texttt{{0 0}}이며, 이는 게임이 아니다."
    }
    at_most_games(most) { en: "There are at most ${most}$ games.", ko: "게임은 최대 ${most}$개이다." }
    input_counted(most, max) {
        en: "The first line holds the number of games $T$ ($1 \\le T \\le {most}$).\nEach of the next $T$ lines holds two integers $a$ and $b$ ($1 \\le a, b \\le {max}$).",
        ko: "첫 줄에 게임의 수 $T$가 주어진다($1 \\le T \\le {most}$).\n다음 $T$개의 줄에 두 정수 $a$, $b$가 주어진다($1 \\le a, b \\le {max}$)."
    }
    input_one_pair(max) {
        en: "The only line holds two integers $a$ and $b$ ($1 \\le a, b \\le {max}$).",
        ko: "한 줄에 두 정수 $a$, $b$가 주어진다($1 \\le a, b \\le {max}$)."
    }
    input_sums(most, boards, max) {
        en: "The first line holds the number of games $T$ ($1 \\le T \\le {most}$).\nEach game is a line with its number of boards $N$ ($1 \\le N \\le {boards}$), then $N$ lines of two different integers $a$ and $b$ ($1 \\le a, b \\le {max}$).",
        ko: "첫 줄에 게임의 수 $T$가 주어진다($1 \\le T \\le {most}$).\n게임마다 판의 수 $N$($1 \\le N \\le {boards}$)이 한 줄에 주어지고, 이어지는 $N$개의 줄에 서로 다른 두 정수 $a$, $b$가 주어진다($1 \\le a, b \\le {max}$)."
    }
    input_rectangles(most, max) {
        en: "The first line holds the number of cases $T$ ($1 \\le T \\le {most}$).\nEach of the next $T$ lines holds four integers $A_1$, $A_2$, $B_1$ and $B_2$ ($1 \\le A_1 \\le A_2 \\le {max}$ and $1 \\le B_1 \\le B_2 \\le {max}$).",
        ko: "첫 줄에 케이스의 수 $T$가 주어진다($1 \\le T \\le {most}$).\n다음 $T$개의 줄에 네 정수 $A_1$, $A_2$, $B_1$, $B_2$가 주어진다($1 \\le A_1 \\le A_2 \\le {max}$, $1 \\le B_1 \\le B_2 \\le {max}$)."
    }
    output_heading() { en: "Output", ko: "출력" }
    output_winner(first, second) {
        en: "For each game, print one line: {first} if the player who moves first wins, and {second} otherwise.",
        ko: "게임마다 한 줄씩 출력한다. 먼저 두는 사람이 이기면 {first}, 그렇지 않으면 {second}이다."
    }
    output_counts() {
        en: "For each case, print one line \\texttt{{Case \\#x:\\ y}}. Here $x$ counts the cases from $1$, and $y$ is the number of games $(a, b)$ with $A_1 \\le a \\le A_2$ and $B_1 \\le b \\le B_2$ that the player who moves first wins.",
        ko: "케이스마다 \\texttt{{Case \\#x:\\ y}} 꼴로 한 줄씩 출력한다. $x$는 $1$부터 세는 케이스 번호이고, $y$는 $A_1 \\le a \\le A_2$, $B_1 \\le b \\le B_2$인 게임 $(a, b)$ 가운데 먼저 두는 사람이 이기는 것의 개수이다."
    }
}
