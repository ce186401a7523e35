//! A folder or a zip as one flat list of paths. A zip in it counts as a folder.

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR_STR, Path};

use serde::{Deserialize, Serialize};

pub use super::archive::{Listed, ListedKind, Store, Stored, Stream, shown_name};
use super::clutter::Environments;
use super::files::{FileRef, Files};
use crate::error::{Context, Error, ErrorKind, Result, quoted, refuse, refuse_submission};
use crate::language::{Lang, messages};
use crate::source::paths::extension;

pub const MARKS_FILE: &str = "marks.csv";
pub const CLASS_PAGE: &str = "index.html";

const CLASS_ENTRIES: usize = 1_000_000;
/// The most entries in a zip within the download, counting the zips in it. A project with its
/// `node_modules` has some tens of thousands.
const INNER_ENTRIES: usize = 100_000;
const INNER_BYTES: u64 = 256 << 20;
const INNER_NESTING: usize = 4;

const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "alz", "egg", "tar", "gz", "tgz"];

/// This type and those in it are part of the class file's format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Download {
    /// The path that the teacher named.
    pub shown: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    /// The path from the top of the download. A folder's path ends in `/`.
    pub path: String,
    pub content: Content,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Content {
    File(FileRef),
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

fn submission_error(say: impl Fn(Lang) -> String) -> Error {
    Error::new(say).of_kind(ErrorKind::Submission)
}

pub struct Lister<'a> {
    /// Each listed file is added to these.
    pub files: &'a mut Files,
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
    pub fn zip(&mut self, shown: String, zip: &Stored) -> Result<Download> {
        let entries = self
            .files
            .unpacker
            .entries(zip, CLASS_ENTRIES, self.lang)
            .context(|_| quoted(&shown))?;
        self.folder(shown, entries)
    }

    pub fn folder(&mut self, shown: String, entries: Vec<Listed>) -> Result<Download> {
        if is_an_output(&entries) {
            return refuse(|lang| lang.is_an_output(quoted(&shown)));
        }
        let mut items = Vec::new();
        for entry in without_clutter(entries) {
            let mut budget = Budget { bytes: INNER_BYTES, entries: INNER_ENTRIES };
            self.add(entry, 0, &mut budget, &mut items)?;
        }
        Ok(Download { shown, items })
    }

    fn add(
        &mut self,
        Listed { path, kind }: Listed,
        nesting: usize,
        budget: &mut Budget,
        items: &mut Vec<Item>,
    ) -> Result {
        (self.go_on)()?;
        let content = match kind {
            ListedKind::File(zip) if is_a_zip(&path) => match self.inside(&zip, nesting, budget) {
                Ok(inside) => {
                    items.push(Item { path: format!("{path}/"), content: Content::Folder });
                    for mut entry in inside {
                        entry.path = format!("{path}/{}", entry.path);
                        self.add(entry, nesting + 1, budget, items)?;
                    }
                    return Ok(());
                }
                Err(error) => Content::Unreadable(error),
            },
            ListedKind::File(_) if OTHER_ARCHIVES.contains(&&*extension(&path)) => {
                Content::Unreadable(submission_error(Lang::is_another_archive))
            }
            ListedKind::File(file) => {
                self.files.insert(file).map_or_else(Content::Unreadable, Content::File)
            }
            ListedKind::Link => Content::Unreadable(submission_error(Lang::is_a_link)),
            ListedKind::Unreadable(error) => Content::Unreadable(error),
            ListedKind::Folder => Content::Folder,
            ListedKind::Clutter => Content::Clutter,
        };
        items.push(Item { path, content });
        Ok(())
    }

    fn inside(&self, zip: &Stored, nesting: usize, budget: &mut Budget) -> Result<Vec<Listed>> {
        if nesting == INNER_NESTING {
            return refuse_submission(|lang| lang.nested_too_deep(INNER_NESTING));
        }
        // A zip in a zip is unpacked in memory.
        if zip.is_in_a_zip() {
            let left = budget.bytes.checked_sub(zip.size);
            budget.bytes =
                left.ok_or(submission_error(|lang| lang.zip_too_large(INNER_BYTES >> 20)))?;
        }
        let entries = self.files.unpacker.entries(zip, INNER_ENTRIES, self.lang)?;
        let left = budget.entries.checked_sub(entries.len());
        budget.entries =
            left.ok_or(submission_error(|lang| lang.too_many_entries(INNER_ENTRIES)))?;
        Ok(without_clutter(entries))
    }
}

/// Whether a folder is the output of a graded class. `has` tells whether it holds a file.
pub fn is_an_output_folder(has: impl Fn(&str) -> bool) -> bool {
    has(MARKS_FILE) && has(CLASS_PAGE)
}

/// Whether these are the results of a graded class, or its `feedback.zip`.
fn is_an_output(entries: &[Listed]) -> bool {
    let has = |path: &str| entries.iter().any(|entry| entry.path == path);
    let is_feedback =
        |entry: &Listed| entry.path.ends_with("_assignsubmission_file_/feedback.html");
    is_an_output_folder(has) || (!entries.is_empty() && entries.iter().all(is_feedback))
}

/// Sorts the entries by path, and leaves one entry for each folder of clutter.
fn without_clutter(entries: Vec<Listed>) -> Vec<Listed> {
    let environments = Environments::among(entries.iter().map(|entry| &*entry.path));
    let (mut kept, mut clutter) = (Vec::new(), HashSet::new());
    for entry in entries {
        match environments.clutter_in(&entry.path) {
            Some(path) => {
                clutter.insert(path.to_owned());
            }
            None => kept.push(entry),
        }
    }
    kept.extend(clutter.into_iter().map(|path| Listed { path, kind: ListedKind::Clutter }));
    kept.sort_by(|one, other| one.path.cmp(&other.path));
    kept
}

messages! {
    is_an_output(name) {
        en: "{name} holds the results of a graded class, not submissions",
        ko: "{name}: 제출물이 아니라 채점 결과가 들어 있습니다"
    }
    zip_too_large(mib) {
        en: "a zip inside a zip may be at most {mib} MiB; unpack it first",
        ko: "zip 안의 zip이 한도인 {mib} MiB를 넘습니다. 먼저 압축을 풀어 주세요"
    }
    nested_too_deep(most) {
        en: "zips may be nested at most {most} deep; ask for only the source files",
        ko: "zip 안의 zip이 한도인 {most}겹을 넘습니다. 소스 파일만 다시 받으세요"
    }
    is_a_link() {
        en: "it is a symbolic link, which is not followed; ask for the file itself",
        ko: "다른 곳을 가리키는 링크는 열지 않습니다. 파일 자체를 다시 받으세요"
    }
    is_another_archive() {
        en: "only zip archives can be opened; unpack it first, or ask for a zip",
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
        download("", zip, lang, &mut Default::default())
            .unwrap()
            .items
            .into_iter()
            .map(|item| item.path)
            .collect()
    }

    #[test]
    fn two_entries_of_one_name_are_both_kept() {
        let zip = replaced(zipped(&["kim.py", "kam.py"]), b"kam.py", b"kim.py");
        let download = download("", zip, Lang::En, &mut Default::default()).unwrap();
        let entry = crate::class::owners::find(&[&download], None).entries.remove(0).entry;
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
            assert!(
                download("", whole[..length].to_vec(), Lang::En, &mut Default::default()).is_err(),
                "{length}"
            );
        }
    }
}
