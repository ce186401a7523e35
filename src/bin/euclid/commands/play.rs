//! `euclid play`: a game against the solver, at a plain prompt.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use euclid_game::{Error, Move, Natural, Player, Position, Rules};

use crate::args::{PlayGame, values};
use crate::terminal::{self, bold, paragraph, whole_pair};
use crate::text::Lang;

/// Room for any legal multiple.
const MAX_LINE_BYTES: u64 = 4096;

pub fn run(args: &PlayGame) -> Result<()> {
    let (rules, lang) = (args.rules.or(Rules::CLASSIC), args.lang.get());
    let person = if args.second { Player::Second } else { Player::First };
    let position = match args.a.as_ref().zip(args.b.as_ref()) {
        Some((a, b)) => values::position(a, b, values::MAX_DIGITS_SHOWN)?,
        None => winnable_game(rules, person),
    };
    say(&[lang.take_turns(), lang.goal(rules), lang.what_to_type()].join(" "))?;
    let mut game = Game { rules, lang, position, history: Vec::new() };
    if game.is_over() {
        say(&lang.already_over(whole_pair(&game.position)))?;
    } else if person == Player::Second {
        say(&whole_pair(&game.position))?;
    }
    let mut mover = Player::First;
    while !game.is_over() {
        if mover != person {
            game.solver_moves()?;
        } else if game.person_moves()?.is_break() {
            return say(&lang.left_unfinished());
        }
        mover = mover.opponent();
    }
    let winner =
        if rules.winner(&game.position) == Player::First { mover } else { mover.opponent() };
    if winner == person {
        return say(&bold(lang.you_win()));
    }
    say(&bold(lang.you_lose()))?;
    say(&game.review())
}

/// A small game that `person` can win, long enough to go wrong in.
fn winnable_game(rules: Rules, person: Player) -> Position {
    let games = (10..100).flat_map(|a| (5..a).map(move |b| Position::new(a, b)));
    let has_choices =
        |game: &Position| game.quotients().filter(|quotient| *quotient > 1.into()).count() > 2;
    let mut winnable: Vec<_> =
        games.filter(|game| rules.winner(game) == person && has_choices(game)).collect();
    winnable.swap_remove(RandomState::new().hash_one(()) as usize % winnable.len())
}

struct Game {
    rules: Rules,
    lang: Lang,
    position: Position,
    /// Each position that the person faced, and the multiple that they took.
    history: Vec<(Position, Natural)>,
}

impl Game {
    fn is_over(&self) -> bool {
        self.rules.move_count(&self.position) == 0.into()
    }

    fn solver_moves(&mut self) -> Result<()> {
        // In a lost game, the smallest move leaves the most room for a mistake.
        let best = self.rules.winning_move(&self.position);
        let Move { multiple, leaves, .. } =
            best.map_or_else(|| self.rules.make_move(&self.position, 1), Ok)?;
        say(&self.lang.solver_takes(multiple, self.position.smaller(), whole_pair(&leaves)))?;
        self.position = leaves;
        Ok(())
    }

    /// Asks until there is a legal move. Breaks if the person leaves.
    fn person_moves(&mut self) -> Result<ControlFlow<()>> {
        while let Some(line) = self.ask()? {
            let word = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            match &*word.to_lowercase() {
                "" => {}
                "quit" | "q" | "종료" => break,
                "hint" | "h" | "힌트" => say(&self.hint())?,
                "undo" | "u" | "무르기" => say(&self.undo())?,
                other => match self.read_move(other) {
                    Ok(played) => return self.record(played).map(ControlFlow::Continue),
                    Err(objection) => say(&objection)?,
                },
            }
        }
        Ok(ControlFlow::Break(()))
    }

    /// The move that `word` names, or what to tell the person.
    fn read_move(&self, word: &str) -> Result<Move, String> {
        let lang = self.lang;
        let Ok(multiple) = word.parse::<Natural>() else {
            return Err(format!("{} {}", lang.not_understood(), lang.what_to_type()));
        };
        self.rules.make_move(&self.position, multiple.clone()).map_err(|error| match error {
            Error::IllegalMultiple { most, .. } if multiple > most => lang.too_many(most),
            _ => lang.take_something(),
        })
    }

    fn record(&mut self, Move { multiple, leaves, .. }: Move) -> Result<()> {
        say(&self.lang.you_take(&multiple, self.position.smaller(), whole_pair(&leaves)))?;
        self.history.push((std::mem::replace(&mut self.position, leaves), multiple));
        Ok(())
    }

    /// The next line typed, unless the input has ended.
    fn ask(&self) -> Result<Option<String>> {
        let (position, most) = (&self.position, self.rules.move_count(&self.position));
        let multiples = if most == 1.into() { "1".into() } else { format!("1-{most}") };
        terminal::print(self.lang.prompt(
            whole_pair(position),
            position.smaller(),
            position.larger(),
            multiples,
        ))?;
        let mut line = Vec::new();
        let length = io::stdin().lock().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line);
        let length = length.context("cannot read the input")?;
        // A terminal shows the Enter that was typed; a script or Ctrl-D leaves the prompt's line open.
        if length == 0 || !io::IsTerminal::is_terminal(&io::stdin()) {
            terminal::print("\n")?;
        }
        anyhow::ensure!(
            length as u64 <= MAX_LINE_BYTES,
            "a line is past the limit of {MAX_LINE_BYTES} bytes"
        );
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into()))
    }

    fn hint(&self) -> String {
        match self.rules.winning_move(&self.position) {
            Some(best) => self.lang.winning_hint(
                best.multiple,
                self.position.smaller(),
                whole_pair(&best.leaves),
            ),
            None => self.lang.losing_hint(),
        }
    }

    fn undo(&mut self) -> String {
        let Some((position, _)) = self.history.pop() else { return self.lang.nothing_to_undo() };
        self.position = position;
        self.lang.undone()
    }

    /// The solver gives nothing back, so the last position with a winning move is where it slipped.
    fn review(&self) -> String {
        let slip = self.history.iter().enumerate().rev().find_map(|(index, (position, taken))| {
            let best = self.rules.winning_move(position)?;
            Some(self.lang.slipped(
                index + 1,
                whole_pair(position),
                taken,
                best.multiple,
                whole_pair(&best.leaves),
            ))
        });
        slip.unwrap_or_else(|| self.lang.never_winnable())
    }
}

fn say(text: &str) -> Result<()> {
    terminal::print(paragraph("", text))
}
