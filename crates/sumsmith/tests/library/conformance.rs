//! What every family in the registry must do.

use serde_json::{Value, json};
use sumsmith::registry::{self, *};
use sumsmith::{Budget, Grade};

/// The families whose generated puzzles have exactly one solution.
const LOGIC_PUZZLES: &[&str] =
    &["crossnumber", "codeword", "fillin", "kakuro", "alphametic", "magic", "yohaku", "square"];

/// Options that keep a family's puzzles small enough for brute force.
fn small(family: &str) -> Value {
    match family {
        "kakuro" => json!({"size": "6x6"}),
        "crossnumber" => json!({"size": "4x4", "level": "primary"}),
        _ => json!({}),
    }
}

fn args(family: &dyn Family, verb: &Verb, values: &[&Value]) -> Args {
    let options = family.options_of(verb);
    let mut args = Args::defaults(&options);
    values.iter().for_each(|values| args.set_from_json(&options, values).unwrap());
    args
}

fn ask(family: &dyn Family, verb: &str, puzzle: &dyn AnyPuzzle, values: Value) -> (Outcome, Value) {
    let verb = family.verb(verb).unwrap();
    let Action::OnPuzzle(action) = &verb.action else { panic!("{} takes no puzzle", verb.name) };
    let args = args(family, &verb, &[&values]);
    let answer =
        action(puzzle, &mut Request::new(&args, Budget::unlimited(), &OneThread, 1)).unwrap();
    assert!(!answer.to_string().is_empty());
    (answer.outcome(), serde_json::from_str(&answer.json()).unwrap())
}

/// Runs a test on some generated puzzles of every family and grade.
fn for_each_puzzle(count: u64, test: impl Fn(&dyn Family, &Made)) {
    for &family in registry::families() {
        for grade in Grade::LADDER {
            let values = [&small(family.name()), &json!({"grade": grade})];
            let generator = family
                .generator(&args(family, &family.verb("generate").unwrap(), &values))
                .unwrap();
            let mut batch = Vec::new();
            let keep = |made| {
                batch.push(made);
                true
            };
            let mut run = Batch::new(generator.as_ref(), 5, &OneThread, &Budget::unlimited);
            assert_eq!(run.take(count, |made| made, keep), Ok(Ending::Complete));
            assert_eq!(batch.len() as u64, count);
            for made in &batch {
                assert_eq!(made.grade, grade, "{}", made.puzzle);
                assert!(!generator.show(made, true).unwrap().is_empty());
                test(family, made);
            }
        }
    }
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
        let is_impossible = made.solution == "impossible";
        assert_eq!(
            outcome,
            if is_impossible { Outcome::No } else { Outcome::Answered },
            "{puzzle}"
        );
        if LOGIC_PUZZLES.contains(&family.name()) {
            assert_eq!(
                (&solved["status"], &solved["solution"]),
                (&json!("unique"), &made.solution)
            );
        }
        let (outcome, checked) = ask(family, "check", puzzle, json!({"answer": made.solution}));
        assert_eq!((outcome, &checked["correct"]), (Outcome::Answered, &json!(true)), "{puzzle}");
    });
}

#[test]
fn counts_equal_brute_force() {
    for_each_puzzle(1, |family, made| {
        if LOGIC_PUZZLES.contains(&family.name()) {
            let (_, fast) = ask(family, "count", made.puzzle.as_ref(), json!({}));
            let (_, brute) = ask(family, "count", made.puzzle.as_ref(), json!({"method": "brute"}));
            assert_eq!((&fast["count"], &brute["count"]), (&json!("1"), &json!("1")));
            assert!(brute["tried"].is_string());
        }
    });
}

/// The digit that a solution has in a cell that a step names.
fn digit_at(solution: &Value, cell: &str) -> i64 {
    let Some(grid) = solution.as_str() else { return solution[cell].as_i64().unwrap() };
    let (row, column) = cell[1..].split_once('c').unwrap();
    let row = grid.lines().nth(row.parse::<usize>().unwrap() - 1).unwrap();
    let column = column.parse::<usize>().unwrap() - 1;
    match row.contains(' ') {
        true => row.split(' ').nth(column).unwrap().parse().unwrap(),
        false => i64::from_str_radix(&row[column..=column], 36).unwrap(),
    }
}

#[test]
fn no_explained_step_contradicts_the_solution() {
    for_each_puzzle(4, |family, made| {
        let (_, explained) = ask(family, "explain", made.puzzle.as_ref(), json!({}));
        let steps = explained["steps"].as_array().unwrap();
        assert!(!steps.is_empty());
        let on_board =
            made.puzzle.board(&mut Budget::unlimited()).unwrap().and_then(|it| it.solution);
        for step in steps {
            assert!(!step["text"].as_str().unwrap().is_empty());
            for (field, is_true) in [("places", true), ("removes", false)] {
                for mark in step[field].as_array().unwrap() {
                    let cell = mark["cell"].as_str().unwrap();
                    let digit = match &on_board {
                        Some(key) if family.name() == "codeword" => {
                            i64::from_str_radix(&key[cell], 36).unwrap()
                        }
                        // Its carries are scratch cells, which a solution leaves out.
                        Some(key) if family.name() == "column" => match key.get(cell) {
                            Some(digit) => digit.parse().unwrap(),
                            None => continue,
                        },
                        _ => digit_at(&made.solution, cell),
                    };
                    assert_eq!(mark["digit"] == digit, is_true, "{step}");
                }
            }
        }
        let (_, hint) = ask(family, "explain", made.puzzle.as_ref(), json!({"hint": true}));
        assert!((1..=steps.len()).contains(&hint["steps"].as_array().unwrap().len()));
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

#[test]
fn a_boards_solution_passes_check_and_hints_name_its_cells() {
    for_each_puzzle(2, |family, made| {
        let puzzle = made.puzzle.as_ref();
        let board = puzzle.board(&mut Budget::unlimited()).unwrap();
        let has_board = LOGIC_PUZZLES.contains(&family.name())
            || ["crossword", "column"].contains(&family.name());
        assert_eq!(board.is_some(), has_board);
        assert!(board.is_none() || puzzle.hand().is_none());
        let Some(board) = board else { return };
        let mut entries = board.solution.unwrap();
        for cell in &board.cells {
            let [x, y, width, height] = cell.area;
            assert!(x >= 0.0 && x + width <= board.scene.width, "{cell:?}");
            assert!(y >= 0.0 && y + height <= board.scene.height, "{cell:?}");
            assert_ne!(entries.contains_key(&cell.name), cell.scratch, "{cell:?}");
        }
        for group in &board.groups {
            let mut symbols: Vec<_> = group.cells.iter().map(|it| entries[it].clone()).collect();
            symbols.sort();
            assert!(group.options.is_empty() || group.options.contains(&symbols), "{group:?}");
        }
        let answer = |entries: &Entries| puzzle.answer_from(entries).unwrap();
        let check = |entries: &Entries| {
            ask(family, "check", puzzle, json!({"answer": answer(entries)})).1["correct"] == true
        };
        assert!(check(&entries), "{puzzle}");
        let (name, _) = entries.pop_first().unwrap();
        assert!(!check(&entries) && !check(&Entries::new()), "{puzzle}");
        let options = json!({"hint": true, "answer": answer(&entries)});
        let (_, hint) = ask(family, "explain", puzzle, options);
        assert_eq!(hint["steps"].as_array().unwrap().last().unwrap()["places"][0]["cell"], name);
    });
}

/// Whether `check` calls an answer correct. An answer that it cannot read is not.
fn passes(family: &dyn Family, puzzle: &dyn AnyPuzzle, answer: Option<&str>) -> bool {
    let verb = family.verb("check").unwrap();
    let Action::OnPuzzle(action) = &verb.action else { panic!("check takes a puzzle") };
    let options = family.options_of(&verb);
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, &json!({"answer": answer})).is_ok()
        && action(puzzle, &mut Request::new(&args, Budget::unlimited(), &OneThread, 1))
            .is_ok_and(|verdict| verdict.fields()["correct"] == true)
}

#[test]
fn an_answer_that_is_missing_blank_or_cut_short_is_never_correct() {
    for_each_puzzle(2, |family, made| {
        let (puzzle, whole) = (made.puzzle.as_ref(), made.answer());
        assert!(passes(family, puzzle, Some(&whole)), "{puzzle}");
        let blanked = whole.replace(char::is_alphanumeric, ".");
        let half: String = whole.chars().take(whole.chars().count() / 2).collect();
        let blanks = ["", " ", "\n", ".", "_", "?", "[]", "{}", "null", "\"\"", &blanked];
        // With no answer, a crossword's `check` judges the setter's grid.
        let missing = (family.name() != "crossword").then_some(None);
        for answer in blanks.map(Some).into_iter().chain(missing) {
            assert!(!passes(family, puzzle, answer), "{answer:?} for {puzzle}");
        }
        assert!(!passes(family, puzzle, Some(&half)), "{half:?} of {whole:?} for {puzzle}");
    });
}

#[test]
fn a_rule_about_leading_zeros_allows_every_key() {
    let family = registry::family("column").unwrap();
    let options = json!({"missing": 3, "decimals": 2, "digits": 3, "operation": "subtract"});
    let generator = family.generator(&args(family, &family.verb("generate").unwrap(), &[&options]));
    let generator = generator.unwrap();
    let made = (0..80).map(|seed| generator.make(seed, &mut Budget::unlimited()).unwrap());
    let below_one: Vec<_> = made.filter(|it| it.answer().contains(" 0.")).collect();
    assert!(!below_one.is_empty());
    for made in below_one {
        assert!(made.puzzle.rules().ends_with("starts with 0, unless it is less than 1."));
    }
}
