//! Building and running other people's programs.

pub mod build;
mod family;
pub mod language;
pub mod runner;
mod staging;
pub mod warden;
mod warnings;
