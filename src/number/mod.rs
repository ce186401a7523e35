//! Whole numbers of any size, their decimal text, and the golden ratio.

pub(crate) mod digits;
pub mod flaw;
pub(crate) mod golden;
pub(crate) mod natural;
