//! The games that a kernel has read, and its working memory.

use super::sizes::MAX_GAMES;
use crate::judge::phrases::Phrases;

pub(super) type EightGames = [[u64; 2]; 8];

/// What the caller wants of the games. Only with `Numbers` are a batch's pairs all filled in.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::judge) enum Need {
    Numbers,
    Winners,
}

pub(in crate::judge) struct Batch {
    pub(super) numbers: Box<Aligned<[u64; 2 * MAX_GAMES]>>,
    pub games: usize,
    #[cfg(target_arch = "x86_64")]
    pub(super) scan: Box<super::scan::Scan>,
    #[cfg(target_arch = "x86_64")]
    pub(super) shortcuts: Shortcuts,
}

/// What the leading digits have decided.
#[derive(Debug)]
#[cfg(target_arch = "x86_64")]
pub(super) struct Shortcuts {
    /// The winners of each eight games, as bits. Where they are not known yet, the games' numbers
    /// are filled in.
    pub first_wins: [Option<u8>; MAX_GAMES / 8],
    /// How many batches are to pass before they are tried again.
    pub pause: u32,
}

#[derive(Debug)]
#[repr(align(64))]
pub(super) struct Aligned<T>(pub T);

impl Batch {
    pub fn new() -> Self {
        Self {
            numbers: Box::new(Aligned([0; _])),
            games: 0,
            #[cfg(target_arch = "x86_64")]
            scan: super::scan::Scan::new(),
            #[cfg(target_arch = "x86_64")]
            shortcuts: Shortcuts { first_wins: [None; _], pause: 0 },
        }
    }

    pub fn pairs(&self) -> &[[u64; 2]] {
        &self.numbers.0.as_chunks().0[..self.games]
    }

    /// `first_wins` is for the games that no shortcut has decided, and its bit i for game i.
    /// The last eight may end in stale games, which are ignored.
    #[inline(always)]
    pub(super) fn answer(
        &self,
        phrases: &Phrases,
        out: &mut Vec<u8>,
        first_wins: impl Fn(&EightGames) -> u8,
    ) {
        let eights = self.numbers.0.as_chunks().0.as_chunks().0;
        phrases.push_all(
            #[inline(always)]
            |index| {
                #[cfg(target_arch = "x86_64")]
                if let Some(decided) = self.shortcuts.first_wins[index] {
                    return decided;
                }
                first_wins(&eights[index])
            },
            self.games,
            out,
        );
    }
}
