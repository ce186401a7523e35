//! The results of programs that have been run. Losing them costs only time.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::result::ProgramResult;
use crate::error::{ErrorKind, Result};

/// The file in the folder of `--out` that holds the results.
pub const FILE_NAME: &str = "results.cache";
/// `build.rs` hashes our source, so that no result outlives the code that found it.
const RELEASE: &str = env!("EUCLID_SOURCE_HASH");

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Cache {
    /// A hash of all that bears on a result, apart from the program itself.
    conditions: String,
    /// Each result is found by the hash of its program's files.
    results: BTreeMap<String, Result<ProgramResult>>,
}

impl Cache {
    /// A cache that is damaged, or of another format, is read as an empty one.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let parts = str::from_utf8(bytes).ok().and_then(|text| text.split_once('\n'));
        let whole =
            parts.filter(|(checksum, json)| Digest::default().with(json).hex() == *checksum);
        whole.and_then(|(_, json)| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    /// Leaves out a program that was not run for a cause that may pass, such as a full disk.
    pub fn to_bytes(&self) -> Vec<u8> {
        #[derive(Debug, Serialize)]
        struct Lasting<'a> {
            conditions: &'a str,
            results: BTreeMap<&'a String, &'a Result<ProgramResult>>,
        }
        let results = self.results.iter().filter(|(_, result)| is_lasting(result)).collect();
        let mut json = serde_json::to_string(&Lasting { conditions: &self.conditions, results })
            .expect("a result can be written as JSON");
        json.insert_str(0, &format!("{}\n", Digest::default().with(&json).hex()));
        json.into()
    }

    /// Keeps the results of these programs, if they were found under the same conditions.
    pub fn narrow(&mut self, conditions: Digest, programs: &HashSet<&String>) {
        let conditions = conditions.with(RELEASE).hex();
        self.results.retain(|hash, _| self.conditions == conditions && programs.contains(hash));
        self.conditions = conditions;
    }

    pub fn get(&self, hash: &str) -> Option<&Result<ProgramResult>> {
        self.results.get(hash)
    }

    pub fn insert(&mut self, hash: String, result: Result<ProgramResult>) {
        self.results.insert(hash, result);
    }

    pub fn remove(&mut self, hash: &str) {
        self.results.remove(hash);
    }

    #[cfg(feature = "web")]
    pub fn has_passing_failures(&self) -> bool {
        !self.results.values().all(is_lasting)
    }

    /// Forgets each failure whose cause may have passed, so that its program is tried again.
    pub fn forget_passing_failures(&mut self) {
        self.results.retain(|_, result| is_lasting(result));
    }
}

fn is_lasting(result: &Result<ProgramResult>) -> bool {
    let kind = result.as_ref().err().map(|error| error.kind);
    matches!(kind, None | Some(ErrorKind::Submission | ErrorKind::BeyondTheBrowser))
}
