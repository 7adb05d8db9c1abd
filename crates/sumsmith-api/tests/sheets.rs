//! Drawings, for every family that has a grid.

use serde_json::{Map, Value, json};
use sumsmith::registry::{self, Family, Written};
use sumsmith::{Budget, Grade};
use sumsmith_core::Rng;

fn reply(request: &Value) -> Value {
    sumsmith_api::ask(request, &Budget::unlimited)
}

fn ask(request: Value) -> Value {
    let reply = reply(&request);
    assert_eq!(reply["error"], Value::Null, "{request}");
    reply
}

fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

fn drawn_families() -> impl Iterator<Item = &'static dyn Family> {
    let has_grid = |it: &&dyn Family| it.has_cells() && it.written() == Written::AsFile;
    registry::families().iter().copied().filter(has_grid)
}

fn opened(family: &str, puzzle: &str) -> Value {
    ask(json!({"verb": "sheet", "family": family, "puzzle": puzzle}))
}

fn searched(family: &str, sheet: &Value) -> Value {
    ask(json!({"verb": "sheet", "family": family, "sheet": sheet, "search": true}))
}

/// The family's example, and a new puzzle at an easy grade and under each variant.
fn samples(family: &dyn Family) -> Vec<String> {
    let easy: &[_] = &[("grade", Grade::Easy.name())];
    let made = |settings: &&[(&str, &str)]| {
        let pairs = family.small().iter().chain(*settings);
        let options = Map::from_iter(pairs.map(|&(name, value)| (name.into(), value.into())));
        let request = json!({"verb": "generate", "family": family.name(), "options": options});
        ask(request)["puzzles"][0]["code"].as_str().unwrap().to_owned()
    };
    [easy].iter().chain(family.variants()).map(made).chain([family.example().into()]).collect()
}

#[test]
fn every_puzzle_comes_back_from_its_drawing() {
    let listed = ask(json!({"verb": "families"}))["families"].take();
    let forms = items(&listed).iter().filter(|it| it["form"].is_object());
    assert_eq!(forms.count(), drawn_families().count());
    for family in drawn_families() {
        for text in samples(family) {
            let whole = ask(json!({"verb": "open", "family": family.name(), "puzzle": text}));
            let read = searched(family.name(), &opened(family.name(), &text)["sheet"]);
            assert_eq!(read["faults"], json!([]), "{text}");
            assert_eq!((&read["code"], &read["puzzle"]), (&whole["code"], &whole["puzzle"]));
            if family.is_logic() {
                assert_eq!(read["uniqueness"]["status"], "unique", "{text}");
                let has = |place: &Value| {
                    let mut cells = items(&whole["board"]["cells"]).iter();
                    cells.any(|it| it["name"] == place["name"] && it["area"] == place["area"])
                };
                assert!(items(&read["open"]["places"]).iter().all(has), "{text}");
            }
            for (layer, marks) in read["sheet"]["marks"].as_object().unwrap() {
                let offer = items(&read["layers"]).iter().find(|it| it["name"] == **layer).unwrap();
                let is_offered = |name| items(&offer["places"]).iter().any(|it| it["name"] == name);
                assert!(marks.as_object().unwrap().keys().all(|it| is_offered(&**it)), "{text}");
            }
        }
    }
}

#[test]
fn an_empty_sheet_has_a_picture_and_places_to_draw() {
    for family in drawn_families() {
        let form = family.editor().unwrap().form();
        for [width, height] in [form.usual, [form.sides[0]; 2]] {
            let read = searched(family.name(), &json!({"width": width, "height": height}));
            assert!(read["scene"]["width"].as_f64().unwrap() > 0.0, "{}", family.name());
            assert!(!items(&read["layers"][0]["places"]).is_empty(), "{}", family.name());
            assert!(read["code"].is_string() || read["faults"] != json!([]), "{}", family.name());
        }
    }
}

#[test]
fn a_search_tells_one_solution_from_several_none_and_unknown() {
    let mut sheet = opened("kakuro", "X 4\\ 11\\\n\\3 . .\n\\12 . .")["sheet"].take();
    assert_eq!(searched("kakuro", &sheet)["uniqueness"]["status"], "unique");
    sheet["marks"]["givens"] = json!({"r2c2": "2"});
    assert_eq!(searched("kakuro", &sheet)["uniqueness"]["status"], "none");
    let empty = json!({"width": 16, "height": 16});
    let several = searched("sudoku", &empty)["uniqueness"].take();
    assert!(several["status"] == "multiple" && !items(&several["cells"]).is_empty());
    let request = json!({"verb": "sheet", "family": "sudoku", "sheet": empty, "search": true});
    let hurried = sumsmith_api::ask(&request, &|| Budget::nodes(1));
    assert_eq!(hurried["uniqueness"]["status"], "unknown");
}

#[test]
fn a_clue_stays_with_its_entry_when_the_grid_is_renumbered() {
    let clues = json!({"r3c1 across": "A cube"});
    let label = |blocks: Value| {
        let sheet = json!({"width": 3, "height": 3, "marks": {"blocks": blocks, "clues": clues}});
        let read = searched("crossnumber", &sheet);
        let mut places = items(&read["layers"][2]["places"]).iter();
        places.find(|it| it["name"] == "r3c1 across").unwrap()["label"].clone()
    };
    assert_eq!([label(json!({})), label(json!({"r2c2": "#"}))], ["5 Across (3)", "3 Across (3)"]);
}

#[test]
fn a_fault_names_its_place_or_its_field() {
    let cage = |cells: &[&str], clue| json!([{"cells": cells, "clue": clue}]);
    let lone = json!({"blocks": {"r1c2": "#", "r2c1": "#"}});
    let cases = [
        ("sudoku", "marks", json!({"givens": {"r1c1": "7"}}), "r1c1 is not a number from 1 to 4"),
        ("sudoku", "marks", json!({"givens": {"r1c1": "2", "r1c4": "2"}}), "more than one 2"),
        ("killer", "cages", cage(&["r1c1", "r2c2"], "3"), "do not all touch"),
        ("killer", "cages", cage(&["r1c1", "r1c2"], ""), "Still to add: 1 clue"),
        ("magic", "fields", json!({"numbers": "1 to"}), "Numbers: "),
        ("crossword", "marks", lone, "r1c1 is in no entry"),
        ("crossnumber", "marks", json!({"clues": {"r1c1 down": "A banana"}}), "1 Down: "),
    ];
    for (family, part, drawn, words) in cases {
        let faults = &searched(family, &json!({"width": 4, "height": 4, part: drawn}))["faults"];
        assert!(faults[0]["text"].as_str().unwrap().contains(words), "{faults} lacks {words}");
    }
}

#[test]
fn a_bad_sheet_is_refused_with_its_limit() {
    let with = |part: &str, drawn: Value| json!({"width": 4, "height": 4, part: drawn});
    let many = Map::from_iter((0..40_001).map(|it| (it.to_string(), "1".into())));
    let cases = [
        ("nim", with("marks", json!({})), "no grid to draw"),
        ("sudoku", json!([]), "not a sheet"),
        ("sudoku", json!({"width": 5, "height": 5}), "4, 6, 8, 9, 12 or 16 cells to a side"),
        ("sudoku", json!({"width": 4, "height": 6}), "is square"),
        ("kakuro", json!({"width": 0, "height": u32::MAX}), "1 to 100 cells to a side"),
        ("sudoku", with("marks", json!({"given": {}})), "did you mean `givens`"),
        ("sudoku", with("marks", json!({"givens": many})), "the limit is 40,000 marks"),
        ("sudoku", with("marks", json!({"givens": {"r1c1": "1".repeat(4001)}})), "4,000 bytes"),
        ("sudoku", with("cages", json!([{"cells": []}])), "no cages"),
        ("killer", with("cages", json!([{"cells": vec!["r1c1"; 1001]}])), "1,000 cells"),
        ("kakuro", with("fields", json!({"base": "99"})), "no choice"),
        ("fillin", with("fields", json!({"list": "1".repeat(50_001)})), "50,000 bytes"),
    ];
    for (family, sheet, words) in cases {
        let error = &reply(&json!({"verb": "sheet", "family": family, "sheet": sheet}))["error"];
        assert!(error["message"].as_str().unwrap().contains(words), "{error} lacks {words}");
    }
}

const GARBAGE: &str = "|0|1|2|9|16|26|-3|1/0|3/|0.5|99999999999|18446744073709551616|A|é|x|?|=|<|>|#|\
    12x|3-|1 to 9|any|primes|centre: odd|r1c1: sum 3|A square|1 Down plus 1|Let n be from 1 to 9|\
    a\nb|\u{0}|123 456";

/// Changes one thing in a sheet, mostly at a place that its last reading offered.
fn scribble(sheet: &mut Value, read: &Value, family: &dyn Family, rng: &mut Rng) {
    let (form, garbage) = (family.editor().unwrap().form(), Vec::from_iter(GARBAGE.split('|')));
    let text = garbage[rng.index(garbage.len())];
    let layer = &read["layers"][rng.index(form.layers.len())];
    let places = items(&layer["places"]);
    let place = |rng: &mut Rng| {
        places.get(rng.index(places.len() + 1)).map_or("r99c0", |it| it["name"].as_str().unwrap())
    };
    match rng.index(8) {
        0 => {
            let side = |rng: &mut Rng| form.sides[rng.index(form.sides.len().min(6))];
            let width = side(rng);
            sheet["height"] = if form.is_square { width } else { side(rng) }.into();
            sheet["width"] = width.into();
        }
        1 if !form.fields.is_empty() => {
            let field = &form.fields[rng.index(form.fields.len())];
            let choices = json!(field.kind)["values"].take();
            let choice = choices.as_array().map(|all| all[rng.index(all.len())].clone());
            sheet["fields"][field.name] = choice.unwrap_or(text.into());
        }
        _ if layer["tool"] == "cages" => {
            let cells = Vec::from_iter((0..rng.index(12)).map(|_| place(rng)));
            sheet["cages"].as_array_mut().unwrap().insert(0, json!({"cells": cells, "clue": text}));
        }
        _ => sheet["marks"][layer["name"].as_str().unwrap()][place(rng)] = text.into(),
    }
}

#[test]
fn any_scribble_gives_a_puzzle_or_a_fault() {
    for family in drawn_families() {
        let start = opened(family.name(), family.example());
        for seed in 0..150 {
            let (rng, mut read) = (&mut Rng::new(seed), start.clone());
            for _ in 0..6 {
                let mut sheet = read["sheet"].clone();
                scribble(&mut sheet, &read, family, rng);
                let request = json!({"verb": "sheet", "family": family.name(), "sheet": sheet, "search": true});
                read = sumsmith_api::ask(&request, &|| Budget::nodes(5_000));
                assert!(read["scene"].is_object(), "{request} gave {read}");
                assert!(read["code"].is_string() || read["faults"] != json!([]), "{request}");
            }
        }
    }
}

#[test]
fn explain_blames_a_wrong_digit_and_not_a_clue() {
    for family in ["kakuro", "killer", "calcudoku", "crossnumber", "fillin"] {
        let options = json!({"size": if family == "fillin" { "7x7" } else { "4" }});
        let made = ask(json!({"verb": "generate", "family": family, "options": options}));
        let mut sheet =
            opened(family, made["puzzles"][0]["code"].as_str().unwrap())["sheet"].take();
        sheet["marks"]["givens"] = json!({});
        let board =
            &ask(json!({"verb": "open", "code": searched(family, &sheet)["code"]}))["board"];
        let (cell, right) = board["solution"].as_object().unwrap().iter().next().unwrap();
        sheet["marks"]["givens"][cell] = if right == "1" { "2" } else { "1" }.into();
        let told = ask(json!({"verb": "explain", "code": searched(family, &sheet)["code"]}));
        let step = &told["result"]["steps"][0];
        assert_eq!((&step["technique"], &step["cells"]), (&json!("mistake"), &json!([cell])));
        assert_eq!(told["outcome"], 1);
    }
}

#[test]
fn clue_numbers_typed_in_a_grid_are_not_givens() {
    let code = |family, text: String| opened(family, &text)["code"].take();
    let clues =
        "\n\n1A: A cube\n3A: 1 Down plus 360\n1D: A square\n2D: A palindrome with digit sum 14";
    for family in ["crossnumber", "crossword"] {
        let plain = code(family, format!("...\n.#.\n...{clues}"));
        assert_eq!(code(family, format!("1.2\n.#.\n3..{clues}")), plain);
        assert_ne!(code(family, format!("1..\n.#.\n3..{clues}")), plain);
    }
    let wide = opened("crossword", "1 2 3 4 5 6 7 8 9 10\n11 . . . . . . . . .")["sheet"].take();
    assert_eq!((&wide["width"], &wide["marks"]), (&json!(10), &json!({})));
    let real = "12\n3.\n\n1A: An even number\n3A: A square\n1D: A prime\n2D: An even number";
    assert_eq!(opened("crossnumber", real)["sheet"]["marks"]["givens"]["r1c2"], "2");
}
