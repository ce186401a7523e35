//! Judge input as people save it, and as they get it wrong.

use std::fs;

use crate::euclid::{Finish, euclid, in_project, is_skipped_unless};

const SAMPLE_ANSWERS: &str = "A wins\nB wins\n";

#[test]
fn files_that_mean_the_same() {
    let files: Vec<_> = fs::read_dir(in_project("tests/inputs/same")).unwrap().flatten().collect();
    assert_eq!(files.len(), 12);
    for path in files.iter().map(fs::DirEntry::path) {
        let named = euclid("").arg(&path).run();
        assert_eq!((named.code, &*named.out), (Some(0), SAMPLE_ANSWERS), "{path:?}");
        let has_heading = matches!(fs::read(&path).unwrap()[0], b'a'..=b'z' | b'"')
            || path.to_string_lossy().ends_with("heading.in");
        assert_eq!(named.err.contains("skipped as a heading"), has_heading, "{path:?}");
        for words in ["", "-"] {
            assert_eq!(euclid(words).fed(fs::read(&path).unwrap()), named);
        }
    }
}

#[test]
fn files_that_are_refused() {
    for (name, cause) in [
        ("exponent", "\"1.5E+17 24\": a fraction or exponent"),
        ("negative", "\"-15 24\": a sign"),
        ("one-number", "\"15\": one number"),
        ("one-zero", "\"5 0\": a zero"),
        ("text", "\"l5 24\": unexpected text"),
        ("thousands", "\"1,500 2,400\": 4 numbers"),
        ("three-numbers", "\"15 24 7\": three numbers"),
    ] {
        let path = in_project(&format!("tests/inputs/refused/{name}.in"));
        assert_eq!(euclid("").arg(path).run().refused(&format!("line 2: {cause}")), "A wins\n");
    }
}

#[test]
fn each_judge_answers_its_sample() {
    let until_zeros = "34 12\n15 24\n0 0\n";
    for (names, input, answers) in [
        ("baekjoon-4342", until_zeros, SAMPLE_ANSWERS),
        (
            "kattis-euclidsgame poj-2348 hdu-1525 uva-10368 zoj-1913",
            until_zeros,
            "Stan wins\nOllie wins\n",
        ),
        ("stone-game", until_zeros, "win\nlose\n"),
        ("luogu-p1290", "2\n25 7\n24 15\n", "Stan wins\nOllie wins\n"),
        ("codechef-matchs", "2\n155 47\n6 4\n", "Ari\nRich\n"),
        ("kattis-blockgame2 baekjoon-13343", "13 10\n", "lose\n"),
        ("codechef-gameaam", "2\n1\n2 3\n2\n2 3\n3 5\n", "NO\nYES\n"),
        ("codejam-number-game", "1\n1 6 1 6\n", "Case #1: 20\n"),
    ] {
        for name in names.split(' ') {
            assert_eq!(euclid("--judge").arg(name).fed(input).ok(), answers, "{name}");
            assert_eq!(euclid("--judge").arg(name).fed("").ok(), "");
        }
    }
}

#[test]
fn json_is_that_of_each_case_alone() {
    for (options, input, commands) in [
        ("--misere", "34 12\n015 24\n", &["34 12 --misere", "15 24 --misere"][..]),
        ("--judge codechef-gameaam", "1\n2\n9 2\n3 5\n", &["sum 9 2 3 5 --rules grossman"]),
        ("--judge codejam-number-game --rules classic", "1\n1 6 2 9\n", &["count 1-6 2-9"]),
    ] {
        let alone = commands.iter().map(|words| euclid(words).arg("--json").run().ok());
        assert_eq!(euclid(options).arg("--json").fed(input).ok(), alone.collect::<String>());
    }
}

#[test]
fn counts_that_disagree() {
    for (judge, input, before, cause) in [
        ("baekjoon-4342", "2\n25 7\n24 15\n", "", "--judge luogu-p1290, codechef-matchs"),
        ("codechef-matchs", "1000000000000000000\n5 2\n", "Ari\n", "fewer games"),
        ("codechef-gameaam", "1\n1000000000000000000\n5 2\n", "", "fewer boards"),
        ("codejam-number-game", "1\n6 1 1 6\n", "", "reversed"),
    ] {
        assert_eq!(euclid("--judge").arg(judge).fed(input).refused(cause), before);
    }
}

#[test]
fn notes_and_excerpts() {
    let noted = euclid("").fed("예제 입력 1\n34 12\n0 0\n15 24\n");
    assert_eq!((noted.code, &*noted.out), (Some(0), "A wins\n"));
    assert_eq!(
        noted.err,
        "note: line 1: \"예제 입력 1\": skipped as a heading\n\
         note: line 3: `0 0` ends the input; the text after it was not read\n"
    );
    euclid("").fed("l5 24\n").refused("line 1: \"l5 24\": this text has more than one number");
    euclid("").fed("5 \x1b[2J\n").refused(r#""5 \u{1b}[2J""#);
    euclid("").fed(b"3\x004\0 \x001\x002\0").refused("neither UTF-8 nor UTF-16");
    assert!(euclid("").fed("7 ".repeat(100_000)).err.len() < 200);
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn every_code_path_and_thread_count_agrees_on_a_large_file() {
    let lines = "34 12\n15 24\r\n9223372036854775807 5700357409661599243\n".repeat(50_000);
    let answers = "A wins\nB wins\nB wins\n".repeat(50_000);
    let text = format!("\u{feff}a,b\n{lines}15 x\n{lines}");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for simd in ["", "avx512", "avx2", "portable"] {
        let probe = euclid("").env("EUCLID_SIMD", simd).run();
        let can_run = !simd.starts_with("avx") || probe.code == Some(0);
        if is_skipped_unless(can_run, &format!("this CPU lacks {simd}")) {
            probe.refused("EUCLID_SIMD: this CPU lacks");
            continue;
        }
        for threads in ["", "--threads 1", "--threads 2", "--threads 7"] {
            for input in [text.as_bytes(), &utf16] {
                let found = euclid(threads).env("EUCLID_SIMD", simd).fed(input);
                assert!(found.refused("line 150002: \"15 x\"") == answers, "{simd} {threads}");
            }
        }
    }
    euclid("").env("EUCLID_SIMD", "sse").run().refused("is not one of avx512, avx2, portable");
}
