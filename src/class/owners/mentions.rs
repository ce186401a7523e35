//! Which students of the roster a file's or a folder's name mentions.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use crate::class::names::{is_part_of_a_word, lower_case, orders, without_accents};
use crate::class::roster::person::Person;
use crate::class::table::cells::id_key;

/// A shorter id could be the number of a class or of an assignment.
pub const LEAST_ID_CHARS: usize = 4;
/// A shorter name could be part of any word, so it counts only where it stands apart.
const LEAST_NAME_CHARS: usize = 3;
const APOSTROPHES: [char; 2] = ['\'', '’'];

/// Places in the roster.
pub type People = BTreeSet<usize>;

#[derive(Clone, Debug, Default)]
pub struct Mentions {
    /// For each name that stands as whole words, all who have that name.
    pub names: BTreeSet<People>,
    /// The same for each name that is only part of a word, as Korean is often typed. Such a name
    /// never makes an owner sure.
    pub partial: BTreeSet<People>,
    pub ids: People,
    /// Each short id, with the word that it is. Such an id counts only beside its student's name.
    pub short_ids: Vec<(usize, String)>,
    /// The words that are no name and no id of four characters or more.
    pub other_words: BTreeSet<String>,
}

impl Mentions {
    pub fn everyone(&self) -> People {
        self.names.iter().chain(&self.partial).flatten().chain(&self.ids).copied().collect()
    }

    pub fn add(&mut self, other: &Self) {
        self.names.extend(other.names.iter().cloned());
        self.ids.extend(&other.ids);
        self.short_ids.extend(other.short_ids.iter().cloned());
        self.partial.extend(other.partial.iter().cloned());
    }

    pub fn has_name_of(&self, person: usize) -> bool {
        self.names.iter().any(|namesakes| namesakes.contains(&person))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Name,
    Id,
    ShortId,
}

/// One way to write one person's name or id.
#[derive(Debug)]
struct Spelling {
    person: usize,
    kind: Kind,
    /// The letters with their accents.
    letters: Vec<char>,
    breaks: Vec<Break>,
}

#[derive(Debug)]
pub struct Index {
    by_letters: HashMap<String, Vec<Spelling>>,
    longest: usize,
}

impl Index {
    pub fn new(people: &[Person]) -> Self {
        let mut index = Self { by_letters: HashMap::new(), longest: 0 };
        for (person, listed) in people.iter().enumerate() {
            let names = orders(&listed.name).into_iter().map(|name| (Kind::Name, name));
            let id = listed.identifiers().cloned().map(|id| {
                (if id.chars().count() < LEAST_ID_CHARS { Kind::ShortId } else { Kind::Id }, id)
            });
            for (kind, text) in names.chain(id) {
                let Text { letters, breaks } = Text::new(&text);
                index.longest = index.longest.max(letters.len() + LEAST_ID_CHARS);
                let spellings = index.by_letters.entry(key_of(&String::from_iter(&letters)));
                spellings.or_default().push(Spelling { person, kind, letters, breaks });
            }
        }
        index
    }

    pub fn mentions_in(&self, name: &str) -> Mentions {
        let text = Text::new(name);
        let (mut whole, mut partial) = (Vec::new(), Vec::new());
        for start in 0..text.letters.len() {
            for end in start + 1..=text.letters.len().min(start + self.longest) {
                let key = key_of(&text.piece(start..end));
                for spelling in self.by_letters.get(&key).into_iter().flatten() {
                    if text.has_whole_words(start..end, spelling) {
                        whole.push((start..end, spelling));
                    } else if spelling.kind == Kind::Name && text.may_hide_a_name(start..end) {
                        partial.push((start..end, spelling));
                    }
                }
            }
        }
        // `Lian` is Lian's name before it is Li An's without its space, and accents count likewise.
        let is_exact = |span: &Range<usize>, spelling: &Spelling| {
            spelling.breaks == text.breaks[span.start..=span.end]
                && spelling.letters == text.letters[span.clone()]
        };
        let exact: Vec<Range<usize>> = whole
            .iter()
            .filter(|(span, s)| is_exact(span, s))
            .map(|(span, _)| span.clone())
            .collect();
        whole.retain(|(span, spelling)| {
            spelling.kind != Kind::Name || is_exact(span, spelling) || !exact.contains(span)
        });
        let is_short = |span: &Range<usize>, spelling: &Spelling| {
            spelling.kind == Kind::ShortId
                || (spelling.kind == Kind::Id && span.len() < LEAST_ID_CHARS)
        };
        let taken: Vec<Range<usize>> = whole
            .iter()
            .filter(|(span, s)| !is_short(span, s))
            .map(|(span, _)| span.clone())
            .collect();
        let mut mentions = Mentions::default();
        let mut names = HashMap::<Range<usize>, People>::new();
        for (span, spelling) in whole {
            if taken.iter().any(|longer| is_inside(&span, longer)) {
                continue;
            }
            if is_short(&span, spelling) {
                mentions.short_ids.push((spelling.person, text.piece(span)));
            } else if spelling.kind == Kind::Id {
                mentions.ids.insert(spelling.person);
            } else {
                names.entry(span).or_default().insert(spelling.person);
            }
        }
        mentions.names = std::mem::take(&mut names).into_values().collect();
        let is_free =
            |span: &Range<usize>| taken.iter().all(|t| t.end <= span.start || span.end <= t.start);
        for (span, spelling) in &partial {
            if is_free(span) && !partial.iter().any(|(longer, _)| is_inside(span, longer)) {
                names.entry(span.clone()).or_default().insert(spelling.person);
            }
        }
        mentions.partial = names.into_values().collect();
        mentions.other_words = text.words().filter(is_free).map(|span| text.piece(span)).collect();
        mentions
    }
}

fn key_of(letters: &str) -> String {
    id_key(&without_accents(letters))
}

fn is_inside(span: &Range<usize>, longer: &Range<usize>) -> bool {
    span != longer && longer.start <= span.start && span.end <= longer.end
}

/// What lies between two neighbouring letters.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Break {
    None,
    /// The script changes, or a capital follows a small letter.
    InAWord,
    /// A word is a run of letters, or a run of digits.
    BetweenWords,
    /// It ends a word in `Kim's`, and is part of one in `O'Neil`.
    Apostrophe,
}

impl Break {
    fn is_an_edge(self) -> bool {
        matches!(self, Self::BetweenWords | Self::Apostrophe)
    }
}

/// A text's letters and digits alone, in lower case.
#[derive(Debug)]
struct Text {
    letters: Vec<char>,
    /// There is one break before each letter, and one after the last.
    breaks: Vec<Break>,
}

impl Text {
    fn new(text: &str) -> Self {
        let (mut letters, mut breaks, mut previous) = (Vec::new(), Vec::new(), ' ');
        for next in text.chars() {
            if is_part_of_a_word(next) {
                letters.push(lower_case(next));
                breaks.push(break_between(previous, next));
            }
            previous = next;
        }
        breaks.push(Break::BetweenWords);
        Self { letters, breaks }
    }

    fn piece(&self, span: Range<usize>) -> String {
        self.letters[span].iter().collect()
    }

    fn words(&self) -> impl Iterator<Item = Range<usize>> {
        let edges = || (0..self.breaks.len()).filter(|&at| self.breaks[at].is_an_edge());
        edges().zip(edges().skip(1)).map(|(start, end)| start..end)
    }

    /// A file's name may join the words of a spelling, but may not split one.
    fn has_whole_words(&self, span: Range<usize>, spelling: &Spelling) -> bool {
        let is_an_edge = |at: usize| self.breaks[at].is_an_edge();
        let is_allowed = |at: usize| {
            self.breaks[at] != Break::BetweenWords
                || spelling.breaks.get(at - span.start).is_some_and(|&b| b != Break::None)
        };
        is_an_edge(span.start) && is_an_edge(span.end) && (span.start + 1..span.end).all(is_allowed)
    }

    /// Korean is often typed with no space between a name and the next word, or with one in a name.
    fn may_hide_a_name(&self, span: Range<usize>) -> bool {
        let is_an_edge = |at: usize| self.breaks[at].is_an_edge();
        let may_end = |at: usize, letter: char| {
            self.breaks[at] != Break::None
                || (span.len() >= LEAST_NAME_CHARS && !has_case(letter) && !letter.is_numeric())
        };
        let spans_words = (span.start + 1..span.end).any(is_an_edge);
        may_end(span.start, self.letters[span.start])
            && may_end(span.end, self.letters[span.end - 1])
            && (!spans_words || is_an_edge(span.start))
    }
}

fn break_between(previous: char, next: char) -> Break {
    if APOSTROPHES.contains(&previous) {
        Break::Apostrophe
    } else if !is_part_of_a_word(previous) || previous.is_numeric() != next.is_numeric() {
        Break::BetweenWords
    } else if has_case(previous) != has_case(next)
        || (previous.is_lowercase() && next.is_uppercase())
    {
        Break::InAWord
    } else {
        Break::None
    }
}

fn has_case(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}
