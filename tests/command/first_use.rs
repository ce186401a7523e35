//! What a newcomer meets first: their own language, and the next step after a slip.

use crate::euclid::{Finish, euclid, in_project};

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn a_slip_gets_the_next_step() {
    for (words, advice) in [
        ("examples/submission.py", "euclid check"),
        ("check examples", "euclid grade examples"),
        ("tests/inputs/same/clean.in tests/inputs/same/crlf.in", "2 input files"),
    ] {
        euclid(words).current_dir(in_project("")).run().refused(advice);
    }
}

#[test]
fn every_commands_help_is_in_korean() {
    let english = euclid("--help").run().ok();
    let commands = english
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help").chain([""]) {
        let [en, ko] =
            ["en", "ko"].map(|lang| euclid(&format!("{command} --lang {lang} -h")).run().ok());
        assert!(!has_hangul(&en) && has_hangul(&ko) && !ko.contains(" the "), "{ko}");
    }
}

#[test]
fn an_error_comes_in_one_language() {
    for (words, input) in [
        ("", "3 2\n7 x\n"),
        ("", "a,b\n3,2\n"),
        ("34 x", ""),
        ("missing.in", ""),
        ("check missing.py", ""),
        ("count 9-1 1-9", ""),
        ("audit missing", ""),
    ] {
        let [en, ko] =
            ["en", "ko"].map(|lang| euclid(&format!("{words} --lang {lang}")).fed(input));
        assert!(!en.err.is_empty() && !has_hangul(&en.err), "{en:?}");
        assert!(ko.err.lines().all(has_hangul) && !ko.err.contains("error"), "{ko:?}");
        assert_eq!((en.code, en.out), (ko.code, ko.out));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_changes_text_for_people_but_no_answer() {
    let korean = |words| {
        let mut command = euclid(words);
        command.env("LANG", "ko_KR.UTF-8");
        command
    };
    assert!(has_hangul(&korean("--help").run().ok()));
    assert!(!has_hangul(&korean("--help").env("LC_ALL", "C").env("LANGUAGE", "ko").run().ok()));
    let asked = euclid("34 12 --lang ko").run().ok();
    assert!(asked.starts_with("A wins\n") && has_hangul(&asked));
    assert_eq!(korean("34 12").run().ok(), asked);
    assert_eq!(korean("34 12 --json").run().ok(), euclid("34 12 --json").run().ok());
    assert_eq!(korean("").fed("34 12\n").ok(), "A wins\n");
}

#[test]
fn a_message_names_what_cannot_be_seen() {
    euclid("").fed("３４ 12\n").refused("full-width digit");
    euclid("").fed("34\u{200b} 12\n").refused("a zero-width space (U+200B)");
    euclid("").fed("34,12,checked\n").refused("the third cell");
    let pasted = euclid("").args(["34\u{a0}", "12"]).run();
    assert!(pasted.err.contains("a no-break space") && !pasted.err.contains("u{a0}"), "{pasted:?}");
}

#[test]
fn only_the_top_level_help_lists_the_judges() {
    let count = |words| euclid(words).run().ok().matches("luogu-p1290").count();
    assert_eq!([count("--help"), count("check --help"), count("grade --help")], [1, 0, 0]);
}
