//! `generate --prompts`, `--split`, seeds of text, and `check` with no family.

use crate::run::run;
use serde_json::{Value, json};

fn lines(objects: &[Value]) -> String {
    objects.iter().map(|it| format!("{it}\n")).collect()
}

#[test]
fn a_mixed_set_is_judged_in_one_go() {
    let mut set = Vec::new();
    for family in sumsmith::registry::families() {
        let mut line =
            run(&format!("{} generate --prompts --seed 2030-03-01", family.name()), "").json();
        assert!(line["prompt"].is_string() && line["steps"][0]["text"].is_string(), "{line}");
        line["id"] = family.name().into();
        set.push(line);
    }
    let judged = run("check --input - --extract --answer-field solution", lines(&set));
    assert_eq!(judged.status, 0, "{}", judged.out);
    let ids = |lines: &[Value]| Vec::from_iter(lines.iter().map(|it| it["id"].clone()));
    assert_eq!(ids(&judged.lines()), ids(&set));
}

#[test]
fn a_bad_reply_is_wrong_and_only_a_bad_line_is_an_error() {
    let hand = |answer| json!({"family": 24, "numbers": [3, 3, 8, 8], "answer": answer});
    let replies = [
        json!("8/(3-8/3)"),
        json!("The answer is 8/(3-8/3)"),
        json!(null),
        json!("((("),
        json!(24),
    ];
    let mut set = Vec::from(replies.map(hand));
    for (flag, right) in [("", 1), (" --extract", 2)] {
        let judged = run(&format!("check --input -{flag}"), lines(&set));
        let verdicts = Vec::from_iter(judged.lines().iter().map(|it| it["correct"].as_bool()));
        assert_eq!(
            (judged.status, verdicts),
            (1, Vec::from_iter((0..5).map(|at| Some(at < right))))
        );
    }
    set.insert(0, json!({"id": 7, "puzzle": "3 3 8 8", "answer": "1"}));
    let judged = run("check --input -", lines(&set));
    assert_eq!(
        judged.lines()[0],
        json!({"id": 7, "error": {"message": "give a `family` or a `code`", "kind": "bad_input", "line": 1}})
    );
    assert_eq!((judged.status, judged.lines().len()), (2, 6));
}

#[test]
fn a_seed_of_text_is_reported_as_the_number_that_gives_the_same() {
    let by_text = run("sudoku generate --json --seed Tuesday", "").json();
    let seed = by_text["seed"].as_str().unwrap();
    assert_eq!(run(&format!("sudoku generate --json --seed {seed}"), "").json(), by_text);
    assert_ne!(run("sudoku generate --json --seed Monday", "").json()["code"], by_text["code"]);
}

#[test]
fn a_split_does_not_depend_on_the_threads() {
    let made = |threads| {
        run(&format!("krypto generate -n 50 --json --seed 1 --split test --threads {threads}"), "")
            .out
    };
    assert_eq!((made(1).lines().count(), made(1)), (50, made(3)));
}
