//! A zip that is written in memory.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::error::Result;

#[derive(Debug)]
pub struct Bundle(ZipWriter<Cursor<Vec<u8>>>);

impl Default for Bundle {
    fn default() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }
}

impl Bundle {
    pub fn add(&mut self, path: &str, bytes: &[u8]) -> Result {
        // The default level takes three times as long, which is most of a `regrade`.
        let options = SimpleFileOptions::default().compression_level(Some(2));
        self.0.start_file(path, options).map_err(io::Error::from)?;
        Ok(self.0.write_all(bytes)?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish().map_err(io::Error::from)?.into_inner())
    }
}
