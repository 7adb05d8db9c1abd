//! `solve`, `count` and `values` of the card games.

use crate::run::{command, finish, run};
use serde_json::{Value, json};

const FREE: &str = "--fractions --negatives";

fn ask(line: &str) -> (i32, Value) {
    let ran = run(&format!("{line} --json"), "");
    (ran.status, ran.json())
}

fn column(answer: &Value, field: &str) -> Value {
    answer["solutions"].as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

#[test]
fn a_solution_is_written_three_ways() {
    let shown = |format| run(&format!("24 solve 3 3 8 8 --format {format}"), "").out;
    assert_eq!(shown("expression"), "8 ÷ (3 − 8 ÷ 3) = 24\n");
    assert_eq!(shown("steps"), "8 ÷ 3 = 8/3\n3 − (8/3) = 1/3\n8 ÷ (1/3) = 24\n");
    assert_eq!(shown("latex"), "\\frac{8}{3 - \\frac{8}{3}} = 24\n");
}

#[test]
fn a_batch_gives_solutions_and_the_nearest_on_each_side() {
    let input = [952, 962].map(|n| json!({"numbers": [25, 50, 75, 100, 3, 6], "target": n}));
    let ran = run("countdown solve --input - --json", format!("{}\n{}\n", input[0], input[1]));
    let [hit, miss] = &ran.lines()[..] else { panic!("{}", ran.out) };
    assert_eq!((&hit["solvable"], &hit["distance"]), (&json!(true), &json!("0")));
    assert_eq!((column(hit, "value"), column(hit, "used")), (json!(["952"]), json!([6])));
    assert_eq!((ran.status, &miss["solvable"], &miss["distance"]), (1, &json!(false), &json!("1")));
    assert_eq!(column(&ask("krypto solve 8 6 3 --target 22").1, "value"), json!(["24", "18"]));
}

#[test]
fn only_a_proof_says_impossible() {
    let (status, brute) = ask("krypto solve 8 6 3 --target 22 --method brute");
    assert_eq!((status, &brute["solvable"], &brute["tried"]), (1, &json!(false), &json!("192")));
    let (status, random) = ask("krypto solve 8 6 3 --target 22 --method random");
    assert_eq!((status, &random["solvable"]), (3, &Value::Null));
    assert_eq!(random["tried"], "100000");
    let (status, tower) = ask("krypto solve 9 9 9 9 9 --target 7 --ops ^");
    assert_eq!((status, &tower["solvable"]), (3, &Value::Null));
    assert!(tower["bound"].as_str().unwrap().contains("300 digits"));
}

#[test]
fn eight_ways_to_make_4_are_one_formula() {
    for method in ["fast", "brute"] {
        let deal = format!("8 6 3 --target 4 {FREE} --method {method}");
        let (_, all) = ask(&format!("krypto solve {deal} --all"));
        assert_eq!((column(&all, "value"), &all["complete"]), (json!(["4"]), &json!(true)));
        let (_, count) = ask(&format!("krypto count {deal} --list"));
        let figures = ["expressions", "hits", "distinct", "count", "share"].map(|it| &count[it]);
        assert_eq!(figures, ["192", "8", "1", "1", "1 in 24"]);
        let list = count["list"].as_array().unwrap();
        assert_eq!((list.len(), list.iter().filter(|row| row["hit"] == true).count()), (192, 8));
    }
    let none = run(&format!("krypto count 8 6 3 --target 22 {FREE}"), "");
    assert_eq!((none.status, none.out.trim()), (1, "192 expressions, of which none makes 22."));
}

#[test]
fn all_solutions_start_with_the_simplest_and_number_the_count() {
    for deal in ["25 50 75 100 3 6 --target 952", "2 2 3 4 6 --target 12 --use all"] {
        let [one, all] = ["", " --all"].map(|all| ask(&format!("countdown solve {deal}{all}")).1);
        assert_eq!(one["solutions"][0], all["solutions"][0]);
        let listed = all["solutions"].as_array().unwrap().len();
        assert_eq!(ask(&format!("countdown count {deal}")).1["count"], listed.to_string());
    }
}

#[test]
fn the_picture_tells_how_many_targets_are_reached() {
    let file = format!("{}/reach.svg", env!("CARGO_TARGET_TMPDIR"));
    let mut values = command(&format!("krypto values 8 6 3 {FREE} --to 200 -o"));
    assert_eq!(finish(values.arg(&file), "").status, 0);
    assert!(std::fs::read_to_string(file).unwrap().contains("18 of 200 reached"));
}

#[test]
fn values_are_filtered_and_ascending() {
    let values = |filter| ask(&format!("krypto values 8 6 3 {FREE}{filter}")).1["values"].take();
    assert_eq!(["", " --whole"].map(|it| values(it).as_array().unwrap().len()), [63, 27]);
    let positive = "1 4 5 6 10 11 16 17 18 24 26 30 42 45 51 66 72 144";
    assert_eq!(values(" --whole --from 1"), positive.split(' ').collect::<Value>());
    assert_eq!(values(" --whole --non-negative --to 4"), json!(["1", "4"]));
    assert_eq!(values(" --mixed --from 8.2 --to 9"), json!(["8 1/2", "8 2/3"]));
    let (_, map) = ask("countdown values 2 3");
    assert_eq!(map["values"], json!(["1", "2", "3", "5", "6"]));
    assert_eq!(map["fewest"], json!([2, 1, 1, 2, 2]));
}

#[test]
fn each_rule_switch_changes_the_answer() {
    for (deal, switch, before, after) in [
        ("2 10 --target 1024", "--powers", 1, 0),
        ("2 8 --target 4 --ops *", "--roots", 1, 0),
        ("3 3 8 8 --target 24", "--fractions", 1, 0),
        ("8 6 3 --target 16", "--largest 7", 0, 1),
        ("8 6 3 --target 4", "--ops +-", 0, 1),
        ("8 6 3 --target 17", "--require /", 0, 1),
        ("8 6 3 --target 14", "--use 2", 1, 0),
        ("0.5 1/3 -2 --target -1/3", "--ops +", 0, 1),
    ] {
        let status = |rest: &str| ask(&format!("krypto solve {deal}{rest}")).0;
        assert_eq!((status(""), status(&format!(" {switch}"))), (before, after), "{deal} {switch}");
    }
}

#[test]
fn what_is_too_large_is_refused() {
    for (line, reason) in [
        ("krypto solve 1 2 3 4 5 6 7 8 9 10 11 --target 4", "1 to 10 cards"),
        ("countdown count 1 2 3 4 5 6 --target 100 --list", "at most 1,000,000"),
        ("krypto solve 1 2 --target 3 --method random --all", "cannot find all"),
        ("krypto values 1 2 --from 3 --to 2", "is empty"),
    ] {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains(reason), "{line}: {}", ran.err);
    }
}

#[test]
fn a_listing_that_runs_out_of_time_is_kept_short() {
    let hand = "1 2 3 4 5 6 7 8 9 10 --target 100";
    let ran = run(&format!("countdown solve {hand} --all --timeout 1 --json"), "");
    let listed = ran.json()["solutions"].as_array().unwrap().len();
    assert!(ran.status == 3 && listed <= 1001, "{listed} solutions");
}
