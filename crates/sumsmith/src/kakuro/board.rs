//! A grid as a board to play on.

use super::{Puzzle, Run, clues, draw, solve};
use std::collections::BTreeMap;
use sumsmith_core::registry::{Board, BoardCell, Entries, Group};
use sumsmith_core::words::grouped;
use sumsmith_core::{Budget, DigitSet, Error, Result, Status, digit_char, digit_value};

/// The most combinations of all the runs together. Only a vast grid in a high base has more.
const MAX_COMBINATIONS: usize = 100_000;

/// The combinations of each sum and length.
type Combinations = BTreeMap<(u16, usize), Vec<DigitSet>>;

impl Puzzle {
    pub(super) fn to_board(&self, budget: &mut Budget) -> Result<Board> {
        let open = || (0..self.cells.len()).filter(|&index| self.is_open(index));
        let cells = open().map(|index| BoardCell::new(self.place(index), draw::area(self, index)));
        let mut board =
            Board::new(draw::grid(self, self), cells.collect(), (1..self.base).map(digit_char));
        board.groups = self.groups()?;
        let solved = solve(self, budget);
        board.solution = (solved.status == Status::Unique).then(|| {
            let entry = |index: usize| {
                let digit = solved.solutions[0].cells[index].digit()?;
                Some((self.place(index).to_string(), digit_char(digit).to_string()))
            };
            open().filter_map(entry).collect()
        });
        Ok(board)
    }

    /// A mark for each white cell, as [`Puzzle::parse_answer`] reads them.
    pub(super) fn marks_from(&self, entries: &Entries) -> Result<String> {
        let (mut unused, mut marks) = (entries.clone(), String::new());
        for (index, cell) in self.cells.iter().enumerate().filter(|(_, cell)| cell.is_white()) {
            let name = self.place(index).to_string();
            let entry = self.is_open(index).then(|| unused.remove(&name)).flatten();
            let read = |entry: String| {
                let digit = entry.parse().ok().and_then(digit_value);
                let digit = digit.filter(|digit| (1..self.base).contains(digit));
                digit.ok_or_else(|| Board::bad_entry(&name, &entry))
            };
            let entered = entry.filter(|entry| !entry.is_empty()).map(read).transpose()?;
            marks.push(entered.or(cell.digit()).map_or('.', digit_char));
        }
        unused.keys().next().map_or(Ok(marks), |name| Err(Board::no_such_cell(name)))
    }

    fn is_open(&self, index: usize) -> bool {
        self.cells[index].is_white() && self.cells[index].digit().is_none()
    }

    fn groups(&self) -> Result<Vec<Group>> {
        let all = clues(self.base, |_| true)?.into_iter();
        let all: Combinations = all.map(|it| ((it.sum, it.length), it.combinations)).collect();
        let (mut groups, mut listed) = (Vec::new(), 0);
        for run in self.runs().iter().filter(|run| run.cells().any(|index| self.is_open(index))) {
            let group = self.group(run, &all);
            listed += group.options.len();
            if listed > MAX_COMBINATIONS {
                let most = grouped(MAX_COMBINATIONS);
                return Err(Error::bad_input(format!(
                    "the grid is too large to play: its runs have more than {most} combinations"
                )));
            }
            groups.push(group);
        }
        Ok(groups)
    }

    fn group(&self, run: &Run, all: &Combinations) -> Group {
        let given = run.cells().filter_map(|index| self.cells[index].digit());
        let given = given.fold(DigitSet::EMPTY, |set, digit| set | DigitSet::single(digit));
        let sets = run.sum().and_then(|sum| all.get(&(sum, run.length))).into_iter().flatten();
        let options = sets
            .filter(|&&set| given.is_subset(set))
            .map(|&set| (set - given).iter().map(|digit| digit_char(digit).to_string()).collect());
        let open = run.cells().filter(|&index| self.is_open(index));
        let sum = run.sum().map_or("any sum".to_owned(), |sum| sum.to_string());
        Group::new(
            format!("{sum} {}", run.direction()),
            open.map(|index| self.place(index).to_string()).collect(),
            options.collect(),
        )
    }
}
