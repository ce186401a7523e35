pub mod language;
pub mod runner;
mod strays;
