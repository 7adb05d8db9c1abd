//! The game IDs of Simon Tatham's Solo, Keen and Unequal: parameters, a colon, and the puzzle.

use super::cages::{cage, joined, pairs};
use super::{Look, Rules};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};
use sumsmith_engine::{Model, Op};

/// Whether a line looks like one. A random seed, with `#` for the colon, does too.
pub fn is_one(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(|c: char| c.is_ascii_digit())
        && line.split_once([':', '#']).is_some_and(|(head, rest)| {
            head.len() < 12
                && head.bytes().all(|it| it.is_ascii_alphanumeric())
                && !rest.is_empty()
                && !rest.contains(' ')
        })
}

/// The number at the start of a text, which is taken off it.
fn number(text: &mut &str) -> Option<u32> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let number = digits.parse().ok()?;
    *text = rest;
    Some(number)
}

fn letter(text: &mut &str) -> Option<u8> {
    let first = *text.as_bytes().first().filter(|it| it.is_ascii())?;
    *text = &text[1..];
    Some(first)
}

pub fn read<R: Rules>(line: &str) -> Result<Model> {
    let refuse = |why: &str| Error::bad_input(format!("this game ID {why}"));
    let (mut head, body) = line
        .trim()
        .split_once(':')
        .ok_or_else(|| refuse("is a random seed: copy the one that has a colon"))?;
    let first = number(&mut head).unwrap_or(0) as usize;
    let boxes = matches!(R::LOOK, Look::Boxes | Look::BoxesAndSums).then(|| {
        match head.strip_prefix('x').filter(|it| it.starts_with(char::is_numeric)) {
            Some(rest) => {
                head = rest;
                [first, number(&mut head).unwrap_or(0) as usize]
            }
            None => [first; 2],
        }
    });
    // Symmetry and difficulty only say how it was made.
    let flags = head.split(['d', 'r', 'm']).next().unwrap_or(head);
    if flags != if R::LOOK == Look::BoxesAndSums { "k" } else { "" }
        && !(flags == "a" && R::LOOK == Look::Boxes)
    {
        return Err(refuse(&format!(
            "has the rules {}, which are not those of {}",
            quoted(flags),
            R::NAME
        )));
    }
    let mut model =
        Model::new(R::shape(boxes.map_or(first, |[tall, wide]| tall.saturating_mul(wide)))?);
    if model.shape.boxes != boxes {
        return Err(refuse("has boxes that are taller than they are wide"));
    }
    let cages = match R::LOOK {
        Look::Boxes => solo(&mut model, body).map(|()| Vec::new()),
        Look::BoxesAndSums => killer(&mut model, body),
        Look::Cages => keen(model.shape.side, body),
        Look::Signs => unequal(&mut model, body).map(|()| Vec::new()),
    };
    for (cells, op, target) in
        cages.ok_or_else(|| refuse(&format!("is cut short, or is no {}", R::NAME)))?
    {
        let name = model.shape.cell_name(cells[0]);
        model.cages.push(
            cage::<R>(model.shape, cells, op, target)
                .map_err(|why| Error::bad_input(format!("the cage at {name}: {why}")))?,
        );
    }
    Ok(model)
}

type Cages = Vec<(Vec<usize>, Op, u32)>;

/// Numbers, with a letter for each run of blanks.
fn runs(mut text: &str, area: usize) -> Option<Vec<u32>> {
    let mut cells = Vec::new();
    while !text.is_empty() && cells.len() <= area {
        match number(&mut text) {
            Some(number) => cells.push(number),
            None => match letter(&mut text)? {
                b'_' => {}
                run @ b'a'..=b'z' => cells.extend((b'a'..=run).map(|_| 0)),
                _ => return None,
            },
        }
    }
    (cells.len() == area).then_some(cells)
}

fn solo(model: &mut Model, text: &str) -> Option<()> {
    let digit = |it: u32| (it as usize <= model.shape.side).then_some(it as u8);
    model.givens = runs(text, model.shape.area())?.into_iter().map(digit).collect::<Option<_>>()?;
    Some(())
}

/// A letter is so many joins and then a wall, and `endless` is its joins alone. A number repeats it.
fn walls(mut text: &str, side: usize, endless: u8) -> Option<Vec<Vec<usize>>> {
    let (mut is_joined, count) = (Vec::new(), pairs(side).count());
    while let Some(symbol) = letter(&mut text).filter(|_| is_joined.len() <= count) {
        let joins = if symbol == b'_' {
            0
        } else {
            symbol.is_ascii_lowercase().then(|| symbol - b'a' + 1)?
        };
        for _ in 0..number(&mut text).unwrap_or(1).min(count as u32 + 2) {
            is_joined.extend((0..joins).map(|_| true).chain((symbol != endless).then_some(false)));
        }
    }
    let joins = pairs(side).zip(&is_joined).filter(|it| *it.1).map(|it| it.0);
    (is_joined.len() == count + 1 && text.is_empty()).then(|| joined(side * side, joins))
}

fn killer(model: &mut Model, text: &str) -> Option<Cages> {
    let [givens, blocks, sums] = Vec::from_iter(text.split(',')).try_into().ok()?;
    solo(model, givens)?;
    let sums = runs(sums, model.shape.area())?;
    let clued =
        |cells: Vec<usize>| (cells.iter().map(|&cell| sums[cell]).max().unwrap_or(0), cells);
    Some(
        walls(blocks, model.shape.side, b'z')?
            .into_iter()
            .map(clued)
            .map(|(sum, cells)| (cells, Op::Add, sum))
            .collect(),
    )
}

fn keen(side: usize, text: &str) -> Option<Cages> {
    let (blocks, mut clues) = text.split_once(',')?;
    let clued = |cells| {
        let sign = letter(&mut clues)?;
        Some((cells, Op::ALL[b"asmd".iter().position(|&it| it == sign)?], number(&mut clues)?))
    };
    walls(blocks, side, b'y')?
        .into_iter()
        .map(clued)
        .collect::<Option<_>>()
        .filter(|_| clues.is_empty())
}

/// Each cell's number, and a letter for each neighbour that it is more than.
fn unequal(model: &mut Model, text: &str) -> Option<()> {
    let (shape, cells) = (model.shape, Vec::from_iter(text.trim_end_matches(',').split(',')));
    for (cell, mut text) in
        Some(cells).filter(|it| it.len() == shape.area())?.into_iter().enumerate()
    {
        model.givens[cell] = number(&mut text).filter(|&it| it as usize <= shape.side)? as u8;
        for way in text.bytes() {
            let step = [-(shape.side as isize), 1, shape.side as isize, -1]
                [b"URDL".iter().position(|&it| it == way)?];
            let less =
                shape.neighbours(cell).find(|&it| Some(it) == cell.checked_add_signed(step))?;
            let is_new =
                !model.signs.contains(&[cell, less]) && !model.signs.contains(&[less, cell]);
            model.signs.push(is_new.then_some([less, cell])?);
        }
    }
    Some(())
}
