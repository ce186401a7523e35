//! Hashes the source, so that `grade` can tell a result of this release from that of another.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    if env::var_os("CARGO_FEATURE_FRONT_END").is_some() {
        hash(Path::new("src"), &mut hasher)?;
    }
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=EUCLID_SOURCE_HASH={:016x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        hasher.write(&fs::read(path)?);
        return Ok(());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path)? {
        paths.push(entry?.path());
    }
    paths.sort();
    paths.iter().try_for_each(|path| hash(path, hasher))
}
