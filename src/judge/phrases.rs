//! A judge's two answers, laid out so that four games are answered with one copy.

use super::Judge;
use crate::Player;

/// Four answers of up to 15 bytes and a line end. Longer ones are copied one by one.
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
            if let Some(room) = runs[wins].get_mut(..run.len()) {
                room.copy_from_slice(&run);
                run_lengths[wins] = run.len() as u8;
            }
        }
        Self { lines, runs, run_lengths }
    }

    #[inline]
    pub fn push(&self, winner: Player, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.lines[usize::from(winner == Player::First)]);
    }

    /// Answers `games` games. Bit i of `wins(j)` is set if the first player wins game 8j + i.
    #[inline(always)]
    pub fn push_all(&self, mut wins: impl FnMut(usize) -> u8, games: usize, out: &mut Vec<u8>) {
        let mut end = out.len();
        let longest = self.lines[0].len().max(self.lines[1].len());
        let eights = if 4 * longest <= size_of::<Run>() { games / 8 } else { 0 };
        out.resize(end + 8 * eights * longest + size_of::<Run>(), 0);
        let text = &mut out[..];
        for index in 0..eights {
            let eight = wins(index);
            for four in [eight & 15, eight >> 4].map(usize::from) {
                let (run, room) = (&self.runs[four], &mut text[end..][..size_of::<Run>()]);
                room[..32].copy_from_slice(&run[..32]);
                if longest > 8 {
                    room[32..].copy_from_slice(&run[32..]);
                }
                end += usize::from(self.run_lengths[four]);
            }
        }
        out.truncate(end);
        for index in eights..games.div_ceil(8) {
            let (eight, count) = (wins(index), 8.min(games - 8 * index));
            (0..count).for_each(|game| self.push(Player::first_if(eight >> game & 1 == 1), out));
        }
    }
}
