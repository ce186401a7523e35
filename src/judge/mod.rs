//! A judge's input to the judge's output: choose a [`Judge`] and run a [`Solver`].
//!
//! Input is one game a line, in UTF-8 or, with a byte-order mark, UTF-16. Any line ends, blank
//! lines, spaces, a comma or semicolon between numbers, leading zeros and headings are accepted.
//! Anything else is refused with its line number, after all earlier answers have been written.

mod answer;
mod cases;
#[cfg(feature = "front-end")]
pub(crate) mod format;
mod games;
mod grammar;
mod kernel;
mod line;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix reads a file at an offset"))]
mod parallel;
mod phrases;
mod read_buffer;
mod reader;
pub(crate) mod report;
mod solver;
pub(crate) mod table;
#[cfg(feature = "front-end")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the page needs only part"))]
pub(crate) mod validator;

#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use kernel::Simd;
pub use report::{InputError, Note, SolveError};
pub use solver::Solver;
pub use table::{Judge, Layout};
