//! A clause that is wrong loses solutions, so the search is made to list them all.

use super::*;
use crate::kakuro::{Mask, count_brute};
use std::collections::HashSet;
use sumsmith_core::Rng;

#[test]
fn the_search_lists_every_solution_once() {
    let mut rng = Rng::new(1);
    let (mut compared, budget) = (0, &mut Budget::unlimited());
    for _ in 0..120 {
        let (side, base) = (5, 6 + rng.below(3) as u8);
        let mask = Mask::new(side, (0..side * side).map(|_| rng.chance(4, 5)).collect()).unwrap();
        let mut digits: Vec<u8> = (1..base).collect();
        rng.shuffle(&mut digits);
        let diagonal = |cell: usize| (cell / (side + 1) + cell % (side + 1)) % digits.len();
        let filled = mask.blank_grid(base).with_digits(|cell| Some(digits[diagonal(cell)]));
        let puzzle = filled.with_sums_read_off().with_digits(|_| None);
        let plain = count_brute(&puzzle, &mut Budget::nodes(2_000_000));
        if !plain.exact || plain.count > 3000u16.into() {
            continue;
        }
        let mut board = Board::new(&puzzle).unwrap();
        assert_eq!(board.settle(Grade::Hard, budget), Ok(None));
        let (open, balance) = (board.open_cells().collect::<Vec<_>>(), Balance::new(&board));
        let mut search = Search::new(board, balance, &open, vec![0; puzzle.cells.len()]);
        let mut found = HashSet::new();
        while search.advance(u64::MAX, &mut 0, budget) == Ok(Outcome::Found) {
            assert!(found.insert(search.board.candidates.clone()), "{puzzle:?}");
        }
        assert_eq!(plain.count, found.len().into(), "{puzzle:?}");
        assert_eq!(plain.count, count(&puzzle, budget).count, "{puzzle:?}");
        compared += found.len();
    }
    assert!(compared > 5000, "{compared}");
}
