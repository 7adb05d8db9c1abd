//! Requests and their replies.

use serde_json::{Value, json};
use sumsmith::Budget;

const MONEY: &str = "SEND + MORE = MONEY";

fn ask(request: Value) -> Value {
    let reply = sumsmith_api::ask(&request, &Budget::unlimited);
    assert_eq!(reply["error"], Value::Null, "{request}");
    reply
}

fn open(family: &str, puzzle: &str) -> Value {
    ask(json!({"verb": "open", "family": family, "puzzle": puzzle}))
}

fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

#[test]
fn every_example_opens_by_its_code_and_is_solved_and_drawn() {
    for family in items(&ask(json!({"verb": "families"}))["families"]) {
        let name = family["name"].as_str().unwrap();
        let opened = open(name, family["example"].as_str().unwrap());
        let code = &opened["code"];
        assert_eq!(ask(json!({"verb": "open", "code": code})), opened);
        assert_eq!(open(name, code.as_str().unwrap()), opened);
        let solved = ask(json!({"verb": "solve", "code": code}));
        assert_eq!(solved["outcome"], u8::from(solved["result"]["solution"] == "impossible"));
        let draw = |view| ask(json!({"verb": "draw", "code": code, "view": view}))["scene"].take();
        assert_eq!(draw("puzzle"), opened["scene"]);
        assert_ne!(draw("solution"), opened["scene"]);
    }
}

#[test]
fn a_kakuros_groups_leave_out_its_given_digits() {
    let board = &open("kakuro", "X 4\\ 19\\ X\n\\4 . . 11\\\n\\20 3 . .\nX \\10 . .")["board"];
    let options = [["8", "9"]];
    let (cells, whole) = (["r3c3", "r3c4"], ["r3c2", "r3c3", "r3c4"]);
    let group = json!({"label": "20 across", "cells": cells, "whole": whole, "options": options});
    assert!(items(&board["groups"]).contains(&group), "{}", board["groups"]);
    assert_eq!(items(&board["cells"]).len(), 6);
}

#[test]
fn carries_stand_above_their_columns_and_are_no_part_of_the_answer() {
    let board = &open("alphametic", MONEY)["board"];
    let middle = |name| {
        let area = &items(&board["cells"]).iter().find(|it| it["name"] == name).unwrap()["area"];
        area[0].as_f64().unwrap() + area[2].as_f64().unwrap() / 2.0
    };
    assert_eq!((middle("c1"), items(&board["cells"]).len()), (middle("R"), 13 + 4));
    let mut entries = board["solution"].clone();
    entries["c1"] = "7".into();
    let request =
        json!({"verb": "check", "family": "alphametic", "puzzle": MONEY, "entries": entries});
    assert_eq!(ask(request)["result"]["correct"], true);
    assert_eq!(open("alphametic", "A + B = C")["board"]["solution"], Value::Null);
}

#[test]
fn a_hand_keeps_its_secret() {
    let hand = &open("24", "1 2 3 4; guess the cards in ? * ? * ? * ? from deck 1-4x2")["hand"];
    assert_eq!((&hand["cards"], &hand["deck"]), (&json!([]), &json!(["1", "2", "3", "4"])));
    assert_eq!(hand["pattern"], "? * ? * ? * ? = 24");
}

#[test]
fn a_picture_comes_on_request() {
    let values = |picture| {
        ask(json!({"verb": "values", "family": "24", "puzzle": "1 3 5 8", "picture": picture}))
    };
    assert!(values(true)["scene"].is_object() && values(false)["scene"].is_null());
}

#[test]
fn a_print_previews_its_first_pages() {
    let options = json!({"per-page": 1, "size": "6x6", "key": "none"});
    let reply = ask(json!({"verb": "print", "family": "kakuro", "count": 9, "options": options}));
    assert_eq!((&reply["pages"], items(&reply["previews"]).len()), (&json!(9), 8));
    assert!(reply["pdf"].as_str().unwrap().starts_with("JVBERi"));
}

#[test]
fn a_game_is_replayed() {
    let play =
        |replies| ask(json!({"verb": "play", "family": "24", "seed": "3", "replies": replies}));
    let (first, all) = (play(json!([])), play(json!(["pass", "quit"])));
    assert_eq!((&first["turns"][0], items(&all["turns"]).len()), (&all["turns"][0], 3));
    assert!(all["turns"][1]["prompt"].is_string() && all["turns"][2]["prompt"].is_null());
}

#[test]
fn a_spent_budget_is_no_proof() {
    let request = json!({"verb": "generate", "family": "kakuro"});
    assert_eq!(sumsmith_api::ask(&request, &|| Budget::nodes(1))["error"]["kind"], "unknown");
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let check = |entries| json!({"verb": "check", "family": "alphametic", "puzzle": MONEY, "entries": entries});
    let make =
        |verb, options| json!({"verb": verb, "family": "kakuro", "count": 5, "options": options});
    let cases = [
        (json!([]), "with a `verb`"),
        (json!({"verb": "solve", "famly": "24"}), "did you mean `family`"),
        (json!({"verb": "solve", "family": "kakro"}), "did you mean `kakuro`"),
        (json!({"verb": "solve", "family": "24"}), "give a `puzzle`"),
        (json!({"verb": "open", "code": "nonsense"}), "no puzzle's code"),
        (json!({"verb": "open", "family": "24", "puzzle": "1".repeat(300_000)}), "the limit"),
        (json!({"verb": "generate", "family": "24", "count": 501}), "from 1 to 500"),
        (json!({"verb": "play", "family": "24", "replies": ["quit", "1"]}), "was over"),
        (make("generate", json!({"output": "a.pdf"})), "no option"),
        (make("print", json!({"versions": 200})), "the limit is 500"),
        // A file's name is read as a mask, and never opened.
        (make("generate", json!({"mask": "Cargo.toml"})), "line 1"),
        (check(json!({"Q": "1"})), "no cell"),
        (check(json!({"S": "12"})), "cannot hold"),
        (check(json!({"S": 1})), "an object of strings"),
    ];
    for (request, cause) in cases {
        let error = &sumsmith_api::ask(&request, &Budget::unlimited)["error"];
        assert!(error["message"].as_str().unwrap().contains(cause), "{error} lacks {cause}");
        assert_eq!(error["kind"], "bad_input");
    }
}

#[test]
fn a_printed_sheet_names_the_words_that_it_left_out() {
    let options = json!({"clues": "cat: It purrs\ntiger: It has stripes\nowl: It hoots"});
    let printed = ask(json!({"verb": "print", "family": "crossword", "options": options}));
    assert_eq!(printed["left_out"], json!(["OWL"]));
    assert_eq!(printed["warnings"], json!(["OWL would not go in"]));
}

#[test]
fn an_answer_beside_the_options_is_judged_or_refused() {
    let request =
        |verb| json!({"verb": verb, "code": "sudoku-1-OgrRhw61", "answer": "3124421314322341"});
    assert_eq!(ask(request("check"))["result"]["correct"], true);
    assert_eq!(
        sumsmith_api::ask(&request("count"), &Budget::unlimited)["error"]["kind"],
        "bad_input"
    );
}
