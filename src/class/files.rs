//! The files of a class, found by their content. A file is read only when it is needed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::archive::{Stored, Unpacker};
use super::digest::Digest;
use crate::error::{Error, Result, refuse};
use crate::language::{Lang, messages};
use crate::source::MAX_SOURCE_BYTES;

/// Names a file by its content. This type is part of the class file's format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileRef {
    pub size: u64,
    pub digest: String,
}

#[derive(Debug, Default)]
pub struct Files {
    by_digest: HashMap<String, Stored>,
    pub unpacker: Unpacker,
}

impl FileRef {
    pub fn new(size: u64, bytes: &[u8]) -> Self {
        Self { size, digest: Digest::default().with(size.to_le_bytes()).with(bytes).hex() }
    }
}

impl Files {
    /// A submitted file that is too large to be a source is never read, and is known by its size alone.
    pub fn insert(&mut self, stored: Stored) -> Result<FileRef> {
        if stored.size > MAX_SOURCE_BYTES {
            return Ok(FileRef::new(stored.size, &[]));
        }
        let file = FileRef::new(stored.size, &self.unpacker.read(&stored)?);
        self.by_digest.entry(file.digest.clone()).or_insert(stored);
        Ok(file)
    }

    pub fn insert_bytes(&mut self, bytes: Vec<u8>) -> FileRef {
        let file = FileRef::new(bytes.len() as u64, &bytes);
        self.set_source(file.digest.clone(), Stored::in_memory(bytes));
        file
    }

    /// Records where the file with this digest can be read.
    pub fn set_source(&mut self, digest: String, stored: Stored) {
        self.by_digest.insert(digest, stored);
    }

    pub fn contains(&self, file: &FileRef) -> bool {
        self.by_digest.contains_key(&file.digest)
    }

    /// Fails if the file has changed since it was added, so what runs is always what is shown.
    pub fn read(&self, file: &FileRef) -> Result<Vec<u8>> {
        let stored =
            self.by_digest.get(&file.digest).ok_or_else(|| Error::new(Lang::file_not_saved))?;
        let bytes = self.unpacker.read(stored)?;
        if FileRef::new(file.size, &bytes) != *file {
            return refuse(Lang::file_has_changed);
        }
        Ok(bytes)
    }
}

messages! {
    file_not_saved() { en: "the class file has no copy of this file; add the submission again", ko: "학급 파일에 이 파일의 사본이 없습니다. 제출물을 다시 추가하세요" }
    file_has_changed() { en: "a file changed while it was being read; try again", ko: "읽는 동안 파일이 바뀌었습니다. 다시 시도하세요" }
}
