//! A classic game played at its best: the one value behind the text, the JSON and the picture.

mod arguments;
mod page;

pub use arguments::{ratio, with_a_note_on_decimals};
pub use page::{page, play_table};

use crate::{Move, Natural, Player, Position, Rules};

#[derive(Debug)]
pub struct Explanation {
    pub position: Position,
    pub winner: Player,
    pub divisions: Vec<Division>,
}

/// One step of Euclid's algorithm, and the moves in which the players make it.
#[derive(Debug)]
pub struct Division {
    pub start: Position,
    pub quotient: Natural,
    /// What is left after the whole quotient.
    pub end: Position,
    pub kind: MoveKind,
    pub mover_wins: bool,
    pub opening: Turn,
    /// The one forced move that is left when the opening stops one short.
    pub reply: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveKind {
    Forced,
    Choice,
    /// No remainder: the player to move can make a zero.
    Finish,
}

#[derive(Debug)]
pub struct Turn {
    pub player: Player,
    pub from: Position,
    pub played: Move,
}

impl Explanation {
    pub fn new(position: Position) -> Self {
        let (mut start, mut mover) = (position.clone(), Player::First);
        let mut divisions = Vec::new();
        while let Some(division) = Division::new(start, mover) {
            start = division.end.clone();
            mover = division.reply.as_ref().unwrap_or(&division.opening).player.opponent();
            divisions.push(division);
        }
        Self { winner: Rules::CLASSIC.winner(&position), position, divisions }
    }

    pub fn line(&self) -> impl Iterator<Item = &Turn> {
        self.divisions
            .iter()
            .flat_map(|division| [&division.opening].into_iter().chain(&division.reply))
    }

    /// How many divisions come before the first that is not forced.
    pub fn forced_moves(&self) -> usize {
        self.divisions.iter().take_while(|division| division.kind == MoveKind::Forced).count()
    }
}

/// The game played out under any rules. A lost position has at most one move.
pub fn best_line(rules: Rules, position: &Position) -> Vec<Turn> {
    let turn = |player, from: &Position| {
        let played = rules.winning_move(from).or_else(|| rules.moves(from).next())?;
        Some(Turn { player, from: from.clone(), played })
    };
    let next = |last: &Turn| turn(last.player.opponent(), &last.played.leaves);
    std::iter::successors(turn(Player::First, position), next).collect()
}

impl Turn {
    /// The subtraction, with each number in at most `width` columns.
    pub fn sum(&self, width: usize) -> String {
        let numbers = [self.from.larger(), &self.played.multiple, self.from.smaller()];
        let [larger, multiple, smaller] =
            numbers.map(|number| super::layout::shortened(number, width));
        format!("{larger} − {multiple} × {smaller}")
    }
}

impl Division {
    fn new(start: Position, mover: Player) -> Option<Self> {
        let rules = Rules::CLASSIC;
        let quotient = rules.move_count(&start);
        let whole = rules.make_move(&start, quotient.clone()).ok()?;
        let end = whole.leaves.clone();
        let best = rules.winning_move(&start);
        let mover_wins = best.is_some();
        let opening = Turn { player: mover, from: start.clone(), played: best.unwrap_or(whole) };
        let from = opening.played.leaves.clone();
        let reply = rules.make_move(&from, 1).ok().filter(|_| from != end);
        let reply = reply.map(|played| Turn { player: mover.opponent(), from, played });
        let kind = match (end.smaller().to_u64(), quotient.to_u64()) {
            (Some(0), _) => MoveKind::Finish,
            (_, Some(1)) => MoveKind::Forced,
            _ => MoveKind::Choice,
        };
        Some(Self { start, quotient, end, kind, mover_wins, opening, reply })
    }
}
