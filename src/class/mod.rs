//! A class: from its downloads to its students, their marks, and the files that a teacher hands on.
//!
//! Each module imports only those that stand before it here. None touches the disk or a process, so
//! the command and the page share them all.

mod digest;
mod names;
mod packed;
pub mod sites;

mod archive;
pub mod clutter;
pub mod download;

pub mod table;

pub mod roster;

pub mod owners;

pub mod doubt;
pub mod result;
pub mod work;

pub mod cache;
pub mod fingerprint;
pub mod submissions;

pub mod decision;
pub mod placement;

pub mod marks;

pub mod grading;

pub mod marks_csv;
pub mod output;
pub mod pages;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
