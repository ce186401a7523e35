//! The package's own solutions: right ones, and wrong and slow ones that its tests are seen to fail.

use crate::check::cases::numbers::larger_first;
use crate::check::cases::test_set::TestFile;
use crate::check::mistakes::cost::Searcher;
use crate::check::mistakes::solver::WrongSolver;
use crate::check::mistakes::subject::Subject;
use crate::judge::Layout;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;
use crate::number::golden::word_exceeds_phi;
use crate::{Play, RuleSet};

/// Steps that no machine takes within the time limit.
const HOPELESS: u64 = 100_000_000_000;

/// A C++ solution of games and sums defines `value` for a ≤ b, and one of rectangles `wins`.
struct Method {
    path: &'static str,
    about: &'static str,
    code: &'static str,
}

const RIGHT: Method = Method {
    path: "accepted/backward.cpp",
    about: "Grundy values, from the last division of Euclid's algorithm back to the first.",
    code: "Number value(Number a, Number b) {
    if (b % a == 0) return moves_on_a_multiple(b / a);
    return b / a - (b / a <= value(b % a, a));
}",
};

const STEP_PARITY: Method = Method {
    path: "wrong_answer/step_parity.cpp",
    about: "Wrong: it counts the moves as if each player had to take the most.",
    code: "Number value(Number a, Number b) {
    return b % a == 0 ? moves_on_a_multiple(b / a) > 0 : !value(b % a, a);
}",
};

const COARSE_RATIO: Method = Method {
    path: "wrong_answer/coarse_ratio.cpp",
    about: "Wrong: it takes 1.618 for the golden ratio.",
    code: "Number value(Number a, Number b) {
    return a == b ? moves_on_a_multiple(1) : Wide(b) * 1000 > Wide(a) * 1618;
}",
};

const CONSTANT: Method = Method {
    path: "wrong_answer/constant_answer.cpp",
    about: "Wrong: it says that the first player always wins.",
    code: "Number value(Number, Number) { return 2; }",
};

const SEARCH: Method = Method {
    path: "time_limit_exceeded/every_multiple.cpp",
    about: "Too slow: it tries every multiple, and remembers nothing.",
    code: "volatile Number visits;

Number value(Number a, Number b) {
    if (b % a == 0) return moves_on_a_multiple(b / a);
    Number deepest = value(b % a, a);
    for (Number rest = b % a + a; rest < b; rest += a) visits = visits + value(a, rest);
    return b / a - (b / a <= deepest);
}",
};

const COUNT: Method = Method {
    path: "accepted/floor_sums.cpp",
    about: "The first player wins where one number is over phi times the other.",
    code: "Wide over_phi(Wide n) {
    Wide low = 0, high = n + 1;
    while (high - low > 1) {
        Wide middle = (low + high) / 2;
        (middle * (middle + n) < n * n ? low : high) = middle;
    }
    return low;
}

Wide floor_sum(Wide n) {
    Wide m = over_phi(n);
    return n ? n * m - m * (m + 1) / 2 - floor_sum(m) : 0;
}

Wide above(Wide width, Wide height) {
    Wide k = std::min(width, over_phi(height));
    return height * k - k * (k + 1) / 2 - floor_sum(k);
}

Wide up_to(Wide x, Wide y) { return above(x, y) + above(y, x) + std::min(x, y) * moves_on_a_multiple(1); }

Wide wins(Number x0, Number x1, Number y0, Number y1) {
    return up_to(x1, y1) + up_to(x0 - 1, y0 - 1) - up_to(x0 - 1, y1) - up_to(x1, y0 - 1);
}",
};

const EVERY_GAME: Method = Method {
    path: "time_limit_exceeded/every_game.cpp",
    about: "Too slow: it visits every game of the rectangle.",
    code: "Wide wins(Number x0, Number x1, Number y0, Number y1) {
    Wide total = 0;
    for (Number x = x0; x <= x1; x++)
        for (Number y = y0; y <= y1; y++) {
            Wide a = std::min(x, y), b = std::max(x, y);
            total += a == b ? moves_on_a_multiple(1) : b * (b - a) > a * a;
        }
    return total;
}",
};

const MAIN_OF_WINNERS: &str = r#"bool has_choice(Number a, Number b) {
    return b % a == 0 ? moves_on_a_multiple(b / a) > 1 : b / a > 1 || has_choice(b % a, a);
}

int main() {
    for (Number cases = @CASES@; cases > 0; cases--) {
        Number total = 0;
        bool choice = false;
        for (Number boards = @BOARDS@; boards > 0; boards--) {
            Number x = next(), y = next(), a = std::min(x, y), b = std::max(x, y);
            if (a == 0) return 0;
            total ^= value(a, b);
            choice = choice || has_choice(a, b);
        }
        // In misere play, only a game with no choice at all turns out the other way.
        std::puts(total != (MISERE && !choice) ? "@FIRST@" : "@SECOND@");
    }
}"#;

const MAIN_OF_COUNTS: &str = r#"std::string digits(Wide n) { return (n > 9 ? digits(n / 10) : "") + char('0' + n % 10); }

int main() {
    for (Number cases = next(), index = 1; index <= cases; index++) {
        Number x0 = next(), x1 = next(), y0 = next(), y1 = next();
        std::printf("Case #%llu: %s\n", index, digits(wins(x0, x1, y0, y1)).c_str());
    }
}"#;

pub fn files(tests: &[TestFile], format: &Format) -> Vec<(String, String)> {
    let any = |fails: &dyn Fn(&[[u64; 2]]) -> bool| {
        tests.iter().flat_map(|test| &test.cases).any(|Case(pairs)| fails(pairs))
    };
    let is_fatal =
        |solver: WrongSolver| any(&|pairs| solver.damage(&Subject::new(pairs, format), None) > 0);
    // A board of a sum costs, and is misjudged, as it would be alone.
    let mut alone = *format;
    alone.judge.layout = Layout::OnePair;
    let board = |pair: &[u64; 2]| Subject::new(&[*pair], &alone);
    let mut files = vec![("accepted/backward.py".to_owned(), python(format))];
    let mut add = |method: Method| files.push((method.path.into(), cpp(&method, format)));
    if format.shape() == Shape::Rectangle {
        add(COUNT);
        if any(&|pairs| Searcher::EveryMultiple.steps(&Subject::new(pairs, format)) >= HOPELESS) {
            add(EVERY_GAME);
        }
        if is_fatal(WrongSolver::EqualNumbers) {
            let code =
                COUNT.code.replace("* moves_on_a_multiple(1)", "* !moves_on_a_multiple(1)").leak();
            add(Method {
                path: "wrong_answer/equal_numbers.cpp",
                about: "Wrong: it gives equal numbers to the other player.",
                code,
            });
        }
    } else {
        add(RIGHT);
        let fails_alone = |solver: WrongSolver| {
            any(&|pairs| matches!(pairs, [pair] if solver.damage(&board(pair), None) > 0))
        };
        if format.judge.rules.play == Play::Normal && fails_alone(WrongSolver::StepParity(None)) {
            add(STEP_PARITY);
        }
        let rules = format.judge.rules;
        let is_between = |pair: [u64; 2]| {
            let [b, a] = larger_first(pair);
            u128::from(b) * 1000 > u128::from(a) * 1618 && !word_exceeds_phi(a, b)
        };
        if rules.play == Play::Normal
            && rules.ratio_test().is_some()
            && any(&|pairs| matches!(pairs, &[pair] if is_between(pair)))
        {
            add(COARSE_RATIO);
        }
        if format.shape() == Shape::Game && is_fatal(WrongSolver::Constant(crate::Player::First)) {
            add(CONSTANT);
        }
        if any(&|pairs| {
            pairs.iter().any(|pair| Searcher::Forgetful.steps(&board(pair)) >= HOPELESS)
        }) {
            add(SEARCH);
        }
    }
    files.into_iter().map(|(path, text)| (format!("submissions/{path}"), text)).collect()
}

fn python(format: &Format) -> String {
    let layout = match format.judge.layout {
        Layout::PairsUntilZeros => "until-zeros",
        Layout::CountedPairs => "counted",
        Layout::OnePair => "one-pair",
        Layout::CountedSums => "sums",
        Layout::CountedRectangles => "rectangles",
    };
    let rules = format.judge.rules;
    let play = if rules.play == Play::Misere { "misere" } else { "normal" };
    let text = include_str!("programs/right.py")
        .replace("@LAYOUT@", layout)
        .replace("@RULES@", rules.set.name());
    with_words(&text.replace("@PLAY@", play), format)
}

fn cpp(method: &Method, format: &Format) -> String {
    let rules = format.judge.rules;
    let moves = match rules.set {
        RuleSet::Classic => "quotient",
        RuleSet::Grossman => "quotient - 1",
        RuleSet::MEuclid => "0",
    };
    let (main, cases, boards) = match format.judge.layout {
        Layout::PairsUntilZeros => (MAIN_OF_WINNERS, "-1", "1"),
        Layout::CountedPairs => (MAIN_OF_WINNERS, "next()", "1"),
        Layout::OnePair => (MAIN_OF_WINNERS, "1", "1"),
        Layout::CountedSums => (MAIN_OF_WINNERS, "next()", "next()"),
        Layout::CountedRectangles => (MAIN_OF_COUNTS, "", ""),
    };
    let text = include_str!("programs/frame.cpp")
        .replace("@ABOUT@", method.about)
        .replace("@MOVES@", moves)
        .replace("@MISERE@", &(rules.play == Play::Misere).to_string())
        .replace("@METHOD@", &format!("{}\n", method.code))
        .replace("@MAIN@", &main.replace("@CASES@", cases).replace("@BOARDS@", boards));
    with_words(&text, format)
}

/// In a string of either language, an octal escape leaves no character anything to do.
fn with_words(program: &str, format: &Format) -> String {
    let escape =
        |c: char| if "\"\\?@".contains(c) { format!("\\{:03o}", u32::from(c)) } else { c.into() };
    let [first, second] = format.words().map(|word| word.chars().map(escape).collect::<String>());
    program.replace("@FIRST@", &first).replace("@SECOND@", &second)
}
