//! The search and the diagnosis, on programs that live in memory and only claim to take time.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use super::cases::numbers::{from_quotients, larger_first, quotients};
use super::cases::random::Random;
use super::cases::searches::{self, GameSearch, Moves, Order};
use super::cases::test_set::TestGroup;
use super::first_pass::Purpose;
use super::outcome::{Outcome, Verdict};
use super::report::{Length, Reader, Report};
use super::run::program::{Batch, Ending, Program, Run, Sharing};
use super::suite::TestSuite;
use super::{Checker, pasted};
use crate::class::doubt::Doubt;
use crate::class::result::ProgramResult;
use crate::judge::Judge;
use crate::judge::format::{Format, Pair, position};
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::keys::Keys;
use crate::problem::points::Points;
use crate::problem::values::SourceLanguage;
use crate::show::layout::TextStyle;
use crate::source::Source;
use crate::source::code::pattern;
use crate::source::project::Project;
use crate::{Play, Player, RuleSet, Rules};

#[derive(Debug)]
enum Reply {
    Wins(bool),
    /// The right answer, after this many microseconds.
    After(u64),
    Crash,
    BadIndex,
    FullStack,
}
use Reply::{After, BadIndex, Crash, FullStack, Wins};

const RIGHT: Reply = After(0);
const FOREVER: Reply = After(1 << 40);
const START_UP: [u64; 2] = [150; 2];

/// Reads pairs until `0 0`.
struct Model<'a> {
    format: Format,
    reply: &'a dyn Fn(Pair) -> Reply,
    /// The milliseconds that it takes to start among other runs, and alone.
    start_up: [u64; 2],
}

impl Model<'_> {
    fn answer(&self, input: &str, limit: Duration, sharing: Sharing) -> Run {
        let fixed_cost =
            Duration::from_millis(self.start_up[usize::from(sharing == Sharing::Alone)]);
        let mut time = fixed_cost;
        let (mut stdout, mut stderr, mut ending) = (String::new(), "", Ending::Success);
        for line in input.lines().take_while(|&line| line != "0 0") {
            let (a, b) = line.split_once(' ').unwrap();
            let game = [a, b].map(|number| number.parse().unwrap());
            let wins = match (self.reply)(game) {
                Wins(wins) => wins,
                After(micros) => {
                    time += Duration::from_micros(micros);
                    self.format.judge.rules.winner(&position(game)) == Player::First
                }
                Crash => {
                    ending = Ending::Exit(1);
                    break;
                }
                BadIndex => {
                    (ending, stderr) = (Ending::Exit(1), "IndexError: list index out of range");
                    break;
                }
                FullStack => {
                    (ending, stderr) = (Ending::Exit(1), "Maximum call stack size exceeded");
                    break;
                }
            };
            // A program whose games cost nothing has printed its answers, however late it ends.
            if time > limit && time > fixed_cost {
                break;
            }
            stdout.extend([self.format.words()[usize::from(!wins)], "\n"]);
        }
        if time > limit && ending == Ending::Success {
            (time, ending) = (limit, Ending::TimeLimit);
        }
        Run { ending, time, stderr: stderr.into(), ..Run::printing(stdout) }
    }
}

impl Program for Model<'_> {
    type Error = Infallible;

    async fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Infallible> {
        let mut runs = Vec::new();
        for index in 0..batch.count {
            runs.push(self.answer(&(batch.input)(index), batch.limits.time, batch.sharing));
            if (batch.is_last)(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

fn problem(change: impl Fn(&mut Judge)) -> Problem {
    let mut named = crate::problem::values::NamedJudge::default();
    change(&mut named.judge);
    Problem::new(Keys {
        judge: Some(named),
        max_games: Some(1000),
        seed: Some(1),
        ..Keys::default()
    })
    .ok()
    .unwrap()
}

fn problem_of(judge: Judge) -> Problem {
    let named = crate::problem::values::NamedJudge { judge, ..Default::default() };
    Problem::new(Keys { judge: Some(named), ..Keys::default() }).ok().unwrap()
}

fn check(problem: &Problem, reply: &dyn Fn(Pair) -> Reply) -> Outcome {
    check_on(&TestSuite::new(problem), reply)
}

fn check_on(suite: &TestSuite, reply: &dyn Fn(Pair) -> Reply) -> Outcome {
    let problem = &suite.problem;
    let checker = Checker { problem, suite, own_tests: None, purpose: Purpose::Verdict };
    let model = Model { format: problem.format, reply, start_up: START_UP };
    let Ok(outcome) = pollster::block_on(checker.judge(&model));
    outcome
}

/// The games shown, and the names of the likely mistake and the others.
fn found(outcome: &Outcome) -> (Vec<Pair>, String) {
    let failed = outcome.failed().expect("it passed");
    let others = failed.diagnosis.others.iter().map(|fault| &fault.named);
    let names: Vec<_> =
        failed.diagnosis.likely.iter().chain(others).map(|named| named.mistake.name).collect();
    (failed.smallest.attempt.cases.iter().map(|case| case.0[0]).collect(), names.join(" "))
}

fn text(problem: &Problem, reply: &dyn Fn(Pair) -> Reply) -> String {
    let reader = Reader::Terminal {
        repeat: None,
        confinement: super::report::Confinement::Proven,
        edits: super::report::Edits::HeldBack,
    };
    Report { outcome: &check(problem, reply), problem, source: "", reader }
        .text(Length::WithDetails, TextStyle::plain(Lang::En))
}

fn by_threshold(phi: f64) -> impl Fn(Pair) -> Reply {
    move |game| {
        let [b, a] = larger_first(game);
        Wins(a == b || b as f64 > phi * a as f64)
    }
}

fn by_parity(game: Pair) -> Reply {
    Wins(quotients(game).len() % 2 == 1)
}

type Row<'a> = (&'a dyn Fn(Pair) -> Reply, Pair, &'a str);

fn assert_found(rows: &[Row]) {
    let problem = problem(|_| {});
    for &(reply, game, mistake) in rows {
        assert_eq!(found(&check(&problem, reply)), (vec![game], mistake.into()));
    }
}

#[test]
fn known_mistakes_are_shrunk_and_named() {
    assert_found(&[
        (&by_parity, [5, 2], "step-parity"),
        (&|_| Wins(true), [3, 2], "constant-answer"),
        (&by_threshold(1.618), [377, 233], "float-ratio"),
        (&|[a, b]| if a == b { Crash } else { RIGHT }, [1, 1], "equal-numbers"),
        (&|[a, b]| if a.max(b) > 1000 { BadIndex } else { RIGHT }, [1001, 1], "table-too-small"),
    ]);
}

#[test]
fn a_stack_whose_depth_varies_is_no_sign_of_chance() {
    let problem = problem(|_| {});
    for seed in 0..4 {
        let random = RefCell::new(Random::new(seed));
        let by_subtraction = |game| {
            let room = 3000 + random.borrow_mut().roll(1000);
            if quotients(game).iter().sum::<u64>() > room { FullStack } else { RIGHT }
        };
        assert_eq!(found(&check(&problem, &by_subtraction)).1, "exhaustive-search", "seed {seed}");
    }
}

#[test]
fn two_faults_are_both_named() {
    let doubles_an_int = |game| larger_first(game)[1] >= 1 << 30;
    let is_misread_as_text = |[a, b]: Pair| a.to_string().cmp(&b.to_string()) != a.cmp(&b);
    assert_found(&[
        (
            &|[a, b]| if a == b { Crash } else { by_parity([a, b]) },
            [1, 1],
            "equal-numbers step-parity",
        ),
        (
            &|[a, b]| if a == b { Wins(false) } else { by_threshold(1.618)([a, b]) },
            [1, 1],
            "equal-numbers float-ratio",
        ),
        (
            &|game| if doubles_an_int(game) { Wins(true) } else { by_parity(game) },
            [5, 2],
            "step-parity overflow",
        ),
        (
            &|game| if is_misread_as_text(game) { Crash } else { by_parity(game) },
            [5, 2],
            "step-parity text-order",
        ),
        (
            &|[a, b]| if a < b { Crash } else { by_threshold(1.618)([a, b]) },
            [1, 2],
            "assumes-order float-ratio",
        ),
        (
            &|game| {
                if quotients(game)[0] == 12345 || game[0] > 5_000_003 {
                    FOREVER
                } else {
                    by_parity(game)
                }
            },
            [5, 2],
            "step-parity",
        ),
    ]);
}

#[test]
fn only_a_program_that_passes_the_sample_might_pass_a_judge() {
    let is_given_hope =
        |reply: &dyn Fn(Pair) -> Reply| text(&problem(|_| {}), reply).contains("weaker");
    assert!(is_given_hope(&by_threshold(1.618)) && !is_given_hope(&|_| Wins(true)));
}

#[test]
fn a_fault_with_no_name_gets_none() {
    assert_found(&[
        (&|[a, b]| Wins((a + b) % 2 == 0), [2, 1], ""),
        (&|game| if game == [37, 58] { Wins(true) } else { RIGHT }, [37, 58], ""),
        (&|game| if game == [15, 24] { FOREVER } else { RIGHT }, [15, 24], ""),
        // It fails where a table would, but not in the way that one does.
        (&|[a, b]| if a.max(b) > 1000 { Crash } else { RIGHT }, [1001, 1], ""),
        // It is like a search in the games that it fails, but never slow in the rest.
        (&|game| if quotients(game)[0] >= 40 { FOREVER } else { RIGHT }, [40, 1], ""),
    ]);
}

#[test]
fn a_late_test_is_repeated_alone_unless_a_quarter_of_it_is_too_slow() {
    // A file has 1,000 games, and the limit is 2 s.
    let problem = &problem(|_| {});
    let suite = &TestSuite::new(problem);
    let checker = Checker { problem, suite, own_tests: None, purpose: Purpose::Score };
    let project = Project::alone(Source::new("a.py", SourceLanguage::Python, Vec::new()));
    for (start_up, micros, points, doubts) in [
        ([100, 100], 600, 100, vec![]),
        ([100, 100], 1000, 100, vec![]),
        ([1900, 1900], 0, 100, vec![Doubt::NearTheTimeLimit]),
        ([2500, 500], 0, 100, vec![Doubt::Unsteady]),
        ([2500, 2500], 0, 0, vec![Doubt::NearTheTimeLimit]),
        ([9000, 9000], 0, 0, vec![]),
        ([100, 100], 2400, 0, vec![Doubt::NearTheTimeLimit]),
        ([100, 100], 20_000, 0, vec![]),
    ] {
        let model = Model { format: problem.format, reply: &|_| After(micros), start_up };
        let Ok(outcome) = pollster::block_on(checker.judge(&model));
        let result = ProgramResult::new(&outcome, &project, &checker);
        assert_eq!((result.score.unwrap().total(), result.doubts), (Points::whole(points), doubts));
        let verdict = if points == 100 { Verdict::Accepted } else { Verdict::TimeLimit };
        assert_eq!(outcome.verdict(), verdict, "{start_up:?} ms to start, {micros} µs a game");
        let failure = outcome.subtask_results[0].failure.as_ref();
        assert_eq!(failure.is_some_and(|it| it.cases.len() == 250), micros == 20_000);
    }
}

#[test]
fn a_slow_search_stops_on_the_same_game_on_any_machine() {
    for speed in [1, 2, 3] {
        let search = |game| {
            let quotients = quotients(game);
            After(
                quotients[..quotients.len() - 1]
                    .iter()
                    .map(|q| q.pow(2).min(1 << 40) / speed)
                    .sum(),
            )
        };
        assert_found(&[(&search, [9999, 2], "exhaustive-search")]);
    }
}

/// The calls that a search makes, found by running it with a table of what each position cost.
fn cost(search: GameSearch, shortcut: bool, game: Pair, costs: &mut HashMap<Pair, u64>) -> u64 {
    let game @ [a, b] = larger_first(game);
    if b == 0 || (shortcut && a % b == 0) {
        return 1;
    }
    if !costs.contains_key(&game) {
        let mut total = 1u64;
        searches::tests::wins(search, game, &mut |next| {
            total = total.saturating_add(cost(search, shortcut, next, costs));
            !next.contains(&0) && truth(next)
        });
        costs.insert(game, total);
    }
    costs[&game]
}

#[test]
fn a_search_is_rejected_if_a_repeating_game_makes_it_slow_and_accepted_with_a_memo() {
    let random = &mut Random::new(39);
    let mut rejected = 0;
    for round in 0..24 {
        let max = [1 << 31, 1 << 62, 1_000_000_000, 1_000_000, 10_000][round % 5] - 1;
        let max_games = [10_000, 1000, 6, 1][random.roll(4) as usize - 1];
        let keys = Keys { max_number: Some(max), max_games: Some(max_games), ..Keys::default() };
        let suite = TestSuite::new(&Problem::new(keys).ok().unwrap());
        let order = [Order::LargestFirst, Order::SmallestFirst, Order::Unpruned][round % 3];
        let mut search = GameSearch::new(Moves::LastTwo, order);
        // A search that visits every multiple of a huge quotient is too slow even with a memo.
        if random.roll(2) == 1 {
            search = GameSearch { moves: Moves::All, largest_quotient: 1 + random.roll(5), order };
        }
        let (shortcut, nanoseconds) =
            (random.roll(2) == 1, [3, 20, 200][random.roll(3) as usize - 1]);
        let calls_in_the_limit = 2_000_000_000 / nanoseconds;

        let mut worst = 0;
        for _ in 0..200 {
            let period = Vec::from_iter((0..random.roll(4)).map(|_| random.roll(5)));
            let repeated = |length| from_quotients(&[&period.repeat(99)[..length], &[2]].concat());
            let game =
                (0..99).map_while(repeated).take_while(|game| game[0] <= max).last().unwrap();
            worst = worst.max(cost(search, shortcut, game, &mut HashMap::new()));
        }
        let (mut plain, mut with_memo, mut known) = (0, 0, HashMap::new());
        for file in suite.files() {
            let (mut calls, mut positions) = (0u64, 0);
            for case in &file.cases {
                let mut calls_and_positions = || {
                    let mut costs = HashMap::new();
                    (cost(search, shortcut, case.0[0], &mut costs), costs.len() as u64)
                };
                let own = *known.entry(case.0[0]).or_insert_with(&mut calls_and_positions);
                (calls, positions) = (calls.saturating_add(own.0), positions + own.1);
            }
            (plain, with_memo) = (plain.max(calls), with_memo.max(positions));
        }
        let about = format!("{search:?}, {max_games} games up to {max}, {nanoseconds} ns");
        if worst.saturating_mul(max_games as u64) > 10 * calls_in_the_limit {
            assert!(plain > calls_in_the_limit, "{about}");
            rejected += 1;
        }
        assert!(with_memo < calls_in_the_limit, "{about}");
    }
    assert!(rejected >= 8, "{rejected}");
}

fn mistake_of_a_coin(suite: &TestSuite, seed: u64, is_thrown: fn(Pair) -> bool) -> String {
    let random = RefCell::new(Random::new(seed));
    let coin = |game| if is_thrown(game) { Wins(random.borrow_mut().roll(10) <= 7) } else { RIGHT };
    found(&check_on(suite, &coin)).1
}

#[test]
fn an_answer_that_changes_is_flaky() {
    assert_eq!(mistake_of_a_coin(&TestSuite::new(&problem(|_| {})), 0, |[a, b]| a == b), "flaky");
}

#[test]
fn a_coin_for_one_order_is_not_taken_for_a_mistake_about_order() {
    let suite = TestSuite::new(&problem(|_| {}));
    for seed in 0..20 {
        assert_eq!(mistake_of_a_coin(&suite, seed, |[a, b]| a < b), "flaky", "seed {seed}");
    }
}

/// This coin is wrong on 3 2 seven times in ten, so a few runs often agree.
#[test]
fn a_coin_that_repeats_by_chance_is_still_flaky() {
    let is_forced = |game| matches!(quotients(game)[..], [1, _, ..]);
    for max_games in [1, 1000] {
        let keys = Keys { max_games: Some(max_games), seed: Some(1), ..Keys::default() };
        let suite = TestSuite::new(&Problem::new(keys).ok().unwrap());
        for seed in 0..20 {
            let mistake = mistake_of_a_coin(&suite, seed, is_forced);
            assert_eq!(mistake, "flaky", "seed {seed}, {max_games} games a run");
        }
    }
}

#[test]
fn the_report_gives_the_fitted_figure() {
    let problem = problem(|_| {});
    let text = text(&problem, &by_threshold(1.6));
    assert!(text.contains("as if φ were 1.6"), "{text}");
}

#[test]
fn a_judge_is_one_row() {
    let rows: [fn(&mut Judge); 5] = [
        |judge| *judge = judge.with_words("First player wins", "Second player wins"),
        |judge| judge.rules = Rules::GROSSMAN,
        |judge| judge.rules = Rules::new(RuleSet::MEuclid, Play::Misere),
        |judge| judge.max_number = i64::MAX as u64,
        |judge| judge.max_number = 3,
    ];
    for row in rows {
        let problem = problem(row);
        assert!(check(&problem, &|_| RIGHT).verdict() == Verdict::Accepted);
        assert_eq!(found(&check(&problem, &|_| Wins(false))).1, "constant-answer");
    }
}

#[test]
fn best_play_follows_the_judges_rules() {
    let problem = problem(|judge| judge.rules = Rules::GROSSMAN);
    let text = text(&problem, &|game| if game == [6, 2] { Wins(false) } else { RIGHT });
    assert!(text.contains("(2, 2)") && !text.contains("(0, 2)"), "{text}");
}

fn truth(game: Pair) -> bool {
    Rules::CLASSIC.winner(&position(game)) == Player::First
}

/// For each fact: its games, how many of them are broken, and the first of those.
fn plain_recount(wins: &dyn Fn(Pair) -> bool) -> [(usize, usize, Option<Pair>); 3] {
    let mut counts = [(0, 0, None); 3];
    for a in 1..100 {
        for b in 1..=a {
            let mut orders = vec![([a, b], [b, a - b])];
            if a != b {
                orders.push(([b, a], [a - b, b]));
            }
            for (game, next) in orders {
                let (fact, is_kept) = if a % b == 0 {
                    (0, wins(game))
                } else if a < 2 * b {
                    (1, wins(game) == truth(game) || wins(next) != truth(next))
                } else {
                    (2, wins(game))
                };
                counts[fact].0 += 1;
                if !is_kept {
                    counts[fact].1 += 1;
                    counts[fact].2.get_or_insert(game);
                }
            }
        }
    }
    counts
}

#[test]
fn the_rules_match_a_plain_recount_and_every_game_that_a_report_blames_is_wrong() {
    let problem = problem_of(Judge::default());
    let (suite, random) = (TestSuite::new(&problem), &mut Random::new(33));
    for round in 0..16 {
        let ([x, y], modulus) = ([random.roll(99), random.roll(99)], 1 + random.roll(12));
        let wins = |game @ [a, b]: Pair| match round % 4 {
            0 => truth(game) != (game == [x, y]),
            1 => (a % 1000 * x + b % 1000 * y) % modulus < modulus / 2,
            2 => truth(game) != (a < b && quotients(game).len() as u64 == 1 + modulus % 4),
            _ => {
                quotients(game).iter().take_while(|&&quotient| quotient <= 1 + modulus).count() % 2
                    == 0
            }
        };
        let checker = Checker {
            problem: &problem,
            suite: &suite,
            own_tests: None,
            purpose: Purpose::Verdict,
        };
        let model =
            Model { format: problem.format, reply: &|game| Wins(wins(game)), start_up: START_UP };
        let Ok(outcome) = pollster::block_on(checker.judge(&model));
        let facts = outcome.failed().unwrap().facts.as_ref().unwrap();
        let tallies = facts.tallies.map(|tally| (tally.games, tally.broken, tally.example));
        assert_eq!(tallies, plain_recount(&wins), "round {round}");
        assert!(facts.broken().count() > 0, "round {round}");

        let report =
            Report { outcome: &outcome, problem: &problem, source: "", reader: Reader::Feedback };
        let text =
            report.text(Length::WithDetails, TextStyle::plain(Lang::En)).replace("\n  ", " ");
        let blamed = pattern(r"(?:On|fails on|starting with|decides) \((\d+), (\d+)\)");
        let games = blamed.captures_iter(&text).map(|it| [1, 2].map(|n| it[n].parse().unwrap()));
        let games: Vec<Pair> = games.collect();
        assert!(games.len() >= 2 && games.iter().all(|&game| wins(game) != truth(game)), "{text}");
    }
}

#[test]
fn there_are_no_facts_without_a_wrong_small_game_or_under_other_rules() {
    let has_facts = |problem: &Problem, reply: &dyn Fn(Pair) -> Reply| {
        check(problem, reply).failed().unwrap().facts.is_some()
    };
    assert!(!has_facts(&problem(|_| {}), &by_threshold(1.618)));
    assert!(!has_facts(&problem(|judge| judge.rules = Rules::GROSSMAN), &by_parity));
}

#[test]
fn a_memo_whose_key_joins_the_numbers_fails() {
    let keys: [fn(Pair) -> String; 5] = [
        |[a, b]| format!("{a}{b}"),
        |[a, b]| format!("{}{}", a.min(b), a.max(b)),
        |[a, b]| (a.max(b) * 10_000 + a.min(b)).to_string(),
        |[a, b]| (a.min(b) * 1_000_003 + a.max(b)).to_string(),
        |[a, b]| ((a << 16) + b).to_string(),
    ];
    let suite = TestSuite::new(&problem_of(Judge::default()));
    let file = suite.files().iter().find(|file| file.group == TestGroup::Secret("mixed")).unwrap();
    for key in keys {
        let mut memo = HashMap::new();
        let mut winners =
            file.cases.iter().map(|case| (key(case.0[0]), suite.problem.format.winner(&case.0)));
        assert!(winners.any(|(key, winner)| *memo.entry(key).or_insert(winner) != winner));
    }
}

#[test]
fn a_hang_on_other_games_does_not_hide_the_smallest_wrong_answer() {
    let drifts = |[a, b]: Pair| if a <= b && a != 15 { FOREVER } else { Wins(true) };
    assert_eq!(found(&check(&problem(|_| {}), &drifts)).0, [[3, 2]]);
}

#[test]
fn a_pasted_output_shows_the_mistake() {
    let format = Format::new(Judge::default());
    let usual = Problem::new(Keys::default()).ok().unwrap();
    let input = format.input(&pasted::inputs::parts(&usual)[0].cases);
    let output = |reply: &dyn Fn(Pair) -> Reply| {
        Model { format, reply, start_up: START_UP }
            .answer(&input, Duration::MAX, Sharing::Shared)
            .stdout
    };
    let judge = |output: &str| {
        let (verdict, groups) =
            pasted::judge(&usual, &[output.into()], &Reader::Feedback, TextStyle::plain(Lang::En));
        (<&str>::from(verdict), serde_json::to_string(&groups).unwrap())
    };
    let (right, parity) = (output(&|_| RIGHT), judge(&output(&by_parity)).1);
    assert_eq!([judge(&right).0, judge(&format!(" \r\n\n{right}")).0], ["accepted"; 2]);
    assert!(parity.contains("step-parity") && parity.contains("  5 2"), "{parity}");
    assert!(judge(&output(&by_threshold(1.618_033_988_749_895))).1.contains("float-ratio"));
    assert!(!judge(&output(&|[a, b]| Wins((a + b) % 2 == 0))).1.contains("Likely mistake"));
    let line = "A wins\n".len();
    for (damaged, said) in [
        (&right[..146 * line + 3], "146 of 299 answers"),
        (&right[..right.len() - 3], "298 of 299 answers"),
        (&right[10 * line..], "289 of 299 answers"),
        (&right[2..], "298 of 299 answers"),
        (&format!("{right}\nProcess finished with exit code 0"), "Process finished"),
        (&format!("{input}{right}"), "lines of the input"),
    ] {
        let (verdict, report) = judge(damaged);
        assert!(verdict == "not-run" && report.contains(said), "{said}: {report}");
    }
    for judge in Judge::all() {
        let problem = problem_of(*judge);
        assert!(
            problem.format.input(&pasted::inputs::parts(&problem)[0].cases).lines().count() <= 300
        );
    }
}
