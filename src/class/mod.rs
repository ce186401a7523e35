//! A class: its submissions and students, the teacher's decisions, and the files that are handed on.
//!
//! Each module imports only those listed before it here. None touches the disk or a process, so the
//! command and the page share them all.

mod digest;
mod names;
mod packed;
pub mod sites;

mod archive;
pub mod clutter;
pub mod files;

pub mod download;

pub mod table;

pub mod roster;

pub mod owners;

pub mod doubt;
pub mod result;
pub mod work;

pub mod fingerprint;
pub mod results;

pub mod ids;

pub mod decision;

pub mod record;

mod enrolment;
pub mod state;

pub mod holdings;
pub mod intake;

pub mod rows;

pub mod grading;

pub mod changes;
pub mod class_file;
pub mod edits;

pub mod feedback;
pub mod marks_csv;

pub mod output;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
