//! Other people's puzzles, from the folder that `LATIN_CASES` names.

use serde_json::{Value, json};
use sumsmith::{Budget, Status, registry, sudoku};

fn lines(name: &str) -> Vec<String> {
    let folder = std::env::var("LATIN_CASES").expect("LATIN_CASES names the folder");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap().lines().map(String::from).collect()
}

#[test]
#[ignore = "needs LATIN_CASES"]
fn each_cage_puzzle_has_its_key_and_few_killers_need_a_what_if() {
    for (name, count) in [("killer", 299), ("calcudoku", 242)] {
        let (family, lines, mut reasoned) =
            (registry::family(name).unwrap(), lines(&format!("{name}-published.jsonl")), 0);
        assert_eq!(lines.len(), count);
        for case in lines.iter().map(|line| line.parse::<Value>().unwrap()) {
            let puzzle = family.parse(case["puzzle"].as_str().unwrap(), &[]).unwrap();
            let ask =
                |verb| family.ask(verb, &*puzzle, &[], &Budget::unlimited()).unwrap().fields();
            let (solved, told) = (ask("solve"), ask("explain"));
            assert_eq!(
                [&solved["status"], &solved["solution"]],
                [&json!("unique"), &case["solution"]]
            );
            reasoned += usize::from(
                told["finished"] == true && told["techniques"].get("what if").is_none(),
            );
        }
        assert!(name != "killer" || reasoned * 100 >= count * 95, "{reasoned}");
    }
}

#[test]
#[ignore = "needs LATIN_CASES"]
fn the_sparsest_and_the_hardest_sudoku_have_one_solution() {
    for line in ["sudoku-17.txt", "sudoku-hardest.txt"].into_iter().flat_map(lines) {
        let puzzle = line.parse().unwrap();
        let solved = sudoku::solve(&puzzle, &mut Budget::unlimited());
        assert_eq!(solved.status, Status::Unique, "{line}");
        assert!(sudoku::check(&puzzle, &solved.solutions[0]).unwrap().is_correct(), "{line}");
    }
}
