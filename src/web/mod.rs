//! What the page asks of the engine. Numbers travel as decimal text.
//!
//! The page's TypeScript types are generated from the types here. An error is a message for the
//! reader, in their language.

mod check;
mod class_files;
mod classroom;
mod engine;
mod explain;
mod form;
mod launcher;
mod map;
mod old_decisions;
mod old_storage;
mod play;
mod problem;
mod review;
mod solve;
mod submission;
mod uploads;
