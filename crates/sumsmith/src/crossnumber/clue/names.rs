//! What the names in a clue stand for.

use super::super::claim::Expr;
use std::cell::Cell;
use sumsmith_core::grid::Grid;

pub(in super::super) struct Names<'a> {
    pub(super) grid: &'a Grid,
    /// The names that `Let` lines gave, in lower case.
    pub(super) declared: Vec<(String, Expr)>,
    /// The most that each entry and unknown can be.
    pub(super) most: Vec<u64>,
    /// The entry whose clue is being read.
    pub(super) own: Option<usize>,
    /// Whether `its` follows another entry, as in "1 Down plus its digit sum".
    pub(super) is_its_unclear: Cell<bool>,
    /// Whether the wide grammar is being tried.
    pub(super) is_wide: Cell<bool>,
    /// Why a phrase that fits the grammar was given no meaning.
    pub(super) objection: Cell<Option<&'static str>>,
    /// Whether a clue is refused if a phrase such as "the square root of" could reach further.
    pub questions_reach: bool,
}

impl<'a> Names<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let most = grid.entries().iter().map(|it| 10u64.pow(it.cells.len() as u32) - 1).collect();
        Self {
            grid,
            declared: Vec::new(),
            most,
            own: None,
            is_its_unclear: Cell::new(false),
            is_wide: Cell::new(false),
            objection: Cell::new(None),
            questions_reach: true,
        }
    }

    pub(super) fn object(&self, objection: &'static str) {
        self.objection.set(Some(objection));
    }
}
