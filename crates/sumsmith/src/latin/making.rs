//! Trying full squares until one gives a puzzle of the grade.

use super::{Look, Puzzle, Rules, sketch};
use sumsmith_core::grid::Grid;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, OutOfBudget, Result, Rng, Step};
use sumsmith_engine::{Model, Shape, make};
use sumsmith_kit::{Args, Generated, Kind, Opt, on_ladder};

/// The cells of all the squares that one seed tries, where each is given up quickly.
const CARVED_CELLS: usize = 40_000;
/// The squares that one seed tries, where each is repaired.
const REPAIRED: usize = 6;

pub type Square<'a> = (&'static Shape, &'a [u8]);

pub const fn size(help: &'static str, default: &'static str) -> Opt {
    Opt::new("size", "N", Kind::Text, help).or(default)
}

/// The option `size`, as `6` or `6x6`.
pub fn side_of<R: Rules>(args: &Args) -> Result<usize> {
    match Grid::read_size(args.text("size").unwrap_or_default(), 1..=99) {
        Ok([width, height]) if width == height => R::shape(width).map(|shape| shape.side),
        _ => Err(Error::bad_input(format!(
            "`size` must be {}",
            sumsmith_core::words::list(R::SIDES, "or")
        ))),
    }
}

pub fn validate<R: Rules>(side: usize, grade: Option<Grade>) -> Result<()> {
    R::shape(side).and(on_ladder(grade))
}

/// With no grade asked for it aims at easy, medium or hard, and settles for less if that is rare.
pub fn made<R: Rules>(
    (side, grade): (usize, Option<Grade>),
    seed: u64,
    budget: &mut Budget,
    attempt: impl Fn(
        Square<'_>,
        Grade,
        &mut Rng,
        &mut Budget,
    ) -> Result<Option<(Model, Grade)>, OutOfBudget>,
) -> Result<Generated<Puzzle<R>>> {
    let (shape, rng) = (R::shape(side)?, &mut Rng::new(seed));
    let attempts = if R::LOOK.has_cages() { REPAIRED } else { CARVED_CELLS / shape.area() };
    let first_aim = Grade::LADDER[rng.index(if side > 4 { 3 } else { 1 })];
    for tried in 0..attempts {
        let aim = grade.unwrap_or(if tried <= attempts / 6 { first_aim } else { Grade::Easy });
        let solution = make::filled(shape, rng, budget)?;
        if let Some((model, _)) =
            attempt((shape, &solution), aim, rng, budget)?.filter(|it| it.1 == aim)
            // A bare square's chains are short by their own rule.
            && (aim < Grade::Expert || model.is_bare() || is_brief(&model, budget)?)
        {
            return Ok(Generated::new(Puzzle::new(model), solution, aim));
        }
    }
    let grade = grade.map_or(String::new(), |grade| format!("{grade} "));
    Err(Error::new(
        ErrorKind::GaveUp,
        format!(
            "found no {grade}{side}x{side} puzzle with these options: a larger `size` has more grades"
        ),
    ))
}

fn is_brief(model: &Model, budget: &mut Budget) -> Result<bool> {
    Ok(model.explain(&model.givens, false, budget)?.0.iter().all(Step::is_brief))
}

/// A new puzzle as text that can be read back, though a line of 81 cells is set out in rows.
pub fn show<R: Rules>(made: &Generated<Puzzle<R>>, with_solution: bool) -> Result<String> {
    let Generated { puzzle, solution, .. } = made;
    let text = if R::LOOK == Look::Boxes {
        sketch::boxed(puzzle.model.shape, &puzzle.model.givens)
    } else {
        puzzle.to_string()
    };
    Ok(if with_solution {
        format!("{text}\n\n{}", sketch::boxed(puzzle.model.shape, solution))
    } else {
        text
    })
}
