//! A folder with a book file in it.

use crate::run::{Ran, command, finish};
use std::fs;
use tempfile::TempDir;

pub const HEAD: &str = "title = \"Test\"\ntrim = \"a4\"\npreflight = false\nseed = 5\n";
pub const GRIDS: &str = "[[section]]\nfamily = \"kakuro\"\nsize = \"5x5\"\ncount = 6\n";
pub const HANDS: &str = "[[section]]\nfamily = \"24\"\ngrade = \"easy\"\ncount = 4\n";

pub struct Desk(pub TempDir);

impl Desk {
    pub fn with(sections: &str) -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.set(sections);
        desk
    }

    pub fn set(&self, sections: &str) {
        self.write("b.toml", [HEAD, sections].concat());
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn lock(&self) -> String {
        String::from_utf8(self.read("b.lock")).unwrap()
    }

    /// A `~` in the line is a space within an argument.
    pub fn run(&self, line: &str) -> Ran {
        let mut words = line.split(' ').map(|word| word.replace('~', " "));
        finish(command(&words.next().unwrap()).args(words).current_dir(self.0.path()), "")
    }

    /// Builds the book, and gives each puzzle's grade and code in print order.
    pub fn build(&self, flags: &str) -> Vec<(String, String)> {
        self.done(format!("book b.toml {flags}").trim());
        self.locked("b.lock")
    }

    /// Runs a line that must succeed.
    pub fn done(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        ran
    }

    /// The grade and code of each puzzle that a lock prints.
    pub fn locked(&self, name: &str) -> Vec<(String, String)> {
        let puzzle = |line: &str| {
            let parts: Vec<_> = line.split('"').collect();
            (parts[1].to_owned(), parts[3].to_owned())
        };
        let lock = String::from_utf8(self.read(name)).unwrap();
        lock.lines().filter(|line| line.contains("number =")).map(puzzle).collect()
    }

    pub fn refuses(&self, line: &str, parts: &[&str]) {
        let ran = self.run(line);
        assert_ne!(ran.status, 0);
        assert!(parts.iter().all(|part| ran.err.contains(part)), "{parts:?} in {}", ran.err);
    }
}
