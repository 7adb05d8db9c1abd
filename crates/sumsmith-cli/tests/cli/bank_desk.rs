//! A desk with banks on it.

use crate::desk::Desk;
use rusqlite::Connection;
use serde_json::Value;
use std::collections::HashSet;
use std::path::PathBuf;
use tempfile::TempDir;

pub const GRIDS: &str = "kakuro --size 5x5 --seed 1 --count 20";
/// A bank of the first release with every family, other rules, and two Yohaku that have several
/// solutions. Its last three puzzles and its two uses are only in its log.
pub const LOGGED: &[u8] = include_bytes!("../data/format-1.logged.bank");
pub const LOG: &[u8] = include_bytes!("../data/format-1.logged.bank-wal");

impl Desk {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With 20 small Kakuro in the bank `a`.
    pub fn with_bank() -> Self {
        let desk = Self::empty();
        desk.done(&format!("bank fill a {GRIDS}"));
        desk
    }

    /// With [`LOGGED`] as the bank `a`.
    pub fn with_first_format() -> Self {
        let desk = Self::empty();
        desk.write("a", LOGGED);
        desk.write("a-wal", LOG);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn sql(&self, bank: &str, statements: &str) {
        let connection = Connection::open(self.path(bank)).unwrap();
        connection.execute_batch(&format!("PRAGMA foreign_keys = OFF; {statements}")).unwrap();
    }

    pub fn stats(&self, bank: &str) -> Value {
        self.done(&format!("bank stats {bank} --json")).json()
    }

    pub fn codes(&self, line: &str) -> HashSet<String> {
        self.done(line).lines().iter().map(|it| it["code"].as_str().unwrap().to_owned()).collect()
    }
}
