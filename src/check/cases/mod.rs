//! The games that a program is given.

pub mod dice;
mod families;
pub mod numbers;
pub mod test_set;
