//! Files that are read only when asked: those that the front end holds, and those in zips.

use std::io::{self, BufReader, Cursor, Read, Seek};
use std::sync::{Arc, Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use zip::read::{ArchiveOffset, Config, OwnedZipFileEntry, ZipFileEntry};
use zip::unstable::read::ZipIterable;
use zip::{System, ZipReadOptions};

use crate::error::{Error, ErrorKind, Result, refuse_submission};
use crate::language::{Lang, messages};

/// This many inner zips stay unpacked. Students are read in the order of the download, so older
/// ones are not asked for again.
const ZIPS_KEPT: usize = 4;

pub trait Stream: Read + Seek {}

impl<T: Read + Seek> Stream for T {}

/// A file on the disk, or one that was dropped on the page.
pub trait Store: std::fmt::Debug + Send + Sync {
    fn open(&self) -> Result<Box<dyn Stream>>;
}

#[derive(Debug)]
struct InMemory(Arc<[u8]>);

impl Store for InMemory {
    fn open(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(Cursor::new(self.0.clone())))
    }
}

#[derive(Clone, Debug)]
pub struct Stored {
    pub size: u64,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Given(Arc<dyn Store>),
    Zipped(Arc<Zipped>),
}

#[derive(Debug)]
struct Zipped {
    zip: Stored,
    entry: OwnedZipFileEntry,
}

#[derive(Debug)]
pub struct Listed {
    /// The path of a folder ends in `/`.
    pub path: String,
    pub kind: ListedKind,
}

#[derive(Debug)]
pub enum ListedKind {
    File(Stored),
    Folder,
    Link,
    Unreadable(Error),
    /// A file or folder that is known to be no student's work.
    Clutter,
}

/// Reads files, and keeps the last inner zips that it unpacked.
#[derive(Debug, Default)]
pub struct Unpacker(Mutex<Vec<Unpacked>>);

#[derive(Debug)]
struct Unpacked {
    zip: Arc<Zipped>,
    bytes: Arc<[u8]>,
}

impl Stored {
    pub fn new(store: impl Store + 'static, size: u64) -> Self {
        Self { size, origin: Origin::Given(Arc::new(store)) }
    }

    pub fn in_memory(bytes: Vec<u8>) -> Self {
        let size = bytes.len() as u64;
        Self::new(InMemory(bytes.into()), size)
    }

    pub fn is_in_a_zip(&self) -> bool {
        matches!(self.origin, Origin::Zipped(_))
    }
}

impl Unpacker {
    /// The caller must first see that the file's size is within reason.
    pub fn read(&self, file: &Stored) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &file.origin {
            Origin::Given(store) => {
                store.open()?.take(file.size).read_to_end(&mut bytes)?;
            }
            Origin::Zipped(zipped) => {
                let mut zip = self.open(&zipped.zip)?;
                let entry = zipped
                    .entry
                    .as_ref()
                    .with_reader(&mut zip, ZipReadOptions::new())
                    .map_err(damaged)?;
                // An entry may hold more than it says.
                entry.take(file.size + 1).read_to_end(&mut bytes).map_err(damaged)?;
                if bytes.len() as u64 != file.size {
                    return Err(damaged(io::Error::from(io::ErrorKind::InvalidData)));
                }
            }
        }
        Ok(bytes)
    }

    fn open(&self, file: &Stored) -> Result<Box<dyn Stream>> {
        let zip = match &file.origin {
            Origin::Given(store) => return Ok(Box::new(BufReader::new(store.open()?))),
            Origin::Zipped(zip) => zip.clone(),
        };
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            kept().iter().find(|kept| Arc::ptr_eq(&kept.zip, &zip)).map(|kept| kept.bytes.clone());
        let bytes = match known {
            Some(bytes) => bytes,
            None => self.read(file)?.into(),
        };
        let mut kept = kept();
        kept.retain(|kept| !Arc::ptr_eq(&kept.zip, &zip));
        kept.insert(0, Unpacked { zip, bytes: bytes.clone() });
        kept.truncate(ZIPS_KEPT);
        Ok(Box::new(Cursor::new(bytes)))
    }

    /// Every entry of a zip, even two of one name.
    pub fn entries(&self, zip: &Stored, most: usize, lang: Lang) -> Result<Vec<Listed>> {
        // A zip that is cut short must not be taken for a whole one that is stored in it.
        let config = Config { archive_offset: ArchiveOffset::Known(0) };
        let mut directory = ZipIterable::try_new(self.open(zip)?, config).map_err(damaged)?;
        if directory.len() > most {
            return refuse_submission(|lang| lang.too_many_entries(most));
        }
        let mut entries = Vec::new();
        for entry in directory.files().map_err(damaged)? {
            let entry = entry.map_err(damaged)?;
            let name = name_of(&entry, lang)?.replace('\\', "/");
            let parts: Vec<&str> =
                name.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
            if parts.is_empty() {
                continue;
            }
            let path = parts.join("/");
            entries.push(if name.ends_with('/') {
                Listed { path: path + "/", kind: ListedKind::Folder }
            } else if entry.is_symlink() {
                Listed { path, kind: ListedKind::Link }
            } else {
                let size = entry.size();
                let origin =
                    Origin::Zipped(Arc::new(Zipped { zip: zip.clone(), entry: entry.into() }));
                Listed { path, kind: ListedKind::File(Stored { size, origin }) }
            });
        }
        Ok(entries)
    }
}

/// Windows writes a name in its own code page, and does not say which. The teacher's language does.
fn name_of(entry: &ZipFileEntry, lang: Lang) -> Result<String> {
    const UTF8_FLAG: u16 = 1 << 11;
    if entry.flags().as_u16() & UTF8_FLAG != 0 || entry.system() == System::Unix {
        return Ok(shown_name(entry.name_raw()));
    }
    let raw = entry.name_raw();
    let name = match lang {
        Lang::Ko => encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(raw),
        Lang::En => Some(entry.name().map_err(damaged)?),
    };
    Ok(shown_name(name.as_ref().map_or(raw, |name| name.as_bytes())))
}

/// A name in composed Unicode, which a Mac does not write. A byte that is not UTF-8 is shown by its number, so that
/// two such names stay different.
pub fn shown_name(bytes: &[u8]) -> String {
    let mut name = String::new();
    for chunk in bytes.utf8_chunks() {
        name.extend(chunk.valid().nfc());
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    name
}

fn damaged(why: impl std::fmt::Display) -> Error {
    Error::new(|lang| lang.cannot_unpack(&why)).of_kind(ErrorKind::Submission)
}

messages! {
    cannot_unpack(why) {
        en: "the zip is damaged or has a password ({why}); download it again, without a password",
        ko: "zip 파일이 손상되었거나 암호가 걸려 있습니다({why}). 암호 없이 다시 받아야 합니다"
    }
    too_many_entries(most) {
        en: "the zip has more than {most} files; ask for only the source files",
        ko: "zip의 항목이 한도인 {most}개를 넘습니다. 소스 파일만 다시 받으세요"
    }
}
