//! The games that a program is given.

mod families;
pub mod numbers;
pub mod random;
pub mod searches;
pub mod shared_keys;
pub mod test_set;
