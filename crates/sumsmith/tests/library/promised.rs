//! Every promised path and signature. A change that stops this compiling breaks users' programs.

use sumsmith::registry::{self, Answer, AnyPuzzle, Family, Made, View};
use sumsmith::scene::Scene;
use sumsmith::*;

type Of<P, T> = fn(&P, &mut Budget) -> T;
type Judge<P, T> = fn(&P, &str, &mut Budget) -> Result<T>;

macro_rules! every_family {
    ($($family:ident),*) => {$({
        use sumsmith::$family::{Options, Puzzle, Solution, generate, grade, rate, written};
        let _: fn(Options, Grade) -> Options = Options::grade;
        let _: fn(&Options, u64, &mut Budget) -> Result<Generated<Puzzle>> = generate;
        let _: fn(Generated<Puzzle>) -> (Puzzle, Solution, Grade) = |it| (it.puzzle, it.solution, it.grade);
        let _: Of<Puzzle, Result<Grade>> = grade;
        let _: Of<Puzzle, Result<Rating>> = rate;
        let _: fn(&Puzzle, &Solution) -> String = written;
        let _: fn(&Puzzle) -> &dyn AnyPuzzle = |puzzle| puzzle;
    })*};
}

/// The four card games share a module, so their text and codes are read with a game.
macro_rules! one_game {
    ($($family:ident),*) => {$({
        use sumsmith::$family::{Options, Puzzle, generate};
        every_family!($family);
        let made = generate(&Options::default(), 1, &mut Budget::unlimited()).unwrap();
        let read: [Result<Puzzle>; 2] = [made.puzzle.to_string().parse(), Puzzle::from_code(&made.puzzle.code())];
        assert_eq!(read.map(|it| it.unwrap().fingerprint()), [made.puzzle.fingerprint(); 2]);
    })*};
}

macro_rules! logic {
    ($($family:ident),*) => {$({
        use sumsmith::$family::{self as it, Puzzle, Solution};
        one_game!($family);
        let _: [Of<Puzzle, Solved<Solution>>; 2] = [it::solve, it::solve_brute];
        let _: [fn(&Puzzle, usize, &mut Budget) -> Solved<Solution>; 2] = [it::solutions, it::solutions_brute];
        let _: [Of<Puzzle, Counted>; 2] = [it::count, it::count_brute];
        let _: Of<Puzzle, Result<Explanation<Solution>>> = it::explain;
        let _: Judge<Puzzle, Vec<Step>> = it::hint;
        let _: fn(&Puzzle, &Solution, &mut Budget) -> Result<Vec<Step>> = it::hint;
        let _: fn(&Puzzle, &str) -> Result<Checked> = it::check;
        let _: fn(&Puzzle, &Solution) -> Result<Checked> = it::check;
    })*};
}

macro_rules! worked {
    ($($family:ident),*) => {$({
        use sumsmith::$family::{self as it, Puzzle};
        one_game!($family);
        let _: [Of<Puzzle, Result<Vec<Step>>>; 2] = [it::explain, it::hint];
        let _: Judge<Puzzle, Verdict> = it::check;
    })*};
}

#[test]
fn the_logic_families_have_the_same_functions() {
    logic!(sudoku, killer, calcudoku, futoshiki);
    logic!(kakuro, alphametic, magic, yohaku, square, crossnumber, codeword, fillin);
}

#[test]
fn the_other_families_have_theirs() {
    worked!(nim, crossing, invariant, roots, factor);
    one_game!(column, crossword);
    every_family!(cards);
    let _: Of<nim::Puzzle, Result<nim::Solved>> = nim::solve;
    let _: Of<crossing::Puzzle, crossing::Solved> = crossing::solve;
    let _: Of<invariant::Puzzle, Result<Vec<invariant::Finding>>> = invariant::solve;
    let _: fn(&roots::Polynomial, &roots::Options, &mut Budget) -> Result<roots::Solved> =
        roots::solve;
    let _: fn(u128, &mut Budget) -> Result<factor::Factors> = factor::solve;
    let _: Of<column::Puzzle, Result<column::Solved>> = column::solve;
    let _: fn(&column::Puzzle, &str) -> Result<column::Checked> = column::check;
    let _: Of<crossword::Puzzle, Result<Filling>> = crossword::solve;
    let _: fn(&crossword::Puzzle, &str) -> Result<Checked> = crossword::check;
    let _: Of<cards::Puzzle, Result<cards::Solved>> = cards::solve;
    let _: Judge<cards::Puzzle, cards::Verdict> = cards::check;
    let _: fn(&str, cards::Game) -> Result<cards::Puzzle> = cards::Puzzle::parse;
}

#[test]
fn the_registry_has_its_methods() -> Result<()> {
    let (family, budget): (&dyn Family, _) =
        (registry::family("kakuro").unwrap(), &mut Budget::unlimited());
    let made: Made = family.generate(&[("size", "5x5")], 1, budget)?;
    let puzzle: Box<dyn AnyPuzzle> = family.parse(&made.puzzle.code(), &[])?;
    let answer: Answer = family.ask("check", &*puzzle, &[("answer", &made.answer())], budget)?;
    let _: (Scene, String) = (puzzle.draw(View::Key, budget)?, puzzle.sketch(View::Key, budget)?);
    let _: (Difficulty, Vec<Step>) = (puzzle.difficulty(budget)?, puzzle.steps(budget)?);
    let _: (Option<registry::Board>, Option<registry::Hand>) =
        (puzzle.board(budget)?, puzzle.hand());
    let _: (serde_json::Value, String, registry::Outcome) =
        (made.solution(), answer.json(), answer.outcome());
    assert_eq!(answer.fields()["correct"], true);
    Ok(())
}
