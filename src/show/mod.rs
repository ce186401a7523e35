//! Values in, strings out: what every front end says and draws. No file, clock or terminal is touched.

pub mod chart;
pub mod explanation;
pub mod html;
pub mod json;
#[cfg(feature = "cli")]
pub mod json_words;
pub mod layout;
pub mod numbers;
pub mod picture;
pub mod play;
pub mod text;
pub mod tiles;
