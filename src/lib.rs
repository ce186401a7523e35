//! Euclid's game: two players take turns subtracting a positive multiple of the smaller of two
//! numbers from the larger, and whoever makes a zero wins.
//!
//! Who wins, and how:
//!
//! ```
//! use euclid_game::{Player, Position, Rules};
//!
//! let game = Position::new(34, 12);
//! assert_eq!(Rules::CLASSIC.winner(&game), Player::First);
//! assert_eq!(Rules::CLASSIC.winning_move(&game).unwrap().leaves, Position::new(10, 12));
//! ```
//!
//! Other rules, at any size:
//!
//! ```
//! use euclid_game::{Natural, Position, Rules};
//!
//! let googol: Natural = format!("1{}", "0".repeat(100)).parse()?;
//! let value = Rules::GROSSMAN.grundy(&Position::new(googol, 1));
//! assert_eq!(value.to_string(), "9".repeat(100));
//! # Ok::<(), euclid_game::ParseNaturalError>(())
//! ```
//!
//! A judge's input:
//!
//! ```
//! use euclid_game::judge::Solver;
//!
//! let mut output = Vec::new();
//! Solver::default().solve("34 12\n15 24\n0 0\n".as_bytes(), &mut output)?;
//! assert_eq!(output, b"A wins\nB wins\n");
//! # Ok::<(), euclid_game::judge::SolveError>(())
//! ```
//!
//! Every result is exact. In the costs, n is the number of digits and M(n) the cost of one
//! multiplication. The features `cli` (a default) and `web` only build the command and the page; a
//! library user can set `default-features = false`.

#[cfg(feature = "front-end")]
mod bundle;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod check;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod class;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod error;
mod excerpt;
mod game;
mod invisible;
pub mod judge;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the library alone speaks English"))]
mod language;
mod number;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod problem;
#[cfg(feature = "front-end")]
mod quoting;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod show;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod source;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(unused, reason = "the page needs only part"))]
mod statement;
#[cfg(feature = "cli")]
mod system;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
pub use game::count::Count;
pub use game::error::Error;
pub use game::method::Method;
pub use game::names::ParseNameError;
pub use game::position::{Move, Player, Position};
pub use game::rules::{Play, RuleSet, Rules};
pub use number::natural::{Natural, ParseNaturalError};

/// The README's example is run as a test.
#[derive(Debug)]
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
