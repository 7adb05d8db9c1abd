//! Text that is held to a stored copy. `SUMSMITH_BLESS=1` rewrites the copy.

use std::collections::HashSet;
use std::{env, fs};

pub fn assert_matches(name: &str, now: &str) {
    let path = format!("{}/tests/snapshots/{name}", env!("CARGO_MANIFEST_DIR"));
    if env::var("SUMSMITH_BLESS").is_ok_and(|it| it == "1") {
        return fs::write(path, now).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let only_in = |text: &str, other: &str| {
        let other: HashSet<_> = other.lines().collect();
        text.lines().filter(|line| !other.contains(line)).collect::<Vec<_>>().join("\n")
    };
    let line = 1 + stored.lines().zip(now.lines()).take_while(|(old, new)| old == new).count();
    assert!(
        stored == now,
        "{path} differs from line {line}.\n\nGone, which may break a script:\n{}\n\nNew:\n{}\n\n\
         If nothing that was released is broken, run this again with SUMSMITH_BLESS=1.",
        only_in(&stored, now),
        only_in(now, &stored),
    );
}
