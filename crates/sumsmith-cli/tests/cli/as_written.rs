//! Puzzles as people write them.

use crate::run::run;

fn solved(family: &str, text: &str) -> String {
    let ran = run(&format!("{family} solve - --json"), text);
    assert_eq!(ran.status, 0, "{text}: {}", ran.err);
    ran.json()["solution"].as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn clues_of_every_kind_are_read() {
    for (grid, clue, answer) in [
        ("5..", "A cube number multiplied by 8", "512"),
        ("..", "Three dozen", "36"),
        ("...", "Half a gross, plus 100", "172"),
        ("..", "¼ of 92", "23"),
        ("..", "Subtract 7 from 50, then double it", "86"),
        ("..", "18 taken away from 61", "43"),
        ("4..", "All of this number's digits are the same", "444"),
        ("5..", "Each digit is one more than the previous digit", "567"),
        ("6.", "The sum of two consecutive primes, and a multiple of 5", "60"),
        ("1.", "A square written backwards", "18"),
        ("...", "The number of centimetres in 4 metres", "400"),
    ] {
        assert_eq!(solved("crossnumber", &format!("{grid}\n• 1A: {clue}\n")), answer, "{clue}");
    }
}

#[test]
fn ruled_tables_and_letters_for_blanks_give_the_clean_result() {
    assert_eq!(
        solved("magic", "| 8 | a | 6 |\n|---|---|---|\n| b | 5 | c |\n| d | e | 2 |\n"),
        "8 1 6 3 5 7 4 9 2"
    );
    let ran = run("roots solve - --json", "x² − 7x + 10 = 0");
    assert_eq!(ran.json()["roots"].as_array().unwrap().len(), 2);
}
