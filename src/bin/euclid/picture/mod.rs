//! The SVG pictures.

mod canvas;
mod file;
mod map;
mod squares;

pub use file::save;
pub use map::map;
pub use squares::squares;
