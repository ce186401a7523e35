//! `marks.csv`, the one record of the teacher's decisions.

mod columns;
pub mod read;
mod record;
pub mod write;

#[cfg(test)]
mod tests;
