//! Groups the paths of downloads into entries, and finds what their names say about each owner.

pub mod entry;
mod folders;
pub mod grouping;
mod listed;
pub mod mentions;
mod paths;
mod unlisted;

use super::download::Download;
use super::roster::Roster;
use grouping::Grouping;

/// The entries come in the order of the downloads.
pub fn find(downloads: &[&Download], roster: Option<&Roster>) -> Grouping {
    let mut grouping = Grouping::new(downloads, roster);
    match roster {
        Some(roster) => listed::find_owners(&mut grouping.entries, roster),
        None => unlisted::find_second_uploads(&mut grouping.entries),
    }
    grouping
}

#[cfg(test)]
mod tests;
