//! The problem file, which is TOML.

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Key, Keys, SubtaskKeys};
use super::{DEFAULT_LICENSE, DEFAULT_RIGHTS_OWNER, Problem, values};
use crate::Play;
use crate::excerpt::Excerpt;
use crate::invisible::{describe, is_invisible};
use crate::language::{Lang, messages};
use crate::trouble::{Context, Result, Trouble, refuse};

/// Far more than any problem needs, so that a wrong file is refused before it is read.
pub const MAX_BYTES: u64 = 1 << 20;
const SUBTASK: &str = "subtask";
const POINTS: &str = "points";

/// Any mistake is refused with its line.
pub fn read(bytes: &[u8]) -> Result<Keys> {
    if bytes.len() as u64 > MAX_BYTES {
        return refuse(|lang| lang.too_long_for_a_problem(MAX_BYTES >> 20));
    }
    read_text(&encoding_rs::UTF_8.decode(bytes).0)
}

/// The same, once the bytes have been decoded.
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
            self.at(place, Err(conflict.trouble.about(conflict.key)))
        })?;
        if let Some(subtasks) = table.get(SUBTASK) {
            let Some(subtasks) = subtasks.get_ref().as_array() else {
                return self.at(subtasks.span().start, refuse(Lang::write_a_subtask));
            };
            for subtask in subtasks {
                keys.subtasks.push(self.subtask(subtask, problem.format.judge.max_number)?);
            }
        }
        Ok(keys)
    }

    fn subtask(&self, subtask: &Spanned<DeValue>, most: u64) -> Result<SubtaskKeys> {
        let Some(table) = subtask.get_ref().as_table() else {
            return self.at(subtask.span().start, refuse(Lang::write_a_subtask));
        };
        let (mut max_number, mut points) = (None, None);
        for (name, value) in table {
            let (place, name) = (name.span().start, name.get_ref());
            let number = |read: &dyn Fn(&str) -> Result<u64>| {
                self.at(
                    place,
                    text(value).and_then(|text| read(&text)).context(|_| name.to_string()),
                )
            };
            match name.parse::<Key>() {
                Ok(Key::MaxNumber) => {
                    max_number = Some(number(&|text| values::whole_number(text, 1..=most))?)
                }
                Ok(key) => return self.at(place, refuse(|lang| lang.belongs_above_subtasks(key))),
                Err(_) if name == POINTS => points = Some(number(&values::points)?),
                Err(_) => {
                    return self
                        .at(place, unknown_key(name, &format!("{}, {POINTS}", Key::MaxNumber)));
                }
            }
        }
        let points =
            self.at(subtask.span().start, points.ok_or_else(|| Trouble::new(Lang::needs_points)))?;
        Ok(SubtaskKeys { max_number, points })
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

/// Each key under a comment. One that was not given stands as a comment too, with its default.
pub fn write(problem: &Problem, lang: Lang) -> String {
    let examples = examples(problem, lang);
    let mut file = comment(&lang.about_the_file());
    for &key in Key::VARIANTS {
        let (given, example) = (problem.keys.get(key), examples.get(key));
        if !given.is_empty() {
            file += &format!("\n{}{}", comment(&about(key, lang)), assignment(key, &given));
        } else if !example.is_empty() {
            file += &format!("\n{}# {}", comment(&about(key, lang)), assignment(key, &example));
        }
    }
    file += &format!("\n{}", comment(&lang.about_subtasks()));
    if problem.has_subtasks() {
        return file + &subtask_tables(&problem.keys.subtasks);
    }
    let small =
        SubtaskKeys { max_number: Some(problem.format.judge.max_number.min(100)), points: 40 };
    file + &comment(&subtask_tables(&[small, SubtaskKeys { max_number: None, points: 60 }]))
}

/// What holds where nothing is given, or else a likely value.
fn examples(problem: &Problem, lang: Lang) -> Keys {
    let judge = problem.format.judge;
    Keys {
        title: Some(problem.title(lang)),
        judge: Some(values::NamedJudge::default()),
        words: Some(problem.format.words()).filter(|words| !words[0].is_empty()),
        rules: Some(judge.rules.set),
        play: Some(Play::Normal),
        max_number: Some(judge.max_number),
        max_games: Some(problem.format.capacity()),
        time_limit: Some(problem.time_limit),
        memory_limit: Some(problem.memory_mib),
        language: Some(values::SourceLanguage::Python),
        seed: Some(problem.seed),
        license: Some(DEFAULT_LICENSE),
        rights_owner: Some(DEFAULT_RIGHTS_OWNER.into()),
        ..Keys::default()
    }
}

fn subtask_tables(subtasks: &[SubtaskKeys]) -> String {
    let mut tables = String::new();
    for subtask in subtasks {
        tables += &format!("\n[[{SUBTASK}]]\n");
        if let Some(most) = subtask.max_number {
            tables += &assignment(Key::MaxNumber, &[most.to_string()]);
        }
        tables += &format!("{POINTS} = {}\n", subtask.points);
    }
    tables
}

fn assignment(key: Key, texts: &[String]) -> String {
    // Our texts are single lines, whose JSON strings are TOML's basic strings too.
    let strings: Vec<String> =
        texts.iter().map(|text| serde_json::json!(text).to_string()).collect();
    let value = match key {
        Key::Words => format!("[{}]", strings.join(", ")),
        // TOML's integers end at 2^63.
        Key::Seed if texts[0].parse::<i64>().is_ok() => texts[0].clone(),
        Key::MaxNumber | Key::MaxGames => crate::show::numbers::in_thousands(&texts[0], "_"),
        Key::Misere | Key::TimeLimit | Key::MemoryLimit => texts[0].clone(),
        _ => strings[0].clone(),
    };
    format!("{key} = {value}\n")
}

fn comment(text: &str) -> String {
    text.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect()
}

/// What a key means. The option of the same name has the same help.
pub fn about(key: Key, lang: Lang) -> String {
    match key {
        Key::Title => lang.about_title(),
        Key::Judge => lang.about_judge(),
        Key::Words => lang.about_words(),
        Key::Rules => lang.about_rules(),
        Key::Misere => lang.about_misere(),
        Key::MaxNumber => lang.about_max_number(),
        Key::MaxGames => lang.about_max_games(),
        Key::TimeLimit => lang.about_time_limit(),
        Key::MemoryLimit => lang.about_memory_limit(),
        Key::Language => lang.about_language(),
        Key::Seed => lang.about_seed(),
        Key::Uuid => lang.about_uuid(),
        Key::License => lang.about_license(),
        Key::RightsOwner => lang.about_rights_owner(),
    }
}

messages! {
    too_long_for_a_problem(mib) { en: "a problem file has at most {mib} MiB", ko: "문제 파일은 {mib} MiB 이하여야 합니다" }
    line_number(line) { en: "line {line}", ko: "{line}번째 줄" }
    save_as_utf8() { en: "this text is not UTF-8; save the file as UTF-8", ko: "UTF-8이 아닌 글자가 있습니다. 파일을 UTF-8로 저장하세요" }
    holds_the_invisible(line, character) {
        en: "{line} cannot be read, and holds {character}; type the line again",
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
        en: "{key} is a key of the whole problem: move it above the first [[subtask]]",
        ko: "{key} 키는 문제 전체에 대한 것입니다. 첫 [[subtask]] 줄보다 위로 옮기세요"
    }

    about_the_file() {
        en: "A problem for `euclid package`, `check` and `grade`: give this file to --problem.\nTo change a key that stands as a comment, delete the # before it.",
        ko: "`euclid package`, `check`, `grade`의 --problem에 넘기는 문제 파일입니다.\n주석으로 된 키를 바꾸려면 앞의 #을 지우세요."
    }
    about_title() { en: "The title of the statement", ko: "문제 제목" }
    about_judge() { en: "The judge whose format of input and output is used", ko: "입출력 형식을 따를 채점 사이트" }
    about_words() { en: "The answers for a win of the first player and of the second", ko: "선공이 이길 때와 후공이 이길 때 출력할 문구" }
    about_rules() { en: "When the game ends: classic, grossman or m-euclid", ko: "게임이 끝나는 조건: classic, grossman, m-euclid" }
    about_misere() { en: "Whoever moves last loses", ko: "마지막 수를 두는 사람이 짐(미제르)" }
    about_max_number() { en: "The largest number in a game", ko: "게임에 나오는 가장 큰 수" }
    about_max_games() { en: "The most cases in a file", ko: "한 파일의 최대 케이스 수" }
    about_time_limit() { en: "The CPU time for one run of a program, in seconds", ko: "한 번 실행할 때의 CPU 시간(초)" }
    about_memory_limit() { en: "The memory for one run of a program, in MiB", ko: "한 번 실행할 때의 메모리(MiB)" }
    about_language() { en: "The language of programs that come as .txt files, such as py or cpp", ko: ".txt 파일로 낸 프로그램의 언어. 예: py, cpp" }
    about_seed() { en: "The same seed gives the same tests, so keep it from students", ko: "시드가 같으면 테스트도 같으므로 학생에게 알리지 마세요" }
    about_uuid() { en: "By this an archive of problems knows this one; never change it", ko: "문제 저장소가 이 문제를 알아보는 값이므로 바꾸지 마세요" }
    about_license() {
        en: "A package's licence: cc0, cc by, cc by-sa, educational, permission or public domain",
        ko: "패키지의 라이선스: cc0, cc by, cc by-sa, educational, permission, public domain"
    }
    about_rights_owner() { en: "Who grants that licence", ko: "그 라이선스의 권리자" }
    about_subtasks() {
        en: "A subtask gives its points to a program that passes every test within its limit.\nWithout any, the problem is worth 100 points. Subtasks come last in the file.",
        ko: "서브태스크의 한도 안에 드는 테스트를 모두 통과하면 그 배점을 받습니다.\n서브태스크가 없으면 100점 만점입니다. 서브태스크는 파일 맨 끝에 적습니다."
    }
}
