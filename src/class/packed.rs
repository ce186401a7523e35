//! Text that is kept compressed. A report with its pictures has tens of kilobytes, and a class keeps
//! one for each student.

use std::io::{Read, read_to_string};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::{Deserialize, Serialize};

/// The compressed bytes are in base64, so that they can be kept as JSON.
#[derive(Debug, Serialize, Deserialize)]
pub struct Packed(String);

impl Packed {
    pub fn new(text: &str) -> Self {
        let mut bytes = Vec::new();
        DeflateEncoder::new(text.as_bytes(), Compression::default())
            .read_to_end(&mut bytes)
            .expect("memory can be read");
        Self(BASE64_STANDARD.encode(bytes))
    }

    /// The cache has a checksum, so the bytes are those that [`Packed::new`] made.
    pub fn text(&self) -> String {
        let bytes = BASE64_STANDARD.decode(&self.0).unwrap_or_default();
        read_to_string(DeflateDecoder::new(&bytes[..])).unwrap_or_default()
    }
}
