//! The SVG pictures.

mod canvas;
mod map;
mod squares;

pub use map::{map, wrong_answers};
pub use squares::squares;
