//! A folder or a zip as one flat list of paths. A zip in it counts as a folder.

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR_STR, Path};

pub use super::archive::{Listed, ListedKind, Store, Stored, Stream, Unpacker, shown_name};
use super::clutter::Environments;
use crate::error::{Error, ErrorKind, Result, refuse_submission};
use crate::language::{Lang, messages};
use crate::source::paths::extension;

const CLASS_ENTRIES: usize = 1_000_000;
/// The most entries in a zip within the download, counting the zips in it. A project with its
/// `node_modules` has some tens of thousands.
const INNER_ENTRIES: usize = 100_000;
const INNER_BYTES: u64 = 256 << 20;
const INNER_NESTING: usize = 4;

const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "alz", "egg", "tar", "gz", "tgz"];

#[derive(Debug)]
pub struct Download {
    /// The path that the teacher named.
    pub shown: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    /// The path from the top of the download. A folder's path ends in `/`.
    pub path: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    File(Stored),
    Unreadable(Error),
    /// A folder is listed too, since an empty one may be all that a student handed in.
    Folder,
    /// A file, or a folder with all that it holds.
    Clutter,
}

impl Item {
    pub fn is_work(&self) -> bool {
        matches!(self.content, Content::File(_) | Content::Unreadable(_))
    }
}

impl From<Listed> for Item {
    fn from(Listed { path, kind }: Listed) -> Self {
        let content = match kind {
            ListedKind::File(file) => Content::File(file),
            ListedKind::Folder => Content::Folder,
            ListedKind::Link => Content::Unreadable(theirs(Lang::is_a_link)),
        };
        Self { path, content }
    }
}

impl Download {
    /// A path in it, as the teacher would find it.
    pub fn find(&self, path: &str) -> String {
        Path::new(&self.shown)
            .join(path.trim_end_matches('/').replace('/', MAIN_SEPARATOR_STR))
            .to_string_lossy()
            .into()
    }
}

pub fn is_a_zip(path: &str) -> bool {
    extension(path) == "zip"
}

fn theirs(say: impl Fn(Lang) -> String) -> Error {
    Error::new(say).of_kind(ErrorKind::Submission)
}

pub struct Lister<'a> {
    pub unpacker: &'a Unpacker,
    /// The language decides how the names in a zip from Windows are read.
    pub lang: Lang,
    /// Fails when the teacher wants to stop.
    pub go_on: &'a dyn Fn() -> Result,
}

/// What one zip in the download may still use.
#[derive(Debug)]
struct Budget {
    bytes: u64,
    entries: usize,
}

impl Lister<'_> {
    pub fn zip(&self, shown: String, zip: &Stored) -> Result<Download> {
        let entries = self.unpacker.entries(zip, CLASS_ENTRIES, self.lang)?;
        self.folder(shown, entries.into_iter().map(Item::from).collect())
    }

    pub fn folder(&self, shown: String, items: Vec<Item>) -> Result<Download> {
        let mut flat = Vec::new();
        for item in without_clutter(items) {
            self.add(
                item,
                0,
                &mut Budget { bytes: INNER_BYTES, entries: INNER_ENTRIES },
                &mut flat,
            )?;
        }
        Ok(Download { shown, items: flat })
    }

    fn add(
        &self,
        mut item: Item,
        nesting: usize,
        budget: &mut Budget,
        flat: &mut Vec<Item>,
    ) -> Result {
        (self.go_on)()?;
        match &item.content {
            Content::File(zip) if is_a_zip(&item.path) => match self.inside(zip, nesting, budget) {
                Ok(inside) => {
                    flat.push(Item { path: format!("{}/", item.path), content: Content::Folder });
                    for Item { path, content } in inside {
                        self.add(
                            Item { path: format!("{}/{path}", item.path), content },
                            nesting + 1,
                            budget,
                            flat,
                        )?;
                    }
                    return Ok(());
                }
                Err(error) => item.content = Content::Unreadable(error),
            },
            Content::File(_) if OTHER_ARCHIVES.contains(&&*extension(&item.path)) => {
                item.content = Content::Unreadable(theirs(Lang::is_another_archive));
            }
            _ => {}
        }
        flat.push(item);
        Ok(())
    }

    fn inside(&self, zip: &Stored, nesting: usize, budget: &mut Budget) -> Result<Vec<Item>> {
        if nesting == INNER_NESTING {
            return refuse_submission(|lang| lang.nested_too_deep(INNER_NESTING));
        }
        // A zip in a zip is unpacked in memory.
        if zip.place().is_none() {
            let left = budget.bytes.checked_sub(zip.size);
            budget.bytes = left.ok_or(theirs(|lang| lang.zip_too_large(INNER_BYTES >> 20)))?;
        }
        let entries = self.unpacker.entries(zip, INNER_ENTRIES, self.lang)?;
        let left = budget.entries.checked_sub(entries.len());
        budget.entries = left.ok_or(theirs(|lang| lang.too_many_entries(INNER_ENTRIES)))?;
        Ok(without_clutter(entries.into_iter().map(Item::from).collect()))
    }
}

/// Sorts the items by path, and leaves one item for each folder of clutter.
fn without_clutter(items: Vec<Item>) -> Vec<Item> {
    let environments = Environments::among(items.iter().map(|item| &*item.path));
    let (mut kept, mut heaps) = (Vec::new(), HashSet::new());
    for item in items {
        match environments.clutter_in(&item.path) {
            Some(heap) => {
                heaps.insert(heap.to_owned());
            }
            None => kept.push(item),
        }
    }
    kept.extend(heaps.into_iter().map(|path| Item { path, content: Content::Clutter }));
    kept.sort_by(|one, other| one.path.cmp(&other.path));
    kept
}

messages! {
    zip_too_large(mib) {
        en: "it is past the limit of {mib} MiB for a zip in a zip; unpack it first",
        ko: "zip 안의 zip이 한도인 {mib} MiB를 넘습니다. 먼저 압축을 풀어 주세요"
    }
    nested_too_deep(most) {
        en: "it is past the limit of {most} zips inside each other; ask for the sources alone",
        ko: "zip 안의 zip이 한도인 {most}겹을 넘습니다. 소스 파일만 다시 받으세요"
    }
    is_a_link() {
        en: "it is a link, and no link is followed; ask for the file itself",
        ko: "다른 곳을 가리키는 링크는 열지 않습니다. 파일 자체를 다시 받으세요"
    }
    is_another_archive() {
        en: "only a zip can be opened; unpack it first, or ask for a zip",
        ko: "압축 파일은 zip만 열 수 있습니다. 먼저 압축을 풀거나 zip으로 다시 받으세요"
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use crate::class::testing::{download, zipped};
    use crate::language::Lang;

    fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
        while let Some(place) = memchr::memmem::find(&bytes, old) {
            bytes[place..place + new.len()].copy_from_slice(new);
        }
        bytes
    }

    fn paths(zip: Vec<u8>, lang: Lang) -> Vec<String> {
        download("", zip, lang).unwrap().items.into_iter().map(|item| item.path).collect()
    }

    #[test]
    fn two_entries_of_one_name_are_both_kept() {
        let zip = replaced(zipped(&["kim.py", "kam.py"]), b"kam.py", b"kim.py");
        let downloads = [download("", zip, Lang::En).unwrap()];
        let entry = crate::class::owners::Owners::find(&downloads, None).entries.remove(0);
        assert_eq!(
            Vec::from_iter(entry.files.iter().map(|file| &*file.path)),
            ["(2)/kim.py", "kim.py"]
        );
        assert_eq!(entry.repeated_name.as_deref(), Some("kim.py"));
    }

    #[test]
    fn names_from_windows_are_read_in_the_teachers_code_page_or_else_stay_different() {
        let name = |raw: &[u8], made_on: u8, lang| {
            let mut zip = replaced(zipped(&["XXXX"]), b"XXXX", raw);
            let system = memchr::memmem::find(&zip, b"PK\x01\x02").unwrap() + 5;
            zip[system] = made_on;
            paths(zip, lang).remove(0)
        };
        let korean = b"\xb1\xd4\xc4\xa2";
        assert_eq!(
            [name(korean, 0, Lang::Ko), name(korean, 0, Lang::En), name(korean, 3, Lang::Ko)],
            ["규칙", "▒╘─ó", "%B1%D4Ģ"]
        );
        assert_eq!(
            [name(b"ab\xff\xfe", 0, Lang::Ko), name(b"ab\xff\xff", 0, Lang::Ko)],
            ["ab%FF%FE", "ab%FF%FF"]
        );
    }

    #[test]
    fn a_zip_that_is_cut_short_is_not_taken_for_one_inside_it() {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        zip.start_file("kim.zip", stored).unwrap();
        zip.write_all(&zipped(&["a.py", "b.py"])).unwrap();
        let whole = zip.finish().unwrap().into_inner();
        for length in 0..whole.len() {
            assert!(download("", whole[..length].to_vec(), Lang::En).is_err(), "{length}");
        }
    }
}
