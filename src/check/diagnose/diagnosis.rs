//! The mistakes that a program is proved to have.

use crate::check::mistakes::solver::{Mistake, MistakeKind, Named};
use crate::check::run::reading::Reading;
use crate::check::run::trial::Attempt;
use crate::judge::format::Case;

/// A mistake, and an input on which it shows.
#[derive(Clone, Debug)]
pub struct Fault {
    pub named: Named,
    pub shown_by: Vec<Case>,
}

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The mistake that explains the input shown.
    pub likely: Option<Named>,
    pub others: Vec<Fault>,
    /// An input that fails by yet another fault, which has no name.
    pub unexplained: Option<Vec<Case>>,
    /// Mistakes that give the same answers, so that none of them is the name.
    pub alike: Vec<Named>,
    /// The smallest failure that is left once the program's output format errors are forgiven.
    pub failure_behind_format: Option<Attempt>,
    /// Whether the crash or hang on the input shown comes only after its last game.
    pub fails_after_the_games: bool,
    /// Whether the answer to a game changes with the count of cases, for a reason that has no name.
    pub depends_on_the_count: bool,
    /// Whether only the form is wrong, in every test.
    pub has_right_winners: bool,
    /// The reading that forgives the program's output format errors. It is the judge's own if there are
    /// none.
    pub reading: Reading,
}

impl Diagnosis {
    pub fn of(likely: Named) -> Self {
        Self { likely: Some(likely), ..Self::default() }
    }

    pub fn has_a_second_failure(&self) -> bool {
        !self.others.is_empty() || self.unexplained.is_some()
    }

    /// A program that one edit fixes has one fault, so two names would only describe its effects.
    pub fn keep_one_mistake(self) -> Self {
        let has_two = self.has_a_second_failure();
        let one = Self { others: Vec::new(), unexplained: None, ..self };
        if has_two && !one.has_right_winners {
            Self { likely: None, alike: Vec::new(), ..one }
        } else {
            one
        }
    }

    /// Whether each answer depends on its game alone, as far as is known. If not, the three rules would
    /// blame the program's logic for a different fault.
    pub fn answers_game_by_game(&self) -> bool {
        !self.depends_on_the_count && !self.has(MistakeKind::InputHandling)
    }

    pub fn has(&self, kind: MistakeKind) -> bool {
        self.mistakes().any(|mistake| mistake.kind == kind)
    }

    /// The kind of the mistake that explains the input shown.
    pub fn likely_kind(&self) -> Option<MistakeKind> {
        self.likely.as_ref().map(|named| named.mistake.kind)
    }

    /// All that were named.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        let others = self.others.iter().map(|fault| &fault.named);
        self.likely.iter().chain(others).map(|named| named.mistake)
    }

    /// The first fault that shows on the input explains it.
    pub fn sorted(faults: Vec<Fault>, shown: &[Case]) -> Self {
        let mut diagnosis = Self::default();
        for fault in faults {
            if diagnosis.mistakes().any(|known| known == fault.named.mistake) {
                continue;
            }
            if diagnosis.likely.is_none() && fault.shown_by == shown {
                diagnosis.likely = Some(fault.named);
            } else {
                diagnosis.others.push(fault);
            }
        }
        diagnosis
    }
}
