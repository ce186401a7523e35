//! The problem's keys as options, made from their table.

use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use strum::VariantArray;

use super::help::say;
use crate::error::{Context, Result};
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::problem::keys::{Key, Keys, Kind, Topic};

/// A command that takes some of the keys.
pub trait TakesKeys {
    const TOPICS: &[Topic];
}

#[derive(Debug)]
pub struct KeyOptions<C> {
    given: Vec<(Key, Vec<String>)>,
    command: PhantomData<C>,
}

impl<C> KeyOptions<C> {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    pub fn get(&self) -> Result<Keys> {
        let mut keys = Keys::default();
        for (key, texts) in &self.given {
            keys.set(*key, texts).context(|_| format!("--{key}"))?;
        }
        Ok(keys)
    }
}

fn keys_of<C: TakesKeys>() -> impl Iterator<Item = Key> {
    Key::VARIANTS.iter().copied().filter(|key| C::TOPICS.contains(&key.info().topic))
}

fn option(key: Key) -> Arg {
    let option = Arg::new(key.to_string()).long(key.to_string()).action(ArgAction::Set);
    let option = option.help(say(|lang| help(key, lang)));
    match key.info().kind {
        Kind::Flag => option.num_args(0).default_missing_value("true"),
        Kind::TwoLines => option.value_names(["FIRST", "SECOND"]).allow_negative_numbers(true),
        Kind::Line | Kind::Paragraphs => option.value_name("TEXT"),
        Kind::Number | Kind::Limit => option.value_name("N").allow_negative_numbers(true),
        // A licence and a language may be written in more ways than are listed.
        Kind::OneOf(names) if key.info().topic == Topic::Game => {
            option.value_name("NAME").value_parser(names()).hide_possible_values(key == Key::Judge)
        }
        Kind::OneOf(_) => option.value_name("NAME"),
    }
}

fn help(key: Key, lang: Lang) -> String {
    let mut about = (key.info().about)(lang);
    if key == Key::Judge {
        about = lang.with_pointer_to_judges(about);
    }
    if matches!(key, Key::Words | Key::Rules | Key::MaxNumber | Key::MaxGames) {
        return lang.with_default(about, lang.the_judges());
    }
    let usual = Problem::new(Keys::default()).map(|problem| problem.defaults(lang));
    match (key.info().kind, &usual.unwrap_or_default().get(key)[..]) {
        (Kind::Number | Kind::OneOf(_), [default]) => lang.with_default(about, default),
        _ => about,
    }
}

impl<C: TakesKeys> Args for KeyOptions<C> {
    fn augment_args(command: Command) -> Command {
        command.args(keys_of::<C>().map(option))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: TakesKeys> FromArgMatches for KeyOptions<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for key in keys_of::<C>() {
            if let Some(texts) = matches.get_many::<String>(&key.to_string()) {
                given.push((key, texts.cloned().collect()));
            }
        }
        Ok(Self { given, command: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

messages! {
    with_pointer_to_judges(help) { en: "{help}. `euclid --help` lists the judges", ko: "{help}. 목록은 `euclid --help`에 있습니다" }
    the_judges() { en: "the judge's", ko: "채점 사이트에 따름" }
}
