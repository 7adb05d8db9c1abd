//! What every family with cells must do: explanations and hints fill its board.

use crate::samples::for_each_puzzle;
use crate::verbs::answer;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use sumsmith::Budget;
use sumsmith::registry::{AnyPuzzle, Board, Entries, Family};

fn for_each_board(count: u64, test: impl Fn(&dyn Family, &dyn AnyPuzzle, &Board, &Entries)) {
    for_each_puzzle(count, |family, made| {
        let board = made.puzzle.board(&mut Budget::unlimited()).unwrap();
        assert_eq!(board.is_some(), family.has_cells(), "{}", made.puzzle);
        board.inspect(|board| test(family, &*made.puzzle, board, board.solution.as_ref().unwrap()));
    });
}

fn ask(family: &dyn Family, verb: &str, puzzle: &dyn AnyPuzzle, entries: &Entries) -> Value {
    let (values, asked) =
        (json!({"hint": true, "stage": 1000}), (Some(entries), Budget::unlimited()));
    answer(family, verb, Some(puzzle), &values, asked).unwrap().fields()
}

#[test]
fn the_cells_are_on_the_picture_and_the_solution_alone_passes_check() {
    for_each_board(2, |family, puzzle, board, key| {
        for cell in &board.cells {
            let [x, y, width, height] = cell.area;
            assert!(x >= 0.0 && x + width <= board.scene.width, "{cell:?}");
            assert!(y >= 0.0 && y + height <= board.scene.height, "{cell:?}");
            assert_ne!(key.contains_key(&cell.name), cell.scratch, "{cell:?}");
        }
        for group in &board.groups {
            let mut symbols: Vec<_> = group.cells.iter().map(|it| key[it].clone()).collect();
            symbols.sort();
            assert!(group.options.is_empty() || group.options.contains(&symbols), "{group:?}");
        }
        let givens = board.givens.iter().map(|it| (it.name.clone(), it.given.clone().unwrap()));
        let whole = Entries::from_iter(givens.chain(key.clone()));
        for house in &board.houses {
            let values = BTreeSet::from_iter(house.iter().map(|name| &whole[name]));
            assert_eq!(values.len(), house.len(), "{house:?} in {puzzle}");
        }
        for value in key.values() {
            assert!(board.values.is_empty() || board.values.contains(value), "{value} in {puzzle}");
            assert!(value.chars().count() <= board.length, "{value} in {puzzle}");
            assert!(
                value.chars().all(|it| board.symbols.contains(&it.to_string())),
                "{value} in {puzzle}"
            );
        }
        let passes = |entries: &Entries| ask(family, "check", puzzle, entries)["correct"] == true;
        let nearly = key.clone().into_iter().skip(1).collect();
        assert!(passes(key) && !passes(&nearly) && !passes(&Entries::new()), "{puzzle}");
    });
}

#[test]
fn an_explanation_reaches_the_solution_and_never_contradicts_it() {
    for_each_board(4, |_, puzzle, board, key| {
        let mut entries = Entries::new();
        for step in puzzle.steps(&mut Budget::unlimited()).unwrap() {
            assert!(step.removes.iter().all(|it| key.get(&it.cell) != Some(&it.value)), "{step:?}");
            entries.extend(step.places.into_iter().map(|mark| (mark.cell, mark.value)));
        }
        entries.retain(|name, _| !board.cells.iter().any(|it| it.scratch && it.name == *name));
        assert_eq!(&entries, key, "{puzzle}");
    });
}

#[test]
fn hints_lead_to_the_solution() {
    for_each_board(1, |family, puzzle, _, key| {
        let mut entries = Entries::new();
        while entries != *key {
            let (hint, before) = (ask(family, "explain", puzzle, &entries), entries.len());
            for mark in hint["steps"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|it| it["places"].as_array().unwrap())
            {
                if let Some((cell, value)) = key.get_key_value(mark["cell"].as_str().unwrap()) {
                    assert_eq!(mark["value"], *value, "{hint}");
                    entries.insert(cell.clone(), value.clone());
                }
            }
            assert!(entries.len() > before, "{hint} for {puzzle} after {entries:?}");
        }
        assert_eq!(ask(family, "explain", puzzle, key)["steps"], json!([]), "{puzzle}");
    });
}

#[test]
fn a_hint_first_points_out_a_wrong_entry() {
    for_each_board(2, |family, puzzle, _, key| {
        let (cell, right) = key.first_key_value().unwrap();
        let Some(wrong) = key.values().find(|&value| value != right) else { return };
        let mut entries = key.clone();
        entries.insert(cell.clone(), wrong.clone());
        let step = &ask(family, "explain", puzzle, &entries)["steps"][0];
        assert_eq!(step["technique"], "mistake", "{puzzle}");
        assert!(step["cells"].as_array().unwrap().contains(&json!(cell)), "{step} for {puzzle}");
    });
}
