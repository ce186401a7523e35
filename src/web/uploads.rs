//! The files that a teacher gives the page, read a slice at a time.

use std::io::{self, Read, Seek, SeekFrom};

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::class::download::{Content, Download, Item, Lister, Store, Stored, Stream, shown_name};
use crate::error::{Context, Result};

#[wasm_bindgen]
extern "C" {
    /// The worker that grades has this function. A browser reads a file at once only in a worker.
    #[wasm_bindgen(catch, js_name = euclidReadUpload)]
    fn read_upload(file: usize, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
}

/// Each file is known by its place in the list.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Uploads {
    Zip { name: String, size: u64 },
    Folder { name: String, files: Vec<(String, u64)> },
}

impl Uploads {
    pub fn download(self, lister: &Lister) -> Result<Download> {
        let stored = |file, size| Stored::new(Upload { file, size, place: 0 }, size);
        match self {
            Self::Zip { name, size } => {
                lister.zip(shown_name(name.as_bytes()), &stored(0, size)).context(|_| name.clone())
            }
            Self::Folder { name, files } => {
                let item = |(file, (path, size)): (usize, &(String, u64))| Item {
                    path: shown_name(path.as_bytes()),
                    content: Content::File(stored(file, *size)),
                };
                lister.folder(
                    shown_name(name.as_bytes()),
                    files.iter().enumerate().map(item).collect(),
                )
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Upload {
    file: usize,
    size: u64,
    place: u64,
}

impl Store for Upload {
    fn open(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(*self))
    }
}

impl Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = read_upload(self.file, self.place as f64, buffer.len())
            .map_err(|_| io::ErrorKind::NotFound)?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.place += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl Seek for Upload {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = match to {
            SeekFrom::Start(place) => Some(place),
            SeekFrom::End(step) => self.size.checked_add_signed(step),
            SeekFrom::Current(step) => self.place.checked_add_signed(step),
        };
        self.place = place.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.place)
    }
}
