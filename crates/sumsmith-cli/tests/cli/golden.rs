//! What each verb says and draws for the stored codes, held to `snapshots/golden`.
//!
//! A family's first codes are written out. For the rest, and for pictures, a hash stands.

use crate::snapshot;
use serde_json::{Value, json};
use std::fmt::Write;
use sumsmith::{Budget, registry};
use sumsmith_core::code::fingerprint;

const CODES: &str = include_str!("../data/format-1.codes.jsonl");
const WRITTEN_OUT: usize = 2;
/// The longest reply that is written out.
const MOST_BYTES: usize = 2500;

fn ask(code: &str, verb: &str, mut request: Value) -> Value {
    (request["code"], request["verb"]) = (code.into(), verb.into());
    sumsmith_api::ask(&request, &|| Budget::nodes(3_000_000))
}

/// Each question about a puzzle, with its reply.
fn replies(family: &dyn registry::Family, code: &str) -> Vec<(String, Value)> {
    let mut replies = Vec::new();
    let mut note = |label: &str, verb: &str, request: Value| {
        let reply = ask(code, verb, request);
        replies.push((format!("{verb} {label}").trim().to_owned(), reply.clone()));
        reply
    };
    let solution = note("", "solve", json!({}))["result"]["solution"].take();
    for verb in ["count", "grade", "explain"].into_iter().filter(|it| family.verb(it).is_some()) {
        note("", verb, json!({}));
    }
    note("hint", "explain", json!({"options": {"hint": true}}));
    note("solution", "check", json!({"options": {"answer": solution}}));
    for view in ["puzzle", "solution", "key"] {
        note(view, "draw", json!({"view": view}));
    }
    let board = note("", "open", json!({}))["board"].take();
    if let Some((cell, right)) = board["solution"].as_object().and_then(|it| it.iter().next()) {
        let wrong = board["symbols"].as_array().unwrap().iter().rfind(|&it| it != right);
        note("wrong", "check", json!({"entries": {cell: wrong}}));
        note("wrong", "explain", json!({"entries": {cell: wrong}, "options": {"hint": true}}));
    }
    replies
}

#[test]
fn every_verb_matches_its_snapshot() {
    let lines = CODES.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let codes: Vec<_> = lines.map(|line| line["code"].as_str().unwrap().to_owned()).collect();
    for &family in registry::families() {
        let mut text = String::new();
        let own = codes.iter().filter(|code| code.starts_with(&format!("{}-", family.name())));
        for (index, code) in own.enumerate() {
            writeln!(text, "== {code:.60}").unwrap();
            for (question, reply) in replies(family, code) {
                let (words, json) = (reply["text"].as_str(), reply.get("result").unwrap_or(&reply));
                let parts = words.map(str::to_owned).into_iter().chain([json.to_string()]);
                let is_shown = index < WRITTEN_OUT && reply.get("scene").is_none();
                let parts = parts.map(|part| match is_shown && part.len() < MOST_BYTES {
                    true => format!("\n{part}"),
                    false => format!(" {:08x}", fingerprint(part.as_bytes()) as u32),
                });
                let status =
                    reply["outcome"].as_u64().map_or(String::new(), |it| format!(" ({it})"));
                writeln!(text, "-- {question}{status}{}", String::from_iter(parts)).unwrap();
            }
        }
        snapshot::assert_matches(&format!("golden/{}.txt", family.name()), &text);
    }
}
