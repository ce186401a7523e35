//! A program among the other files of its author, as they lie.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Source;
use super::dialect::{HEADERS, Standalone};
use super::paths::{extension, folder_of, from_folder, last_part};
use crate::problem::values::SourceLanguage;

#[derive(Clone, Debug)]
pub struct OwnFile {
    pub path: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Source(Source, Standalone),
    /// A header of C or C++.
    Header(Source),
    Other(Vec<u8>),
}

impl OwnFile {
    pub fn new(path: String, bytes: Vec<u8>) -> Self {
        let content = if let Some(language) = SourceLanguage::of_file(&path) {
            let source = Source::new(&path, language, bytes);
            let standalone = source.standalone();
            Content::Source(source, standalone)
        } else if HEADERS.contains(&&*extension(&path)) {
            Content::Header(Source::new(&path, SourceLanguage::C, bytes))
        } else {
            Content::Other(bytes)
        };
        Self { path, content }
    }

    pub fn data(path: String, bytes: Vec<u8>) -> Self {
        Self { path, content: Content::Other(bytes) }
    }

    /// The file as it was saved.
    pub fn bytes(&self) -> &[u8] {
        match &self.content {
            Content::Source(source, _) | Content::Header(source) => &source.bytes,
            Content::Other(bytes) => bytes,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.content {
            Content::Source(source, _) | Content::Header(source) => Some(source),
            Content::Other(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Project {
    pub main: Source,
    /// Where the main source lies among the files.
    pub path: String,
    pub files: Arc<[OwnFile]>,
}

impl Project {
    pub fn alone(main: Source) -> Self {
        Self { path: main.name.clone(), main, files: Arc::default() }
    }

    /// All but the main source, each with the way to it from there.
    pub fn others(&self) -> impl Iterator<Item = (String, &OwnFile)> {
        let others = self.files.iter().filter(|file| file.path != self.path);
        others.map(|file| (from_folder(folder_of(&self.path), &file.path), file))
    }

    /// The ways to the sources in its language that are no program. Of several with one name, as in
    /// two versions of the work, only the nearest is given.
    pub fn helpers(&self) -> Vec<String> {
        let distance = |way: &str| (way.matches("../").count(), way.matches('/').count());
        let mut nearest = BTreeMap::<&str, String>::new();
        for (way, file) in self.others() {
            let is_a_helper = matches!(&file.content, Content::Source(source, Standalone::No) if source.language == self.main.language);
            let name = last_part(&file.path);
            if is_a_helper && nearest.get(name).is_none_or(|known| distance(&way) < distance(known))
            {
                nearest.insert(name, way);
            }
        }
        nearest.into_values().collect()
    }

    /// The ways to the folders that hold a header, or are called `include` and lie above one.
    pub fn header_folders(&self) -> BTreeSet<String> {
        const INCLUDE: &str = "include/";
        let mut folders = BTreeSet::new();
        for (way, _) in self.others().filter(|(_, file)| matches!(file.content, Content::Header(_)))
        {
            folders.insert(folder_of(&way).into());
            folders.extend(way.find(INCLUDE).map(|start| way[..start + INCLUDE.len()].into()));
        }
        folders
    }

    /// The same project with the text of each source changed.
    pub fn rewritten(&self, change: impl Fn(&str) -> String) -> Self {
        let file = |file: &OwnFile| match file.source() {
            Some(source) => OwnFile::new(file.path.clone(), change(&source.text).into()),
            None => file.clone(),
        };
        Self {
            main: Source::new(&self.main.name, self.main.language, change(&self.main.text).into()),
            path: self.path.clone(),
            files: self.files.iter().map(file).collect(),
        }
    }

    /// The same project with another text as its main source.
    pub fn with_main(&self, text: &str) -> Self {
        Self { main: Source::new(&self.main.name, self.main.language, text.into()), ..self.clone() }
    }
}
