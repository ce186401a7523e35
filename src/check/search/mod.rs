//! Running a program, reading what it prints, and making a failure small.

pub mod reading;
pub mod shrink;
mod slow;
mod smaller;
pub mod trial;
