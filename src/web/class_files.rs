//! Creates a class in the page, or opens one from its class file and its autosave.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::classroom::Classroom;
use super::engine::{Engine, Result};
use super::uploads::Upload;
use crate::class::class_file::{self, Saved};
use crate::class::download::{Listed, ListedKind, Stored};
use crate::class::files::Files;
use crate::class::grading::Class;
use crate::class::record::ProblemSetting;
use crate::problem::pairs::ProblemKeys;
use crate::source::paths::extension;

/// The page's own download has a page for each student, and few other files.
const MOST_ENTRIES: usize = 200_000;
const MOST_CLASS_FILE_BYTES: u64 = 1 << 30;

/// What tells which class a copy is of, and which other copies it descends from.
#[derive(Debug, Serialize, Tsify)]
pub struct CopyShown {
    secret: String,
    lineage: Vec<u32>,
}

#[wasm_bindgen]
impl Engine {
    /// `edition` changes whenever the page's way of running programs does.
    #[wasm_bindgen(js_name = newClass)]
    pub fn new_class(
        &self,
        secret: String,
        keys: Ts<ProblemKeys>,
        edition: &str,
    ) -> Result<Classroom> {
        let problem =
            ProblemSetting { keys: ProblemKeys::all(&self.problem_of(&keys)?.keys), tests: None };
        let class = self.or_js_error(Class::new(secret, self.lang, problem, Files::default()))?;
        Ok(Classroom::new(class, edition))
    }

    /// The class is that of `newest`. Another copy of it may supply files and results.
    #[wasm_bindgen(js_name = openClass)]
    pub fn open_class(
        &self,
        newest: Vec<u8>,
        other: Option<Vec<u8>>,
        edition: &str,
    ) -> Result<Classroom> {
        let mut files = Files::default();
        let mut read =
            |bytes| self.or_js_error(class_file::read(&Stored::in_memory(bytes), &mut files));
        let other = other.map(&mut read).transpose()?;
        let Saved { mut record, mut results } = read(newest)?;
        results.add_missing(other.map(|other| other.results).unwrap_or_default());
        record.lang = self.lang;
        Ok(Classroom::new(self.or_js_error(Class::from_record(record, files, results))?, edition))
    }

    #[wasm_bindgen(js_name = describeCopy)]
    pub fn describe_copy(&self, class_file: Vec<u8>) -> Result<Ts<CopyShown>> {
        let saved = class_file::read(&Stored::in_memory(class_file), &mut Files::default());
        let record = self.or_js_error(saved)?.record;
        Ok(CopyShown { secret: record.secret, lineage: record.lineage }.into_ts()?)
    }

    /// The class file at the top of a zip, if the zip is the page's own download.
    #[wasm_bindgen(js_name = classFileIn)]
    pub fn class_file_in(&self, upload: Ts<Upload>) -> Result<Option<Vec<u8>>> {
        let (unpacker, zip) = (Files::default().unpacker, upload.to_rust()?.as_zip());
        let entries = zip.and_then(|zip| unpacker.entries(&zip, MOST_ENTRIES, self.lang).ok());
        for Listed { path, kind } in entries.unwrap_or_default() {
            if let ListedKind::File(file) = kind
                && extension(&path) == class_file::EXTENSION
                && !path.contains('/')
                && file.size <= MOST_CLASS_FILE_BYTES
            {
                return Ok(Some(self.or_js_error(unpacker.read(&file))?));
            }
        }
        Ok(None)
    }
}
