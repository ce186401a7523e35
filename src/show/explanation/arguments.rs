//! The sentences of the three arguments, which the terminal and the page both show.

use dashu_int::IBig;
use dashu_int::ops::{DivRem, UnsignedAbs};

use super::{Division, Explanation, MoveKind};
use crate::language::Lang;
use crate::number::golden::form;
use crate::show::layout::{NUMBER_WIDTH, pair, shortened};
use crate::{Method, Player, Position};

/// The larger number over the smaller, which is not zero, to six places.
pub fn ratio(position: &Position, width: usize) -> String {
    let (a, b) = position.ordered();
    let (millionths, rest) = (b * 1_000_000u32).div_rem(a);
    let (whole, decimals) = millionths.div_rem(1_000_000u32);
    let text = format!("{}.{decimals:06}", shortened(whole, width));
    if rest.is_zero() {
        text.trim_end_matches('0').trim_end_matches('.').into()
    } else {
        text + "…"
    }
}

/// Adds that the ratio, as it is shown, looks the same as φ, if it does.
pub fn with_a_note_on_decimals(sentence: String, position: &Position, lang: Lang) -> String {
    const PHI_AS_SHOWN: &str = "1.618033…";
    if ratio(position, NUMBER_WIDTH) == PHI_AS_SHOWN {
        format!("{sentence} {}", lang.decimals_cannot_decide())
    } else {
        sentence
    }
}

impl Explanation {
    pub fn verdict(&self, lang: Lang) -> String {
        lang.verdict(lang.player(self.winner), pair(&self.position, NUMBER_WIDTH))
    }

    pub fn control(&self, lang: Lang) -> String {
        let forced = self.forced_moves();
        let Division { start, end, kind, reply, .. } = &self.divisions[forced];
        let winner = Method::Control.winner(&self.position);
        let (player, opponent, game) =
            (lang.player(winner), lang.player(winner.opponent()), pair(start, NUMBER_WIDTH));
        let mut sentences = match forced {
            0 => vec![],
            1 => vec![lang.one_forced_move()],
            _ => vec![lang.forced_moves(forced)],
        };
        if *kind == MoveKind::Finish {
            let [smaller, larger] =
                [start.smaller(), start.larger()].map(|number| shortened(number, NUMBER_WIDTH));
            sentences.push(lang.can_finish(player, game, smaller, larger));
        } else {
            sentences.push(lang.has_a_choice(&player, &opponent, game, pair(end, NUMBER_WIDTH)));
            sentences.push(if reply.is_some() {
                lang.keeps(player)
            } else {
                lang.hands_over(player, opponent)
            });
        }
        sentences.join(" ")
    }

    pub fn backward_result(&self, lang: Lang) -> String {
        match Method::Backward.winner(&self.position) {
            Player::First => lang.backward_win(),
            Player::Second => lang.backward_loss(),
        }
    }

    /// The argument from the golden ratio does not cover equal numbers.
    pub fn has_a_ratio_argument(&self) -> bool {
        self.position.smaller() != self.position.larger()
    }

    /// The ratio and the whole-number test, with each number in at most `width` columns.
    pub fn ratio_sums(&self, width: usize) -> [String; 2] {
        let (a, b) = self.position.ordered();
        let form = form(a, b);
        let sign = if form < IBig::ZERO { "−" } else { "" };
        let [size, gap, a, b] = [form.unsigned_abs(), b - a, a.clone(), b.clone()]
            .map(|number| shortened(number, width));
        [
            format!("{b} / {a} = {}", ratio(&self.position, width)),
            format!("{b} × {gap} − {a}² = {sign}{size}"),
        ]
    }

    pub fn ratio_result(&self, lang: Lang) -> String {
        let result = match Method::Ratio.winner(&self.position) {
            winner if !self.has_a_ratio_argument() => lang.equal_numbers(lang.player(winner)),
            winner @ Player::First => lang.above_phi(lang.player(winner)),
            winner @ Player::Second => lang.below_phi(lang.player(winner)),
        };
        with_a_note_on_decimals(result, &self.position, lang)
    }
}

impl Division {
    /// The division's cells under [`Lang::division_columns`], with each number in at most `width`
    /// columns.
    pub fn cells(&self, number: usize, width: usize, player: String, lang: Lang) -> Vec<String> {
        let numbers =
            [self.start.larger(), self.start.smaller(), &self.quotient, self.end.smaller()];
        let kind = match self.kind {
            MoveKind::Forced => lang.forced(),
            MoveKind::Choice => lang.choice(),
            MoveKind::Finish => lang.finish(),
        };
        [number.to_string()]
            .into_iter()
            .chain(numbers.map(|number| shortened(number, width)))
            .chain([player, kind])
            .collect()
    }
}

impl Lang {
    pub fn division_columns(self) -> Vec<String> {
        vec![
            "#".into(),
            self.larger(),
            self.smaller(),
            self.quotient(),
            self.remainder(),
            self.turn(),
            self.kind_of_move(),
        ]
    }
}
