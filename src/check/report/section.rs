//! One part of a report, which a terminal and a page each lay out in their own way.

use serde::Serialize;

use crate::excerpt::clipped;
use crate::language::Lang;
use crate::quoting::spelled_out;
use crate::show::layout::{Abridged, TextStyle};

/// No input or output is quoted with more lines than this.
pub const MAX_LINES: usize = 12;
const MAX_LINE_CHARS: usize = 200;

/// A whole report.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Content {
    /// The first section is the verdict. A terminal leaves a blank line between two parts.
    pub parts: Vec<Vec<Section>>,
    /// These are shown only on request.
    pub details: Vec<Section>,
}

/// A heading, then sentences, then lines that are shown as they are. Any may be empty.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Section {
    pub heading: String,
    pub prose: String,
    pub lines: String,
    /// Lines that a page shows only when asked.
    pub held_back: Option<String>,
    /// The numbers of a game that the page can explain.
    pub game: Option<[String; 2]>,
    /// The step of the page's lesson that teaches this, from 1.
    pub lesson: Option<usize>,
    /// An SVG picture, which only a page shows.
    pub picture: Option<String>,
    /// What the lines show, if they are the steps of a program.
    pub steps: Option<Vec<StepShown>>,
}

/// One line that a program ran.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct StepShown {
    pub line: usize,
    pub source: String,
    /// The variables that the line changed, as `a = 5, b = 2`.
    pub values: String,
    /// How the line's move compares with best play, if it made one.
    pub remark: String,
    /// Whether this is the step at which the program leaves best play.
    pub has_parted: bool,
    /// How many moves of best play to show: those that the program has followed, and then the one that it missed.
    pub moves: usize,
    pub left_out: Option<usize>,
}

impl Section {
    pub fn text(&self, style: TextStyle) -> String {
        let mut text = String::new();
        if !self.heading.is_empty() {
            text += &style.heading(&self.heading);
        }
        if !self.prose.is_empty() {
            text += &style.paragraph("  ", &self.prose);
        }
        text + &self.lines
    }
}

pub fn with_prose(heading: String, prose: String) -> Section {
    Section { heading, prose, ..Section::default() }
}

pub fn with_lines(heading: String, lines: String) -> Section {
    Section { heading, lines, ..Section::default() }
}

/// Someone else's lines, indented, made inert, and cut to size.
pub fn quoted(text: &str, most_lines: usize, lang: Lang) -> String {
    let shown = Abridged::new(text.lines(), most_lines);
    let lines = shown
        .kept
        .iter()
        .map(|line| spelled_out(&clipped(line, MAX_LINE_CHARS).replace('\t', "    ")));
    let mut lines = shown.with_gap(lines.collect(), |count| lang.lines_left_out(count));
    if lines.is_empty() {
        lines.push(lang.nothing());
    }
    lines.iter().map(|line| format!("  {line}\n")).collect()
}
