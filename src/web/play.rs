//! A position, and a game against the solver, as the page shows them.

use dashu_int::UBig;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Numbers, Result, RulesName, Side};
use crate::language::Lang;
use crate::show::explanation::ratio;
use crate::show::layout::{NUMBER_WIDTH, pair, shortened};
use crate::show::play::{self, reason, winnable_game};
use crate::show::tiles::{LABEL_WIDTH, MAX_RUN};
use crate::{Natural, Player, Position, Rules};

/// Of a long run of moves, this many are listed at each end.
const AT_EACH_END: u64 = MAX_RUN / 2;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PositionInfo {
    text: String,
    smaller: String,
    larger: String,
    ratio: Option<String>,
    mover_wins: bool,
    /// A null stands for the middle of a long run.
    moves: Vec<Option<Move>>,
    /// What is left after the deepest move.
    rest: String,
    /// The width in thousandths of a square, unless the squares have no size.
    rest_width: Option<u32>,
    reason: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Move {
    multiple: String,
    label: String,
    numbers: Numbers,
    leaves: String,
    wins: bool,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct Game {
    start: Numbers,
    rules: RulesName,
    person: Side,
    /// The person's moves. The solver's follow from them.
    multiples: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Match {
    position: PositionInfo,
    goal: String,
    moves: Vec<Turn>,
    hint: Option<String>,
    end: Option<End>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Turn {
    player: Side,
    text: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct End {
    winner: Side,
    heading: String,
    note: String,
}

#[wasm_bindgen]
impl Engine {
    /// The winner and the moves of a classic game.
    #[wasm_bindgen(js_name = positionInfo)]
    pub fn position_info(&self, game: Ts<Numbers>) -> Result<Ts<PositionInfo>> {
        Ok(position_info(Rules::CLASSIC, &self.game(&game.to_rust()?)?, self.lang).into_ts()?)
    }

    /// Two numbers that the person can win from. Any `choice` picks a pair.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(
        &self,
        rules: Ts<RulesName>,
        person: Ts<Side>,
        choice: usize,
    ) -> Result<Ts<Numbers>> {
        let game = winnable_game(rules.to_rust()?.into(), person.to_rust()?.into(), choice);
        Ok(Numbers::from(&game).into_ts()?)
    }

    /// The game after each of the person's moves and the solver's replies.
    pub fn play(&self, game: Ts<Game>) -> Result<Ts<Match>> {
        let (Game { start, rules, person, multiples }, lang) = (game.to_rust()?, self.lang);
        let mut game = play::Match::new(rules.into(), person.into(), self.game(&start)?);
        let (mut multiples, mut moves) = (multiples.iter(), Vec::new());
        loop {
            let played = if let Some(reply) = game.reply() {
                reply
            } else if let Some(text) = multiples.next() {
                let multiple = self.or_js_error(text.parse::<Natural>())?;
                game.legal_move(multiple, lang).map_err(|objection| JsError::new(&objection))?
            } else {
                break;
            };
            moves.push(Turn { player: game.mover().into(), text: game.play(played, lang) });
        }
        let end = game.winner().map(|winner| end(&game, winner, lang));
        let shown = Match {
            position: position_info(game.rules, &game.position, lang),
            goal: lang.goal(game.rules),
            moves,
            hint: end.is_none().then(|| game.hint(lang)),
            end,
        };
        Ok(shown.into_ts()?)
    }
}

fn end(game: &play::Match, winner: Player, lang: Lang) -> End {
    let mut notes = Vec::new();
    if game.turns.is_empty() {
        notes.push(lang.already_over(&game.position));
    }
    if winner != game.person {
        notes.push(game.review(lang));
    }
    let heading = if winner == game.person { lang.you_win() } else { lang.you_lose() };
    End { winner: winner.into(), heading, note: notes.join(" ") }
}

fn position_info(rules: Rules, position: &Position, lang: Lang) -> PositionInfo {
    let (a, b) = position.ordered();
    let most = rules.move_count(position).0;
    let describe = |multiple: UBig| {
        let leaves = position.take(multiple.clone()).leaves;
        Move {
            multiple: multiple.to_string(),
            label: shortened(&multiple, LABEL_WIDTH),
            numbers: Numbers::from(&leaves),
            leaves: pair(&leaves, NUMBER_WIDTH),
            wins: rules.winner(&leaves) == Player::Second,
        }
    };
    let rest = b - a * &most;
    PositionInfo {
        text: pair(position, NUMBER_WIDTH),
        smaller: shortened(a, LABEL_WIDTH),
        larger: shortened(b, LABEL_WIDTH),
        ratio: (!a.is_zero()).then(|| ratio(position, LABEL_WIDTH)),
        mover_wins: rules.winner(position) == Player::First,
        moves: listed(&most).into_iter().map(|multiple| multiple.map(describe)).collect(),
        rest: shortened(&rest, LABEL_WIDTH),
        rest_width: (!a.is_zero()).then(|| u32::try_from(rest * 1000u16 / a).unwrap_or(1000)),
        reason: (!most.is_zero()).then(|| reason(rules, position, lang)),
    }
}

fn listed(most: &UBig) -> Vec<Option<UBig>> {
    if let Ok(most @ ..=MAX_RUN) = u64::try_from(most) {
        return (1..=most).map(|multiple| Some(multiple.into())).collect();
    }
    let mut listed: Vec<_> = (1..=AT_EACH_END).map(|multiple| Some(multiple.into())).collect();
    listed.push(None);
    listed.extend((0..AT_EACH_END).rev().map(|less| Some(most - less)));
    listed
}
