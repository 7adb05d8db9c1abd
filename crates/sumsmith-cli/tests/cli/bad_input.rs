//! What the fuzzers found.

use crate::run::run;

#[test]
fn each_of_these_is_refused() {
    for (line, input, cause) in [("alphametic solve -", "ab² cd ef", "operator is missing")] {
        let ran = run(line, input);
        assert!(ran.status == 2 && ran.err.contains(cause), "{line} {input}: {}", ran.err);
    }
}
