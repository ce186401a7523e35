//! How people's names are compared.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Thai and Devanagari write some vowels as combining marks, which belong to their word.
pub fn is_part_of_a_word(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character)
}

/// The letters and digits of a text, in lower case.
pub fn letters(text: &str) -> String {
    text.nfc().filter(|&c| is_part_of_a_word(c)).map(lower_case).collect()
}

/// One character always gives one, so that places in a text stay where they are.
pub fn lower_case(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// The name with each of its parts put first in turn, since the family name may come first or last.
pub fn orders(name: &str) -> Vec<String> {
    let mut parts = parts(name);
    let mut orders = Vec::new();
    for _ in 0..parts.len() {
        orders.push(parts.join(" "));
        parts.rotate_left(1);
    }
    orders
}

fn parts(name: &str) -> Vec<&str> {
    let parts = name.split(|c: char| c.is_whitespace() || c == ',');
    parts.filter(|part| part.contains(is_part_of_a_word)).collect()
}

/// Two spellings are of one name if they share a key, whatever their spaces, case and order.
pub fn keys(name: &str) -> Vec<String> {
    let mut sorted: Vec<String> = parts(name).into_iter().map(letters).collect();
    sorted.sort();
    let mut keys: Vec<String> = orders(name).iter().map(|order| letters(order)).collect();
    if !sorted.is_empty() {
        keys.push(sorted.join(" "));
    }
    keys
}

/// A lower-case Latin letter without its accent. One character always gives one.
pub fn without_accent(letter: char) -> char {
    match letter {
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ı' => 'i',
        _ => letter.nfd().next().filter(char::is_ascii).unwrap_or(letter),
    }
}

pub fn without_accents(text: &str) -> String {
    text.chars().map(without_accent).collect()
}

fn keys_without_accents(name: &str) -> Vec<String> {
    keys(&name.nfc().map(lower_case).map(without_accent).collect::<String>())
}

pub fn are_same(one: &str, other: &str) -> bool {
    let others = keys_without_accents(other);
    keys_without_accents(one).iter().any(|key| others.contains(key))
}

/// Finds people by name. Accents are ignored unless they tell two people apart.
#[derive(Debug)]
pub struct NameIndex<Id> {
    with_accents: HashMap<String, Vec<Id>>,
    without_accents: HashMap<String, Vec<Id>>,
}

impl<Id: Copy + Ord> NameIndex<Id> {
    pub fn new<'a>(people: impl IntoIterator<Item = (Id, &'a str)>) -> Self {
        let mut index = Self { with_accents: HashMap::new(), without_accents: HashMap::new() };
        for (id, name) in people {
            for key in keys(name) {
                index.with_accents.entry(key).or_default().push(id);
            }
            for key in keys_without_accents(name) {
                index.without_accents.entry(key).or_default().push(id);
            }
        }
        index
    }

    pub fn find(&self, name: &str) -> BTreeSet<Id> {
        let look_up = |table: &HashMap<String, Vec<Id>>, keys: Vec<String>| -> BTreeSet<Id> {
            keys.iter().filter_map(|key| table.get(key)).flatten().copied().collect()
        };
        let exact = look_up(&self.with_accents, keys(name));
        if exact.is_empty() {
            look_up(&self.without_accents, keys_without_accents(name))
        } else {
            exact
        }
    }
}

#[cfg(test)]
mod tests {
    use super::are_same;

    #[test]
    fn spaces_case_and_order_do_not_matter_but_letters_do() {
        for (one, other) in [
            ("민준 김", "김민준"),
            ("Kim, Mina", "minakim"),
            ("Jörg O'Neil-Müller", "ONeil-MüllerJörg"),
            ("Ana Maria Paz", "Paz Maria Ana"),
            ("María Díaz", "diaz maria"),
            ("Łukasz Nguyễn", "Lukasz Nguyen"),
        ] {
            assert!(are_same(one, other), "{one}");
        }
        for (one, other) in [("김민준", "김준민"), ("Amy", "May"), ("Ann", "Ann Lee"), ("", "")]
        {
            assert!(!are_same(one, other), "{one}");
        }
    }
}
