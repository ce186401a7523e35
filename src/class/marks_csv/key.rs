//! The key at the start of the column `record`, which leads from a row to what was written there.

use std::fmt;

use crate::class::digest::Digest;
use crate::class::record::{Record, WrittenRow};

#[derive(Debug)]
pub struct Key {
    class: String,
    /// Two copies of a class file may have written different rows at one index.
    checksum: String,
    /// An index into the record's written rows.
    index: usize,
    /// The edition of the table that the row is from.
    pub edition: usize,
}

#[derive(Debug)]
pub enum Lookup {
    Found(usize),
    OtherClass,
    /// The key is this class's, but this copy of the class file never wrote it.
    Unknown,
}

impl Key {
    pub fn new(class: &str, index: usize, written: &WrittenRow, edition: usize) -> Self {
        Self { class: class.into(), checksum: checksum(written), index, edition }
    }

    pub fn parse(cell: &str) -> Option<Self> {
        let key = cell.split('/').next()?.to_lowercase();
        let [class, checksum, index, edition] = Vec::from_iter(key.split('-'))[..] else {
            return None;
        };
        let (index, edition) = (index.parse().ok()?, edition.parse().ok()?);
        Some(Self { class: class.into(), checksum: checksum.into(), index, edition })
    }

    /// `class` is the record's tag.
    pub fn look_up(&self, class: &str, record: &Record) -> Lookup {
        match record.written_rows.get(self.index) {
            _ if self.class != class => Lookup::OtherClass,
            Some(written) if checksum(written) == self.checksum => Lookup::Found(self.index),
            _ => Lookup::Unknown,
        }
    }
}

fn checksum(written: &WrittenRow) -> String {
    written.shown.cells.values().fold(Digest::default(), Digest::with).tagged('r', 5)
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}-{}-{}", self.class, self.checksum, self.index, self.edition)
    }
}
