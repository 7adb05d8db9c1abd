//! `print`, from each source of puzzles.

use serde_json::{Value, json};
use sumsmith::Budget;

fn try_print(mut request: Value) -> Value {
    request["verb"] = "print".into();
    sumsmith_api::ask(&request, &Budget::unlimited)
}

fn print(request: Value) -> Value {
    let reply = try_print(request);
    assert_eq!(reply["error"], Value::Null);
    reply
}

fn code(family: &str, puzzle: &str) -> Value {
    let request = json!({"verb": "open", "family": family, "puzzle": puzzle});
    sumsmith_api::ask(&request, &Budget::unlimited)["code"].take()
}

fn first_page(reply: &Value) -> &str {
    reply["previews"][0].as_str().unwrap()
}

#[test]
fn a_mixed_sheet_in_levels_comes_back_from_its_code() {
    let parts = json!([{"family": "pyramid", "count": 2}, {"family": "magic", "count": 1}]);
    let options = json!({"levels": 3, "language": "fr", "title": "Lundi"});
    let first = print(json!({"parts": parts, "options": options, "seed": "1"}));
    assert_eq!((&first["parts"], &first["copies"]), (&parts, &json!(3)));
    assert_eq!(first["options"], json!({"title": "Lundi", "language": "fr"}));
    let again = print(json!({"sheet": first["sheet"]}));
    assert!(again["pdf"] == first["pdf"] && again["sheet"] == first["sheet"]);

    let changed =
        print(json!({"sheet": first["sheet"], "options": {"title": null, "key": "none"}}));
    assert_eq!(changed["options"], json!({"language": "fr", "key": "none"}));
    assert!(first_page(&first).contains("Lundi") && !first_page(&changed).contains("Lundi"));
}

#[test]
fn one_part_is_the_sheet_of_its_family() {
    let part = json!({"family": "sudoku", "count": 2, "options": {"size": 4}});
    assert!(print(json!({"parts": [part]}))["pdf"] == print(part)["pdf"]);
}

#[test]
fn an_age_alone_chooses_the_families() {
    let reply = print(json!({"options": {"age": 7}}));
    assert_eq!(reply["parts"][0], json!({"family": "column", "count": 12}));
}

#[test]
fn given_puzzles_keep_their_order() {
    let codes = [code("24", "3 3 8 8"), code("24", "1 2 3 4"), code("factor", "221")];
    let reply = print(json!({"codes": codes}));
    let parts = json!([{"family": "24", "count": 2}, {"family": "factor", "count": 1}]);
    assert_eq!((&reply["parts"], &reply["pages"]), (&parts, &json!(2)));
    assert!(first_page(&reply).contains("221"));
}

#[test]
fn a_puzzle_with_several_solutions_is_printed_only_with_no_key() {
    let codes = [code("sudoku", "12..\n....\n....\n....")];
    assert!(try_print(json!({"codes": codes}))["error"].is_object());
    assert_eq!(print(json!({"codes": codes, "options": {"key": "none"}}))["pages"], 1);
}

#[test]
fn a_bad_sheet_is_refused_with_its_cause() {
    let part = json!({"family": "pyramid", "count": 300});
    let cases = [
        (json!({}), "give a `family`, `parts`"),
        (json!({"family": "24", "parts": []}), "give `family` or `parts`"),
        (json!({"parts": [part], "count": 2}), "`count` goes with"),
        (json!({"parts": [part, {"family": "24", "cont": 1}]}), "part 2: "),
        (json!({"parts": [part, {"family": "kakuro", "options": {"size": "x"}}]}), "part 2: "),
        (json!({"parts": [7]}), "give a `family`"),
        (json!({"parts": [part, part]}), "the limit is 500"),
        (json!({"parts": vec![&part; 51]}), "the limit is 50 parts"),
        (json!({"codes": []}), "not empty"),
        (json!({"codes": ["nonsense"]}), "no puzzle's code"),
        (json!({"codes": [code("24", "1 2 3 4")], "options": {"levels": 2}}), "no option"),
        (json!({"sheet": "sheet-1-AAAA"}), "cut short"),
        (json!({"sheet": "sheet-2-AAAA"}), "later release"),
    ];
    for (request, cause) in cases {
        let error = &try_print(request)["error"];
        assert!(error["message"].as_str().unwrap().contains(cause), "{error} lacks {cause}");
    }
}
