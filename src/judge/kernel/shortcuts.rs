//! The second step of both vector kernels: convert only the games that leading digits leave open.

use std::ops::Range;

use super::batch::{Batch, Need, Shortcuts};
use super::heads::Guess;
use super::scan::{Group, Scan};

/// The batches to convert whole after one in which the leading digits helped little.
const PAUSE: u32 = 128;

impl Shortcuts {
    pub fn are_tried(&self, need: Need) -> bool {
        need == Need::Winners && self.pause == 0
    }
}

impl Batch {
    /// Takes the games of `lines` scanned lines, and returns their length in bytes.
    ///
    /// `convert` fills in at least the numbers of a range and returns its end, or else the index of
    /// the first that is zero or too long.
    #[inline(always)]
    pub(super) fn take_lines(
        &mut self,
        lines: usize,
        need: Need,
        guess: impl Fn(Group<16>) -> Guess,
        convert: impl Fn(&Scan, Range<usize>, &mut [u64]) -> usize,
    ) -> usize {
        let numbers = if self.shortcuts.are_tried(need) {
            self.convert_doubtful(lines, guess, convert)
        } else {
            self.shortcuts.pause = self.shortcuts.pause.saturating_sub(1);
            self.shortcuts.first_wins.fill(None);
            convert(&self.scan, 0..2 * lines, &mut self.numbers.0)
        };
        self.games = lines.min(numbers / 2);
        self.scan.length_of(self.games)
    }

    #[inline(always)]
    fn convert_doubtful(
        &mut self,
        lines: usize,
        guess: impl Fn(Group<16>) -> Guess,
        convert: impl Fn(&Scan, Range<usize>, &mut [u64]) -> usize,
    ) -> usize {
        let Self { scan, shortcuts, numbers, .. } = self;
        let (eights, mut open) = (lines.div_ceil(8), 0);
        let decided = scan.groups::<16>(0).zip(&mut shortcuts.first_wins[..eights]);
        for (index, (group, first_wins)) in decided.enumerate() {
            let guess = guess(group);
            // The last eight may end in stale games.
            let is_sure = guess.in_doubt == 0
                || guess.in_doubt.trailing_zeros() as usize >= lines - 8 * index;
            *first_wins = is_sure.then_some(guess.first_wins);
            if !is_sure {
                let end = (2 * lines).min(16 * (index + 1));
                let converted = convert(scan, 16 * index..end, &mut numbers.0);
                if converted < end {
                    return converted;
                }
                open += 1;
            }
        }
        if 2 * open > eights + 1 {
            shortcuts.pause = PAUSE;
        }
        2 * lines
    }
}
