//! A judge's two answers, laid out so that four games are answered with one copy.

use super::Judge;
use crate::Player;

/// Four answers of up to 15 letters and a line end.
type Run = [u8; 64];

pub(super) struct Phrases {
    /// The second player's line, then the first's.
    lines: [Vec<u8>; 2],
    /// Bit i of the index says that the first player wins game i.
    runs: [Run; 16],
    run_lengths: [u8; 16],
}

impl Phrases {
    pub fn new(judge: &Judge) -> Self {
        let line = |winner| format!("{}\n", judge.word(winner).unwrap_or_default()).into_bytes();
        let lines = [Player::Second, Player::First].map(line);
        let (mut runs, mut run_lengths) = ([[0; 64]; 16], [0; 16]);
        for wins in 0..16 {
            let run = [0, 1, 2, 3].map(|game| &lines[wins >> game & 1][..]).concat();
            runs[wins][..run.len()].copy_from_slice(&run);
            run_lengths[wins] = run.len() as u8;
        }
        Self { lines, runs, run_lengths }
    }

    #[inline]
    pub fn push(&self, winner: Player, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.lines[usize::from(winner == Player::First)]);
    }

    /// Answers `games` games: bit i of byte j of `wins` says that the first player wins game 8j + i.
    #[inline(always)]
    pub fn push_all(&self, wins: &[u8], games: usize, out: &mut Vec<u8>) {
        // A local vector keeps its length in a register.
        let mut text = std::mem::take(out);
        for &eight in &wins[..games / 8] {
            for four in [eight & 15, eight >> 4].map(usize::from) {
                let end = text.len() + usize::from(self.run_lengths[four]);
                text.extend_from_slice(&self.runs[four]);
                text.truncate(end);
            }
        }
        *out = text;
        for game in 0..games % 8 {
            self.push(Player::first_if(wins[games / 8] >> game & 1 == 1), out);
        }
    }
}
