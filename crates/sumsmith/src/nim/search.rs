//! Who wins, by searching the positions of the whole sum with no theory.

use super::Puzzle;
use super::puzzle::Heap;
use std::collections::HashMap;
use sumsmith_core::words::grouped;
use sumsmith_core::{Budget, Error, ErrorKind, Result};

/// The memory that a search may hold, counted in heaps of 16 bytes.
const MAX_STORED: u64 = 1 << 24;
/// What a position costs besides its heaps, in the table or on the path.
const OVERHEAD: u64 = 12;

/// The heaps that have a move, in order.
type Position = Vec<Heap>;

/// The positions labelled so far, under the games of one puzzle.
#[derive(Default)]
pub(super) struct Search {
    wins: HashMap<Position, bool>,
    stored: u64,
}

/// A position whose moves are being tried.
struct Frame<'a> {
    position: Position,
    /// The heaps before this one are done with.
    heap: usize,
    options: Option<Box<dyn Iterator<Item = [u64; 2]> + 'a>>,
}

impl<'a> Frame<'a> {
    fn next_position(&mut self, puzzle: &'a Puzzle) -> Option<Position> {
        loop {
            let heap = *self.position.get(self.heap)?;
            let game = &puzzle.games[heap.game];
            let Some(leaves) = self.options.get_or_insert_with(|| game.options(heap.size)).next()
            else {
                self.heap = self.position.partition_point(|it| *it <= heap);
                self.options = None;
                continue;
            };
            let mut next = Vec::with_capacity(self.position.len() + 1);
            next.extend(&self.position);
            next.remove(self.heap);
            for size in leaves.into_iter().filter(|&size| game.can_move(size)) {
                let part = Heap { size, ..heap };
                next.insert(next.partition_point(|it| *it < part), part);
            }
            return Some(next);
        }
    }
}

impl Search {
    pub fn positions(&self) -> u64 {
        self.wins.len() as u64
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool> {
        let mut start = puzzle.heaps.clone();
        start.retain(|it| puzzle.games[it.game].can_move(it.size));
        start.sort_unstable();
        let mut path: Vec<Frame<'_>> = Vec::new();
        let mut wins = self.enter(start, puzzle.misere, &mut path)?;
        while let Some(frame) = path.last_mut() {
            budget.spend(1 + frame.position.len() as u64 / 16)?;
            let has_won = wins == Some(false);
            match (!has_won).then(|| frame.next_position(puzzle)).flatten() {
                Some(next) => wins = self.enter(next, puzzle.misere, &mut path)?,
                None => {
                    self.wins.extend(path.pop().map(|frame| (frame.position, has_won)));
                    wins = Some(has_won);
                }
            }
        }
        Ok(wins == Some(true))
    }

    /// The position's label if it is known. Otherwise the position joins the path.
    fn enter(
        &mut self,
        position: Position,
        misere: bool,
        path: &mut Vec<Frame<'_>>,
    ) -> Result<Option<bool>> {
        let known =
            if position.is_empty() { Some(misere) } else { self.wins.get(&position).copied() };
        if known.is_none() {
            self.stored += position.len() as u64 + OVERHEAD;
            if self.stored > MAX_STORED {
                let seen = grouped(self.wins.len() + path.len());
                let message = format!(
                    "the winner is unknown: the search filled its memory with {seen} positions"
                );
                return Err(Error::new(ErrorKind::GaveUp, message));
            }
            path.push(Frame { position, heap: 0, options: None });
        }
        Ok(known)
    }
}
