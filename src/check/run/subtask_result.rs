//! How a program did in one subtask.

use super::trial::Attempt;
use crate::problem::points::Points;
use crate::problem::{Problem, Subtask};

#[derive(Clone, Debug)]
pub struct SubtaskResult {
    pub share: Share,
    pub timing: Timing,
    /// An input within the subtask's limits on which the program was seen to fail.
    pub failure: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    Earned,
    /// The subtask would have been earned but for an output format error.
    OnlyForm,
    Lost,
}

/// Whether the clock might have decided otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    Clear,
    /// A run took about as long as the limit.
    Close,
    /// A run was late, and its repeat was not.
    Unsteady,
}

impl SubtaskResult {
    pub const EARNED: Self = Self { share: Share::Earned, timing: Timing::Clear, failure: None };
    pub const LOST: Self = Self { share: Share::Lost, timing: Timing::Clear, failure: None };

    pub fn is_out_of_time(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.run.ending.is_late())
    }

    pub fn points(&self, subtask: &Subtask, problem: &Problem) -> Points {
        match self.share {
            Share::Earned => subtask.points,
            Share::OnlyForm => subtask.points.less_percent(problem.form_deduction()),
            Share::Lost => Points::ZERO,
        }
    }
}
