//! The teacher's tables, as CSV or as a workbook: the one reader of both, and the one writer of CSV.

pub mod cells;
pub mod read;
pub mod row;
pub(super) mod workbook;
