//! The games that a program is given.

pub mod families;
pub mod numbers;
pub mod test_set;
