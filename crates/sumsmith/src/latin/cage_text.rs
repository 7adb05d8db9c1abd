//! A cage puzzle's text: a grid of cage names, a line for each cage, and any givens.

use super::cages::cage;
use super::{Rules, game_id, rows};
use sumsmith_core::text::{Token, tidy};
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result};
use sumsmith_engine::{Model, Op};

pub const SIGNS: [&str; 5] = ["+", "-−–", "*x×X", "/÷:", "?"];

fn split<'a>(&(number, line): &(usize, &'a str), gaps: &str) -> Vec<Token<'a>> {
    let words =
        line.split(|c: char| c.is_whitespace() || gaps.contains(c)).filter(|it| !it.is_empty());
    words.map(|word| Token::new(word, line, number)).collect()
}

/// A row's names: its words, or the letters of its one word.
fn names<'a>(line: &(usize, &'a str)) -> Vec<Token<'a>> {
    match split(line, ",;|\"")[..] {
        [word] => word
            .text
            .split_inclusive(|_| true)
            .map(|letter| Token::new(letter, line.1, line.0))
            .collect(),
        ref words => words.to_vec(),
    }
}

pub fn read<R: Rules>(text: &str) -> Result<Model> {
    let text = tidy(text);
    let mut lines = rows::lines(&text);
    lines.retain(|line| !split(line, ",;|\"").is_empty());
    if lines.len() > 1
        && rows::is_title(lines[0].1)
        && names(&lines[0]).len() != names(&lines[1]).len()
    {
        lines.remove(0);
    }
    let first = lines.first().ok_or_else(|| {
        Error::bad_input("expected a grid of cage names, and a line for each cage")
    })?;
    if let ([_], true) = (&lines[..], game_id::is_one(first.1)) {
        return game_id::read::<R>(first.1);
    }
    let side = names(first).len();
    let shape = R::shape(side).map_err(|error| names(first)[0].error(error.message()))?;
    let (mut grid, mut model) = (Vec::new(), Model::new(shape));
    for row in (0..side).map(|row| lines.get(row).map(names)) {
        match row.ok_or_else(|| Error::bad_input(format!("expected {side} rows of cage names")))? {
            row if row.len() == side => grid.extend(row),
            row => {
                return Err(row[0].error(format!(
                    "this row has {}, and the first has {side}",
                    counted(row.len(), "name")
                )));
            }
        }
    }
    // Names that differ only in case are one cage, unless the grid itself has both.
    let cells_of = |name: &str| {
        let is_exact = grid.iter().any(|it| it.text == name);
        Vec::from_iter((0..grid.len()).filter(|&it| {
            if is_exact { grid[it].text == name } else { grid[it].text.eq_ignore_ascii_case(name) }
        }))
    };
    for line in &lines[side..] {
        let words = split(line, ",;=\"");
        if words
            .first()
            .is_some_and(|it| it.text.trim_end_matches(['s', ':']).eq_ignore_ascii_case("given"))
        {
            words[1..].chunks(2).try_for_each(|pair| give(&mut model, pair))?;
            continue;
        }
        let mut words = words.into_iter().peekable();
        while let Some(name) = words.next() {
            let cells = cells_of(name.text.trim_end_matches(':'));
            let fault = match cells.first() {
                None => Some("is the name of no cage in the grid"),
                Some(&cell) => model.cage_of(cell).map(|_| "has a clue already"),
            };
            fault.map_or(Ok(()), |fault| {
                Err(name.error(format!("{} {fault}", quoted(name.text))))
            })?;
            let clue = words
                .next()
                .ok_or_else(|| name.error("expected its clue after this, such as 12 or 12*"))?;
            // A sign may stand apart, though an x that does so may be the next cage's name.
            let is_last = words.len() == 1;
            let sign = words.next_if(|it| {
                op_of(it.text).is_some() && (is_last || !it.text.eq_ignore_ascii_case("x"))
            });
            let (op, target) = read_clue(&[clue.text, sign.map_or("", |it| it.text)].concat())
                .ok_or_else(|| {
                    clue.error(format!(
                        "expected a clue such as 12, 12* or 2/, not {}",
                        quoted(clue.text)
                    ))
                })?;
            model.cages.push(
                cage::<R>(shape, cells, op, target)
                    .map_err(|why| name.error(format!("cage {}: {why}", name.text)))?,
            );
        }
    }
    match (0..grid.len()).find(|&cell| model.cage_of(cell).is_none() && grid[cell].text != ".") {
        Some(cell) => Err(grid[cell]
            .error(format!("cage {} has no clue: add a line for it", quoted(grid[cell].text)))),
        None => Ok(model),
    }
}

pub fn op_of(sign: &str) -> Option<Op> {
    let sign: char = sign.parse().ok()?;
    Some(Op::ALL[SIGNS.iter().position(|it| it.contains(sign))?])
}

pub fn read_clue(clue: &str) -> Option<(Op, u32)> {
    let (number, sign) = (
        clue.trim_matches(|c: char| !c.is_ascii_digit()),
        clue.trim_matches(|c: char| c.is_ascii_digit()),
    );
    Some((if sign.is_empty() { Op::Add } else { op_of(sign)? }, number.parse().ok()?))
}

fn give(model: &mut Model, pair: &[Token<'_>]) -> Result<()> {
    let shape = model.shape;
    let cell =
        (0..shape.area()).find(|&cell| shape.cell_name(cell).eq_ignore_ascii_case(pair[0].text));
    let digit = pair
        .get(1)
        .and_then(|it| it.text.parse().ok())
        .filter(|&it: &u8| (1..=shape.side).contains(&it.into()));
    let (cell, digit) = cell
        .zip(digit)
        .ok_or_else(|| pair[0].error("expected a cell and its digit, as in r1c2=3"))?;
    model.givens[cell] = digit;
    Ok(())
}

pub fn write(model: &Model) -> String {
    let (shape, letter) = (model.shape, |at: usize| char::from(b'A' + at as u8));
    let name = |cage: usize| {
        String::from_iter(
            (model.cages.len() > 26)
                .then(|| letter(cage / 26))
                .into_iter()
                .chain([letter(cage % 26)]),
        )
    };
    let names =
        Vec::from_iter((0..shape.area()).map(|cell| model.cage_of(cell).map_or(".".into(), name)));
    let clues = model.cages.iter().enumerate().map(|(at, cage)| {
        format!(
            "{} {}{}",
            name(at),
            cage.target,
            if cage.is_distinct { "" } else { &SIGNS[cage.op as usize][..1] }
        )
    });
    let given = (0..shape.area())
        .filter(|&cell| model.givens[cell] != 0)
        .map(|cell| format!(" {}={}", shape.cell_name(cell), model.givens[cell]));
    let given =
        Some(String::from_iter(given)).filter(|it| !it.is_empty()).map(|it| format!("given{it}"));
    Vec::from_iter(names.chunks(shape.side).map(|row| row.join(" ")).chain(clues).chain(given))
        .join("\n")
}
