//! The columns of `marks.csv`, in each version of its format.

use strum::{IntoStaticStr, VariantArray};

/// The columns stand in this order, with one for each subtask between `comment` and `work`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Student,
    Id,
    Score,
    Verdict,
    File,
    Note,
    Status,
    WinnersScore,
    Override,
    Comment,
    Work,
    Owner,
    UseFile,
    Earlier,
    Guess,
    Record,
}

pub const SUBTASK: &str = "subtask";

impl Column {
    pub fn heading(self) -> &'static str {
        self.into()
    }

    /// The version of the format that first had the column.
    pub fn version(self) -> u8 {
        match self {
            Self::Student | Self::Id | Self::Score | Self::Verdict | Self::File | Self::Note => 1,
            Self::Status | Self::WinnersScore | Self::Override | Self::Comment | Self::Work => 2,
            Self::Owner | Self::UseFile | Self::Earlier | Self::Guess | Self::Record => 3,
        }
    }
}
