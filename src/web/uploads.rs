//! The files that a teacher gives the page, read a slice at a time.

use std::io::{self, Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{self, Engine};
use crate::class::download::{
    Content, Download, Item, Lister, Store, Stored, Stream, Unpacker, shown_name,
};
use crate::class::fingerprint;
use crate::class::owners::Owners;
use crate::class::owners::entry::Entry;
use crate::class::sites;
use crate::error::{Context, Result};
use crate::language::Lang;

#[wasm_bindgen]
extern "C" {
    /// The worker that grades has this function. A browser reads a file at once only in a worker.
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

#[derive(Debug, Deserialize, Tsify)]
pub struct Uploads(Vec<Upload>);

/// What one download holds.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Surveyed {
    entries: usize,
    /// Whether the last download is a fresh copy of this one.
    is_outdated: bool,
}

impl Uploads {
    pub(super) fn downloads(&self, lang: Lang) -> Result<Vec<Download>> {
        let lister = Lister { unpacker: &Unpacker::default(), lang, go_on: &|| Ok(()) };
        self.0.iter().map(|upload| upload.download(&lister)).collect()
    }
}

impl Upload {
    fn download(&self, lister: &Lister) -> Result<Download> {
        let stored = |size, file| Stored::new(BrowserFile { file, size, place: 0 }, size);
        let name = shown_name(self.name.as_bytes());
        if let (UploadKind::Zip, &[(_, size, file)]) = (self.kind, &self.files[..]) {
            return lister.zip(name, &stored(size, file)).context(|_| self.name.clone());
        }
        let item = |(path, size, file): &(String, u64, usize)| Item {
            path: shown_name(path.as_bytes()),
            content: Content::File(stored(*size, *file)),
        };
        lister.folder(name, self.files.iter().map(item).collect())
    }
}

#[wasm_bindgen]
impl Engine {
    /// Whether a site gave this name to one student's zip or folder.
    #[wasm_bindgen(js_name = isAnUpload)]
    pub fn is_an_upload(&self, name: &str) -> bool {
        sites::is_an_upload(name)
    }

    /// A download is a fresh copy of an earlier one if it has all the same entries, and either a site
    /// named them or at least half are unchanged. Another section shares only a name or two.
    pub fn survey(&self, uploads: Ts<Uploads>) -> engine::Result<Vec<Ts<Surveyed>>> {
        let downloads = self.or_js_error(uploads.to_rust()?.downloads(self.lang))?;
        let (entries, unpacker) = (Owners::find(&downloads, None).entries, Unpacker::default());
        let of = |download: usize| entries.iter().filter(move |entry| entry.download == download);
        let last = downloads.len().saturating_sub(1);
        let key = |entry: &Entry| match &entry.account {
            Some(account) => (Some(account.site), account.id.clone()),
            None => (None, entry.name.clone()),
        };
        let mut surveyed = Vec::new();
        for download in 0..downloads.len() {
            let pairs: Option<Vec<_>> = of(download)
                .map(|old| Some((old, of(last).find(|new| key(new) == key(old))?)))
                .collect();
            let is_unchanged = |(old, new): &&(&Entry, &Entry)| {
                fingerprint::of_entry(old, &unpacker) == fingerprint::of_entry(new, &unpacker)
            };
            let is_outdated =
                pairs.filter(|pairs| download < last && pairs.len() > 1).is_some_and(|pairs| {
                    pairs[0].0.account.is_some()
                        || 2 * pairs.iter().filter(is_unchanged).count() >= pairs.len()
                });
            surveyed.push(Surveyed { entries: of(download).count(), is_outdated }.into_ts()?);
        }
        Ok(surveyed)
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
