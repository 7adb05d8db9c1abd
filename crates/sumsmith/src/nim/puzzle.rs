//! A position in a sum of games.

use super::game::Game;
use super::{Move, Rule};
use sumsmith_core::Grade;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::words::{list, sentence};

/// The largest heap.
pub const MAX_HEAP: u64 = 1 << 63;
/// The most heaps and tokens in a puzzle.
pub const MAX_HEAPS: usize = 1000;
/// The most different games in a sum.
pub const MAX_GAMES: usize = 16;

/// A heap, or a token on a graph with its position's number as `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Heap {
    pub game: usize,
    pub size: u64,
}

/// Some heaps, each with its game. A turn is a move in any one of them.
///
/// It is read from text such as `3 4 5` or `misere kayles 7 + take:4 21`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) games: Vec<Game>,
    pub(super) heaps: Vec<Heap>,
    pub(super) misere: bool,
}

impl Puzzle {
    pub(super) fn empty(misere: bool) -> Self {
        Self { games: Vec::new(), heaps: Vec::new(), misere }
    }

    pub(super) fn push(&mut self, game: &Game, size: u64) {
        let index = self.games.iter().position(|it| it == game).unwrap_or_else(|| {
            self.games.push(game.clone());
            self.games.len() - 1
        });
        self.heaps.push(Heap { game: index, size });
    }

    /// Whether the player who makes the last move loses.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    pub(super) fn game_of(&self, heap: usize) -> &Game {
        &self.games[self.heaps[heap].game]
    }

    /// `heap 2` or `token 2`.
    pub(super) fn label(&self, heap: usize) -> String {
        format!("{} {}", language::word(self.game_of(heap).noun()), heap + 1)
    }

    pub(super) fn largest(&self, game: usize) -> u64 {
        self.heaps.iter().filter(|it| it.game == game).map(|it| it.size).max().unwrap_or(0)
    }

    /// Every legal move, lazily.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        (0..self.heaps.len()).flat_map(|heap| self.moves_in(heap))
    }

    pub(super) fn moves_in(&self, heap: usize) -> impl Iterator<Item = Move> + '_ {
        self.game_of(heap).options(self.heaps[heap].size).map(move |leaves| Move { heap, leaves })
    }

    /// Whether a move is legal.
    pub fn allows(&self, Move { heap, leaves }: Move) -> bool {
        self.heaps.get(heap).is_some_and(|it| self.games[it.game].allows(it.size, leaves))
    }

    /// The position after a legal move. The smaller part of a split becomes the last heap.
    ///
    /// # Panics
    /// If there is no such heap.
    #[must_use]
    pub fn after(&self, Move { heap, leaves: [large, small] }: Move) -> Self {
        let mut next = self.clone();
        next.heaps[heap].size = large;
        next.heaps.extend((small > 0).then_some(Heap { size: small, ..self.heaps[heap] }));
        next
    }

    /// What a move is and who wins, in sentences.
    pub(super) fn rule_sentences(&self) -> Vec<String> {
        let describe = |(index, game): (usize, &Game)| {
            if self.games.len() == 1 {
                return sentence(&game.describe());
            }
            let numbers = (1..).zip(&self.heaps).filter(|(_, it)| it.game == index);
            let numbers: Vec<usize> = numbers.map(|(number, _)| number).collect();
            let plural = if numbers.len() == 1 { "" } else { "s" };
            let clause = game.describe().replace(" from one heap", "");
            sentence(&format!("{}{plural} {}: {clause}", game.noun(), list(numbers, "and")))
        };
        let end = if self.misere {
            say!("nim-last-loses", "The last to move loses.")
        } else {
            say!("nim-last-wins", "The last to move wins.")
        };
        self.games.iter().enumerate().map(describe).chain([end]).collect()
    }

    /// How much theory it needs. Misère play adds a rung.
    pub fn grade(&self) -> Grade {
        let heaps = self.heaps.iter().filter(|it| it.size > 0).count();
        let rung = match (self.games.as_slice(), heaps) {
            ([Game::Heap(Rule::Nim)], ..=2) => 0,
            ([Game::Heap(Rule::Nim)], _) => 1,
            ([game], ..=1) => usize::from(!game.is_subtraction()),
            ([_], _) => 2,
            _ => 3,
        };
        Grade::LADDER[(rung + usize::from(self.misere)).min(3)]
    }

    /// What orders the puzzles of a grade: the number of matches.
    pub(super) fn score(&self) -> u32 {
        let total = self.heaps.iter().fold(0, |total: u64, it| total.saturating_add(it.size));
        u32::try_from(total).unwrap_or(u32::MAX)
    }
}
