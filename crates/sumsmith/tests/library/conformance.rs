//! What every family in the registry must do.

use crate::samples::for_each_puzzle;
use crate::verbs::{answer, args};
use serde_json::{Value, json};
use sumsmith::Budget;
use sumsmith::registry::{self, *};

fn ask(family: &dyn Family, verb: &str, puzzle: &dyn AnyPuzzle, values: Value) -> (Outcome, Value) {
    let answer = answer(family, verb, Some(puzzle), &values, (None, Budget::unlimited())).unwrap();
    assert!(!answer.to_string().is_empty());
    (answer.outcome(), answer.fields())
}

#[test]
fn every_verb_has_an_example_and_valid_defaults() {
    for &family in registry::families() {
        for verb in family.all_verbs() {
            assert!(!verb.examples.is_empty(), "{} {}", family.name(), verb.name);
            for option in family.options_of(&verb) {
                option.default.inspect(|value| Args::default().set(&option, value).unwrap());
            }
        }
    }
}

#[test]
fn text_and_code_spell_the_same_puzzle() {
    for_each_puzzle(4, |family, made| {
        let (text, code) = (made.puzzle.to_string(), made.puzzle.code());
        assert!(code.starts_with(&format!("{}-1-", family.name())));
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let args = Args::defaults(&family.puzzle_options());
        for again in [family.read(&text, &args).unwrap(), family.decode(&code).unwrap()] {
            assert_eq!((again.to_string(), again.code()), (text.clone(), code.clone()));
            assert_eq!(again.fingerprint(), made.puzzle.fingerprint());
        }
    });
}

#[test]
fn a_generated_puzzle_is_on_grade_and_its_solution_passes_check() {
    for_each_puzzle(4, |family, made| {
        let puzzle = made.puzzle.as_ref();
        assert_eq!(puzzle.difficulty(&mut Budget::unlimited()).unwrap().grade, made.grade);
        let (outcome, solved) = ask(family, "solve", puzzle, json!({}));
        let is_impossible = made.solution() == "impossible" || solved["solvable"] == false;
        assert_eq!(
            outcome,
            if is_impossible { Outcome::No } else { Outcome::Answered },
            "{puzzle}"
        );
        if family.is_logic() {
            assert_eq!(
                (&solved["status"], &solved["solution"]),
                (&json!("unique"), &made.solution())
            );
        }
        let (outcome, checked) = ask(family, "check", puzzle, json!({"answer": made.solution()}));
        assert_eq!((outcome, &checked["correct"]), (Outcome::Answered, &json!(true)), "{puzzle}");
    });
}

#[test]
fn every_view_can_be_drawn() {
    for_each_puzzle(1, |_, made| {
        let budget = &mut Budget::unlimited();
        let scenes = [View::Puzzle, View::Solution, View::Key]
            .map(|view| made.puzzle.draw(view, budget).unwrap());
        assert!(scenes.iter().all(|scene| scene.width > 0.0 && !scene.items.is_empty()));
        assert_ne!(scenes[0], scenes[1]);
        assert_ne!(
            made.puzzle.sketch(View::Puzzle, budget),
            made.puzzle.sketch(View::Solution, budget)
        );
    });
}

/// Whether `check` calls an answer correct. An answer that it cannot read is not.
fn passes(family: &dyn Family, puzzle: &dyn AnyPuzzle, given: Option<&str>) -> bool {
    answer(family, "check", Some(puzzle), &json!({"answer": given}), (None, Budget::unlimited()))
        .is_ok_and(|verdict| verdict.fields()["correct"] == true)
}

#[test]
fn every_puzzle_is_explained_and_a_hint_is_a_part_of_that() {
    for_each_puzzle(2, |family, made| {
        let steps = made.puzzle.steps(&mut Budget::unlimited()).unwrap();
        assert!(!steps.is_empty() && steps.iter().all(|step| !step.text.is_empty()));
        let (_, hint) = ask(family, "explain", made.puzzle.as_ref(), json!({"hint": true}));
        assert!((1..=steps.len()).contains(&hint["steps"].as_array().unwrap().len()));
        let (_, rating) = ask(family, "grade", made.puzzle.as_ref(), json!({}));
        assert_eq!(rating["grade"], made.grade.name());
    });
}

#[test]
fn an_answer_that_is_missing_blank_or_cut_short_is_never_correct() {
    for_each_puzzle(2, |family, made| {
        let (puzzle, whole) = (made.puzzle.as_ref(), made.answer());
        assert!(passes(family, puzzle, Some(&whole)), "{puzzle}");
        let blanked = whole.replace(char::is_alphanumeric, ".");
        let half: String = whole.chars().take(whole.chars().count() / 2).collect();
        let blanks = ["", " ", "\n", ".", "_", "?", "[]", "{}", "null", "\"\"", &blanked];
        for answer in blanks.map(Some).into_iter().chain([None]) {
            assert!(!passes(family, puzzle, answer), "{answer:?} for {puzzle}");
        }
        assert!(!passes(family, puzzle, Some(&half)), "{half:?} of {whole:?} for {puzzle}");
    });
}

#[test]
fn a_rule_about_leading_zeros_allows_every_key() {
    let family = registry::family("column").unwrap();
    let options = json!({"missing": 3, "decimals": 2, "digits": 3, "operation": "subtract"});
    let generator = family.generator(&args(family, "generate", &options).unwrap());
    let generator = generator.unwrap();
    let made = (0..80).map(|seed| generator.make(seed, &mut Budget::unlimited()).unwrap());
    let below_one: Vec<_> = made.filter(|it| it.answer().contains(" 0.")).collect();
    assert!(!below_one.is_empty());
    for made in below_one {
        assert!(made.puzzle.rules().ends_with("starts with 0, unless it is less than 1."));
    }
}
