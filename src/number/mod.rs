//! Whole numbers of any size, their decimal text, and the golden ratio.

pub(crate) mod digits;
pub(crate) mod golden;
pub(crate) mod natural;
