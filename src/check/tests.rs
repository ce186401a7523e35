//! The search and the diagnosis, on programs that live in memory and only claim to take time.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use super::cases::numbers::{larger_first, quotients};
use super::mistakes::Mistake;
use super::program::{Ending, Limits, Program, Run};
use super::report::Report;
use super::{Extent, Finding, Outcome, Settings, Verdict, coverage, judge, pasted};
use crate::judge::Judge;
use crate::judge::format::{Format, Pair, position};
use crate::language::Lang;
use crate::show::layout::Look;
use crate::{Play, Player, RuleSet, Rules};

enum Reply {
    Wins(bool),
    /// The right answer, after so many microseconds.
    After(u64),
    Crash,
}
use Reply::{After, Crash, Wins};

const RIGHT: Reply = After(0);
const FOREVER: Reply = After(1 << 40);
const START_UP: Duration = Duration::from_millis(150);

/// Reads pairs until `0 0`.
struct Model<'a> {
    format: Format,
    reply: &'a dyn Fn(Pair) -> Reply,
}

impl Model<'_> {
    fn answer(&self, input: &str, limit: Duration) -> Run {
        let (mut stdout, mut time, mut ending) = (String::new(), START_UP, Ending::Success);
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
            };
            if time > limit {
                (time, ending) = (limit, Ending::TimeLimit);
                break;
            }
            stdout.extend([self.format.words()[usize::from(!wins)], "\n"]);
        }
        Run { ending, stdout, stderr: String::new(), time, memory_bytes: None }
    }
}

impl Program for Model<'_> {
    type Error = Infallible;

    async fn run(&self, inputs: &[String], limits: Limits) -> Result<Vec<Run>, Infallible> {
        Ok(inputs.iter().map(|input| self.answer(input, limits.time)).collect())
    }
}

fn settings(change: impl Fn(&mut Judge)) -> Settings {
    let mut judge = Judge::default();
    judge.max_count = Some(1000);
    change(&mut judge);
    Settings { format: Format::new(judge), seed: 1, time_limit: Settings::DEFAULT_TIME_LIMIT }
}

fn check(settings: &Settings, reply: &dyn Fn(Pair) -> Reply) -> Outcome {
    let (model, files) = (Model { format: settings.format, reply }, coverage::test_set(settings));
    let Ok(outcome) =
        pollster::block_on(judge(&model, settings, &files, &files, Extent::FirstFailure));
    outcome
}

fn found(outcome: &Outcome) -> (Vec<Pair>, Option<Mistake>) {
    let Finding::Failed { failure, diagnosis, .. } = &outcome.finding else { panic!("it passed") };
    (failure.cases.iter().map(|case| case.0[0]).collect(), diagnosis.as_ref().map(|it| it.mistake))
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

type Row<'a> = (&'a dyn Fn(Pair) -> Reply, Pair, Option<Mistake>);

fn assert_found(rows: &[Row]) {
    let settings = settings(|_| {});
    for &(reply, game, mistake) in rows {
        assert_eq!(found(&check(&settings, reply)), (vec![game], mistake));
    }
}

#[test]
fn known_mistakes_are_shrunk_and_named() {
    assert_found(&[
        (&by_parity, [5, 2], Some(Mistake::StepParity)),
        (&|_| Wins(true), [3, 2], Some(Mistake::ConstantAnswer)),
        (&by_threshold(1.618), [377, 233], Some(Mistake::FloatRatio)),
        (&|[a, b]| if a == b { Crash } else { RIGHT }, [1, 1], Some(Mistake::EqualNumbers)),
        (
            &|[a, b]| if a.max(b) > 1000 { Crash } else { RIGHT },
            [1001, 1],
            Some(Mistake::TableTooSmall),
        ),
    ]);
}

#[test]
fn a_fault_with_no_name_gets_none() {
    assert_found(&[
        (&|[a, b]| Wins((a + b) % 2 == 0), [2, 1], None),
        (&|game| if game == [37, 58] { Wins(true) } else { RIGHT }, [37, 58], None),
        (&|game| if game == [15, 24] { FOREVER } else { RIGHT }, [15, 24], None),
        // It is like a search in the games that it fails, but never slow in the rest.
        (&|game| if quotients(game)[0] >= 40 { FOREVER } else { RIGHT }, [40, 1], None),
    ]);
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
        assert_found(&[(&search, [9999, 2], Some(Mistake::ExhaustiveSearch))]);
    }
}

#[test]
fn an_answer_that_changes_is_flaky() {
    let calls = Cell::new(0u32);
    let coin = |[a, b]: Pair| {
        calls.set(calls.get().wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
        if a == b { Wins(calls.get() >> 31 == 1) } else { RIGHT }
    };
    assert_eq!(found(&check(&settings(|_| {}), &coin)).1, Some(Mistake::Flaky));
}

#[test]
fn the_report_gives_the_fitted_figure() {
    let settings = settings(|_| {});
    let outcome = check(&settings, &by_threshold(1.6));
    let text =
        Report { outcome: &outcome, settings: &settings, repeat: None }.text(Look::plain(Lang::En));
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
        let settings = settings(row);
        assert!(check(&settings, &|_| RIGHT).verdict() == Verdict::Accepted);
        assert_eq!(found(&check(&settings, &|_| Wins(false))).1, Some(Mistake::ConstantAnswer));
    }
}

#[test]
fn best_play_follows_the_judges_rules() {
    let settings = settings(|judge| judge.rules = Rules::GROSSMAN);
    let outcome = check(&settings, &|game| if game == [6, 2] { Wins(false) } else { RIGHT });
    let text =
        Report { outcome: &outcome, settings: &settings, repeat: None }.text(Look::plain(Lang::En));
    assert!(text.contains("(2, 2)") && !text.contains("(0, 2)"), "{text}");
}

#[test]
fn a_pasted_output_shows_the_mistake() {
    let format = Format::new(Judge::default());
    let input = format.input(&pasted::cases(&format));
    let faults = |reply: &dyn Fn(Pair) -> Reply| {
        let output = Model { format, reply }.answer(&input, Duration::MAX).stdout;
        pasted::faults(&format, &output, Look::plain(Lang::En))
            .map(|it| serde_json::to_string(&it).unwrap())
    };
    assert_eq!(faults(&|_| RIGHT), None);
    let parity = faults(&by_parity).unwrap();
    assert!(parity.contains("step-parity") && parity.contains("  5 2"), "{parity}");
    assert!(faults(&by_threshold(1.618_033_988_749_895)).unwrap().contains("float-ratio"));
    assert!(!faults(&|[a, b]| Wins((a + b) % 2 == 0)).unwrap().contains("Likely mistake"));
    for judge in Judge::all() {
        let format = Format::new(*judge);
        assert!(format.input(&pasted::cases(&format)).lines().count() <= 300);
    }
}
