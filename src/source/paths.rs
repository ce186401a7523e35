//! Paths within a student's work, which have `/` between their parts on every system.

pub fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The folder of a path with its last `/`, or else an empty text.
pub fn folder_of(path: &str) -> &str {
    &path[..path.len() - last_part(path).len()]
}

/// The last part, without its extension.
pub fn stem(path: &str) -> &str {
    let name = last_part(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The extension of a path, in small letters.
pub fn extension(path: &str) -> String {
    last_part(path).rsplit_once('.').unwrap_or_default().1.to_lowercase()
}

/// The way from a folder to a path.
pub fn from_folder(folder: &str, path: &str) -> String {
    let folders: Vec<&str> = folder.split_terminator('/').collect();
    let parts: Vec<&str> = path.split('/').collect();
    let above = &parts[..parts.len() - 1];
    let shared = folders.iter().zip(above).take_while(|(ours, theirs)| ours == theirs).count();
    "../".repeat(folders.len() - shared) + &parts[shared..].join("/")
}
