//! Our tests as files.

use clap::ValueEnum;

use crate::check::cases::test_set::{TestFile, TestGroup};
use crate::error::Result;
use crate::judge::format::Format;

/// Takes each file of a package, with its path.
pub type Writer<'a> = &'a mut dyn FnMut(&str, &[u8]) -> Result;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum FolderLayout {
    Kattis,
    Oj,
}

pub fn write(tests: &[TestFile], format: &Format, layout: FolderLayout, writer: Writer) -> Result {
    for (number, test) in tests.iter().enumerate() {
        let (folder, answer_extension) = match (layout, test.group) {
            (FolderLayout::Kattis, TestGroup::Sample) => ("sample/", "ans"),
            (FolderLayout::Kattis, TestGroup::Secret(_)) => ("secret/", "ans"),
            (FolderLayout::Oj, _) => ("", "out"),
        };
        write_one(folder, number, test, answer_extension, format, writer)?;
    }
    Ok(())
}

/// Files run in the order of their names, so the number is padded.
pub fn write_one(
    folder: &str,
    number: usize,
    test: &TestFile,
    answer_extension: &str,
    format: &Format,
    writer: Writer,
) -> Result {
    let stem = match test.group {
        TestGroup::Sample => format!("{folder}{number:03}-sample"),
        TestGroup::Secret(family) => format!("{folder}{number:03}-{family}"),
    };
    writer(&format!("{stem}.in"), format.input(&test.cases).as_bytes())?;
    writer(&format!("{stem}.{answer_extension}"), format.answers(&test.cases).as_bytes())
}
