//! SHA-256 over a sequence of fields.

use sha2::{Digest as _, Sha256};

#[derive(Clone, Debug, Default)]
pub struct Digest(Sha256);

impl Digest {
    /// Each field goes in with its length, so that no two sequences give the same bytes.
    pub fn with(mut self, field: impl AsRef<[u8]>) -> Self {
        self.0.update((field.as_ref().len() as u64).to_le_bytes());
        self.0.update(field);
        self
    }

    pub fn hex(self) -> String {
        self.0.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// The start of the digest after a letter, which keeps a spreadsheet from taking it for a number.
    pub fn tagged(self, letter: char, digits: usize) -> String {
        format!("{letter}{}", &self.hex()[..digits])
    }
}
