//! The techniques. Which of them applies depends only on which bricks are known.

use super::puzzle::{Puzzle, Trio, brick};
use sumsmith_core::{Difficulty, Grade};

/// One brick found.
pub(super) enum Move {
    /// From the two under it.
    Up(Trio),
    /// From the one above and the one beside it.
    Down { trio: Trio, gap: usize },
    /// From its two neighbours and the brick two rows above: the four, with the top one first.
    Middle([usize; 4]),
    /// By calling it x.
    Equation(Equation),
}

pub(super) struct Equation {
    pub unknown: usize,
    /// Each brick that is written in terms of x, with the three that give it.
    pub links: Vec<(usize, Trio)>,
    /// The three that make the equation.
    pub last: Trio,
    /// How many times x counts in each brick that can be written so.
    pub times: Vec<Option<i64>>,
}

impl Move {
    pub(super) fn gap(&self) -> usize {
        match *self {
            Self::Up([gap, ..]) | Self::Down { gap, .. } | Self::Middle([_, _, gap, _]) => gap,
            Self::Equation(Equation { unknown, .. }) => unknown,
        }
    }

    fn difficulty(&self) -> Difficulty {
        let (grade, score) = match self {
            Self::Up(_) => (Grade::Easy, 1),
            Self::Down { .. } => (Grade::Medium, 2),
            Self::Middle(_) => (Grade::Hard, 8),
            Self::Equation(it) => (Grade::Expert, 12 + 3 * it.links.len() as u32),
        };
        Difficulty { grade, score }
    }
}

impl Puzzle {
    /// The moves from these known bricks, easiest first, as far as they go.
    pub(super) fn climb(&self, known: &mut [bool]) -> Vec<Move> {
        let next = || self.next_move(known).inspect(|found| known[found.gap()] = true);
        std::iter::from_fn(next).collect()
    }

    /// The grade of its shape of givens, whatever numbers they are.
    pub(super) fn rung(&self) -> Difficulty {
        let mut known = Vec::from_iter(self.givens.iter().map(Option::is_some));
        let each = Vec::from_iter(self.climb(&mut known).iter().map(Move::difficulty));
        let hardest = each.iter().map(|it| it.grade).max().unwrap_or(Grade::Easy);
        let grade = if known.contains(&false) { Grade::Beyond } else { hardest };
        Difficulty { grade, score: each.iter().map(|it| it.score).sum() }
    }

    fn next_move(&self, known: &[bool]) -> Option<Move> {
        let up = |trio: &Trio| trio.map(|at| known[at]) == [false, true, true];
        let down = |trio @ [above, left, right]: Trio| {
            let gap = if known[left] { right } else { left };
            (known[above] && known[left] != known[right]).then_some(Move::Down { trio, gap })
        };
        let fours = |row: usize| {
            (0..=row).map(move |at| {
                [brick(row, at), brick(row + 2, at), brick(row + 2, at + 1), brick(row + 2, at + 2)]
            })
        };
        let middle = |four: &[usize; 4]| four.map(|at| known[at]) == [true, true, false, true];
        let equations = (0..known.len())
            .rev()
            .filter(|&at| !known[at])
            .filter_map(|at| self.equation(at, known));
        (self.trios().find(up).map(Move::Up))
            .or_else(|| self.trios().find_map(down))
            .or_else(|| (0..self.rows - 2).flat_map(fours).find(middle).map(Move::Middle))
            .or_else(|| equations.min_by_key(|it| it.links.len()).map(Move::Equation))
    }

    /// Writes other bricks in terms of one, until three of them disagree on how often it counts.
    fn equation(&self, unknown: usize, known: &[bool]) -> Option<Equation> {
        let mut times = Vec::from_iter(known.iter().map(|it| it.then_some(0)));
        times[unknown] = Some(1);
        let mut links: Vec<(usize, Trio)> = Vec::new();
        let last = loop {
            let disagree = |trio: &Trio| matches!(trio.map(|at| times[at]), [Some(a), Some(l), Some(r)] if a != l + r);
            if let Some(last) = self.trios().find(disagree) {
                break last;
            }
            let (gap, count, trio) =
                self.trios().find_map(|trio| match trio.map(|at| times[at]) {
                    [None, Some(left), Some(right)] => Some((trio[0], left + right, trio)),
                    [Some(above), None, Some(right)] => Some((trio[1], above - right, trio)),
                    [Some(above), Some(left), None] => Some((trio[2], above - left, trio)),
                    _ => None,
                })?;
            times[gap] = Some(count);
            links.push((gap, trio));
        };
        let mut needed = last.to_vec();
        for at in (0..links.len()).rev() {
            match needed.contains(&links[at].0) {
                true => needed.extend(links[at].1),
                false => drop(links.remove(at)),
            }
        }
        Some(Equation { unknown, links, last, times })
    }
}
