//! The package's own solutions: right ones, and wrong and slow ones that its tests are seen to fail.

use std::time::Duration;

use crate::check::cases::numbers::{larger_first, positions};
use crate::check::cases::searches::{GameSearch, Moves, Order};
use crate::check::cases::test_set::TestFile;
use crate::check::mistakes::blanket::Constant;
use crate::check::mistakes::equal::EqualNumbers;
use crate::check::mistakes::parity::Parity;
use crate::check::mistakes::profile::{CaseProfile, Game};
use crate::check::mistakes::search::EveryPosition;
use crate::check::mistakes::solver::WrongSolver;
use crate::error::{Result, refuse};
use crate::judge::Layout;
use crate::judge::format::{Format, Pair};
use crate::judge::table::Shape;
use crate::language::messages;
use crate::number::golden::word_exceeds_phi;
use crate::problem::Problem;
use crate::{Play, Player, RuleSet};

/// What a right solution costs on a slow judge, in nanoseconds: for a game, and for a division.
#[derive(Debug)]
struct Cost(u64, u64);
const RATIO_IN_CPP: Cost = Cost(400, 0);
const BACKWARD_IN_CPP: Cost = Cost(400, 20);
const BACKWARD_IN_PYPY: Cost = Cost(3000, 60);
/// The tools want a right solution to take no more than this part of the time limit.
const MARGIN: u32 = 2;

/// Steps that no machine takes within the time limit.
const HOPELESS: u64 = 100_000_000_000;

/// A C++ solution of games and sums defines `value` for a ≤ b, and one of rectangles `wins`.
#[derive(Clone, Copy, Debug)]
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

const RATIO: Method = Method {
    path: "accepted/ratio.cpp",
    about: "The first player wins where the larger number is over phi times the smaller.",
    code: "Number value(Number a, Number b) {
    return a == b ? moves_on_a_multiple(1) : Wide(b) * (b - a) > Wide(a) * a;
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    PassFail,
    /// A solution that wins some subtasks is neither accepted nor wrong, but partly accepted.
    BySubtask,
}

/// Whether a case is sure to fail a solution.
type IsFatal<'a> = Box<dyn Fn(&[Pair]) -> bool + 'a>;

/// Each path below `submissions/`, with its text. `groups` holds the tests of each subtask.
pub fn files(
    groups: &[Vec<TestFile>],
    problem: &Problem,
    scoring: Scoring,
) -> Result<Vec<(String, String)>> {
    let format = &problem.format;
    let mut files = right_ones(groups, problem)?;
    for (method, trap) in wrong_ones(format) {
        let fails = |group: &&Vec<TestFile>| {
            group.iter().flat_map(|test| &test.cases).any(|case| trap(&case.0))
        };
        let failed = groups.iter().filter(fails).count();
        let path = match method.path.strip_prefix("wrong_answer/") {
            _ if failed == 0 => continue,
            _ if failed == groups.len() || scoring == Scoring::PassFail => method.path.into(),
            // The tests that a solution passes are known only if it gives wrong answers to single games.
            Some(name) if format.shape() == Shape::Game => format!("partially_accepted/{name}"),
            _ => continue,
        };
        files.push((path, cpp(&method, format)));
    }
    Ok(files)
}

/// The right solutions that are well within the time limit.
fn right_ones(groups: &[Vec<TestFile>], problem: &Problem) -> Result<Vec<(String, String)>> {
    let format = &problem.format;
    let mut work = Vec::new();
    for test in groups.iter().flatten() {
        let games = test.cases.iter().flat_map(|case| &case.0);
        work.push((
            games.clone().count() as u64,
            games.map(|&game| positions(game).count() as u64).sum::<u64>(),
        ));
    }
    let time = |Cost(a_game, a_division): &Cost| {
        Duration::from_nanos(
            work.iter()
                .map(|(games, divisions)| games * a_game + divisions * a_division)
                .max()
                .unwrap_or(0),
        )
    };
    let in_cpp = |method: Method, cost| (method.path.to_owned(), cpp(&method, format), cost);
    let mut all = vec![("accepted/backward.py".to_owned(), python(format), BACKWARD_IN_PYPY)];
    all.push(in_cpp(
        if format.shape() == Shape::Rectangle { COUNT } else { RIGHT },
        BACKWARD_IN_CPP,
    ));
    if format.shape() == Shape::Game && format.judge.rules.ratio_test().is_some() {
        all.push(in_cpp(RATIO, RATIO_IN_CPP));
    }
    let least = MARGIN * all.iter().map(|(_, _, cost)| time(cost)).min().unwrap_or_default();
    if least > problem.time_limit {
        return refuse(|lang| {
            lang.time_limit_too_low(least.as_millis().div_ceil(100) as f64 / 10.0)
        });
    }
    all.retain(|(_, _, cost)| MARGIN * time(cost) <= problem.time_limit);
    Ok(all.into_iter().map(|(path, text, _)| (path, text)).collect())
}

fn wrong_ones(format: &Format) -> Vec<(Method, IsFatal<'_>)> {
    let defeats = move |solver: &dyn WrongSolver, pairs: &[Pair]| {
        solver.damage(&CaseProfile::new(pairs, format), None) > 0
    };
    if format.shape() == Shape::Rectangle {
        let code =
            COUNT.code.replace("* moves_on_a_multiple(1)", "* !moves_on_a_multiple(1)").leak();
        let ties = Method {
            path: "wrong_answer/equal_numbers.cpp",
            about: "Wrong: it gives equal numbers to the other player.",
            code,
        };
        return vec![
            (
                EVERY_GAME,
                Box::new(|pairs| {
                    EveryPosition::steps(&CaseProfile::new(pairs, format)) >= HOPELESS
                }),
            ),
            (ties, Box::new(move |pairs| defeats(&EqualNumbers, pairs))),
        ];
    }
    // A board of a sum costs, and is misjudged, as it would be alone.
    let board = |pair: Pair| CaseProfile::Game(Game::new(pair, format));
    let mut wrong: Vec<(Method, IsFatal)> = Vec::new();
    wrong.push((
        SEARCH,
        Box::new(move |pairs| {
            pairs
                .iter()
                .any(|&pair| GameSearch::new(Moves::All, Order::Unpruned).calls(pair) >= HOPELESS)
        }),
    ));
    if format.shape() == Shape::Game {
        wrong.push((CONSTANT, Box::new(move |pairs| defeats(&Constant(Player::First), pairs))));
    }
    if format.judge.rules.play == Play::Normal {
        wrong.push((STEP_PARITY, Box::new(move |pairs| matches!(pairs, &[pair] if Parity::Plain.damage(&board(pair), None) > 0))));
        if format.judge.rules.ratio_test().is_some() {
            wrong.push((
                COARSE_RATIO,
                Box::new(|pairs| matches!(pairs, &[pair] if lies_between_1_618_and_phi(pair))),
            ));
        }
    }
    wrong
}

fn lies_between_1_618_and_phi(game: Pair) -> bool {
    let [b, a] = larger_first(game);
    u128::from(b) * 1000 > u128::from(a) * 1618 && !word_exceeds_phi(a, b)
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

/// The words are written as octal escapes, so that no character of theirs means anything in either
/// language.
fn with_words(program: &str, format: &Format) -> String {
    let escape =
        |c: char| if "\"\\?@".contains(c) { format!("\\{:03o}", u32::from(c)) } else { c.into() };
    let [first, second] = format.words().map(|word| word.chars().map(escape).collect::<String>());
    program.replace("@FIRST@", &first).replace("@SECOND@", &second)
}

messages! {
    time_limit_too_low(seconds) {
        en: "a correct solution may not finish these tests in time; pass a --time-limit of {seconds} or more, or a lower --max-games",
        ko: "올바른 풀이도 이 테스트를 제한 시간 안에 끝내지 못할 수 있습니다. --time-limit을 {seconds} 이상으로 하거나 --max-games를 줄이세요"
    }
}
