//! Finds the one mistake that a program is proved to have, among some of its games.

use std::time::Duration;

use super::asking::Asker;
use super::{prediction, twins};
use crate::check::mistakes::blanket::{CONSTANT_ANSWER, SWAPPED_WINNERS};
use crate::check::mistakes::contrast::{Contrast, Suspect};
use crate::check::mistakes::scope::Scope;
use crate::check::mistakes::solver::{Named, Solver};
use crate::check::mistakes::{names_of, ratio, step_limit, suspects};
use crate::check::run::program::Program;
use crate::judge::format::position;
use crate::language::{Lang, messages};

/// The CPU time and the number of experiments after which one fault is left without a name.
const TIME_BUDGET: Duration = Duration::from_secs(20);
const MOST_EXPERIMENTS: usize = 16;
/// Each round of sharpening gains a few digits of a threshold, which has at most twenty.
const MOST_SHARPENINGS: usize = 8;
/// Where some games are left out, a mistake must leave one in this many of the others untouched.
const UNTOUCHED_ONE_IN: usize = 20;

#[derive(Debug)]
pub struct Proved {
    pub suspect: Suspect,
    /// There are several names if no experiment tells the mistakes apart.
    pub names: Vec<Named>,
}

#[derive(Debug)]
pub struct Namer<'e, 'a, P> {
    pub asker: Asker<'e, 'a, P>,
    deadline: Duration,
    experiments: usize,
    sharpenings: usize,
    /// The contrasts that touch every failure, but whose twins showed nothing.
    refuted: Vec<Contrast>,
}

impl<'e, 'a, P: Program> Namer<'e, 'a, P> {
    pub fn new(asker: Asker<'e, 'a, P>) -> Self {
        Self {
            deadline: asker.trial.spent + TIME_BUDGET,
            asker,
            experiments: 0,
            sharpenings: 0,
            refuted: Vec::new(),
        }
    }

    /// Each experiment adds to the evidence, so the suspects are drawn up anew after it.
    pub async fn prove_one(&mut self, scope: &Scope) -> Result<Option<Proved>, P::Error> {
        // A solver that predicts nothing new still fits, and must be passed over.
        let (mut idle_solvers, mut tried) = (0, Vec::new());
        while self.experiments < MOST_EXPERIMENTS && self.asker.trial.spent < self.deadline {
            if let Some((solver, rivals)) =
                self.solvers(scope).get(idle_solvers..).and_then(<[_]>::split_first)
            {
                if self.sharpenings < MOST_SHARPENINGS
                    && prediction::sharpen(&mut self.asker, solver, scope).await?
                {
                    self.sharpenings += 1;
                    continue;
                }
                self.experiments += 1;
                if prediction::predicts(&mut self.asker, solver, rivals, scope).await? {
                    return Ok(Some(self.by_its_answers(solver, scope)));
                }
                idle_solvers += usize::from(solver.fits(&self.asker.evidence(scope)));
                continue;
            }
            let mut contrasts = Contrast::all_that_fit(&self.asker.evidence(scope));
            contrasts
                .retain(|contrast| !self.refuted.contains(contrast) && !tried.contains(contrast));
            let Some(contrast) = contrasts
                .into_iter()
                .find(|&contrast| !self.is_an_empty_claim(&Suspect::Contrast(contrast), scope))
            else {
                break;
            };
            self.experiments += 1;
            let failures = self.asker.evidence(scope).failed.len();
            if let Some(twins) = twins::prove(&mut self.asker, contrast, scope).await? {
                let named = contrast.difference().named(self.asker.trial.format.judge.rules);
                let named = named.proved_by(|lang| {
                    lang.fails_but_passes(position(twins.failing), position(twins.passing))
                });
                return Ok(Some(Proved {
                    suspect: Suspect::Contrast(contrast),
                    names: vec![named],
                }));
            }
            let has_shown_nothing = self.asker.evidence(scope).failed.len() == failures;
            if has_shown_nothing { self.refuted.push(contrast) } else { tried.push(contrast) }
        }
        Ok(None)
    }

    fn solvers(&self, scope: &Scope) -> Vec<Solver> {
        let mut solvers = suspects(&self.asker.evidence(scope));
        solvers.retain(|solver| !self.is_an_empty_claim(&Suspect::Solver(solver.clone()), scope));
        solvers
    }

    /// With enough games left out, any program gives one answer, or fails in one order only. A
    /// mistake means something only if it also says of many games that they are right.
    fn is_an_empty_claim(&self, suspect: &Suspect, scope: &Scope) -> bool {
        if !scope.has_holes() || suspect.mistake() == &SWAPPED_WINNERS {
            return false;
        }
        let cases = self.asker.assorted(scope);
        let untouched = cases.iter().filter(|(_, profile)| !suspect.touches(profile)).count();
        suspect.mistake() == &CONSTANT_ANSWER || untouched * UNTOUCHED_ONE_IN < cases.len()
    }

    /// Any solver that still fits gives the same answers, so its mistake is as well proved.
    fn by_its_answers(&self, solver: &Solver, scope: &Scope) -> Proved {
        let evidence = self.asker.evidence(scope);
        let mut names = names_of(&[vec![solver.clone()], self.solvers(scope)].concat(), &evidence);
        let has = |mistake| names.iter().any(|named| named.mistake == mistake);
        if has(&ratio::FLOAT_RATIO) && has(&step_limit::STEP_LIMIT) {
            let source = self.asker.trial.program.source().map(|source| &*source.text);
            if let Some(shown) = ratio::or_step_limit(&evidence, source) {
                names.retain(|named| named.mistake == shown);
            }
        }
        let games = evidence.failed.len() + evidence.right.len();
        let proof = |lang: Lang| match scope.bound() {
            _ if scope.has_holes() => lang.fits_the_other_games(games),
            Some(bound) => lang.fits_the_games_below(games, bound),
            None => lang.fits_the_games(games),
        };
        if names.len() == 1 {
            names = vec![names.remove(0).proved_by(proof)];
        }
        Proved { suspect: Suspect::Solver(solver.clone()), names }
    }
}

messages! {
    fails_but_passes(failing, passing) { en: "In repeated runs, the program fails on {failing} and passes on {passing}.", ko: "실행할 때마다 {failing}에서는 틀리고 {passing}에서는 맞습니다." }
    fits_the_games(games) { en: "This mistake explains the answers to all {games} games that were run.", ko: "실행해 본 게임 {games}개의 결과가 모두 이 실수로 설명됩니다." }
    fits_the_games_below(games, bound) {
        en: "This mistake explains the answers to all {games} games below {bound} that were run.",
        ko: "{bound}보다 작은 수로 실행해 본 게임 {games}개의 결과가 모두 이 실수로 설명됩니다."
    }
    fits_the_other_games(games) {
        en: "This mistake explains the answers to all {games} games that the other mistake does not affect.",
        ko: "다른 실수가 드러나는 게임을 빼면, 실행해 본 게임 {games}개의 결과가 모두 이 실수로 설명됩니다."
    }
}
