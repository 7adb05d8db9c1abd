//! What the fuzzers found.

use crate::run::run;

#[test]
fn a_raised_digit_is_never_a_letter() {
    for words in ["ab² cd ef", "³ab cd ef", "a²b cd = ef"] {
        let ran = run("alphametic solve -", words);
        assert!(ran.status == 2 && ran.err.contains("is missing"), "{words}: {}", ran.err);
    }
}
