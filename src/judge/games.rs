//! Answers a run of lines that each hold one game. Needs no context, so any thread can do it.

use std::cmp::Ordering;

use super::answer::{Answer, Render, RenderWords};
use super::kernel::{BLOCK, Batch, Kernel, Need};
use super::line::Fields;
use super::phrases::Phrases;
use crate::game::outcome::RatioTest;
use crate::number::digits::Digits;
use crate::number::golden::digits_exceed_phi;
use crate::{Method, Natural, Player, Position, Rules};

/// How each game is decided and announced.
pub(super) struct Games<'a> {
    pub rules: Rules,
    pub method: Method,
    pub max_digits: usize,
    pub kernel: Option<Kernel>,
    pub phrases: Phrases,
    pub render: Option<&'a Render<'a>>,
    pub render_words: Option<RenderWords>,
}

/// How much of some text has been answered.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub bytes: usize,
    pub lines: u64,
    pub games: u64,
}

/// The longest stretch given to the line reader before a kernel is tried again.
const MAX_DETOUR: usize = 4096;

impl Games<'_> {
    /// Answers up to `most` games, and stops before the first line that is neither a game nor blank.
    pub fn answer_run(
        &self,
        text: &[u8],
        most: u64,
        batch: &mut Batch,
        out: &mut Vec<u8>,
    ) -> Progress {
        let mut done = Progress::default();
        let mut detour = BLOCK;
        loop {
            let start = done.bytes;
            if let Some(kernel) = self.kernel {
                self.answer_plain_lines(kernel, text, most, batch, &mut done, out);
            }
            // After one odd line one block is read the slow way. In a file of odd lines the
            // stretches grow, so that few tries are wasted.
            detour = if done.bytes > start { BLOCK } else { MAX_DETOUR.min(2 * detour) };
            let resume = done.bytes + detour;
            while done.bytes < resume {
                if done.games == most || self.answer_line(text, &mut done, out).is_none() {
                    return done;
                }
            }
        }
    }

    fn answer_plain_lines(
        &self,
        kernel: Kernel,
        text: &[u8],
        most: u64,
        batch: &mut Batch,
        done: &mut Progress,
        out: &mut Vec<u8>,
    ) {
        let need = if self.shortcut().is_some() { Need::Winners } else { Need::Numbers };
        loop {
            let bytes = kernel.read(&text[done.bytes..], need, batch);
            let games = batch.games as u64;
            if games == 0 || games > most - done.games {
                return;
            }
            match (self.shortcut(), self.render_words) {
                (Some(test), _) => kernel.answer(batch, test, &self.phrases, out),
                (None, Some(render)) => render(batch.pairs(), out),
                (None, None) => batch
                    .pairs()
                    .iter()
                    .for_each(|&[a, b]| self.answer_position(Position::new(a, b), out)),
            }
            *done = Progress {
                bytes: done.bytes + bytes,
                lines: done.lines + games,
                games: done.games + games,
            };
        }
    }

    fn answer_line(&self, text: &[u8], done: &mut Progress, out: &mut Vec<u8>) -> Option<()> {
        let text = &text[done.bytes..];
        let (line, line_end) = text.split_at(memchr::memchr2(b'\n', b'\r', text)?);
        let end_length = match line_end {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let fields = Fields::parse(line, self.max_digits).ok()?;
        if !fields.is_blank() {
            self.answer(fields.game().ok()?, out);
            done.games += 1;
        }
        done.lines += 1;
        done.bytes += line.len() + end_length;
        Some(())
    }

    pub fn answer(&self, [a, b]: [Digits; 2], out: &mut Vec<u8>) {
        if let Some(render) = self.render_words
            && let (Some(a), Some(b)) = (a.to_word(), b.to_word())
        {
            return render(&[[a, b]], out);
        }
        let Some(test) = self.shortcut() else {
            return self.answer_position(position([a, b]), out);
        };
        let winner = match a.compare(b) {
            Ordering::Equal => test.on_equal_numbers,
            Ordering::Less => Player::first_if(digits_exceed_phi(a, b)),
            Ordering::Greater => Player::first_if(digits_exceed_phi(b, a)),
        };
        self.phrases.push(winner, out);
    }

    fn answer_position(&self, position: Position, out: &mut Vec<u8>) {
        let winner = match self.method {
            Method::Ratio => self.rules.winner(&position),
            other => other.winner(&position),
        };
        match self.render {
            Some(render) => render(&Answer::Game { position, winner }, out),
            None => self.phrases.push(winner, out),
        }
    }

    /// Present where only the winner is wanted and the golden ratio gives it.
    fn shortcut(&self) -> Option<RatioTest> {
        self.rules.ratio_test().filter(|_| self.method == Method::Ratio && self.render.is_none())
    }
}

pub(super) fn position([a, b]: [Digits; 2]) -> Position {
    Position::new(Natural(a.to_big()), Natural(b.to_big()))
}
