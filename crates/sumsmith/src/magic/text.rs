//! The text form: lines for the rules, then the rows.

use super::numbers::{Number, Unit, read_list};
use super::puzzle::{MAX_ORDER, Puzzle, lines};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::spreadsheet::fields;
use sumsmith_core::text::{Token, is_placeholder, tidy, without_rulings, words};
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result};

/// The rules, as a text or the options state them.
#[derive(Default)]
pub(super) struct Settings {
    pub(super) order: Option<usize>,
    pub(super) numbers: Option<Vec<Number>>,
    pub(super) total: Option<Number>,
    pub(super) is_semi_magic: bool,
}

impl Settings {
    /// Takes in a line if it is a rule. What is already set stays.
    fn read_rule(&mut self, line: &str) -> Result<bool> {
        let line = line.to_lowercase().replace('"', "");
        let line = line.trim_matches([' ', '\t', ',', ';']);
        let (key, rest) =
            line.split_at(line.find([':', '=', ' ', '\t', ',', ';']).unwrap_or(line.len()));
        let rest = rest.trim_start_matches([':', '=', ' ', '\t', ',', ';']);
        match key {
            "numbers" => self.numbers = self.numbers.take().or(Some(read_list(rest)?)),
            "total" | "sum" => self.total = self.total.or(Some(Number::parse(rest)?)),
            "order" => {
                let refuse = |_| Error::bad_input(format!("{} is not an order", quoted(rest)));
                self.order = self.order.or(Some(rest.parse().map_err(refuse)?));
            }
            "semi-magic" | "semimagic" => self.is_semi_magic = true,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn is_blank(cell: &Token<'_>) -> bool {
    cell.text == "-" || is_placeholder(cell.text)
}

/// The rows on one line: a spreadsheet's fields, or words with a lone `/` between rows.
fn rows_on(line: &str, number: usize) -> Vec<Vec<Token<'_>>> {
    if let Some(separator) = ['\t', ';', ','].into_iter().find(|&it| line.contains(it)) {
        let cells: Vec<_> = fields(line, number, separator).collect();
        if !cells.iter().any(|it| it.text.contains(' ') && Number::parse(it.text).is_err()) {
            return vec![cells];
        }
    }
    let bare = |word: Token<'_>| word.text.trim_matches([',', '|']).is_empty();
    let cells: Vec<_> = words(line, number)
        .filter(|&word| !bare(word))
        .map(|word| Token::new(word.text.trim_matches([',', '|']), line, number))
        .collect();
    cells.split(|cell| cell.text == "/").filter(|row| !row.is_empty()).map(<[_]>::to_vec).collect()
}

fn read_rows<'a>(text: &'a str, settings: &mut Settings) -> Result<Vec<Vec<Token<'a>>>> {
    let mut rows = Vec::new();
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim_matches(' ').is_empty());
    for (index, (line, number)) in lines.enumerate() {
        let placed = |error: Error| error.at(number, 1, line.chars().count());
        if line.starts_with('#') || settings.read_rule(line).map_err(placed)? {
            continue;
        }
        let mut start = line.trim_start_matches([' ', '"']).chars();
        let is_title = index == 0 && start.by_ref().take(2).all(char::is_alphabetic);
        if !is_title {
            rows.extend(rows_on(line, number));
        }
    }
    // A spreadsheet may add empty rows, but an empty row can also be part of the square.
    let is_empty = |row: &Vec<Token<'_>>| row.iter().all(|cell| cell.text.is_empty());
    let width = rows.iter().find(|row| !is_empty(row)).map_or(usize::MAX, Vec::len);
    while rows.len() > width && rows.pop_if(|row| is_empty(row)).is_some() {}
    let spare = rows.iter().take_while(|row| is_empty(row)).count();
    rows.drain(..spare.min(rows.len().saturating_sub(width)));
    Ok(rows)
}

fn order_of(rows: &[Vec<Token<'_>>], stated: Option<usize>) -> Result<usize> {
    let order = stated.unwrap_or(rows.len());
    if rows.is_empty() && stated.is_none() {
        return Err(Error::bad_input("give the rows, with `.` for an empty cell, or an --order"));
    }
    let has_rows = format!("the square has {}", counted(rows.len(), "row"));
    if let Some(row) = rows.iter().find(|row| row.len() != rows.len()) {
        return Err(
            row[0].error(format!("{has_rows}, but this one has {}", counted(row.len(), "cell")))
        );
    }
    if !rows.is_empty() && rows.len() != order {
        return Err(Error::bad_input(format!("the order is {order}, but {has_rows}")));
    }
    if !(2..=MAX_ORDER).contains(&order) {
        return Err(Error::bad_input(format!(
            "the order must be from 2 to {MAX_ORDER}, not {order}"
        )));
    }
    Ok(order)
}

/// The total that most lines of a full grid have.
fn commonest_total(order: usize, grid: &[i64]) -> Option<i64> {
    let sum = |cells: &[usize]| cells.iter().map(|&cell| grid[cell]).sum::<i64>();
    let sums: Vec<_> = lines(order, true).iter().map(|line| sum(&line.cells)).collect();
    sums.iter().copied().max_by_key(|sum| sums.iter().filter(|&other| other == sum).count())
}

impl Puzzle {
    /// A puzzle from its text, with `settings` in place of the text's own rules.
    pub(super) fn read(text: &str, mut settings: Settings) -> Result<Self> {
        let text = tidy(text);
        let text = without_rulings(&text, '.');
        let rows = read_rows(&text, &mut settings)?;
        let order = order_of(&rows, settings.order)?;
        let tokens = rows.concat();
        let number = |cell: &Token<'_>| match is_blank(cell) {
            true => Ok(None),
            false => Number::parse(cell.text).map(Some).map_err(|it| cell.error(it.message())),
        };
        let typed = tokens.iter().map(number).collect::<Result<Vec<_>>>()?;
        Self::of_cells(order, &typed, settings, |cell, error| tokens[cell].error(error.message()))
    }

    /// A puzzle from the numbers in its cells. `placed` says where a cell's fault is.
    pub(super) fn of_cells(
        order: usize,
        typed: &[Option<Number>],
        settings: Settings,
        placed: impl Fn(usize, Error) -> Error,
    ) -> Result<Self> {
        let cells = order * order;
        let (stated, has_diagonals) = (settings.total, !settings.is_semi_magic);
        let of_any_numbers = || Self::of_any_numbers(order, typed, stated, has_diagonals);
        if settings.numbers.as_ref().is_some_and(Vec::is_empty) {
            return of_any_numbers();
        }

        let mut numbers = read_list(&format!("1 to {cells}"))?;
        let whole = Unit::of([])?;
        let is_usual =
            |it: &Number| whole.count(*it).is_some_and(|it| (1..=cells as i64).contains(&it));
        let full: Vec<_> = typed.iter().flatten().copied().collect();
        let is_assumed = settings.numbers.is_none() && full.len() < cells;
        if is_assumed && !full.iter().all(is_usual) {
            return of_any_numbers();
        }
        let is_bare = full.is_empty() && stated.is_none();
        let has_own_numbers =
            settings.numbers.is_none() && full.len() == cells && !full.iter().all(is_usual);
        if let Some(stated) = settings.numbers.or(has_own_numbers.then_some(full)) {
            numbers = stated;
        }
        let unit = Unit::of(numbers.iter().copied().chain(settings.total))?;
        let mut values: Vec<_> = numbers.iter().filter_map(|&it| unit.count(it)).collect();
        let mut total = settings.total.and_then(|it| unit.count(it));
        if has_own_numbers {
            total = total.or_else(|| commonest_total(order, &values));
        }
        values.sort_unstable();
        if let Some(pair) = values.windows(2).find(|it| it[0] == it[1] && !has_own_numbers) {
            let twice = unit.write(pair[0]);
            return Err(Error::bad_input(format!(
                "the numbers must differ, but {twice} is there twice"
            )));
        }
        values.dedup();
        if values.len() != cells && total.is_none() {
            let numbers = counted(values.len(), "number");
            return Err(Error::bad_input(format!(
                "there are {cells} cells and {numbers}: give one for each cell, or more and a `total`"
            )));
        }

        let mut givens = vec![None; cells];
        for (cell, (given, number)) in givens.iter_mut().zip(typed).enumerate() {
            let Some(number) = *number else { continue };
            *given = unit.count(number).filter(|value| values.binary_search(value).is_ok());
            if given.is_none() {
                let error = Error::bad_input(format!(
                    "{number} is not among the numbers {}: name others in a line such as `numbers: 2 to 18 by 2`",
                    unit.write_list(&values)
                ));
                return Err(placed(cell, error));
            }
        }
        let sum: i64 = values.iter().sum();
        let stated_total = total.filter(|it| values.len() != cells || it * order as i64 != sum);
        let by_sums = None;
        let puzzle = Self { order, values, unit, stated_total, has_diagonals, givens, by_sums };
        if is_assumed && !is_bare && puzzle.is_hopeless() { of_any_numbers() } else { Ok(puzzle) }
    }

    /// The lines that come before the rows.
    pub(super) fn heading(&self) -> String {
        let mut heading = format!("numbers: {}\n", self.numbers());
        heading.extend(self.stated_total.map(|it| format!("total: {}\n", self.unit.write(it))));
        heading + if self.has_diagonals { "" } else { "semi-magic\n" }
    }

    /// A grid of this puzzle's numbers, in aligned columns.
    pub(super) fn aligned(&self, grid: &[Option<i64>]) -> String {
        let written = |cell: &Option<i64>| cell.map_or(".".into(), |it| self.unit.write(it));
        let cells: Vec<_> = grid.iter().map(written).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(1);
        let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        cells.chunks(self.order).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, Settings::default())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.heading(), self.aligned(&self.givens))
    }
}
