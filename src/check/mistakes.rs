//! Known ways to misunderstand the game, each recognised from all the answers seen. A new one is one row.

use crate::{Player, Rules};

use super::evidence::{Evidence, Seen};
use super::numbers::{Pair, forced_moves, larger_first, position, quotients};
use crate::show::text::Phrase;

#[derive(Clone, Copy)]
pub struct Mistake {
    pub name: &'static str,
    pub advice: Phrase,
}

/// A mistake and the test of whether a program makes it.
pub struct Known<Fits> {
    pub name: &'static str,
    pub fits: Fits,
    pub advice: Phrase,
}

impl<Fits> Known<Fits> {
    pub fn mistake(&self) -> Mistake {
        Mistake { name: self.name, advice: self.advice }
    }
}

type Fits = fn(&Evidence) -> bool;

/// The first that fits is named.
const MISTAKES: &[Known<Fits>] = &[
    Known {
        name: "step-parity",
        fits: |evidence| answers_like(evidence, |quotients| quotients.len() % 2 == 1),
        advice: Phrase {
            en: "The program counts the divisions of Euclid's algorithm, as if each player had to take the most. A player may take less, and so choose who faces what follows.",
            ko: "언제나 최대한 많이 뺀다고 보고 유클리드 호제법의 나눗셈 횟수만 셉니다. 몫이 2 이상이면 덜 빼서 다음 상태를 누가 받을지 고를 수 있습니다.",
        },
    },
    Known {
        name: "first-quotient-only",
        fits: |evidence| {
            answers_like(evidence, |quotients| quotients[0] > 1 || quotients.len() == 1)
        },
        advice: Phrase {
            en: "The program calls every forced move a loss. The opponent may be forced too: follow the forced moves until someone has a choice.",
            ko: "첫 몫이 1이면 무조건 진다고 판단합니다. 상대도 선택권이 없을 수 있으니 누군가 주도권을 쥘 때까지 따라가야 합니다.",
        },
    },
    Known {
        name: "equal-numbers",
        fits: |evidence| evidence.fails_exactly(|[a, b]| a == b),
        advice: Phrase {
            en: "The program has no case for equal numbers. The first player makes a zero at once and wins.",
            ko: "두 수가 같은 경우를 처리하지 않습니다. 이때는 선공이 바로 0을 만들어 이깁니다.",
        },
    },
    Known {
        name: "assumes-order",
        fits: |evidence| {
            evidence.fails_often_and_only(|[a, b]| a < b)
                || evidence.fails_often_and_only(|[a, b]| a > b)
        },
        advice: Phrase {
            en: "The program works for one order of the two numbers only. Either may be the larger: sort them first.",
            ko: "두 수가 특정한 순서일 때만 맞습니다. 어느 쪽이 더 클지 모르니 먼저 크기순으로 정렬하세요.",
        },
    },
    Known {
        name: "step-limit",
        fits: stops_after_some_steps,
        advice: Phrase {
            en: "The program gives up after a fixed number of forced moves. Fibonacci neighbours have over 40 in 32 bits, and over 80 in 64.",
            ko: "강제되는 행동을 정해진 횟수까지만 따라갑니다. 이웃한 피보나치 수에서는 32비트에서 40번, 64비트에서 80번 넘게 이어집니다.",
        },
    },
    Known {
        name: "float-ratio",
        fits: |evidence| {
            let run = shortest_failing_run(evidence);
            run >= NEAR_PHI
                && evidence.fails_only_as(Seen::Wrong)
                && evidence.fails_often_and_only(|game| forced_moves(game) >= run)
        },
        advice: Phrase {
            en: "The program is wrong only very near the golden ratio, where floating point cannot tell the sides apart. Use whole numbers: for b > a, compare b × (b − a) with a².",
            ko: "비가 황금비에 아주 가까울 때만 틀립니다. 부동소수점으로는 구별할 수 없으니, b > a일 때 b × (b − a)와 a²을 정수로 비교하세요.",
        },
    },
    Known {
        name: "overflow",
        fits: fails_from_a_type_edge,
        advice: Phrase {
            en: "The program starts to fail just where a number, its double, a sum, a square or a quotient outgrows an integer type. Use a wider one.",
            ko: "입력값이나 그 두 배, 합, 제곱, 몫이 정수 자료형의 범위를 넘는 지점부터 틀립니다. 더 큰 자료형을 쓰세요.",
        },
    },
    Known {
        name: "exhaustive-search",
        fits: fails_on_large_quotients,
        advice: Phrase {
            en: "The program's work grows with the quotient, as when it tries every multiple. There is no need: a quotient of 2 or more always wins.",
            ko: "가능한 배수를 모두 시도하는 것처럼 몫이 커질수록 일이 늘어납니다. 몫이 2 이상이면 항상 이기므로 그럴 필요가 없습니다.",
        },
    },
];

/// After this many forced moves, a ratio is within 0.002 of φ.
const NEAR_PHI: usize = 8;

pub fn find(evidence: &Evidence) -> Option<Mistake> {
    evidence.failed().next()?;
    MISTAKES.iter().find(|known| (known.fits)(evidence)).map(Known::mistake)
}

fn first_wins(game: Pair) -> bool {
    Rules::CLASSIC.winner(&position(game)) == Player::First
}

/// Whether every answer is what `says_first_wins` would make of the quotients.
fn answers_like(evidence: &Evidence, says_first_wins: fn(&[u64]) -> bool) -> bool {
    evidence.fails_only_as(Seen::Wrong)
        && evidence.fails_exactly(|game| says_first_wins(&quotients(game)) != first_wins(game))
}

fn shortest_failing_run(evidence: &Evidence) -> usize {
    evidence.failed().map(forced_moves).min().unwrap_or(0)
}

/// Whether every run of forced moves from some length on gets one answer. Rounding, by contrast,
/// divides the runs of one length. Past 35 the numbers leave no room to show the difference.
fn stops_after_some_steps(evidence: &Evidence) -> bool {
    let run = shortest_failing_run(evidence);
    let gives_up_with = |answer: bool| {
        evidence.fails_exactly(|game| forced_moves(game) >= run && first_wins(game) != answer)
    };
    (2..=35).contains(&run) && (gives_up_with(true) || gives_up_with(false))
}

/// Whether some quantity is past a type's range in every failure, with a failure just past the
/// edge and a pass just short of it.
fn fails_from_a_type_edge(evidence: &Evidence) -> bool {
    let quantities: [fn(u128, u128) -> u128; 9] = [
        |b, _| b,
        |b, _| 2 * b,
        |_, a| 2 * a,
        |b, a| b + a,
        |b, _| b * b,
        |_, a| a * a,
        |b, a| b * (b - a),
        |b, a| (2 * b - a).pow(2),
        |b, a| quotients([b as u64, a as u64]).into_iter().max().map_or(0, u128::from) + 1,
    ];
    quantities.iter().any(|quantity| {
        let measure = |game: Pair| {
            let [b, a] = larger_first(game);
            quantity(b.into(), a.into())
        };
        let least = evidence.failed().map(measure).min().unwrap_or(0);
        let is_near = |edge: &u128| (*edge..edge + edge / 64).contains(&least);
        let edge = [15, 16, 31, 32, 63, 64].map(|bits| 1 << bits).into_iter().find(is_near);
        edge.is_some_and(|edge| {
            evidence.right().any(|game| (edge - edge / 64..edge).contains(&measure(game)))
        })
    })
}

/// Whether it dies on large quotients alone, and never copes with a failing game made larger.
fn fails_on_large_quotients(evidence: &Evidence) -> bool {
    let outgrows = |passed: Pair, failed: Pair| {
        let (passed, failed) = (quotients(passed), quotients(failed));
        let work = |quotients: &[u64]| quotients.iter().sum::<u64>();
        passed.len() == failed.len()
            && passed.iter().zip(&failed).all(|(p, f)| p >= f)
            && work(&passed) > 2 * work(&failed)
    };
    let smallest = evidence.failed().min_by_key(|&game| larger_first(game)).unwrap_or_default();
    evidence.fails_only_as(Seen::Exhausted)
        && evidence.failed().all(|game| quotients(game).iter().sum::<u64>() >= 16)
        && quotients(smallest).iter().any(|&quotient| quotient >= 8)
        && !evidence.right().any(|game| outgrows(game, smallest))
}
