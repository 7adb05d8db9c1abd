//! A move, and the ways to write one.

use super::Puzzle;
use super::game::Game;
use sumsmith_core::say;
use sumsmith_core::text::{is_in_word, tidy};
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result};

/// A move in one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Move {
    /// The heap's place, from 0.
    pub heap: usize,
    /// What is left of it, larger part first and 0 for none. On a graph, the position's number.
    pub leaves: [u64; 2],
}

/// How it is written that no move wins.
pub(super) const NO_MOVE: &str = "none";

/// What a written move does to its heap.
#[derive(Clone, Copy)]
enum Change<'a> {
    Take(&'a str),
    Leave(&'a [&'a str]),
}

impl Puzzle {
    /// A move as `check` reads it: `heap 2: 7 -> 3 + 2`.
    pub fn write_move(&self, Move { heap, leaves }: Move) -> String {
        let game = self.game_of(heap);
        let from = game.name(self.heaps[heap].size);
        format!("{}: {from} -> {}", self.label(heap), game.name_parts(leaves))
    }

    /// A legal move as a clause: `take 2 from heap 1, leaving 1`.
    pub(super) fn say_move(&self, Move { heap, leaves }: Move) -> String {
        let (game, label, size) = (self.game_of(heap), self.label(heap), self.heaps[heap].size);
        let left = game.name_parts(leaves);
        if let Game::Graph(graph) = game {
            return format!("move {label} from {} to {left}", graph.name(size));
        }
        match size - leaves[0] - leaves[1] {
            0 => say!("nim-split", "split {heap} into {left}", heap = label, left = left),
            taken if taken == size => say!("nim-take-all", "take all of {heap}", heap = label),
            taken => say!(
                "nim-take-some",
                "take {count} from {heap}, leaving {left}",
                count = taken,
                heap = label,
                left = left
            ),
        }
    }

    /// Reads a move, which may be illegal, or `none`: the claim that no move wins.
    pub fn read_move(&self, text: &str) -> Result<Option<Move>> {
        let plain = tidy(text).to_lowercase().replace("->", " to ").replace(['→', '>'], " to ");
        let words = plain.split(|c| !is_in_word(c) && !matches!(c, '_' | '-' | '.'));
        let words = words.map(|it| it.trim_end_matches('.')).filter(|it| !it.is_empty());
        let words: Vec<&str> = words.map(|it| if it == "pile" { "heap" } else { it }).collect();
        let unreadable = || {
            let example = self.moves().next().map(|it| self.write_move(it));
            let example = example.unwrap_or_else(|| NO_MOVE.to_owned());
            Error::bad_input(format!("{} is not a move: write one like `{example}`", quoted(text)))
        };
        let (number, from, change) = match words.as_slice() {
            [NO_MOVE] | ["no", "move" | "winning", ..] => return Ok(None),
            ["heap" | "token", number, from, "to", parts @ ..] => {
                (Some(*number), Some(*from), Change::Leave(parts))
            }
            ["heap" | "token", number, "to", parts @ ..]
            | ["split", "heap", number, "into", parts @ ..] => {
                (Some(*number), None, Change::Leave(parts))
            }
            ["take", "all", "of" | "from", "heap", number] => {
                (Some(*number), None, Change::Leave(&["0"]))
            }
            ["take", taken, "from", "heap", number] | [taken, "from", "heap", number] => {
                (Some(*number), None, Change::Take(taken))
            }
            ["take", taken, "from", from] => (None, Some(*from), Change::Take(taken)),
            ["take", taken] | [taken] => (None, None, Change::Take(taken)),
            [from, "to", parts @ ..] | ["split", from, "into", parts @ ..] => {
                (None, Some(*from), Change::Leave(parts))
            }
            _ => return Err(unreadable()),
        };
        let heap = self.heap_meant(number, from, unreadable)?;
        let size = self.heaps[heap].size;
        let count = |word: &str| word.parse::<u64>().map_err(|_| unreadable());
        let leaves = match (self.game_of(heap), change) {
            (Game::Graph(graph), Change::Leave(&[name]) | Change::Take(name)) => {
                let unknown = || Error::bad_input(format!("there is no position {}", quoted(name)));
                [graph.number(name).ok_or_else(unknown)?, 0]
            }
            (Game::Heap(_), Change::Take(taken)) => {
                let too_many = || Error::bad_input(format!("{} has only {size}", self.label(heap)));
                [size.checked_sub(count(taken)?).ok_or_else(too_many)?, 0]
            }
            (Game::Heap(_), Change::Leave([left])) => [count(left)?, 0],
            (Game::Heap(_), Change::Leave([a, b] | [a, "and", b])) => {
                let (a, b) = (count(a)?, count(b)?);
                [a.max(b), a.min(b)]
            }
            _ => return Err(unreadable()),
        };
        Ok(Some(Move { heap, leaves }))
    }

    /// The heap with this number and this size, where either may be left out.
    fn heap_meant(
        &self,
        number: Option<&str>,
        from: Option<&str>,
        unreadable: impl Fn() -> Error,
    ) -> Result<usize> {
        let name = |heap: usize| self.game_of(heap).name(self.heaps[heap].size);
        let fits = |heap: usize| from.is_none_or(|from| name(heap).to_lowercase() == from);
        let fault = if let Some(number) = number {
            let heap = number.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
            match heap.filter(|&heap| heap < self.heaps.len()) {
                Some(heap) if fits(heap) => return Ok(heap),
                Some(heap) => format!("{} is at {}", self.label(heap), name(heap)),
                None => {
                    let heaps = counted(self.heaps.len(), "heap");
                    format!("there is no heap {}: this game has {heaps}", quoted(number))
                }
            }
        } else {
            let mut heaps = (0..self.heaps.len()).filter(|&it| self.heaps[it].size > 0 && fits(it));
            match (heaps.next(), from) {
                (Some(first), _) if heaps.all(|it| self.heaps[it] == self.heaps[first]) => {
                    return Ok(first);
                }
                (Some(_), Some(from)) => {
                    format!("say which {} is meant, by starting with `heap N:`", quoted(from))
                }
                (None, Some(from)) => {
                    format!("no heap is at {}: to go by its number, write `heap N`", quoted(from))
                }
                (_, None) => return Err(unreadable()),
            }
        };
        Err(Error::bad_input(fault))
    }
}
