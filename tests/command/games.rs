//! One game, sums and counts, and the options that they refuse.

use serde_json::json;

use crate::euclid::{Finish, all_rules, euclid, number};
use crate::search::Search;

/// Games that published solutions get wrong, and their winners.
pub const HARD_GAMES: &[(&str, &str)] = &[
    ("5 2", "A wins"),
    ("5 3", "A wins"),
    ("1 1", "A wins"),
    ("1 2", "A wins"),
    ("196418 121393", "A wins"),
    ("165580141 102334155", "A wins"),
    ("267914296 165580141", "B wins"),
    ("7778742049 4807526976", "A wins"),
    ("1073741825 1073741824", "B wins"),
    ("2147483647 1", "A wins"),
    ("2147483648 1", "A wins"),
    ("61 2", "A wins"),
    ("999 2", "A wins"),
    ("2147483647 2", "A wins"),
];

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn the_games_that_others_get_wrong() {
    for method in ["", "--method ratio", "--method control", "--method backward"] {
        for (game, winner) in HARD_GAMES {
            let text = euclid(&format!("{game} {method}")).run().ok();
            assert_eq!(text.lines().next(), Some(*winner), "{game} {method}");
            // Enough copies to reach a kernel.
            let answers = euclid(method).fed(format!("{game}\n").repeat(100)).ok();
            assert_eq!(answers, format!("{winner}\n").repeat(100), "{game} {method}");
        }
    }
}

#[test]
fn a_game_in_words() {
    for (words, text) in [
        ("12 34", "A wins\nSubtract 2 × 12 from 34, leaving 12 and 10.\n"),
        ("15 24", "B wins\nA has no winning move.\n"),
        ("7 7 --rules grossman", "B wins\nThe game is already over: there is no move.\n"),
        ("7 7 --rules grossman --misere", "A wins\nThe game is already over: there is no move.\n"),
        ("sum 3 2 3 2", "B wins\nA has no winning move.\n"),
    ] {
        assert_eq!(euclid(words).run().ok(), text);
    }
}

#[test]
fn the_json_contract() {
    assert_eq!(
        euclid("34 12 --json").run().json(),
        json!({"a": "34", "b": "12", "rules": "classic", "misere": false, "winner": "first",
            "grundy": "2", "move": {"multiple": "2", "leaves": ["10", "12"]}})
    );
    assert_eq!(
        euclid("7 7 --json --rules m-euclid --misere").run().json(),
        json!({"a": "7", "b": "7", "rules": "m-euclid", "misere": true, "winner": "first",
            "grundy": "1", "move": null})
    );
    assert_eq!(
        euclid("sum 34 12 7 1 --json").run().json(),
        json!({"winner": "first", "moves": [{"board": 2, "multiple": "5", "leaves": ["2", "1"]}]})
    );
    assert_eq!(
        euclid("count 1-100 1-100 --json").run().json(),
        json!({"games": "10000", "first": "6242", "second": "3758"})
    );
    assert_eq!(euclid("count 1-6 1-6 --rules grossman --json").run().json()["first"], "20");
}

#[test]
fn sums_follow_the_rules_asked_for() {
    for (rules, options) in all_rules() {
        let mut search = Search::new(rules);
        for boards in [[(5, 2), (3, 7), (9, 4)], [(2, 3), (5, 3), (4, 4)], [(6, 1), (1, 6), (3, 2)]]
        {
            let numbers = boards.map(|(a, b)| format!("{a} {b}")).join(" ");
            let found = euclid(&format!("sum {numbers} {options} --json")).run().json();
            assert_eq!(found["winner"] == "first", search.mover_wins_sum(&boards));
            let mut winning = search.sum_options(&boards);
            winning.retain(|(_, _, after)| !search.mover_wins_sum(after));
            let moves = found["moves"].as_array().unwrap().iter();
            assert!(
                moves
                    .map(|found| (found["board"].as_u64().unwrap(), number(&found["multiple"])))
                    .eq(winning.iter().map(|&(index, multiple, _)| (index as u64 + 1, multiple))),
                "{numbers} {options}"
            );
        }
    }
}

#[test]
fn bad_arguments_name_their_cause() {
    for (words, cause) in [
        ("5 0", "zero"),
        ("-5 3", "sign"),
        ("+5 3", "sign"),
        ("1.5 3", "fraction"),
        ("1e9 3", "exponent"),
        ("1_000 3", "'_'"),
        ("34", "two numbers"),
        ("1 2 3", "euclid sum"),
        ("explian 34 12", "neither a number nor a command"),
        ("no-such-file.in", "cannot open"),
        ("sum 1 2 3", "each board needs two numbers"),
        ("sum 1 2 3 0", "zero"),
        ("count 9-1 1-9", "reversed"),
        ("count 1..9 1-9", "LOW-HIGH"),
        ("count 1-9 1-", "missing"),
        ("count 0-9 1-9", "zero"),
        ("explain 5 0", "zero"),
        ("play 5", "<B>"),
        ("--judge poj-2384", "poj-2348"),
        ("--threads 0", "--threads"),
        ("check --time-limit 0 -- cat", "from 0.001"),
    ] {
        assert_eq!(euclid(words).run().refused(cause), "", "{words}");
    }
}

#[test]
fn options_that_cannot_apply_are_refused() {
    for (words, option) in [
        ("34 12 --judge stone-game", "--judge"),
        ("34 12 --threads 2", "--threads"),
        ("34 12 --method control --misere", "--method"),
        ("--method ratio --rules grossman", "--method"),
        ("--method ratio --judge codechef-gameaam", "--method"),
        ("--judge codejam-number-game --misere", "counted only"),
        ("count 1-9 1-9 --misere", "--misere"),
        ("count 1-9 1-9 --rules m-euclid", "--rules"),
        ("explain 34 12 --rules grossman", "--rules"),
        ("sum 34 12 --method ratio", "--method"),
        ("map --json", "--json"),
    ] {
        assert_eq!(euclid(words).run().refused(option), "", "{words}");
    }
}

#[test]
fn digit_limits_are_exact() {
    for (words, limit) in [("explain N 7", 1000), ("play N 7", 1000), ("count 1-N 1-7", 1000)] {
        let with = |digits| euclid(&words.replace('N', &format!("0{}", "9".repeat(digits)))).run();
        with(limit).ok();
        with(limit + 1).refused("limit of 1000 digits");
    }
    for (options, limit) in [
        ("", 10_000_000),
        ("--method control", 100_000),
        ("--method backward", 100_000),
        ("--rules m-euclid", 100_000),
    ] {
        let with = |digits| euclid(options).fed(format!("5 3\n0{} 7\n", "9".repeat(digits)));
        assert!(with(limit).ok().ends_with("\nA wins\n"));
        let before = with(limit + 1).refused(&format!("limit of {limit} digits"));
        assert_eq!(before.lines().count(), 1);
    }
}

#[test]
fn help_and_completions() {
    let help = euclid("--help").run().ok();
    for judge in euclid_game::judge::Judge::all() {
        assert!(
            judge.aliases.iter().chain([&judge.name]).all(|name| help.contains(name)),
            "{help}"
        );
    }
    assert!(euclid("check --help").run().ok().contains("--unconfined"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(euclid(&format!("completions {shell}")).run().ok().contains("time-limit"));
    }
}
