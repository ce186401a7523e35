//! A class in its folder: the class file, the teacher's tables, and the outputs.
//!
//! The class file is only ever replaced whole. It is saved before programs run, and each result is
//! appended to a journal, so a killed command loses only the runs that had not finished.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use super::disk::stored;
use super::inputs::read_table;
use crate::class::class_file::{self, Contents, Saved};
use crate::class::files::Files;
use crate::class::grading::Class;
use crate::class::output::{CLASS_PAGE, GRADEBOOK, MARKS_FILE, is_an_output};
use crate::class::table::read::TableFile;
use crate::cli::setting::path_word;
use crate::error::{Context, Error, Result, quoted, refuse};
use crate::language::messages;
use crate::system::folder::{Draft, LockedFolder, entries_of};

const WORKBOOK: &str = "marks.xlsx";
const JOURNAL: &str = ".euclid-results";

#[derive(Debug)]
pub struct ClassFolder<'a> {
    folder: LockedFolder<'a>,
    class_file: PathBuf,
    /// `marks.csv` as it was when its edits were read.
    marks_read: Option<Vec<u8>>,
}

/// The class file of a folder: `class.euclid`, or else its only file with that extension.
pub fn class_file_in(folder: &Path) -> Option<PathBuf> {
    let usual = folder.join(class_file::FILE_NAME);
    if usual.is_file() {
        return Some(usual);
    }
    let mut others = entries_of(&folder.join(".")).ok()?;
    others.retain(|path| path.extension().is_some_and(|it| it == class_file::EXTENSION));
    let name = others.pop().filter(|_| others.is_empty())?;
    Some(folder.join(name.file_name()?))
}

/// The tables in a class's folder that the teacher may have edited.
pub fn tables_in(folder: &Path) -> Vec<PathBuf> {
    let entries = entries_of(&folder.join(".")).unwrap_or_default();
    let is_a_table =
        |name: &&OsStr| [MARKS_FILE, WORKBOOK].iter().any(|it| name.eq_ignore_ascii_case(it));
    let names = entries.iter().filter_map(|path| path.file_name()).filter(is_a_table);
    let mut tables: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
    tables.sort();
    tables
}

pub fn read_class(class_file: &Path) -> Result<Class> {
    let mut files = Files::default();
    let read = class_file::read(&stored(class_file)?, &mut files).and_then(
        |Saved { record, mut results }| {
            results.read_lines(&fs::read(class_file.with_file_name(JOURNAL)).unwrap_or_default());
            Class::from_record(record, files, results)
        },
    );
    read.context(|_| quoted(class_file))
}

impl<'a> ClassFolder<'a> {
    pub fn create(path: &'a Path) -> Result<Self> {
        if class_file_in(path).is_some() {
            return refuse(|lang| lang.folder_has_a_class(quoted(path), path_word(path)));
        }
        let class_file = path.join(class_file::FILE_NAME);
        Ok(Self { folder: LockedFolder::claim(path)?, class_file, marks_read: None })
    }

    /// Also returns the class, and the tables that may hold edits.
    pub fn open(path: &'a Path) -> Result<(Self, Class, Vec<TableFile>)> {
        let Some(class_file) = class_file_in(path) else { return Err(why_no_class(path)) };
        let folder = LockedFolder::lock(path)?;
        let class = read_class(&class_file)?;
        // A class file from the page may lie among the teacher's downloads, beside another index.html.
        let is_foreign = |name: &&str| {
            path.join(name).exists() && !class.record.outputs.iter().any(|it| it == name)
        };
        if !class_file.ends_with(class_file::FILE_NAME)
            && [CLASS_PAGE, GRADEBOOK].iter().any(is_foreign)
        {
            return refuse(|lang| lang.needs_its_own_folder(quoted(&class_file)));
        }
        // This is read first, so that a table which is saved in between is not overwritten.
        let marks_read = fs::read(path.join(MARKS_FILE)).ok();
        let tables = tables_in(path).iter().map(|it| read_table(it)).collect::<Result<_>>()?;
        Ok((Self { folder, class_file, marks_read }, class, tables))
    }

    pub fn path(&self) -> &'a Path {
        self.folder.path
    }

    /// The command that applies the teacher's next edits.
    pub fn next_command(&self) -> String {
        format!("euclid regrade {}", path_word(self.path()))
    }

    /// Saves the class before its programs run, and returns the journal for their results.
    pub fn begin(&self, class: &mut Class) -> Result<File> {
        let cannot_write = |lang: crate::language::Lang| lang.cannot_write(quoted(self.path()));
        let draft = self.folder.draft().context(cannot_write)?;
        self.draft_class(class, &draft).context(cannot_write)?;
        self.publish_class(class, &draft)?;
        File::create(self.path().join(JOURNAL)).context(cannot_write)
    }

    /// Saves the class and rewrites its outputs. Returns a note if `marks.csv` had to be left alone.
    pub fn finish(&self, class: &mut Class) -> Result<Option<Error>> {
        let cannot_write = |lang: crate::language::Lang| lang.cannot_write(quoted(self.path()));
        let (draft, earlier) =
            (self.folder.draft().context(cannot_write)?, class.record.outputs.clone());
        class
            .write_outputs(Some(&self.next_command()), |name, bytes| draft.write(name, bytes))
            .and_then(|()| self.draft_class(class, &draft))
            .context(cannot_write)?;
        let current = std::collections::HashSet::<&String>::from_iter(&class.record.outputs);
        for outdated in earlier.iter().filter(|name| is_an_output(name) && !current.contains(name))
        {
            let path = self.path().join(outdated);
            if path.exists() {
                fs::remove_file(&path).context(|lang| lang.cannot_write(quoted(&path)))?;
            }
        }
        self.publish_class(class, &draft)?;
        // The class file now has these results.
        let _ = fs::remove_file(self.path().join(JOURNAL));
        for name in class.record.outputs.iter().filter(|name| *name != MARKS_FILE) {
            draft.publish(name)?;
        }
        let marks = self.path().join(MARKS_FILE);
        if fs::read(&marks).is_ok_and(|now| Some(now) != self.marks_read) {
            return Ok(Some(Error::new(|lang| {
                lang.table_was_saved(quoted(&marks), self.next_command())
            })));
        }
        draft.publish(MARKS_FILE).map(|()| None)
    }

    fn class_file_name(&self) -> String {
        self.class_file.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn draft_class(&self, class: &mut Class, draft: &Draft) -> Result {
        let file = draft.create(&self.class_file_name())?;
        class.mark_as_saved();
        class.write(BufWriter::new(&file), Contents::Whole)?;
        Ok(file.sync_all()?)
    }

    /// From here on, the class reads its files from the new class file.
    fn publish_class(&self, class: &mut Class, draft: &Draft) -> Result {
        draft.publish(self.class_file_name())?;
        class.files = Files::default();
        class_file::index(&stored(&self.class_file)?, &mut class.files).map(drop)
    }
}

fn why_no_class(path: &Path) -> Error {
    let marks = path.join(MARKS_FILE);
    Error::new(|lang| {
        if path.is_file() && path.extension().is_some_and(|it| it == class_file::EXTENSION) {
            lang.needs_its_own_folder(quoted(path))
        } else if marks.is_file() {
            lang.folder_of_an_earlier_release(quoted(path), path_word(&marks))
        } else {
            lang.no_class_file(quoted(path))
        }
    })
}

messages! {
    folder_has_a_class(path, word) {
        en: "{path} is not empty: it already has a class. To update that class, run `euclid regrade {word}`",
        ko: "{path}: 이미 학급이 들어 있는 폴더입니다. 그 학급을 고치려면 `euclid regrade {word}` 명령을 쓰세요"
    }
    no_class_file(path) {
        en: "{path} is not a folder with a class.euclid; pass the folder that `euclid grade --out` wrote",
        ko: "{path}: class.euclid가 든 폴더가 아닙니다. `euclid grade --out`으로 만든 폴더를 지정하세요"
    }
    needs_its_own_folder(path) {
        en: "regrade writes its outputs beside {path}; move that file to a new folder, and pass the folder",
        ko: "regrade는 {path} 파일 옆에 결과를 씁니다. 이 파일을 새 폴더로 옮기고 그 폴더를 지정하세요"
    }
    folder_of_an_earlier_release(path, marks) {
        en: "{path} has no class file, so an earlier release may have written it. Import it once: run your original `euclid grade` command with `--decisions {marks} --out NEW`, and then use `euclid regrade NEW`",
        ko: "{path}: 학급 파일이 없습니다. 이전 버전에서 만든 폴더라면 원래의 `euclid grade` 명령에 `--decisions {marks} --out NEW`를 붙여 한 번 가져온 뒤 `euclid regrade NEW`를 쓰세요"
    }
    table_was_saved(path, command) {
        en: "{path} was saved while this command ran, so it was left as it is; run `{command}` to apply its edits",
        ko: "명령을 실행하는 동안 {path} 파일이 저장되어 그대로 두었습니다. 고친 내용을 반영하려면 `{command}` 명령을 실행하세요"
    }
}
