//! Reads one pasted output. Pasting may have added to or removed from what the program printed.

use super::inputs::Part;
use crate::check::diagnose::form::reading_for;
use crate::check::report::section::{Section, with_prose};
use crate::check::run::program::Run;
use crate::check::run::reading::{Form, Reading, lines};
use crate::check::run::trial::Attempt;
use crate::excerpt::clipped;
use crate::invisible::is_invisible;
use crate::judge::format::Format;
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::quoting::spelled_out;

#[derive(Debug)]
pub enum Pasted {
    Nothing,
    /// The section says why there is no verdict.
    Unreadable(Section),
    /// Every case has an answer under this reading.
    Read(Attempt, Reading),
}

/// No game is blamed unless every case has its answer, and text on lines of its own gets no verdict.
pub fn read(part: &Part, output: &str, lang: Lang) -> Pasted {
    let (format, unreadable) =
        (&part.format, |heading, prose| Pasted::Unreadable(with_prose(heading, prose)));
    // A web page that shows an output may have no-break spaces in place of ordinary ones.
    let output = output
        .trim_start_matches('\u{feff}')
        .replace(|c: char| is_invisible(c) && c.is_whitespace(), " ");
    // A selection often starts on the line above.
    let blank = output.len() - output.trim_start().len();
    let mut output = output[output[..blank].rfind('\n').map_or(0, |end| end + 1)..].to_owned();
    if output.trim().is_empty() {
        return Pasted::Nothing;
    }
    if output.contains(char::REPLACEMENT_CHARACTER) && !format.words().concat().is_ascii() {
        return unreadable(lang.output_is_not_utf8(), lang.save_output_as_utf8());
    }
    if part.inputs().count() > 1 {
        // The loop over the inputs ends each output with a line break of its own.
        output = lines(&output).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    }
    // An online compiler may add its last words to the line of the last answer.
    let answered = lines(&output).take_while(|line| is_an_answer(line, format)).count();
    if let Some(last) = lines(&output).nth(answered).filter(|_| answered + 1 == part.cases.len())
        && let Some(extra) = format
            .words()
            .iter()
            .find_map(|word| last.strip_prefix(word).filter(|_| !word.is_empty()))
    {
        return unreadable(
            lang.text_after_answers(),
            lang.stray_line(spelled_out(&clipped(extra, 60))),
        );
    }
    let (answers, others): (Vec<&str>, Vec<&str>) =
        lines(&output).partition(|line| is_an_answer(line, format));
    let stray = others.iter().find(|line| !line.is_empty());
    let has_stray_lines = answers.len() == part.cases.len() && stray.is_some();
    let run = Run::printing(if has_stray_lines { answers.join("\n") } else { output.clone() });
    let results = Reading::default().results(format, &part.cases, &run);
    let mut attempt = Attempt { results, cases: part.cases.clone(), run };
    if attempt.results.passed() {
        return match stray {
            None => Pasted::Read(attempt, Reading::default()),
            Some(line) if format.input(&part.cases).lines().any(|own| own == *line) => {
                unreadable(lang.right_but_more(), lang.echo_of_input())
            }
            Some(line) => {
                unreadable(lang.right_but_more(), lang.stray_line(spelled_out(&clipped(line, 60))))
            }
        };
    }
    // A wrong count is no answer under any reading, but it stands in its place.
    let has_every_count = format.shape() == Shape::Rectangle && answers.len() == part.cases.len();
    let reading =
        reading_for(&[&attempt], format).filter(|reading| !is_a_cut_word(reading, format));
    let Some(reading) = reading.or_else(|| has_every_count.then(Reading::default)) else {
        return unreadable(
            lang.so_many_answers(answers.len(), part.cases.len()),
            lang.paste_it_whole(),
        );
    };
    attempt.results = reading.results(format, &attempt.cases, &attempt.run);
    Pasted::Read(attempt, reading)
}

fn is_an_answer(line: &str, format: &Format) -> bool {
    if format.shape() == Shape::Rectangle {
        line.starts_with("Case #")
    } else {
        format.words().contains(&line)
    }
}

/// A paste that starts or ends inside a line has both right words, and a piece of one.
fn is_a_cut_word(reading: &Reading, format: &Format) -> bool {
    let Form::InWords(own) = &reading.form else { return false };
    format.words().iter().all(|word| own.iter().any(|(line, _)| line == word))
}

messages! {
    text_after_answers() { en: "No verdict: the last answer is followed by other text.", ko: "채점하지 못했습니다: 마지막 답 뒤에 다른 글자가 붙어 있습니다." }
    output_is_not_utf8() { en: "No verdict: the output was not saved as UTF-8.", ko: "채점하지 못했습니다: 출력이 UTF-8로 저장되지 않았습니다." }
    save_output_as_utf8() {
        en: "The answers cannot be read, as happens with a file in CP949. Open the file in an editor, and paste its text here. Judges also expect UTF-8, so save your source as UTF-8.",
        ko: "CP949 등으로 저장되어 출력 문구를 읽을 수 없습니다. 파일을 편집기로 열어 내용을 여기에 붙여 넣으세요. 채점 사이트도 UTF-8을 쓰므로 코드도 UTF-8로 저장하세요."
    }
    so_many_answers(found, wanted) { en: "No verdict: the pasted text has {found} of {wanted} answers.", ko: "채점하지 못했습니다: 답 {wanted}개 중 {found}개가 들어 있습니다." }
    paste_it_whole() {
        en: "Each case needs exactly one answer, or the answers cannot be matched to their cases. Copy the whole output again. A terminal may drop the first lines, so redirect the output to a file. If this is the whole output, the program crashed, stopped early or printed something else.",
        ko: "케이스마다 답이 하나씩 있어야 어느 답이 어느 케이스의 것인지 알 수 있습니다. 출력 전체를 다시 복사하세요. 터미널에서는 앞부분이 잘릴 수 있으니 파일로 받는 것이 좋습니다. 이것이 출력의 전부라면 프로그램이 도중에 죽었거나 멈췄거나 다른 내용을 출력한 것입니다."
    }
    right_but_more() { en: "No verdict: every answer is correct, but the pasted text has other lines too.", ko: "채점하지 못했습니다: 답은 모두 맞지만 다른 줄이 섞여 있습니다." }
    echo_of_input() {
        en: "The pasted text contains lines of the input. If the terminal echoed them, delete them here or redirect the output to a file, and check again. If your program prints them, a judge would reject it.",
        ko: "입력의 줄이 들어 있습니다. 터미널이 보여 준 것이라면 여기서 지우거나 출력을 파일로 받아 다시 채점하세요. 프로그램이 출력한 것이라면 오답이 됩니다."
    }
    stray_line(line) {
        en: "The extra text starts with \"{line}\". If your editor or online compiler added it, delete it here and check again. If your program prints it, a judge would reject the program.",
        ko: "처음 나오는 것은 \"{line}\"입니다. 편집기나 온라인 컴파일러가 덧붙인 것이라면 여기서 지우고 다시 채점하세요. 프로그램이 출력한 것이라면 오답이 됩니다."
    }
}
