//! A check of a program that we cannot run: one input goes out, and its output comes back.

use std::time::Duration;

use super::cases::families::Dice;
use super::cases::test_set::assorted_cases;
use super::coverage::telling_cases;
use super::mistakes::evidence::Evidence;
use super::mistakes::prediction::{diagnosis, suspects};
use super::mistakes::solver::WrongSolver;
use super::mistakes::{Diagnosis, slips};
use super::program::{Ending, Run};
use super::report::{self, Section};
use super::search::reading::{Reading, lines};
use super::search::trial::Attempt;
use crate::judge::format::{Case, Format};
use crate::show::layout::Look;

const MAX_LINES: usize = 300;
/// Fewer answers than this could fit a mistake by chance.
const ENOUGH_TO_NAME: usize = 90;

/// Smallest first, so that a program that stops has answered the easy ones.
pub fn cases(format: &Format) -> Vec<Case> {
    let assorted = assorted_cases(format, &mut Dice::new(0));
    let mut telling = telling_cases(format);
    // A judge that takes few cases gets those that catch the most, which are the large ones.
    telling.reverse();
    let mut cases: Vec<Case> = Vec::new();
    for case in telling.into_iter().chain(assorted).take(2 * MAX_LINES) {
        if !cases.contains(&case) {
            cases.push(case);
        }
        if cases.len() > format.capacity() || format.input(&cases).lines().count() > MAX_LINES {
            cases.pop();
            break;
        }
    }
    cases.sort_by_cached_key(Case::size);
    cases
}

/// Nothing, if every answer is right.
pub fn faults(format: &Format, output: &str, look: Look) -> Option<Vec<Vec<Section>>> {
    let (cases, lang) = (cases(format), look.lang);
    let run = Run {
        ending: Ending::Success,
        stdout: output.into(),
        stderr: String::new(),
        time: Duration::ZERO,
        memory_bytes: None,
    };
    let marks = Reading::default().marks(format, &cases, &run);
    let mut attempt =
        Some(Attempt { cases, run, marks }).filter(|attempt| !attempt.marks.passed())?;
    let mut difference = report::difference(&format.answers(&attempt.cases), output, lang);
    let reading = slips::reading_for(&[&attempt], format).unwrap_or_default();
    attempt.marks = reading.marks(format, &attempt.cases, &attempt.run);
    let cause = if attempt.marks.passed() {
        slips::name(&reading, format)
    } else {
        of_winners(&attempt, format)
    };
    let mut groups = vec![vec![report::said(lang.wrong_answer(), String::new())]];
    groups[0].extend(
        cause
            .filter(|_| attempt.cases.len() >= ENOUGH_TO_NAME)
            .map(|it| report::cause(&it, format, lang)),
    );
    let (case, right) = (attempt.suspect(), attempt.marks.right_from_the_start());
    if right < attempt.marks.are_right.len() && attempt.marks.is_whole {
        let input = format.input(std::slice::from_ref(case));
        groups.push(vec![
            report::shown(lang.smallest_in_it(right + 1), report::quoted(&input, 12, lang)),
            difference,
        ]);
        groups.extend(report::how_it_is_won(case, format, look).map(|section| vec![section]));
    } else {
        if lines(output).count() == right && right < attempt.cases.len() {
            difference.prose += &format!(" {}", lang.stopped_early());
        }
        let is_at_a_case = right < attempt.cases.len();
        difference.lines = report::quoted(&format.input(std::slice::from_ref(case)), 12, lang)
            .repeat(is_at_a_case.into());
        groups.push(vec![difference]);
    }
    Some(groups)
}

/// With no second run to test a guess, only a solver that foretells every answer will do.
fn of_winners(attempt: &Attempt, format: &Format) -> Option<Diagnosis> {
    let mut evidence = Evidence::default();
    evidence.observe(attempt);
    let mut suspects = suspects(&evidence, format).into_iter().filter(|suspect| match suspect {
        WrongSolver::Unsorted(_, None) => evidence.failed.len() >= 10,
        other => !matches!(
            other,
            WrongSolver::PastEdge(_) | WrongSolver::Table(_) | WrongSolver::Blurred(_)
        ),
    });
    Some(diagnosis(suspects.next()?, suspects, format))
}
