//! The outcome of a check, for a person and as JSON.

pub mod causes;
pub mod evidence;
pub mod facts;
pub mod html;
pub mod json;
mod lines;
mod reader;
mod repairs;
mod scale;
pub mod section;
pub mod steps;
pub mod subtasks;
mod whole;
mod words;

pub use reader::{Confinement, Edits, Length, Reader};
pub use whole::{Report, verdict_of};
