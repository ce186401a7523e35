//! A program on inputs: what it printed, what that means, and the record of it all.

pub mod program;
pub mod reading;
pub mod record;
pub mod small_games;
pub mod subtask_result;
pub mod trace;
pub mod trial;
