//! The column `record`: what we must remember of a row, as words joined by `/`.
//!
//! `p…` is the fingerprint of the problem, `s40` our score, and `c…` has a checksum of each cell that
//! only we fill in. The other words give the kind of row, and why its decision is open again.

use crate::class::decision::{Decision, RowKind};
use crate::class::doubt::Change;
use crate::class::names::letters;
use crate::class::table::cells::cell;
use crate::problem::points::Points;

const KINDS: [(RowKind, &str); 2] = [(RowKind::SharedWork, "joint"), (RowKind::Entry, "entry")];
const CHANGES: [(Change, &str); 2] = [(Change::Work, "new-work"), (Change::Problem, "new-problem")];
const CHECKSUM_DIGITS: usize = 4;

/// `ours` are the cells that only we fill in.
pub fn write(decision: &Decision, ours: &[String]) -> String {
    let mut words =
        vec![format!("c{}", ours.iter().map(|text| checksum(text)).collect::<String>())];
    words.extend(decision.basis.problem.clone());
    words.extend(decision.basis.our_score.map(|score| format!("s{score}")));
    words.extend(
        KINDS
            .iter()
            .filter(|(kind, _)| *kind == decision.about.kind)
            .map(|(_, word)| word.to_string()),
    );
    words.extend(
        CHANGES
            .iter()
            .filter(|(change, _)| Some(*change) == decision.reopened)
            .map(|(_, word)| word.to_string()),
    );
    words.join("/")
}

/// Puts what the record says into the decision, and gives the checksums. It fails on any other text.
pub fn read(text: &str, decision: &mut Decision) -> Option<Vec<String>> {
    let text = text.to_lowercase();
    let mut words = text.split('/');
    let sums = words
        .next()?
        .strip_prefix('c')
        .filter(|sums| sums.chars().all(|c| c.is_ascii_hexdigit()))?;
    decision.basis.our_score = None;
    for word in words {
        if let Some((kind, _)) = KINDS.iter().find(|(_, name)| *name == word) {
            decision.about.kind = *kind;
        } else if let Some((change, _)) = CHANGES.iter().find(|(_, name)| *name == word) {
            decision.reopened = Some(*change);
        } else if word.starts_with('p') {
            decision.basis.problem = Some(word.into());
        } else {
            decision.basis.our_score = Some(Points::read(word.strip_prefix('s')?)?);
        }
    }
    Some(
        sums.as_bytes()
            .chunks(CHECKSUM_DIGITS)
            .map(|sum| String::from_utf8_lossy(sum).into())
            .collect(),
    )
}

/// A spreadsheet may write a number otherwise, or change spaces and quotes. Neither changes the checksum.
pub fn checksum(text: &str) -> String {
    let plain = if Points::read(text).is_some() { cell(Points::read(text)) } else { letters(text) };
    format!("{:08x}", crc32fast::hash(plain.as_bytes()))[..CHECKSUM_DIGITS].into()
}
