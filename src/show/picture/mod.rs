//! The SVG pictures.

mod canvas;
mod map;
mod squares;

pub use map::map;
pub use squares::squares;
