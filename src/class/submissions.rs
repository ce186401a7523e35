//! All that was handed in: the entries with their owners, fingerprints and programs.

use std::collections::HashSet;

use super::download::{Download, Unpacker};
use super::fingerprint;
use super::owners::Owners;
use super::roster::Roster;
use super::work::{self, Program};
use crate::problem::Problem;

/// No file's content is kept here, so a large class is never all in memory.
#[derive(Debug)]
pub struct Submissions {
    pub owners: Owners,
    pub has_roster: bool,
    /// There is one for each entry.
    pub works: Vec<Work>,
    pub unpacker: Unpacker,
}

#[derive(Debug)]
pub struct Work {
    pub fingerprint: String,
    pub programs: Vec<Program>,
}

/// One program of one entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProgramId {
    pub entry: usize,
    pub index: usize,
}

impl Submissions {
    pub fn read(downloads: &[Download], roster: Option<&Roster>, problem: &Problem) -> Self {
        let (owners, unpacker) = (Owners::find(downloads, roster), Unpacker::default());
        let mut works = Vec::new();
        for entry in &owners.entries {
            let loaded = work::load(entry, &unpacker, problem);
            works.push(Work {
                fingerprint: fingerprint::of_entry(entry, &unpacker),
                programs: loaded.into_iter().map(|loaded| loaded.program).collect(),
            });
        }
        Self { owners, has_roster: roster.is_some(), works, unpacker }
    }

    pub fn program(&self, id: ProgramId) -> &Program {
        &self.works[id.entry].programs[id.index]
    }

    pub fn programs_of(&self, entry: usize) -> impl Iterator<Item = ProgramId> + use<> {
        (0..self.works[entry].programs.len()).map(move |index| ProgramId { entry, index })
    }

    pub fn hashes(&self) -> HashSet<&String> {
        self.works
            .iter()
            .flat_map(|work| &work.programs)
            .flat_map(|program| &program.hash)
            .collect()
    }

    /// The fingerprints of some entries, each once and in a fixed order.
    pub fn fingerprints(&self, entries: impl IntoIterator<Item = usize>) -> Vec<String> {
        let mut all: Vec<String> =
            entries.into_iter().map(|entry| self.works[entry].fingerprint.clone()).collect();
        all.sort();
        all.dedup();
        all
    }

    /// The fingerprint that version 2 of `marks.csv` has of a student with these entries.
    pub fn fingerprint_of_version_2(&self, entries: &[usize]) -> String {
        let files = entries.iter().flat_map(|&entry| &self.owners.entries[entry].files);
        fingerprint::of_version_2(files, &self.unpacker)
    }
}
