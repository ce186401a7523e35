//! `marks.csv`: the scores, and a form for the teacher's edits.

pub mod columns;
pub mod form;
pub mod import;
pub mod key;
pub mod read;
pub mod write;

#[cfg(test)]
mod tests;
