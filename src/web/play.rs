//! A position, and a game against the solver, as the page shows them.

use dashu_int::UBig;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Result, game, language, rules_named};
use crate::language::{Lang, Say};
use crate::show::explanation::ratio;
use crate::show::layout::{NUMBER_WIDTH, pair, shortened};
use crate::show::play::{Match, reason, winnable_game};
use crate::show::tiles::MAX_RUN;
use crate::{Natural, Player, Position, Rules};

fn side(name: &str) -> Player {
    Player::first_if(name != "second")
}

fn facts(rules: Rules, position: &Position, lang: Lang) -> Value {
    let (a, b) = position.ordered();
    let most = rules.move_count(position).0;
    let listed: Vec<Option<UBig>> = match u64::try_from(&most) {
        Ok(most @ ..=MAX_RUN) => (1..=most).map(|multiple| Some(multiple.into())).collect(),
        _ => {
            let (first, last) = (
                [1u8, 2, 3].map(|multiple| Some(multiple.into())),
                [2u8, 1, 0].map(|less| Some(&most - less)),
            );
            first.into_iter().chain([None]).chain(last).collect()
        }
    };
    let describe = |multiple: UBig| {
        let leaves = position.take(multiple.clone()).leaves;
        json!({
            "multiple": multiple.to_string(),
            "label": shortened(&multiple, 11),
            "numbers": leaves.numbers().each_ref().map(Natural::to_string),
            "leaves": pair(&leaves, NUMBER_WIDTH),
            "wins": rules.winner(&leaves) == Player::Second,
        })
    };
    let rest = b - a * &most;
    json!({
        "text": pair(position, NUMBER_WIDTH),
        "smaller": shortened(a, 11),
        "larger": shortened(b, 11),
        "most": shortened(&most, NUMBER_WIDTH),
        "ratio": (!a.is_zero()).then(|| ratio(position, 11)),
        "moverWins": rules.winner(position) == Player::First,
        "moves": listed.into_iter().map(|multiple| multiple.map(describe)).collect::<Vec<_>>(),
        "rest": shortened(&rest, 11),
        // What is left after the deepest move, in thousandths of a square.
        "restWidth": (!a.is_zero()).then(|| u32::try_from(rest * 1000u16 / a).unwrap_or(1000)),
        "reason": (!most.is_zero()).then(|| reason(rules, position, lang)),
    })
}

/// Of a classic game.
#[wasm_bindgen]
pub fn position(a: &str, b: &str, lang: &str) -> Result<String> {
    let lang = language(lang);
    Ok(facts(Rules::CLASSIC, &game(a, b, lang)?, lang).to_string())
}

/// Two numbers that the person can win from. Any `choice` picks a pair.
#[wasm_bindgen(js_name = newGame)]
pub fn new_game(rules: &str, person: &str, choice: usize) -> Vec<String> {
    winnable_game(rules_named(rules), side(person), choice)
        .numbers()
        .iter()
        .map(Natural::to_string)
        .collect()
}

/// The game after the person has taken `multiples`, each with the solver's reply.
#[wasm_bindgen]
pub fn play(
    a: &str,
    b: &str,
    rules: &str,
    person: &str,
    multiples: Vec<String>,
    lang: &str,
) -> Result<String> {
    let (rules, lang) = (rules_named(rules), language(lang));
    let mut game = Match::new(rules, side(person), game(a, b, lang)?);
    let mut said = Vec::new();
    let mut multiples = multiples.iter();
    loop {
        let played = match game.reply() {
            Some(reply) => reply,
            None => match multiples.next().map(|text| text.parse::<Natural>()) {
                Some(multiple) => {
                    game.legal_move(multiple.map_err(|error| error.say(lang))?, lang)?
                }
                None => break,
            },
        };
        said.push(json!({ "player": game.mover().to_string(), "text": game.play(played, lang) }));
    }
    let ending = game.winner().map(|winner| {
        let mut notes = Vec::from_iter(game.turns.is_empty().then(|| lang.already_over(&game.position)));
        notes.extend((winner != game.person).then(|| game.review(lang)));
        let won = winner == game.person;
        json!({ "won": won, "heading": if won { lang.you_win() } else { lang.you_lose() }, "note": notes.join(" ") })
    });
    Ok(json!({
        "position": facts(rules, &game.position, lang),
        "goal": lang.goal(rules),
        "moves": said,
        "hint": ending.is_none().then(|| game.hint(lang)),
        "ending": ending,
    })
    .to_string())
}
