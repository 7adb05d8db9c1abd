//! A Kakuro as a drawing. The sheet's size is that of the playing area, inside a border of clues.

use super::{Cell, Direction, MAX_SIDE, Puzzle, draw};
use sumsmith_core::grid::cell_name;
use sumsmith_core::{digit_char, digit_value};
use sumsmith_kit::sheet::{DIGITS, Draft, Drawn, Field, Form, Layer, Sheet, Tool};

const ALL_DIGITS: &str = "123456789ABCDEF";
const GIVENS: Layer = Layer::GIVENS.keys(ALL_DIGITS, 1);
const SUMS: Layer =
    Layer::new("sums", "Sums", Tool::Write, "Type each sum at the start of its run.")
        .keys(DIGITS, 3);
const BASE: Field = Field::choice(
    "base",
    "Base",
    &["10", "3", "4", "5", "6", "7", "8", "9", "11", "12", "13", "14", "15", "16"],
);

fn sum_place(cell: &str, direction: Direction) -> String {
    format!("{cell} {direction}")
}

impl Drawn for Puzzle {
    fn form() -> Form {
        Form::oblong(1..=MAX_SIDE, 5, &[Layer::BLOCKS, SUMS, GIVENS]).with(&[BASE])
    }

    fn to_sheet(&self) -> Sheet {
        // A grid whose white cells reach the top or the left is given the border that it lacks.
        let top = usize::from(self.cells[..self.columns].iter().any(|it| it.is_white()));
        let left = usize::from(self.cells.iter().step_by(self.columns).any(|it| it.is_white()));
        let columns = self.columns + left;
        let mut sheet = Sheet::new(columns - 1, self.rows() + top - 1);
        for (index, cell) in self.cells.iter().enumerate() {
            let (row, column) = (index / self.columns + top, index % self.columns + left);
            let name = cell_name(columns, row * columns + column);
            sheet.paint(&Layer::BLOCKS, &name, !cell.is_white() && row > 0 && column > 0);
            sheet.mark(&GIVENS, &name, cell.digit().map(digit_char));
            for direction in [Direction::Across, Direction::Down] {
                sheet.mark(&SUMS, sum_place(&name, direction), cell.sum(direction));
            }
        }
        sheet.state(&BASE, self.base);
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let [columns, rows] = draft.size().map(|side| side + 1);
        let base = draft.field(&BASE).parse().unwrap_or(10);
        let mut grid = Self { columns, base, cells: vec![Cell::BLOCK; columns * rows] };
        grid.read_cells(draft);
        grid.read_sums(draft);
        draft.scene = draw::grid(&grid, &grid);
        draft.accept(Self::new(columns, grid.cells, base))
    }
}

impl Puzzle {
    fn read_cells(&mut self, draft: &mut Draft<'_>) {
        let (columns, base) = (self.columns, self.base);
        draft.set_keys(&GIVENS, &ALL_DIGITS[..usize::from(base) - 1], 1);
        let wanted = format!("a digit from 1 to {}", digit_char(base - 1));
        let digit =
            |text: &str| digit_value(text.parse().ok()?).filter(|it| (1..base).contains(it));
        for index in (columns..self.cells.len()).filter(|index| index % columns > 0) {
            let (name, area) = (cell_name(columns, index), draw::area(self, index));
            if !draft.painted(&Layer::BLOCKS, &name, area) {
                draft.offer(&GIVENS, &name, area);
                self.cells[index] = Cell::White(draft.value(&GIVENS, &name, &wanted, digit));
            }
        }
    }

    fn read_sums(&mut self, draft: &mut Draft<'_>) {
        let (mut runs, mut missing) = (self.runs(), Vec::new());
        runs.sort_by_key(|run| (run.start - run.stride, run.direction == Direction::Across));
        for run in runs {
            let (head, is_across) = (run.start - run.stride, run.direction == Direction::Across);
            let name = sum_place(&cell_name(self.columns, head), run.direction);
            let [x, y, side, _] = draw::area(self, head);
            let [dx, dy] = if is_across { [0.42, 0.02] } else { [0.02, 0.48] };
            draft.offer(&SUMS, &name, [x + dx * side, y + dy * side, side * 0.56, side * 0.5]);
            let sum = draft.value(&SUMS, &name, "a sum from 1 to 999", |text| {
                text.parse().ok().filter(|it| (1..1000).contains(it))
            });
            if let Cell::Black { down, across } = &mut self.cells[head] {
                *(if is_across { across } else { down }) = sum;
            }
            missing.extend((run.length > 1 && draft.text(&SUMS, &name).is_none()).then_some(name));
        }
        draft.lacks(missing, "sum");
    }
}
