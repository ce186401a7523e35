//! The validators of inputs and answers, in the language of checktestdata.

use crate::judge::Layout;
use crate::judge::format::Format;

pub fn of_inputs(format: &Format) -> String {
    let (max, cases, boards) = (format.judge.max_number, format.capacity(), format.max_boards);
    let pair = format!("INT(1, {max}, a) SPACE INT(1, {max}, b) NEWLINE");
    let counted =
        |case: String| format!("INT(1, {cases}, cases) NEWLINE\nREP(cases)\n  {case}\nEND\n");
    match format.judge.layout {
        Layout::PairsUntilZeros => {
            let limit = format
                .judge
                .max_count
                .map(|most| format!("ASSERT(games <= {most})\n"))
                .unwrap_or_default();
            format!(
                "SET(games = 0)\nWHILE(!MATCH(\"0\"))\n  {pair}\n  SET(games = games + 1)\nEND\n{limit}STRING(\"0 0\") NEWLINE\n"
            )
        }
        Layout::CountedPairs => counted(pair),
        Layout::OnePair => pair + "\n",
        Layout::CountedSums => counted(format!(
            "INT(1, {boards}, boards) NEWLINE\n  REP(boards)\n    {pair}\n    ASSERT(a != b)\n  END"
        )),
        Layout::CountedRectangles => counted(format!(
            "INT(1, {max}, a) SPACE INT(a, {max}) SPACE INT(1, {max}, b) SPACE INT(b, {max}) NEWLINE"
        )),
    }
}

pub fn of_answers(format: &Format) -> String {
    // One backslash is for the expression, and the octal escapes are for the string that holds it.
    let literal = |c: char| match c {
        c if c.is_ascii_punctuation() => format!(r"\134\{:03o}", u32::from(c)),
        c => c.into(),
    };
    let line = if format.judge.layout == Layout::CountedRectangles {
        "Case #[1-9][0-9]*: (0|[1-9][0-9]*)".into()
    } else {
        let mut words = format.words();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words.map(|word| word.chars().map(literal).collect::<String>()).join("|")
    };
    let line = format!("REGEX(\"{line}\") NEWLINE");
    format!("{line}\nWHILE(!ISEOF)\n  {line}\nEND\n")
}
