//! `compare`, which every family has.

use crate::run::run;
use sumsmith::registry;

#[test]
fn every_method_of_every_family_runs_on_its_example_and_at_its_usual_sizes() {
    for family in registry::families().iter().map(|it| it.name()) {
        let example = run(&format!("{family} compare --each 50 --json"), "").json();
        assert!(example["runs"].as_array().unwrap().len() >= 2, "{example}");
        let line = format!("{family} compare --sizes usual --seed 1 --each 20 --json");
        let grown = run(&line, "").json();
        let runs = grown["runs"].as_array().unwrap_or_else(|| panic!("{family}: {grown}"));
        assert!(runs[0]["size"].as_u64() < runs[runs.len() - 1]["size"].as_u64(), "{grown}");
        assert!(runs.iter().any(|it| it["method"] == "brute" && it["tried"] != "0"), "{grown}");
    }
}

#[test]
fn the_counts_are_those_of_solve_and_a_run_cut_short_says_so() {
    let runs = run("factor compare 221 --json", "").json()["runs"].take();
    assert_eq!([1, 2, 3].map(|at| runs[at]["tried"].as_str().unwrap()), ["17", "12", "7"]);
    let runs = run("factor compare 2^61-1 --each 20 --json", "").json()["runs"].take();
    assert_eq!([&runs[0]["finished"], &runs[1]["finished"]], [true, false]);
    for bad in ["221 --sizes 3", "--sizes 0", "--sizes 1-99", "--sizes 40"] {
        assert_eq!(run(&format!("factor compare {bad}"), "").status, 2, "{bad}");
    }
}
