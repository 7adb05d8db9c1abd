//! Rows of cells with `<` and `>` between them, and between the rows `^` and `v`.

use crate::latin::rows::is_title;
use sumsmith_core::text::Token;
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result};
use sumsmith_engine::{Model, Shape};

const BLANKS: &str = "._0?*□";

/// A line's symbols, each with its column.
fn symbols<'a>(&(number, line): &(usize, &'a str)) -> Vec<(usize, char, Token<'a>)> {
    let each = line
        .char_indices()
        .enumerate()
        .filter(|(_, (_, c))| !c.is_whitespace() && !",;|\"".contains(*c));
    // In a spreadsheet's file it is the fields that line up.
    let column = |column: usize, at: usize| match line[..at].matches([',', ';', '\t']).count() {
        _ if !line.contains([',', ';', '\t']) => column,
        fields => fields,
    };
    each.map(|(index, (at, c))| {
        (column(index, at), c, Token::new(&line[at..at + c.len_utf8()], line, number))
    })
    .collect()
}

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || BLANKS.contains(symbol)
}

pub fn read(
    lines: &[(usize, &str)],
    shape_of: fn(usize) -> Result<&'static Shape>,
) -> Result<Model> {
    const LONGEST: usize = 200;
    let lines = &lines[usize::from(lines.first().is_some_and(|it| is_title(it.1)))..];
    if let Some(&(number, _)) = lines.iter().find(|it| it.1.len() > LONGEST) {
        return Err(Error::bad_input("this line is too long to be a row").at(number, 1, 1));
    }
    let lines = Vec::from_iter(lines.iter().map(symbols).filter(|line| !line.is_empty()));
    let side = lines.iter().filter(|line| line.iter().any(|it| is_cell(it.1))).count();
    let (mut model, mut rows, mut columns) = (Model::new(shape_of(side)?), 0, Vec::new());
    for line in &lines {
        let cells = Vec::from_iter(line.iter().filter(|it| is_cell(it.1)).map(|it| it.0));
        if !cells.is_empty() {
            if cells.len() != side {
                let found = counted(cells.len(), "cell");
                return Err(line[0].2.error(format!(
                    "this row has {found}, and a square of {side} rows has {side} in each"
                )));
            }
            (columns, rows) = (cells, rows + 1);
            read_row(&mut model, line, (rows - 1) * side)?;
            continue;
        }
        for (index, &(column, symbol, token)) in line.iter().enumerate().filter(|it| it.1.1 != '-')
        {
            let at = if line.len() == side {
                Some(index)
            } else {
                columns.iter().position(|&it| it == column)
            };
            let upper = at.filter(|_| (1..side).contains(&rows)).map(|at| (rows - 1) * side + at);
            let upper = upper.ok_or_else(|| {
                token.error("this is not between two cells: write - for each place with no sign")
            })?;
            match symbol {
                '^' | '∧' | 'Λ' => add(&mut model, [upper, upper + side], token),
                'v' | 'V' | '∨' => add(&mut model, [upper + side, upper], token),
                _ => Err(token.error(format!(
                    "expected ^, v or - between two rows, not {}",
                    quoted(token.text)
                ))),
            }?;
        }
    }
    Ok(model)
}

fn read_row(model: &mut Model, line: &[(usize, char, Token<'_>)], start: usize) -> Result<()> {
    let (side, mut next) = (model.shape.side, start);
    for &(_, symbol, token) in line {
        let (is_between, digit) =
            ((start + 1..start + side).contains(&next), symbol.to_digit(10).unwrap_or(0));
        match symbol {
            '-' => {}
            '<' if is_between => add(model, [next - 1, next], token)?,
            '>' if is_between => add(model, [next, next - 1], token)?,
            _ if is_cell(symbol) && digit as usize <= side => {
                (model.givens[next], next) = (digit as u8, next + 1)
            }
            _ => {
                let wanted = format!(
                    "a number from 1 to {side}, a . for a blank, or < or > between two cells"
                );
                return Err(token.error(format!("expected {wanted}, not {}", quoted(token.text))));
            }
        }
    }
    Ok(())
}

fn add(model: &mut Model, sign @ [less, more]: [usize; 2], token: Token<'_>) -> Result<()> {
    if model.signs.contains(&sign) || model.signs.contains(&[more, less]) {
        return Err(token.error("these two cells have a sign already"));
    }
    model.signs.push(sign);
    Ok(())
}

pub fn write(model: &Model) -> String {
    let (side, mut lines) = (model.shape.side, Vec::new());
    let sign = |one: usize, other: usize, [less, more]: [char; 2]| match (
        model.signs.contains(&[one, other]),
        model.signs.contains(&[other, one]),
    ) {
        (true, _) => less,
        (_, true) => more,
        _ => '-',
    };
    for row in (0..side).map(|row| row * side..(row + 1) * side) {
        let mut line = String::with_capacity(4 * side);
        for cell in row.clone() {
            line.push(
                char::from_digit(model.givens[cell].into(), 10)
                    .filter(|&it| it != '0')
                    .unwrap_or('.'),
            );
            line.extend(
                [' ', sign(cell, cell + 1, ['<', '>']), ' ']
                    .into_iter()
                    .filter(|_| cell + 1 < row.end),
            );
        }
        lines.extend([
            line,
            Vec::from_iter(row.map(|cell| sign(cell, cell + side, ['^', 'v']).to_string()))
                .join("   "),
        ]);
    }
    lines.pop();
    lines.join("\n")
}
