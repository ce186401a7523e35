//! A judge's two answers, laid out so that four games are answered with one copy.

use super::Judge;
use crate::Player;

/// Four answers of up to 15 bytes and a line end. Longer ones are copied one by one.
type Run = [u8; 64];
/// The buffer has room for a run of answers after one of any length, so that eight games need one
/// bounds check.
const ROOM: usize = u8::MAX as usize + size_of::<Run>();

#[derive(Debug)]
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
        let [second, first] = self.lines.each_ref().map(Vec::len);
        let (eights, longest) = (games.div_ceil(8), first.max(second));
        if 4 * longest > size_of::<Run>() {
            for (index, eight) in (0..eights).map(wins).enumerate() {
                let winners = (0..8).map(|game| Player::first_if(eight >> game & 1 == 1));
                winners.take(games - 8 * index).for_each(|winner| self.push(winner, out));
            }
            return;
        }
        let (mut end, mut eight) = (out.len(), 0);
        out.resize(end + 8 * eights * longest + ROOM, 0);
        let (text, runs, run_lengths) = (&mut out[..], &self.runs, self.run_lengths);
        for index in 0..eights {
            eight = wins(index);
            let (room, mut filled) = (&mut text[end..end + ROOM], 0);
            for four in [eight & 15, eight >> 4].map(usize::from) {
                room[filled..][..32].copy_from_slice(&runs[four][..32]);
                if longest > 8 {
                    room[filled + 32..][..32].copy_from_slice(&runs[four][32..]);
                }
                filled += usize::from(run_lengths[four]);
            }
            end += filled;
        }
        // The last eight was answered whole.
        let surplus = 8 * eights - games;
        let firsts = (u32::from(eight) >> (8 - surplus)).count_ones() as usize;
        out.truncate(end - firsts * first - (surplus - firsts) * second);
    }
}
