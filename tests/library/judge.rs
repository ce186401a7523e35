//! What the solver makes of each kind of text, stated outright.

use std::io::{self, Read, Seek, Write};
use std::sync::Mutex;

use euclid_game::judge::{Answer, Judge, SolveError, Solver};
use euclid_game::{Method, Play, Player, Position, RuleSet, Rules};

fn judge(name: &str) -> Judge {
    Judge::named(name).unwrap()
}

/// The answers, then the notes, then the error, one after another.
fn transcript(judge: Judge, input: impl Read) -> String {
    let (mut output, notes) = (Vec::new(), Mutex::new(String::new()));
    let solver = Solver::new(judge).on_note(|note| *notes.lock().unwrap() += &format!("{note}\n"));
    let error = solver.solve(input, &mut output).err().map(|error| error.to_string());
    String::from_utf8(output).unwrap() + &notes.lock().unwrap() + &error.unwrap_or_default()
}

#[test]
fn forms_that_mean_the_same() {
    for text in [
        "34 12\r15 24\r",
        "\u{feff}34\t12\r\n\r\n 15 , 24",
        "34\u{a0}12\n15\u{3000}24\n00 000\n\n",
        "34,12,,\n,,\n015;24; ;\n",
        "\"34\",\"12\",\"\"\n\"\",\"\"\n15;\" 24 \"\n\"0\"\t\"0\"\n",
    ] {
        assert_eq!(transcript(Judge::default(), text.as_bytes()), "A wins\nB wins\n", "{text:?}");
    }
}

#[test]
fn refusals_and_notes() {
    let long = format!("{}x", "é".repeat(40));
    for (text, said) in [
        ("5 2\r\n\r\n0 3\n", "A wins\nline 3: \"0 3\": a zero"),
        ("3 0", "line 1: \"3 0\": a zero"),
        ("0 0 0", "line 1: \"0 0 0\": three numbers, but a game"),
        ("1 2 3 4 5", "line 1: \"1 2 3 4 5\": 5 numbers, but a game"),
        ("5 2\n5", "A wins\nline 2: \"5\": one number, but a game"),
        ("5,,2", "line 1: \"5,,2\": a comma"),
        (",5 2", "line 1: \",5 2\": a comma"),
        ("34,", "line 1: \"34,\": one number and an empty cell"),
        ("34\t", "line 1: \"34\\t\": one number and an empty cell"),
        ("NaN,12\n5,2", "line 1: \"NaN,12\": one cell is a number"),
        ("a,b\n N/A ; 12,,\n5,2", "line 1: \"a,b\": skipped as a heading\nline 2: "),
        ("\"없음\"\t\"12\"", r#"line 1: "\"없음\"\t\"12\"": one cell is a number"#),
        ("Sample Input,1\n5 2", "A wins\nline 1: \"Sample Input,1\": skipped"),
        ("\"1,500\"", r#"line 1: "\"1,500\"": unexpected text"#),
        ("\"34 12\"", r#"line 1: "\"34 12\"": unexpected text"#),
        ("\"34\"\"12\"", r#"line 1: "\"34\"\"12\"": unexpected text"#),
        ("\"34\"12", r#"line 1: "\"34\"12": unexpected text"#),
        ("34\"12\"", r#"line 1: "34\"12\"": unexpected text"#),
        ("5 2\nend", "A wins\nline 2: \"end\": unexpected text: 'e'"),
        ("l5 24", "line 1: \"l5 24\": this text has more than one number"),
        (" Set 1 of two\n5 2", "A wins\nline 1: \" Set 1 of two\": skipped as a heading\n"),
        (&long, &format!("line 1: \"{}…\": skipped", &long[..80])),
        (&format!("{}x", "𝑥".repeat(40)), &format!("line 1: \"{}…\"", "𝑥".repeat(40))),
        ("5 2\n0 0\nx", "A wins\nline 2: `0 0` ends the input; the text after it was not read\n"),
    ] {
        let found = transcript(Judge::default(), text.as_bytes());
        assert!(found.starts_with(said), "{text:?} gave {found:?}");
    }
}

#[test]
fn counts_that_disagree() {
    let many = format!("99\n{}", "5 2\n".repeat(100));
    for (name, text, said) in [
        ("baekjoon-4342", "2\n5 2\n", "if it is a count, choose a judge"),
        ("luogu-p1290", "25 7\n", "line 1: \"25 7\": two numbers, but a count"),
        ("codechef-matchs", "2\n5 2\n", "Ari\nline 1: \"2\": fewer games"),
        ("codechef-matchs", &many, "Ari\nline 101: \"5 2\": more games than the count on line 1"),
        ("codechef-matchs", "1000000000000000000\n5 2\n", "found 1"),
        ("codechef-matchs", "10000000000000000000\n", "limit of 19 digits"),
        ("kattis-blockgame2", "5 2\n5 2\n", "win\nline 2: \"5 2\": too many games"),
        ("codechef-gameaam", "1\n3\n5 2\n", "line 2: \"3\": fewer boards"),
        ("codechef-gameaam", "2\n1\n5 2\n", "YES\nline 1: \"2\": fewer cases"),
        ("codechef-gameaam", "2\n1\n5 2\n3 4\n", "YES\nline 4: \"3 4\": two numbers"),
        ("codejam-number-game", "3\n1 1 2 2\n1 1 1 1\n6 1 1 6", "#1: 1\nCase #2: 0\nline 4"),
        ("codejam-number-game", "1\n1 6 0 6\n", "starts at zero"),
        ("codejam-number-game", "1\n1 6\n", "four numbers"),
    ] {
        let found = transcript(judge(name), text.as_bytes());
        assert!(found.contains(said), "{text:?} gave {found:?}");
    }
}

#[test]
fn the_table_holds_each_judges_facts() {
    for (name, max_number, max_count, answers) in [
        ("baekjoon-4342", 2_147_483_647, None, "A wins\nB wins\n"),
        ("poj-2348", 2_147_483_647, None, "Stan wins\nOllie wins\n"),
        ("stone-game", 2_147_483_647, None, "win\nlose\n"),
        ("luogu-p1290", 2_147_483_647, Some(6), "Stan wins\nOllie wins\n"),
        ("codechef-matchs", 1_000_000_000_000_000_000, Some(100_000), "Ari\nRich\n"),
        ("baekjoon-13343", 1_000_000_000_000_000_000, Some(1), "lose\n"),
        ("codechef-gameaam", 100_000_000, Some(100), "NO\nYES\n"),
        ("codejam-number-game", 1_000_000, Some(100), "Case #1: 20\n"),
    ] {
        let judge = judge(name);
        assert_eq!((judge.max_number, judge.max_count), (max_number, max_count));
        assert_eq!(transcript(judge, judge.sample.as_bytes()), answers);
    }
    assert_eq!(judge("luogu-p1290").sample, "2\n25 7\n24 15\n");
    assert_eq!(Judge::named("Stone-Game"), None);
}

#[test]
fn every_rule_set_gets_its_own_winners() {
    let games: Vec<_> = (1..40).flat_map(|a| (1..40).map(move |b| (a, b))).collect();
    let input: String = games.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
    for rules in crate::all_rules() {
        let mut judge = judge("kattis-euclidsgame");
        judge.rules = rules;
        let word = |&(a, b): &(u64, u64)| judge.word(rules.winner(&Position::new(a, b))).unwrap();
        assert!(
            transcript(judge, input.as_bytes()).lines().eq(games.iter().map(word)),
            "{rules:?}"
        );
    }
}

#[test]
fn limits_are_exact() {
    let nines = |digits| "9".repeat(digits);
    let mut m_euclid = Judge::default();
    m_euclid.rules = Rules::M_EUCLID;
    for (judge, before, limit, after) in [
        (Judge::default(), "7 0", 10_000_000, ""),
        (m_euclid, "7 0", 100_000, ""),
        (judge("codejam-number-game"), "1\n1 1 1 0", 1_000, "\n"),
    ] {
        let with =
            |digits| transcript(judge, format!("{before}{}{after}", nines(digits)).as_bytes());
        assert!(!with(limit).contains("line"));
        assert!(with(limit + 1).ends_with(&format!("limit of {limit} digits")));
    }
    let endless = |byte| transcript(Judge::default(), b"5 2\n".chain(io::repeat(byte)));
    assert!(endless(b'7').starts_with("A wins\nline 2: ") && endless(b'7').ends_with("digits"));
    let padded = |bytes| transcript(Judge::default(), b"5 2".chain(io::repeat(b' ').take(bytes)));
    assert_eq!(padded((32 << 20) - 3), "A wins\n");
    assert!(padded((32 << 20) - 2).ends_with("limit of 33554432 bytes"));
}

#[test]
fn settings_that_do_not_fit() {
    let run = |solver: Solver| solver.solve(io::empty(), io::sink());
    let with_rules = |name, rules| {
        let mut judge = judge(name);
        judge.rules = rules;
        Solver::new(judge)
    };
    for (name, rules) in [("stone-game", Rules::GROSSMAN), ("codechef-gameaam", Rules::CLASSIC)] {
        let result = run(with_rules(name, rules).method(Method::Ratio));
        assert!(matches!(result, Err(SolveError::MethodDoesNotApply)));
    }
    let misere = Rules::new(RuleSet::Grossman, Play::Misere);
    assert!(matches!(run(with_rules("codejam-number-game", misere)), Err(SolveError::Uncountable)));
    assert!(format!("{:?}", Solver::default()).contains("baekjoon-4342"));
}

#[test]
fn a_caller_can_render_each_kind_of_answer() {
    let rendered = |name| {
        let solver = Solver::new(judge(name)).render(|answer, out| match answer {
            Answer::Game { winner, .. } => out.push(b'0' + u8::from(*winner == Player::First)),
            Answer::Sum { boards, .. } => out.extend(format!("{} boards;", boards.len()).bytes()),
            Answer::Count(count) => out.extend(count.games.to_string().bytes()),
            _ => {}
        });
        let mut output = Vec::new();
        solver.solve(judge(name).sample.as_bytes(), &mut output).unwrap();
        String::from_utf8(output).unwrap()
    };
    let names = ["stone-game", "codechef-gameaam", "codejam-number-game"];
    assert_eq!(names.map(rendered), ["10", "1 boards;2 boards;", "36"]);
}

/// Gives each result in turn, and must not be asked for more.
struct Script(Vec<io::Result<&'static str>>);

impl Read for Script {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.remove(0)?.as_bytes().read(buffer)
    }
}

#[test]
fn reads_are_retried_if_interrupted_and_stop_at_the_zeros() {
    let after = |kind: io::ErrorKind| {
        transcript(
            Judge::default(),
            Script(vec![Ok("5 2"), Ok("\n"), Err(kind.into()), Ok("0 0\n")]),
        )
    };
    assert_eq!(after(io::ErrorKind::Interrupted), "A wins\n");
    assert_eq!(after(io::ErrorKind::Other), "A wins\ncannot read the input");
}

#[test]
fn a_file_is_read_from_where_it_stands_to_its_end() {
    // The blank lines put the text after `0 0` in a later read.
    let text = format!("\u{feff}{}0 0\n{}x", "34 12\n15 24\n".repeat(30_000), "\n".repeat(140_000));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (bytes, threads) in [(text.as_bytes(), 1), (text.as_bytes(), 3), (&utf16, 3)] {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[b"skip me", bytes].concat()).unwrap();
        file.seek(io::SeekFrom::Start(7)).unwrap();
        let (mut output, notes) = (Vec::new(), Mutex::new(Vec::new()));
        let solver = Solver::default().threads(threads.try_into().unwrap());
        let solver = solver.on_note(|note| notes.lock().unwrap().push(note.to_string()));
        solver.solve_file(&file, &mut output).unwrap();
        assert!(output == "A wins\nB wins\n".repeat(30_000).as_bytes());
        assert!(
            matches!(&notes.lock().unwrap()[..], [note] if note.starts_with("line 60001: `0 0`"))
        );
    }
}

#[test]
fn words_of_any_length() {
    let long = "The first player wins, whatever the second one tries along the way";
    for words in [["First player wins", "Second player wins"], [long, ""], ["선공", "후공"]] {
        let judge = Judge::default().with_words(words[0], words[1]);
        let found = transcript(judge, "34 12\n15 24\n7 7\n".repeat(999).as_bytes());
        assert!(found == format!("{0}\n{1}\n{0}\n", words[0], words[1]).repeat(999), "{words:?}");
    }
}

#[test]
fn a_layout_that_needs_words_is_refused_without_them() {
    let mut wordless = judge("codejam-number-game");
    wordless.layout = Judge::default().layout;
    let result = Solver::new(wordless).solve("34 12\n".as_bytes(), io::sink());
    assert!(matches!(result, Err(SolveError::MissingWords)));
}
