//! The files that a teacher gives the page, read a slice at a time.

use std::io::{self, Read, Seek, SeekFrom};

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::Engine;
use crate::class::download::{
    Download, Listed, ListedKind, Lister, Store, Stored, Stream, shown_name,
};
use crate::class::sites;
use crate::error::Result;

#[wasm_bindgen]
extern "C" {
    /// The worker that grades has this function. A browser reads a file synchronously only in a worker.
    #[wasm_bindgen(catch, js_name = euclidReadUpload)]
    fn read_upload(file: usize, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
}

/// A download, as the worker describes it.
#[derive(Debug, Deserialize, Tsify)]
pub struct Upload {
    kind: UploadKind,
    name: String,
    /// Each file has its path, its size, and the number by which the worker knows it.
    files: Vec<(String, u64, usize)>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum UploadKind {
    Zip,
    /// A folder, or files that were given one by one.
    Folder,
}

impl Upload {
    pub fn as_zip(&self) -> Option<Stored> {
        match (self.kind, &self.files[..]) {
            (UploadKind::Zip, &[(_, size, file)]) => Some(stored(size, file)),
            _ => None,
        }
    }

    pub fn download(&self, lister: &mut Lister) -> Result<Download> {
        let name = shown_name(self.name.as_bytes());
        if let Some(zip) = self.as_zip() {
            return lister.zip(name, &zip);
        }
        let entry = |(path, size, file): &(String, u64, usize)| Listed {
            path: shown_name(path.as_bytes()),
            kind: ListedKind::File(stored(*size, *file)),
        };
        lister.folder(name, self.files.iter().map(entry).collect())
    }
}

fn stored(size: u64, file: usize) -> Stored {
    Stored::new(BrowserFile { file, size, place: 0 }, size)
}

#[wasm_bindgen]
impl Engine {
    /// Whether a site gave this name to one student's zip or folder.
    #[wasm_bindgen(js_name = isAnUpload)]
    pub fn is_an_upload(&self, name: &str) -> bool {
        sites::is_an_upload(name)
    }
}

#[derive(Clone, Copy, Debug)]
struct BrowserFile {
    file: usize,
    size: u64,
    place: u64,
}

impl Store for BrowserFile {
    fn open(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(*self))
    }
}

impl Read for BrowserFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = read_upload(self.file, self.place as f64, buffer.len())
            .map_err(|_| io::ErrorKind::NotFound)?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.place += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl Seek for BrowserFile {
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
