//! Who wins, and by which moves.

use super::game::Game;
use super::graph::Graph;
use super::moves::NO_MOVE;
use super::search::Search;
use super::{Move, Puzzle, Rule, Sequence};
use serde::Serialize;
use std::sync::Arc;
use sumsmith_core::{Budget, Result};

/// The most winning moves that are listed.
pub const MAX_MOVES: usize = 1000;
/// In a larger heap that can be split, one winning move is sought and not all.
const MAX_LISTED_HEAP: u64 = 1 << 16;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The player to move.
    First,
    /// The other player.
    Second,
}

/// The result of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// Who wins.
    pub winner: Player,
    /// The winning moves, in order.
    pub moves: Vec<Move>,
    /// Whether those are all of them.
    pub complete: bool,
    /// The Grundy value of each heap, if the values decide the game.
    pub values: Option<Vec<u64>>,
    /// How many positions were searched.
    pub tried: u64,
}

impl Solved {
    /// The first winning move as it is written, or `none`.
    pub(super) fn solution(&self, puzzle: &Puzzle) -> String {
        self.moves.first().map_or_else(|| NO_MOVE.to_owned(), |&it| puzzle.write_move(it))
    }
}

/// Solves by Grundy values wherever they are proved to decide the game, and otherwise by search.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
    Judge::new(puzzle, budget)?.solve(puzzle, budget)
}

/// Solves by searching the positions of the whole sum.
pub fn solve_brute(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
    Judge::Search(Search::default()).solve(puzzle, budget)
}

/// The Grundy values of one game.
pub(super) enum Table {
    Heap(Sequence),
    Graph(Arc<Graph>),
}

impl Table {
    pub fn value(&self, size: u64) -> u64 {
        match self {
            Self::Heap(sequence) => sequence.value(size),
            Self::Graph(graph) => graph.value(size),
        }
    }

    pub fn value_of_parts(&self, [large, small]: [u64; 2]) -> u64 {
        self.value(large) ^ self.value(small)
    }
}

/// Decides a puzzle, and every position that play can reach from it.
pub(super) enum Judge {
    Values(Vec<Table>),
    Search(Search),
}

impl Judge {
    pub fn new(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self> {
        // Bouton's misère rule holds for values if every unfinished heap of value 0 has a move to
        // value 1. Ferguson's pairing gives that in subtraction games. It fails in Kayles.
        if puzzle.misere && !puzzle.games.iter().all(Game::is_subtraction) {
            return Ok(Self::Search(Search::default()));
        }
        let tables = puzzle.games.iter().enumerate().map(|(index, game)| match game {
            Game::Heap(rule) => {
                Sequence::covering(rule, puzzle.largest(index), budget).map(Table::Heap)
            }
            Game::Graph(graph) => Ok(Table::Graph(Arc::clone(graph))),
        });
        tables.collect::<Result<_>>().map(Self::Values)
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool> {
        match self {
            Self::Search(search) => search.wins(puzzle, budget),
            Self::Values(tables) => {
                let values = values_of(puzzle, tables);
                let all_small = values.iter().all(|&value| value < 2);
                Ok(nim_sum(&values) != u64::from(puzzle.misere && all_small))
            }
        }
    }

    pub fn solve(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
        let wins = self.wins(puzzle, budget)?;
        let winner = if wins { Player::First } else { Player::Second };
        let mut solved =
            Solved { winner, moves: Vec::new(), complete: true, values: None, tried: 0 };
        match self {
            Self::Search(search) => {
                if wins {
                    list_by_search(puzzle, search, &mut solved, budget)?;
                }
                solved.tried = search.positions();
            }
            Self::Values(tables) => {
                let values = values_of(puzzle, tables);
                if wins {
                    list_by_values(puzzle, tables, &values, &mut solved, budget)?;
                }
                solved.values = Some(values);
            }
        }
        solved.complete &= solved.moves.len() <= MAX_MOVES;
        solved.moves.sort_unstable();
        solved.moves.truncate(MAX_MOVES);
        Ok(solved)
    }
}

pub(super) fn nim_sum(values: &[u64]) -> u64 {
    values.iter().fold(0, |sum, value| sum ^ value)
}

fn values_of(puzzle: &Puzzle, tables: &[Table]) -> Vec<u64> {
    puzzle.heaps.iter().map(|heap| tables[heap.game].value(heap.size)).collect()
}

fn list_by_search(
    puzzle: &Puzzle,
    search: &mut Search,
    solved: &mut Solved,
    budget: &mut Budget,
) -> Result<()> {
    for candidate in puzzle.moves() {
        match search.wins(&puzzle.after(candidate), budget) {
            Ok(true) => {}
            Ok(false) => solved.moves.push(candidate),
            Err(error) if solved.moves.is_empty() => return Err(error),
            Err(_) => {
                solved.complete = false;
                break;
            }
        }
    }
    Ok(())
}

fn list_by_values(
    puzzle: &Puzzle,
    tables: &[Table],
    values: &[u64],
    solved: &mut Solved,
    budget: &mut Budget,
) -> Result<()> {
    let sum = nim_sum(values);
    let large = values.iter().filter(|&&value| value > 1).count();
    for (heap, &value) in values.iter().enumerate() {
        let others_small = large == usize::from(value > 1);
        let wanted = sum ^ value ^ u64::from(puzzle.misere && others_small);
        let (size, table) = (puzzle.heaps[heap].size, &tables[puzzle.heaps[heap].game]);
        // In these two games no two moves from a heap leave the same value.
        let is_single = matches!(puzzle.game_of(heap), Game::Heap(Rule::Nim | Rule::UpTo(_)));
        let is_vast = || puzzle.moves_in(heap).nth(MAX_LISTED_HEAP as usize / 2).is_some();
        match table {
            Table::Heap(sequence) if is_single || (size > MAX_LISTED_HEAP && is_vast()) => {
                budget.spend(if is_single { 1 } else { MAX_LISTED_HEAP / 16 })?;
                let found = sequence.option_with_value(size, wanted);
                solved.complete &= is_single || found.is_none();
                solved.moves.extend(found.map(|leaves| Move { heap, leaves }));
            }
            _ => {
                for candidate in puzzle.moves_in(heap) {
                    budget.spend(1)?;
                    if table.value_of_parts(candidate.leaves) == wanted {
                        solved.moves.push(candidate);
                    }
                }
            }
        }
        if solved.moves.len() > MAX_MOVES {
            break;
        }
    }
    Ok(())
}
