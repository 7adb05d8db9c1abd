//! The solver and the ladder on 499 published puzzles, which are not ours to distribute.
//!
//! `KAKURO_CASES=FILE cargo test -p sumsmith --test library kakuro_published -- --ignored`, where each line
//! of the file is a JSON object with `source`, `puzzle` and `solution`.

use sumsmith::kakuro::{self, Puzzle};
use sumsmith::{Budget, Grade, Status};

struct Case {
    source: String,
    puzzle: Puzzle,
    solution: Puzzle,
}

fn cases() -> Vec<Case> {
    let path = std::env::var("KAKURO_CASES").expect("KAKURO_CASES names the file of puzzles");
    let read = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let grid = |field: &str| case[field].as_str().unwrap().parse().unwrap();
        let source = case["source"].to_string();
        Case { source, puzzle: grid("puzzle"), solution: grid("solution") }
    };
    let cases: Vec<Case> = std::fs::read_to_string(path).unwrap().lines().map(read).collect();
    assert_eq!(cases.len(), 499);
    cases
}

#[test]
#[ignore = "needs KAKURO_CASES"]
fn each_has_its_published_solution_and_no_other() {
    for Case { source, puzzle, solution } in cases() {
        let solved = kakuro::solve(&puzzle, &mut Budget::unlimited());
        assert_eq!((solved.status, solved.solutions), (Status::Unique, vec![solution]), "{source}");
    }
}

#[test]
#[ignore = "needs KAKURO_CASES"]
fn the_ladder_splits_them_as_known() {
    let grade = |case: &Case| kakuro::grade(&case.puzzle, &mut Budget::unlimited()).unwrap();
    let grades: Vec<Grade> = cases().iter().map(grade).collect();
    let split = Grade::LADDER.map(|rung| grades.iter().filter(|&&grade| grade == rung).count());
    assert_eq!(split, [114, 230, 142, 13]);
}

#[test]
#[ignore = "needs KAKURO_CASES"]
fn each_is_explained_to_the_end() {
    for Case { source, puzzle, solution } in cases() {
        let explanation = kakuro::explain(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!(explanation.reached, Some(solution), "{source}");
    }
}
