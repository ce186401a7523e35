//! Text for a terminal: writing it, laying it out, and quoting what others wrote.

mod layout;
mod output;
mod quoting;

pub use layout::{Abridged, fits, pair, paragraph, shortened, table, whole_pair};
pub use output::{bold, in_colour_of, is_closed_pipe, print, print_with, remark};
pub use quoting::{clipped, excerpt, inert, shell_word};
