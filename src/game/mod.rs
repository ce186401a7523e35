//! The theory of the game. docs/theory.md proves each result.

pub(crate) mod count;
pub(crate) mod error;
mod grundy;
pub(crate) mod method;
pub(crate) mod names;
pub(crate) mod outcome;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod sum;
#[cfg(feature = "cli")]
pub(crate) mod words;
