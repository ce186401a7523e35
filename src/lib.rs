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
//! multiplication. The default feature `cli` only builds the command `euclid`; a library user can
//! set `default-features = false`.

mod count;
mod digits;
mod error;
mod golden;
mod grundy;
pub mod judge;
mod method;
mod natural;
mod outcome;
mod position;
mod rules;
mod sum;

pub use count::Count;
pub use error::Error;
pub use method::Method;
pub use natural::{Natural, ParseNaturalError};
pub use position::{Move, Player, Position};
pub use rules::{Play, RuleSet, Rules};
