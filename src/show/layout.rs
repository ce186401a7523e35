//! Fitting text to a width: wrapping, tables, and shortening what is too long.

use std::fmt::Display;

use textwrap::core::display_width;

use crate::language::Lang;
use crate::{Player, Position};

/// Numbers in sentences: any that fits 64 bits is shown whole.
pub const NUMBER_WIDTH: usize = 20;

/// How a front end wants its text.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub lang: Lang,
    /// The width in columns.
    pub width: usize,
    pub paint: fn(Emphasis, &str) -> String,
}

/// What a piece of text is, for a front end that has colours.
#[derive(Clone, Copy, Debug)]
pub enum Emphasis {
    Heading,
    Of(Player),
}

impl TextStyle {
    pub fn plain(lang: Lang) -> Self {
        Self { lang, width: 80, paint: |_, text| text.into() }
    }

    pub fn bold(self, text: String) -> String {
        (self.paint)(Emphasis::Heading, &text)
    }

    /// A bold line, or more than one if it is long.
    pub fn heading(self, text: &str) -> String {
        self.paragraph("", text).lines().map(|line| self.bold(line.into()) + "\n").collect()
    }

    /// Lines of a table. What still does not fit is carried over.
    pub fn lines(self, lines: &[String]) -> String {
        let options = textwrap::Options::new(self.width).subsequent_indent("      ");
        let fitted = |line: &String| {
            if display_width(line) > self.width {
                textwrap::fill(line, &options)
            } else {
                line.clone()
            }
        };
        lines.iter().map(|line| fitted(line) + "\n").collect()
    }

    pub fn in_colour_of(self, player: Player, text: &str) -> String {
        (self.paint)(Emphasis::Of(player), text)
    }

    /// Wraps a paragraph, but never inside brackets, so that a position stays on one line.
    pub fn paragraph(self, indent: &str, text: &str) -> String {
        const GLUE: char = '\u{a0}';
        let mut depth = 0;
        let glue = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            if depth > 0 && c == ' ' { GLUE } else { c }
        };
        let glued: String = text.chars().map(glue).collect();
        let options =
            textwrap::Options::new(self.width).initial_indent(indent).subsequent_indent(indent);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&glued, options.break_words(false)).replace(GLUE, " ") + "\n"
    }

    pub fn fits(self, lines: &[String]) -> bool {
        lines.iter().all(|line| display_width(line) <= self.width)
    }
}

/// A number in at most `width` ≥ 11 columns. If it is cut, the gap says how many digits it hides.
pub fn shortened(number: impl Display, width: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= width {
        return digits;
    }
    let kept = (width - "..()".len() - digits.len().to_string().len()) / 2;
    let hidden = digits.len() - 2 * kept;
    format!("{}…({hidden})…{}", &digits[..kept], &digits[kept + hidden..])
}

/// A position as `(a, b)`, each number in at most `width` columns.
pub fn pair(position: &Position, width: usize) -> String {
    let [a, b] = position.numbers().each_ref().map(|number| shortened(number, width));
    format!("({a}, {b})")
}

/// Indented lines in which each column is aligned to the right.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    aligned(rows, |cell, gap| format!("{gap}{cell}"))
}

/// Indented lines in which each column is aligned to the left.
pub fn left_aligned(rows: &[Vec<String>]) -> String {
    let lines = aligned(rows, |cell, gap| format!("{cell}{gap}"));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn aligned(rows: &[Vec<String>], join: fn(&str, &str) -> String) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let pad =
        |(cell, width): (&String, &usize)| join(cell, &" ".repeat(2 + width - display_width(cell)));
    rows.iter().map(|row| row.iter().zip(&widths).map(pad).collect()).collect()
}

/// A list from which the middle may have been left out.
#[derive(Debug)]
pub struct Abridged<T> {
    pub kept: Vec<T>,
    /// Where in `kept` the gap is, and how many items it stands for.
    pub gap: Option<(usize, usize)>,
}

impl<T> Abridged<T> {
    /// Keeps at most `most` items, counting the gap as one.
    pub fn new(items: impl IntoIterator<Item = T>, most: usize) -> Self {
        let mut kept: Vec<T> = items.into_iter().collect();
        let gap = (kept.len() > most).then(|| (most / 2, kept.len() - (most - 1)));
        if let Some((start, length)) = gap {
            kept.drain(start..start + length);
        }
        Self { kept, gap }
    }

    /// Puts a mark for the gap among `shown`, which has one entry for each item kept.
    pub fn with_gap<U>(&self, mut shown: Vec<U>, mark: impl FnOnce(usize) -> U) -> Vec<U> {
        if let Some((start, length)) = self.gap {
            shown.insert(start, mark(length));
        }
        shown
    }
}
