//! A game against the solver: its state, and what there is to say about it.

use super::explanation::{Turn, ratio, with_a_note_on_decimals};
use super::layout::{NUMBER_WIDTH, pair};
use crate::language::Lang;
use crate::{Error, Move, Natural, Player, Position, Rules};

#[derive(Debug)]
pub struct Match {
    pub rules: Rules,
    pub person: Player,
    pub position: Position,
    pub turns: Vec<Turn>,
}

/// A small game that `person` can win, long enough to go wrong in. Any `choice` picks one.
pub fn winnable_game(rules: Rules, person: Player, choice: usize) -> Position {
    let games = (10..100).flat_map(|a| (5..a).map(move |b| Position::new(a, b)));
    let has_choices =
        |game: &Position| game.quotients().filter(|quotient| *quotient > 1.into()).count() > 2;
    let mut winnable: Vec<_> =
        games.filter(|game| rules.winner(game) == person && has_choices(game)).collect();
    winnable.swap_remove(choice % winnable.len())
}

/// Who wins a game that is not over, by the argument that the first player with a choice wins.
pub fn reason(rules: Rules, position: &Position, lang: Lang) -> String {
    let game = pair(position, NUMBER_WIDTH);
    let best = rules.winning_move(position);
    if best.as_ref().is_some_and(|best| rules.is_over(&best.leaves)) {
        return lang.can_end_it(game);
    }
    let (mut reached, mut forced) = (position.clone(), 0);
    while rules.move_count(&reached) == 1.into()
        && let Some(only) = rules.moves(&reached).next()
    {
        (reached, forced) = (only.leaves, forced + 1);
    }
    let winner = if best.is_some() { lang.player_to_move() } else { lang.other_player() };
    let choice = pair(&reached, NUMBER_WIDTH);
    match forced {
        0 => lang.choice_wins(game),
        _ if rules.is_over(&reached) => lang.every_move_is_forced(game, winner),
        1 => lang.choice_after_one_move(game, winner, choice),
        _ => lang.choice_after_moves(game, forced, winner, choice),
    }
}

/// The reason, and then the golden ratio if that argument covers the game.
pub fn reason_and_ratio(rules: Rules, position: &Position, lang: Lang) -> String {
    let reason = reason(rules, position, lang);
    let (smaller, larger) = position.ordered();
    if rules.ratio_test().is_none() || (larger % smaller).is_zero() {
        return reason;
    }
    let ratio = ratio(position, NUMBER_WIDTH);
    let by_ratio = match rules.winner(position) {
        Player::First => lang.ratio_wins(ratio),
        Player::Second => lang.ratio_loses(ratio),
    };
    format!("{reason} {}", with_a_note_on_decimals(by_ratio, position, lang))
}

impl Match {
    pub fn new(rules: Rules, person: Player, position: Position) -> Self {
        Self { rules, person, position, turns: Vec::new() }
    }

    pub fn mover(&self) -> Player {
        self.turns.last().map_or(Player::First, |turn| turn.player.opponent())
    }

    /// Who has won, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.rules.is_over(&self.position).then(|| match self.rules.winner(&self.position) {
            Player::First => self.mover(),
            Player::Second => self.mover().opponent(),
        })
    }

    /// The solver's move, if it is the solver's turn.
    pub fn reply(&self) -> Option<Move> {
        // In a lost game, the smallest move leaves the most room for a mistake.
        let smallest = || self.rules.moves(&self.position).next();
        (self.mover() != self.person)
            .then(|| self.rules.winning_move(&self.position).or_else(smallest))?
    }

    /// The move that takes `multiple`, or what to tell the person.
    pub fn legal_move(&self, multiple: Natural, lang: Lang) -> Result<Move, String> {
        self.rules.make_move(&self.position, multiple.clone()).map_err(|error| match error {
            Error::IllegalMultiple { most, .. } if multiple > most => lang.too_many(most),
            Error::GameOver => lang.already_over(&self.position),
            _ => lang.take_something(),
        })
    }

    /// Makes a legal move, and says so.
    pub fn play(&mut self, played: Move, lang: Lang) -> String {
        let (player, smaller) = (self.mover(), self.position.smaller());
        let said = if player == self.person {
            lang.you_take(&played.multiple, smaller, &played.leaves)
        } else {
            lang.solver_takes(&played.multiple, smaller, &played.leaves)
        };
        let from = std::mem::replace(&mut self.position, played.leaves.clone());
        self.turns.push(Turn { player, from, played });
        said
    }

    /// Takes back the person's last move, and the reply to it.
    pub fn undo(&mut self, lang: Lang) -> String {
        let Some(last) = self.turns.iter().rposition(|turn| turn.player == self.person) else {
            return lang.nothing_to_undo();
        };
        self.position = self.turns[last].from.clone();
        self.turns.truncate(last);
        lang.undone()
    }

    pub fn hint(&self, lang: Lang) -> String {
        let Some(Move { multiple, leaves }) = self.rules.winning_move(&self.position) else {
            return format!("{} {}", lang.losing_hint(), reason(self.rules, &self.position, lang));
        };
        let why = if self.rules.is_over(&leaves) {
            lang.ends_the_game()
        } else {
            reason(self.rules, &leaves, lang)
        };
        format!("{} {why}", lang.winning_hint(multiple, self.position.smaller(), leaves))
    }

    /// The solver gives nothing back, so the last position with a winning move is where the win was lost.
    pub fn review(&self, lang: Lang) -> String {
        let own: Vec<_> = self.turns.iter().filter(|turn| turn.player == self.person).collect();
        let slip = own.iter().enumerate().rev().find_map(|(index, Turn { from, played, .. })| {
            let best = self.rules.winning_move(from)?;
            Some(lang.slipped(index + 1, from, &played.multiple, best.multiple, best.leaves))
        });
        slip.unwrap_or_else(|| lang.never_winnable())
    }
}
