//! The problem file, which is TOML.

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Key, Keys, Kind, SubtaskKeys};
use super::points::Points;
use super::{Problem, values};
use crate::error::{Context, Result, refuse};
use crate::excerpt::Excerpt;
use crate::invisible::{describe, is_invisible};
use crate::judge::format::Format;
use crate::language::{Lang, messages};

/// Far more than any problem needs, so that a wrong file is refused before it is read.
pub const MAX_BYTES: u64 = 1 << 20;
const SUBTASK: &str = "subtask";
pub const POINTS: &str = "points";

/// Reads a problem file, and refuses any mistake with its line.
pub fn read(bytes: &[u8]) -> Result<Keys> {
    if bytes.len() as u64 > MAX_BYTES {
        return refuse(|lang| lang.too_long_for_a_problem(MAX_BYTES >> 20));
    }
    read_text(&encoding_rs::UTF_8.decode(bytes).0)
}

/// Reads a problem file that is already decoded.
pub fn read_text(text: &str) -> Result<Keys> {
    let reader = Reader { text };
    if let Some(place) = text.find(char::REPLACEMENT_CHARACTER) {
        return reader.at(place, refuse(Lang::save_as_utf8));
    }
    match DeTable::parse(text) {
        Ok(table) => reader.keys(table.get_ref()),
        Err(error) => {
            let place = error.span().unwrap_or_default().start;
            let line = text.lines().nth(reader.line_of(place) - 1).unwrap_or_default();
            let cause = |lang: Lang| match line.chars().find(|&character| is_invisible(character)) {
                Some(unseen) => {
                    lang.holds_the_invisible(Excerpt::new(line), describe(unseen, lang))
                }
                None => lang.not_toml(Excerpt::new(line), error.message()),
            };
            reader.at(place, refuse(cause))
        }
    }
}

#[derive(Debug)]
struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn line_of(&self, place: usize) -> usize {
        1 + self.text.bytes().take(place).filter(|&byte| byte == b'\n').count()
    }

    fn at<T>(&self, place: usize, result: Result<T>) -> Result<T> {
        result.context(|lang| lang.line_number(self.line_of(place)))
    }

    fn keys(&self, table: &DeTable) -> Result<Keys> {
        let mut keys = Keys::default();
        for (name, value) in table.iter().filter(|(name, _)| name.get_ref() != SUBTASK) {
            let set = match name.get_ref().parse() {
                Ok(key) => texts(value)
                    .and_then(|texts| keys.set(key, &texts))
                    .context(|_| key.to_string()),
                Err(_) => {
                    let known: Vec<_> = Key::VARIANTS.iter().map(Key::to_string).collect();
                    unknown_key(name.get_ref(), &format!("{}, {SUBTASK}", known.join(", ")))
                }
            };
            self.at(name.span().start, set)?;
        }
        let problem = Problem::new(keys.clone()).or_else(|conflict| {
            let place = table.get(&*conflict.key.to_string()).map_or(0, |value| value.span().start);
            self.at(place, Err(conflict.error.about(conflict.key)))
        })?;
        if let Some(subtasks) = table.get(SUBTASK) {
            let Some(subtasks) = subtasks.get_ref().as_array() else {
                return self.at(subtasks.span().start, refuse(Lang::write_a_subtask));
            };
            for subtask in subtasks {
                keys.subtasks.push(self.subtask(subtask, &problem.format)?);
            }
        }
        Ok(keys)
    }

    fn subtask(&self, subtask: &Spanned<DeValue>, whole: &Format) -> Result<SubtaskKeys> {
        let Some(table) = subtask.get_ref().as_table() else {
            return self.at(subtask.span().start, refuse(Lang::write_a_subtask));
        };
        let mut keys = SubtaskKeys::default();
        for (name, value) in table {
            let set = text(value).and_then(|text| keys.set(name.get_ref(), &text, whole));
            self.at(name.span().start, set)?;
        }
        if !table.contains_key(POINTS) {
            return self.at(subtask.span().start, refuse(Lang::needs_points));
        }
        Ok(keys)
    }
}

impl SubtaskKeys {
    /// No limit of a subtask is above that of the whole problem.
    pub fn set(&mut self, name: &str, text: &str, whole: &Format) -> Result {
        let at_most = |most| values::whole_number(text, 1..=most).context(|_| name.into());
        match name.parse::<Key>() {
            Ok(Key::MaxNumber) => self.max_number = Some(at_most(whole.judge.max_number)?),
            Ok(Key::MaxGames) => self.max_games = Some(at_most(whole.capacity() as u64)? as usize),
            Ok(key) => return refuse(|lang| lang.belongs_above_subtasks(key)),
            Err(_) if name == POINTS => {
                self.points = values::points(text).context(|_| name.into())?
            }
            Err(_) => {
                return unknown_key(
                    name,
                    &format!("{}, {}, {POINTS}", Key::MaxNumber, Key::MaxGames),
                );
            }
        }
        Ok(())
    }
}

fn unknown_key<T>(name: &str, known: &str) -> Result<T> {
    refuse(|lang| lang.unknown_key(Excerpt::new(name), known))
}

fn texts(value: &Spanned<DeValue>) -> Result<Vec<String>> {
    match value.get_ref().as_array() {
        Some(items) => items.iter().map(text).collect(),
        None => Ok(vec![text(value)?]),
    }
}

/// A value as it would be typed after an option.
fn text(value: &Spanned<DeValue>) -> Result<String> {
    match value.get_ref() {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Boolean(flag) => Ok(flag.to_string()),
        DeValue::Float(number) => Ok(number.as_str().into()),
        DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => Ok(number.to_string()),
            Err(_) => Ok(number.as_str().into()),
        },
        DeValue::Datetime(_) | DeValue::Array(_) | DeValue::Table(_) => {
            refuse(Lang::needs_one_value)
        }
    }
}

/// Writes each key under a comment. A key that was not given is written as a comment too, with its
/// default.
pub fn write(problem: &Problem, lang: Lang) -> String {
    let examples = Keys {
        statement: Some(lang.example_statement()),
        language: Some(values::SourceLanguage::Python),
        ..problem.defaults(lang)
    };
    let mut file = comment(&lang.about_the_file());
    for &key in Key::VARIANTS {
        let (given, example) = (problem.keys.get(key), examples.get(key));
        let about = comment(&(key.info().about)(lang));
        if !given.is_empty() {
            file += &format!("\n{about}{}", assignment(key, &given));
        } else if !example.is_empty() {
            file += &format!("\n{about}{}", comment(&assignment(key, &example)));
        }
    }
    file += &format!("\n{}", comment(&lang.about_subtasks()));
    if problem.has_subtasks() {
        return file + &subtask_tables(&problem.keys.subtasks);
    }
    let max_number = Some(problem.format.judge.max_number.min(100));
    let small = SubtaskKeys { max_number, max_games: None, points: Points::whole(40) };
    let rest = SubtaskKeys { points: Points::whole(60), ..SubtaskKeys::default() };
    file + &comment(&subtask_tables(&[small, rest]))
}

fn subtask_tables(subtasks: &[SubtaskKeys]) -> String {
    let mut tables = String::new();
    for subtask in subtasks {
        tables += &format!("\n[[{SUBTASK}]]\n");
        if let Some(most) = subtask.max_number {
            tables += &assignment(Key::MaxNumber, &[most.to_string()]);
        }
        if let Some(most) = subtask.max_games {
            tables += &assignment(Key::MaxGames, &[most.to_string()]);
        }
        tables += &format!("{POINTS} = {}\n", subtask.points);
    }
    tables
}

fn assignment(key: Key, texts: &[String]) -> String {
    // A line's JSON string is one of TOML's basic strings too.
    let string = |line: &str| serde_json::json!(line).to_string();
    let value = match key.info().kind {
        Kind::TwoLines => format!("[{}, {}]", string(&texts[0]), string(&texts[1])),
        // TOML's integers end at 2^63.
        Kind::Number if texts[0].parse::<u64>().is_ok_and(|it| it > i64::MAX as u64) => {
            string(&texts[0])
        }
        Kind::Number | Kind::Flag => texts[0].clone(),
        Kind::Limit => crate::show::numbers::in_thousands(&texts[0], "_"),
        Kind::Line | Kind::OneOf(_) => string(&texts[0]),
        Kind::Paragraphs => {
            let escaped = texts[0].replace('\\', r"\\").replace('"', "\\\"");
            format!("\"\"\"\n{escaped}\n\"\"\"")
        }
    };
    format!("{key} = {value}\n")
}

fn comment(text: &str) -> String {
    text.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect()
}

messages! {
    example_statement() { en: "Two players take turns…", ko: "두 사람이 번갈아…" }
    too_long_for_a_problem(mib) { en: "a problem file may be at most {mib} MiB", ko: "문제 파일은 {mib} MiB 이하여야 합니다" }
    line_number(line) { en: "line {line}", ko: "{line}번째 줄" }
    save_as_utf8() { en: "this text is not UTF-8; save the file as UTF-8", ko: "UTF-8이 아닌 글자가 있습니다. 파일을 UTF-8로 저장하세요" }
    holds_the_invisible(line, character) {
        en: "{line} cannot be read because it contains {character}; type the line again",
        ko: "{line} 줄을 읽을 수 없습니다. {character} 문자가 들어 있으니 그 줄을 직접 다시 입력하세요"
    }
    not_toml(line, detail) {
        en: "{line} cannot be read ({detail}); write each key once, as key = value, with text in straight quotes: max-number = \"10^9\"",
        ko: "{line} 줄을 읽을 수 없습니다({detail}). 키는 한 번씩 키 = 값 꼴로 적고, 글자는 곧은 따옴표로 감싸세요. 예: max-number = \"10^9\""
    }
    unknown_key(name, known) { en: "unknown key {name}; the keys are {known}", ko: "알 수 없는 키입니다: {name}. 쓸 수 있는 키: {known}" }
    write_a_subtask() { en: "begin each subtask with the line [[subtask]]", ko: "서브태스크는 각각 [[subtask]] 줄로 시작해야 합니다" }
    needs_points() { en: "this subtask needs its points, such as points = 40", ko: "서브태스크에 points = 40처럼 배점이 있어야 합니다" }
    belongs_above_subtasks(key) {
        en: "{key} applies to the whole problem: move it above the first [[subtask]]",
        ko: "{key} 키는 문제 전체에 대한 것입니다. 첫 [[subtask]] 줄보다 위로 옮기세요"
    }

    about_the_file() {
        en: "A problem for `euclid package`, `check` and `grade`. Pass this file with --problem.\nTo set a key that is commented out, delete the # before it.",
        ko: "`euclid package`, `check`, `grade`의 --problem에 넘기는 문제 파일입니다.\n주석으로 된 키를 바꾸려면 앞의 #을 지우세요."
    }
    about_subtasks() {
        en: "A program earns a subtask's points if it passes every test within that max-number and max-games.\nWithout subtasks, the problem is worth 100 points. Put subtasks at the end of the file.",
        ko: "서브태스크의 한도(max-number, max-games) 안에 드는 테스트를 모두 통과하면 그 배점을 받습니다.\n서브태스크가 없으면 100점 만점입니다. 서브태스크는 파일 맨 끝에 적습니다."
    }
}
