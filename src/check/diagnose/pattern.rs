//! What the failures have in common, where no name fits. It claims no more than was run.

use crate::Player;
use crate::check::cases::numbers::positions;
use crate::check::mistakes::evidence::{Evidence, Onset};
use crate::check::mistakes::subject::Game;
use crate::check::run::program::Program;
use crate::check::run::record::MOST_FROM_A_RUN;
use crate::check::run::trial::{Attempt, Patience, Trial};
use crate::judge::format::Case;
use crate::language::{Lang, Said, messages};

/// If the smallest failure lies below this, every game below it is run.
const SWEEP_BOUND: u64 = 200;
/// A sweep that would take more runs than this is left out.
const SWEEP_RUNS: usize = 8;
/// Fewer failures than this have something in common by chance.
const LEAST_FAILURES: usize = 3;
/// Nor do fewer right games than this show what the failures have that others lack.
const LEAST_PASSES: usize = 100;
/// A trait tells something only if at least one in so many of the right games lacks it.
const LACKED_BY_ONE_IN: usize = 4;
/// Below this, a first failure is where any fault would first show.
const LEAST_TELLING_START: u64 = 20;

/// Something that can be true of a game, and the words for the games of which it is.
struct Trait {
    holds: fn(&Game) -> bool,
    say: fn(Lang) -> String,
}

/// The narrowest come first.
const TRAITS: [Trait; 9] = [
    Trait { holds: |game| game.large == game.small, say: Lang::games_of_equal_numbers },
    Trait { holds: |game| game.small == 1, say: Lang::games_with_a_one },
    Trait { holds: |game| game.large % game.small == 0, say: Lang::games_of_multiples },
    Trait { holds: has_a_common_factor, say: Lang::games_with_a_factor },
    Trait { holds: |game| game.pair[0] < game.pair[1], say: Lang::games_smaller_first },
    Trait { holds: |game| game.pair[0] > game.pair[1], say: Lang::games_larger_first },
    Trait { holds: |game| game.winner == Player::Second, say: Lang::games_of_the_second },
    Trait { holds: |game| game.forced > 0, say: Lang::games_first_forced },
    Trait { holds: |game| game.winner == Player::First, say: Lang::games_of_the_first },
];

fn has_a_common_factor(game: &Game) -> bool {
    positions(game.pair).last().is_some_and(|[_, divisor]| divisor > 1)
}

/// `failure` is of one case, and as small as could be found.
pub async fn find<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: &Attempt,
) -> Result<Option<Said>, P::Error> {
    let format = trial.format;
    let bound = SWEEP_BOUND.min(format.judge.max_number + 1);
    let is_swept = failure.marks.is_whole
        && failure.cases[0].largest_number() < bound
        && sweep(trial, bound).await?;
    let counts = |game: &Game| !is_swept || game.large < bound;
    let evidence =
        trial.record.evidence(format, Onset::Gradual, |subject| subject.game().is_some_and(counts));
    let Some(least) = evidence.failed_games().map(|game| game.large).min() else { return Ok(None) };
    let common = common_trait(&evidence);
    let (failed, run) = (evidence.failed.len(), evidence.failed.len() + evidence.right.len());
    let Some(common) = common else { return Ok(None) };
    Ok(Some(Said::new(|lang| {
        let among = if is_swept { lang.below_bound(bound) } else { lang.among_those_run(run) };
        let how_many = lang.how_many_fail(failed, run);
        if least >= LEAST_TELLING_START {
            lang.only_these_from(among, (common.say)(lang), least, how_many)
        } else {
            lang.only_these(among, (common.say)(lang), how_many)
        }
    })))
}

/// Whether every game below `bound` has now been answered.
async fn sweep<P: Program>(trial: &mut Trial<'_, P>, bound: u64) -> Result<bool, P::Error> {
    let games = (1..bound).flat_map(|a| (1..bound).map(move |b| Case::game([a, b])));
    let cases: Vec<Case> = games.filter(|case| !trial.record.has_seen(case)).collect();
    let inputs: Vec<&[Case]> = cases.chunks(trial.capacity.min(MOST_FROM_A_RUN)).collect();
    if trial.format.shape() != crate::judge::table::Shape::Game || inputs.len() > SWEEP_RUNS {
        return Ok(false);
    }
    trial.run_until(&inputs, Patience::Fair, |marks, _| !marks.is_whole).await?;
    Ok(cases.iter().all(|case| trial.record.has_seen(case)))
}

fn common_trait(evidence: &Evidence) -> Option<&'static Trait> {
    if evidence.failed.len() < LEAST_FAILURES || evidence.right.len() < LEAST_PASSES {
        return None;
    }
    TRAITS.iter().find(|Trait { holds, .. }| {
        let lacking = evidence
            .right
            .iter()
            .filter_map(|seen| seen.subject.game())
            .filter(|game| !holds(game));
        evidence.failed_games().all(holds)
            && lacking.count() * LACKED_BY_ONE_IN >= evidence.right.len().max(1)
    })
}

messages! {
    below_bound(bound) { en: "Below {bound}", ko: "{bound}보다 작은 수에서는" }
    among_those_run(count) { en: "Among the {count} games that were run", ko: "실행해 본 게임 {count}개 중에서는" }
    how_many_fail(failed, run) { en: "{failed} of the {run} games fail", ko: "게임 {run}개 중 {failed}개를 틀립니다" }
    only_these(among, games, how_many) { en: "{among}, only {games} fail. In all, {how_many}.", ko: "{among} {games}만 틀립니다. {how_many}." }
    only_these_from(among, games, least, how_many) {
        en: "{among}, only {games} fail, from {least} up. In all, {how_many}.",
        ko: "{among} {games}만, 큰 수가 {least} 이상일 때부터 틀립니다. {how_many}."
    }
    games_of_equal_numbers() { en: "equal numbers", ko: "두 수가 같은 게임" }
    games_with_a_one() { en: "games with a 1", ko: "한 수가 1인 게임" }
    games_of_multiples() { en: "games in which one number divides the other", ko: "한 수가 다른 수의 배수인 게임" }
    games_with_a_factor() { en: "games whose numbers have a common factor", ko: "두 수에 1보다 큰 공약수가 있는 게임" }
    games_smaller_first() { en: "games with the smaller number first", ko: "작은 수가 먼저 오는 게임" }
    games_larger_first() { en: "games with the larger number first", ko: "큰 수가 먼저 오는 게임" }
    games_first_forced() { en: "games whose first move is forced", ko: "첫 수가 강제되는 게임" }
    games_of_the_first() { en: "games that the first player wins", ko: "선공이 이기는 게임" }
    games_of_the_second() { en: "games that the second player wins", ko: "후공이 이기는 게임" }
}
