//! Prime factors.

use serde_json::{Value, json};
use sumsmith::Budget;
use sumsmith::factor::{self, Trial};

fn ask(verb: &str, text: &str, values: Value) -> sumsmith::Result<Value> {
    crate::verbs::ask("factor", verb, text, values)
}

#[test]
fn each_trial_division_finds_the_same_primes_in_the_counted_steps() {
    let budget = &mut Budget::unlimited();
    for number in (0..3000).chain(1_000_000..1_000_050) {
        let fast = factor::solve(number, budget).unwrap();
        for trial in Trial::ALL {
            let (found, tried) = trial.run(number, budget);
            assert_eq!((&found.unwrap(), tried.into()), (&fast, trial.count(&fast)), "{number}");
        }
    }
}

#[test]
fn famous_and_odd_numbers_get_what_is_true_of_them() {
    let solved = |text| ask("solve", text, json!({})).unwrap();
    assert_eq!(solved("2^67 - 1")["factors"], json!(["193707721", "761838257287"]));
    assert_eq!(solved("2^128 - 1")["factors"][8], "67280421310721");
    assert_eq!(solved("−1,000")["solution"], "-1 x 2^3 x 5^3");
    assert_eq!([&solved("2^127-1")["prime"], &solved("2^127-1")["proved"]], [true, true]);
    for text in ["0", "1"] {
        assert!(solved(text)["factors"] == json!([]) && solved(text)["reason"].is_string());
    }
    for text in ["2^128", "9^9^9^9", "2.5", "7/2", "1/0", "", "twelve"] {
        assert!(ask("solve", text, json!({})).is_err(), "{text}");
    }
}

#[test]
fn check_takes_any_spelling_and_names_the_fault() {
    let checked = |answer| ask("check", "360", json!({"answer": answer})).unwrap();
    for answer in
        ["2^3 x 3^2 x 5", "360 = 5 × 2³ × 3²", "2, 2, 2, 3, 3, 5", "2 2 2 3 3 5", "2,2,2,3,3,5"]
    {
        assert_eq!(checked(answer)["correct"], true, "{answer}");
    }
    assert_eq!(checked("8 * 9 * 5")["reason"], "8 is not prime: it can be split further.");
    assert_eq!(checked("2 * 3 * 5")["reason"], "That product is 30, not 360.");
    assert_eq!(checked("prime")["correct"], false);
}
