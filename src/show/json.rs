//! The JSON objects. Numbers are strings, since they outgrow a double.

use std::io::{self, Write};

use crate::{Move, Natural, Play, Player, Position, Rules};
use serde::{Serialize, Serializer};

use super::explanation::Explanation;

pub fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

/// JSON that may hold someone's text, with all that a terminal would act on escaped.
pub fn inert_text(object: &impl Serialize) -> String {
    let json = serde_json::to_string(object).expect("our objects have only strings for keys");
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    if json.contains(char::is_control) { json.chars().map(escape).collect() } else { json }
}

#[derive(Debug)]
struct Number(Natural);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Debug, Serialize)]
#[serde(remote = "Player", rename_all = "lowercase")]
enum PlayerName {
    First,
    Second,
}

#[derive(Debug, Serialize)]
struct Played {
    multiple: Number,
    leaves: [Number; 2],
}

impl From<Move> for Played {
    fn from(played: Move) -> Self {
        Self {
            multiple: Number(played.multiple),
            leaves: played.leaves.numbers().clone().map(Number),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Game {
    a: Number,
    b: Number,
    rules: &'static str,
    misere: bool,
    #[serde(with = "PlayerName")]
    winner: Player,
    grundy: Number,
    r#move: Option<Played>,
}

impl Game {
    pub fn new(rules: Rules, position: &Position, winner: Player) -> Self {
        let [a, b] = position.numbers().clone().map(Number);
        Self {
            a,
            b,
            rules: rules.set.name(),
            misere: rules.play == Play::Misere,
            winner,
            grundy: Number(rules.grundy(position)),
            r#move: rules.winning_move(position).map(Played::from),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Sum {
    #[serde(with = "PlayerName")]
    winner: Player,
    moves: Vec<BoardMove>,
}

#[derive(Debug, Serialize)]
struct BoardMove {
    board: usize,
    #[serde(flatten)]
    played: Played,
}

impl Sum {
    pub fn new(rules: Rules, boards: &[Position], winner: Player) -> Self {
        let moves = rules.sum_winning_moves(boards).into_iter();
        let moves = moves.map(|(index, best)| BoardMove { board: index + 1, played: best.into() });
        Self { winner, moves: moves.collect() }
    }
}

#[derive(Debug, Serialize)]
pub struct Count {
    games: Number,
    first: Number,
    second: Number,
}

impl From<crate::Count> for Count {
    fn from(count: crate::Count) -> Self {
        Self {
            games: Number(count.games),
            first: Number(count.first),
            second: Number(count.second),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Explained {
    #[serde(flatten)]
    game: Game,
    quotients: Vec<Number>,
    line: Vec<Turn>,
}

#[derive(Debug, Serialize)]
struct Turn {
    #[serde(with = "PlayerName")]
    player: Player,
    #[serde(flatten)]
    played: Played,
}

impl From<&Explanation> for Explained {
    fn from(explanation: &Explanation) -> Self {
        let Explanation { position, winner, divisions } = explanation;
        let line = explanation
            .line()
            .map(|turn| Turn { player: turn.player, played: turn.played.clone().into() });
        Self {
            game: Game::new(Rules::CLASSIC, position, *winner),
            quotients: divisions.iter().map(|division| Number(division.quotient.clone())).collect(),
            line: line.collect(),
        }
    }
}
