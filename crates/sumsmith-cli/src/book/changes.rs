//! How a book's puzzles differ from those that it last printed.

use crate::lock::Lock;
use std::collections::HashSet;
use sumsmith_core::words::{counted, grouped, list};

/// A note lists no more numbers than this.
const MOST_LISTED: usize = 12;

/// A lock as it was last printed.
pub struct Before {
    pub text: String,
    printed: Vec<u128>,
    known: HashSet<u128>,
}

pub struct Changes {
    /// How many puzzles the lock never had.
    pub new: usize,
    /// How many came back from among its spares.
    pub restored: usize,
    /// The former numbers of those that left for its spares.
    pub set_aside: Vec<usize>,
}

impl Before {
    pub fn of(lock: &Lock) -> Self {
        let (printed, known) = (lock.printed().collect(), lock.fingerprints().collect());
        Self { text: lock.to_string(), printed, known }
    }

    pub fn is_new(&self, fingerprint: u128) -> bool {
        !self.known.contains(&fingerprint)
    }

    pub fn changes(&self, lock: &Lock) -> Changes {
        let was_printed: HashSet<_> = self.printed.iter().collect();
        let arrivals = lock.printed().filter(|it| !was_printed.contains(it));
        let (new, restored): (Vec<_>, Vec<_>) = arrivals.partition(|&it| self.is_new(it));
        let rejected = lock.rejected.iter().map(|puzzle| puzzle.fingerprint());
        // A puzzle that stood in the lock twice stays only once.
        let mut staying: HashSet<_> = lock.printed().chain(rejected).collect();
        let gone = (1..).zip(&self.printed).filter(|(_, puzzle)| !staying.remove(puzzle));
        let set_aside = gone.map(|(number, _)| number).collect();
        Changes { new: new.len(), restored: restored.len(), set_aside }
    }
}

impl Changes {
    /// Where the book's puzzles came from, in a few words.
    pub fn origin(&self, lock_path: &str) -> String {
        let counts = [(self.new, "new"), (self.restored, "brought back")];
        let counts =
            counts.iter().filter(|it| it.0 > 0).map(|it| format!("{} {}", grouped(it.0), it.1));
        match list(counts, "and").as_str() {
            "" => format!("all from {lock_path}"),
            counts => format!("{counts}, kept in {lock_path}"),
        }
    }

    pub fn note(&self, lock_path: &str) -> Option<String> {
        (!self.set_aside.is_empty()).then(|| {
            format!(
                "note: {} left the book ({}). {lock_path} keeps them as spares: undo the change to \
                 have them back",
                counted(self.set_aside.len(), "puzzle"),
                numbers(&self.set_aside)
            )
        })
    }
}

/// Some puzzles' numbers, as in `numbers 1, 3 and 4`.
pub fn numbers(numbers: &[usize]) -> String {
    let listed = numbers.iter().take(MOST_LISTED).map(usize::to_string);
    let rest = numbers.len().checked_sub(MOST_LISTED).filter(|&rest| rest > 0);
    let all = list(listed.chain(rest.map(|rest| format!("{} more", grouped(rest)))), "and");
    format!("number{} {all}", if numbers.len() == 1 { "" } else { "s" })
}
