//! Text that is kept compressed. A report with its pictures has tens of kilobytes, and a class keeps
//! one for each student.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::{Deserialize, Serialize};

use crate::language::{Lang, Message};

/// The compressed bytes are in base64, so that they can be kept as JSON.
#[derive(Debug, Serialize, Deserialize)]
pub struct Packed(String);

impl Packed {
    pub fn new(text: &Message) -> Self {
        let json = serde_json::to_vec(text).expect("text can be written as JSON");
        let mut bytes = Vec::new();
        DeflateEncoder::new(&json[..], Compression::default())
            .read_to_end(&mut bytes)
            .expect("memory can be read");
        Self(BASE64_STANDARD.encode(bytes))
    }

    pub fn text(&self, lang: Lang) -> Option<String> {
        let mut json = Vec::new();
        DeflateDecoder::new(&BASE64_STANDARD.decode(&self.0).ok()?[..])
            .read_to_end(&mut json)
            .ok()?;
        Some(serde_json::from_slice::<Message>(&json).ok()?.say(lang).into())
    }
}
