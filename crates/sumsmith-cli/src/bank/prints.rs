//! The fingerprints of a bank's or a file's puzzles, for a book to avoid.

use super::{common, intake};
use crate::pieces::Piece;
use sumsmith::registry::Args;
use sumsmith::{Error, Result};
use sumsmith_bank::{Bank, Filter};

pub fn fingerprints(bank: Bank) -> Result<Vec<u128>> {
    let mut found = Vec::new();
    for page in common::pages(bank, Filter::default()) {
        found.extend(page?.iter().map(|stored| stored.row.fingerprint));
    }
    Ok(found)
}

pub fn fingerprints_in(path: &str) -> Result<Vec<u128>> {
    let named = crate::records::family_of_path(path);
    let read = |piece: &Piece| {
        let unnamed = || Error::bad_input("this is no code, and names no family");
        let family = piece.family().or(named).ok_or_else(unnamed)?;
        Ok(piece.read(family, &Args::defaults(&family.puzzle_options()))?.fingerprint())
    };
    let fingerprint = |piece: Result<Piece>| {
        piece
            .and_then(|it| read(&it).map_err(|error| it.blame(error)))
            .map_err(|it| it.within(path))
    };
    intake::open(path, named)?.map(fingerprint).collect()
}
