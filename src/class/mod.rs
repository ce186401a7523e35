//! A class: from its download to its students, their scores, and the files that a teacher hands back.

mod archive;
pub mod download;
pub mod grading;
mod listing;
pub mod marks;
mod naming;
pub mod pages;
pub mod sheets;
pub mod student;

pub use listing::may_be_read;
