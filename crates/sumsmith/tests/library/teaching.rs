//! What every family's explanations promise a reader.

use crate::samples::for_each_puzzle;
use crate::verbs::answer;
use serde_json::{Value, json};
use sumsmith::{Budget, Grade, registry};

/// Whether a text has a tuple such as `(E, D, Y)`, a pattern such as `[1-9]`, or an internal name.
fn has_jargon(text: &str) -> bool {
    let is_tuple = |inside: &str| {
        inside.contains(", ") && inside.split(", ").all(|it| !it.contains([' ', '-']))
    };
    text.split('(').skip(1).any(|rest| is_tuple(rest.split(')').next().unwrap()))
        || text.split('[').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        || ["only one way", "mex", "Nothing more is forced"].iter().any(|it| text.contains(it))
}

#[test]
fn the_ban_sees_what_it_bans() {
    assert!(has_jargon("(E, D, Y, c1) = (2, 3, 5, 0)") && has_jargon("reads [123789][1-9]"));
    assert!(!has_jargon("(1) In the tens (M+M), 2 or 3 fits."));
}

#[test]
fn a_step_is_short_and_plain_and_supposes_only_at_expert() {
    for_each_puzzle(3, |family, made| {
        for step in made.puzzle.steps(&mut Budget::unlimited()).unwrap() {
            let place = format!("{}: {}", family.name(), step.text);
            assert!(step.is_brief() && !has_jargon(&step.text), "{place}");
            assert!(made.grade >= Grade::Expert || !step.text.contains("Suppose"), "{place}");
        }
    });
}

#[test]
fn a_hint_is_one_step_in_three_stages_and_a_nudge_gives_nothing_away() {
    for_each_puzzle(2, |family, made| {
        let ask = |values: Value| {
            answer(family, "explain", Some(&*made.puzzle), &values, (None, Budget::unlimited()))
                .unwrap()
                .fields()
        };
        let (hint, nudge) = (ask(json!({"hint": true})), ask(json!({"nudge": true})));
        let stages = hint["stages"].as_array().unwrap();
        assert_eq!(
            (hint["steps"].as_array().unwrap().len(), stages.len()),
            (1, 3),
            "{} {hint}",
            family.name()
        );
        assert_eq!(nudge["stages"].as_array().unwrap()[..], stages[..2], "{}", family.name());
        assert_eq!(nudge["steps"][0]["places"], json!([]), "{}", family.name());
        assert!(!nudge.to_string().contains(&stages[2].to_string()), "{nudge}");
    });
}

#[test]
fn the_classics_are_explained_and_graded_as_at_school() {
    let ask = |family: &str, verb: &str, text: &str| {
        let family = registry::family(family).unwrap();
        family
            .ask(verb, &*family.parse(text, &[]).unwrap(), &[], &Budget::unlimited())
            .unwrap()
            .to_string()
    };
    for (family, text, said) in [
        ("roots", "2x+3=11", "Take 3 from both sides: 2x = 8."),
        ("roots", "x^2+3x+2", "product 2 and sum 3"),
        ("column", "503 - 276", "Exchange a hundred for ten tens"),
        ("crossing", "wolf", "wolf and goat would be left together"),
    ] {
        assert!(ask(family, "explain", text).contains(said), "{text}");
    }
    assert!(!ask("alphametic", "explain", "send more money").contains("Suppose"));
    assert!(!ask("column", "grade", "13 + 88").contains("expert"));
    assert!(!ask("crossing", "grade", "jugs 1 13 = 7").contains("expert"));
}
