//! `euclid play`: a game against the solver, at a plain prompt.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read};
use std::ops::ControlFlow;

use crate::Player;
use crate::cli::args::{PlayGame, values};
use crate::cli::terminal;
use crate::error::{Context, Result, refuse};
use crate::language::Lang;
use crate::show::layout::TextStyle;
use crate::show::numbers::MAX_DIGITS_SHOWN;
use crate::show::play::{Match, reason_and_ratio, winnable_game};

/// Room for any legal multiple.
const MAX_LINE_BYTES: u64 = 4096;
const UNDO: [&str; 3] = ["undo", "u", "무르기"];

pub fn run(args: &PlayGame, style: TextStyle) -> Result {
    let (rules, lang) = (args.rules.get(), style.lang);
    let person = if args.second { Player::Second } else { Player::First };
    let position = match args.a.as_ref().zip(args.b.as_ref()) {
        Some((a, b)) => values::position(a, b, MAX_DIGITS_SHOWN)?,
        None => winnable_game(rules, person, RandomState::new().hash_one(()) as usize),
    };
    say(style, &[lang.take_turns(), lang.goal(rules), lang.what_to_type()].join(" "))?;
    let mut game = Match::new(rules, person, position);
    if game.winner().is_some() {
        say(style, &lang.already_over(&game.position))?;
    } else if person == Player::Second {
        say(style, &game.position.to_string())?;
    }
    loop {
        match (game.winner(), game.reply()) {
            (Some(winner), _) if winner == person => {
                return say(style, &style.bold(lang.you_win()));
            }
            (Some(_), _) => {
                say(style, &style.bold(lang.you_lose()))?;
                say(style, &game.review(lang))?;
                // A script has ended with the game, but a person may want another try.
                let can_retry = io::stdin().is_terminal()
                    && game.turns.iter().any(|turn| turn.player == person);
                if !(can_retry
                    && ask(&lang.try_again())?.is_some_and(|word| UNDO.contains(&&*word)))
                {
                    return Ok(());
                }
                say(style, &game.undo(lang))?;
            }
            (None, Some(reply)) => say(style, &game.play(reply, lang))?,
            (None, None) if respond(&mut game, style)?.is_break() => {
                return say(style, &lang.left_unfinished());
            }
            (None, None) => {}
        }
    }
}

/// Asks once, and does what the person says. Breaks if they leave.
fn respond(game: &mut Match, style: TextStyle) -> Result<ControlFlow<()>> {
    let (lang, position) = (style.lang, &game.position);
    let most = game.rules.move_count(position);
    let multiples = if most == 1.into() { "1".into() } else { format!("1-{most}") };
    let prompt = lang.prompt(position, position.smaller(), position.larger(), multiples);
    let said = match ask(&prompt)?.as_deref() {
        Some("") => return Ok(ControlFlow::Continue(())),
        None | Some("quit" | "q" | "종료") => return Ok(ControlFlow::Break(())),
        Some("hint" | "h" | "힌트") => game.hint(lang),
        Some("why" | "왜") => reason_and_ratio(game.rules, position, lang),
        Some("help" | "?" | "도움말") => format!("{}\n{}", lang.goal(game.rules), lang.help()),
        Some(word) if UNDO.contains(&word) => game.undo(lang),
        Some(other) => match other.parse().map(|multiple| game.legal_move(multiple, lang)) {
            Ok(Ok(played)) => game.play(played, lang),
            Ok(Err(objection)) => objection,
            Err(_) => format!("{} {}", lang.not_understood(), lang.what_to_type()),
        },
    };
    say(style, &said).map(ControlFlow::Continue)
}

/// The next word typed, in lower case, unless the input has ended.
fn ask(prompt: &str) -> Result<Option<String>> {
    terminal::print(prompt)?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line);
    let length = length.context(Lang::cannot_read_input)?;
    // A terminal shows the Enter that was typed; a script or Ctrl-D leaves the prompt's line open.
    if length == 0 || !io::stdin().is_terminal() {
        terminal::print("\n")?;
    }
    if length as u64 > MAX_LINE_BYTES {
        return refuse(|lang| lang.line_too_long(MAX_LINE_BYTES));
    }
    let line = String::from_utf8_lossy(&line).to_lowercase();
    Ok((length > 0)
        .then(|| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').into()))
}

fn say(style: TextStyle, text: &str) -> Result {
    terminal::print(style.paragraph("", text))
}
