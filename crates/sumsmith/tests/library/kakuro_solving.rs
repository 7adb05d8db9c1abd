//! The solver, the counter and the explainer against brute force, on seeded random puzzles.

use std::collections::HashMap;
use sumsmith::kakuro::{
    Cell, Puzzle, count, count_brute, explain, grade, hint, rate, solve, solve_brute,
};
use sumsmith::{Budget, ErrorKind, Grade, Status};
use sumsmith_core::{Rng, Step};

fn free() -> Budget {
    Budget::unlimited()
}

fn grid(text: &str) -> Puzzle {
    text.replace('/', "\n").parse().unwrap()
}

fn edited(grid: &Puzzle, mut edit: impl FnMut(usize, Cell) -> Cell) -> Puzzle {
    let cells = grid.cells().iter().enumerate().map(|(index, &cell)| edit(index, cell));
    Puzzle::new(grid.columns(), cells.collect(), grid.base()).unwrap()
}

/// A solved grid: random digits, black cells at random, and the sums read off.
fn random_fill(rng: &mut Rng, side: usize, base: u8, black_in_100: u32) -> Puzzle {
    let columns = side + 1;
    let mut digits = vec![0u8; columns * columns];
    for cell in (columns..digits.len()).filter(|cell| cell % columns != 0) {
        let before = |stride: usize| -> Vec<u8> {
            (1..).map(|n| digits[cell - n * stride]).take_while(|&digit| digit != 0).collect()
        };
        let (left, above) = (before(1), before(columns));
        let unused: Vec<u8> =
            (1..base).filter(|d| !left.contains(d) && !above.contains(d)).collect();
        let may_stop = left.len() != 1 && above.len() != 1 && cell != columns + 1;
        if !(unused.is_empty() || may_stop && rng.chance(black_in_100, 100)) {
            digits[cell] = unused[rng.index(unused.len())];
        }
    }
    let sum = |cell: usize, stride: usize| {
        let run = digits[cell..].iter().step_by(stride).skip(1).take_while(|&&digit| digit != 0);
        Some(run.map(|&digit| u16::from(digit)).sum()).filter(|&sum| sum != 0)
    };
    let cells = (0..digits.len()).map(|cell| match digits[cell] {
        0 => Cell::Black { down: sum(cell, columns), across: sum(cell, 1) },
        digit => Cell::White(Some(digit)),
    });
    Puzzle::new(columns, cells.collect(), base).unwrap()
}

fn emptied(grid: &Puzzle) -> Puzzle {
    edited(grid, |_, cell| if cell.is_white() { Cell::White(None) } else { cell })
}

fn is_solution(puzzle: &Puzzle, grid: &Puzzle) -> bool {
    let keeps = |(old, new): (&Cell, &Cell)| old == new || *old == Cell::White(None);
    puzzle.cells().iter().zip(grid.cells()).all(keeps)
        && !grid.cells().contains(&Cell::White(None))
        && solve_brute(grid, &mut free()).status == Status::Unique
}

/// A small puzzle with some digits given, some sums missing and sometimes a wrong one of either.
fn odd_puzzle(rng: &mut Rng) -> Puzzle {
    let base = if rng.chance(1, 2) { 10 } else { 3 + rng.below(14) as u8 };
    let side = 2 + rng.index(if base > 7 { 3 } else { 5 });
    let filled = random_fill(rng, side, base, 50);
    edited(&filled, |_, cell| match (cell, rng.below(40)) {
        (Cell::White(_), 0) => Cell::White(Some(1 + rng.below(u32::from(base) - 1) as u8)),
        (Cell::White(_), 6..) => Cell::White(None),
        (Cell::Black { down, .. }, 0..3) => Cell::Black { down, across: None },
        (Cell::Black { down, across }, 3) => Cell::Black { down: down.map(|n| n + 1), across },
        _ => cell,
    })
}

/// A puzzle with one solution, and that solution: a random fill with digits given until it is so.
fn unique_puzzle(rng: &mut Rng) -> (Puzzle, Puzzle) {
    let (side, base) = (3 + rng.index(6), [10, 10, 10, 7, 12][rng.index(5)]);
    let answer = random_fill(rng, side, base, 50);
    let answer = edited(&answer, |_, cell| match cell {
        Cell::Black { down, .. } if rng.chance(1, 30) => Cell::Black { down, across: None },
        _ => cell,
    });
    let mut puzzle = emptied(&answer);
    while let Some(other) = solve(&puzzle, &mut free()).solutions.iter().find(|s| **s != answer) {
        let differ: Vec<_> =
            (0..answer.cells().len()).filter(|&n| other.cells()[n] != answer.cells()[n]).collect();
        let given = differ[rng.index(differ.len())];
        puzzle = edited(&puzzle, |n, cell| if n == given { answer.cells()[n] } else { cell });
    }
    // A digit that later ones have made needless would only make it easier.
    for given in (0..answer.cells().len()).filter(|&n| answer.cells()[n].is_white()) {
        let fewer = edited(&puzzle, |n, cell| if n == given { Cell::White(None) } else { cell });
        if fewer != puzzle && solve(&fewer, &mut free()).status == Status::Unique {
            puzzle = fewer;
        }
    }
    (puzzle, answer)
}

#[test]
fn solve_and_count_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    let mut seen = HashMap::new();
    for _ in 0..1500 {
        let puzzle = odd_puzzle(&mut rng);
        let plain = count_brute(&puzzle, &mut Budget::nodes(200_000));
        let counted = count(&puzzle, &mut Budget::nodes(if plain.exact { u64::MAX } else { 2000 }));
        if !plain.exact {
            assert!(!counted.exact || counted.count >= plain.count, "{puzzle:?}");
            continue;
        }
        assert_eq!((&counted.count, counted.exact), (&plain.count, true), "{puzzle:?}");
        let solved = solve(&puzzle, &mut free());
        assert_eq!(solved.status, solve_brute(&puzzle, &mut free()).status, "{puzzle:?}");
        assert_eq!(solved.reason.is_some(), solved.status == Status::None);
        assert!(solved.solutions.iter().all(|grid| is_solution(&puzzle, grid)));
        assert!(solved.solutions.windows(2).all(|two| two[0] != two[1]));
        *seen.entry(solved.status).or_insert(0) += 1;
    }
    assert!(seen.len() == 3 && seen.values().all(|&times| times > 100), "{seen:?}");
}

#[test]
fn a_search_that_learns_misses_no_solution() {
    let mut rng = Rng::new(2);
    for _ in 0..150 {
        let (puzzle, answer) = unique_puzzle(&mut rng);
        let plain = solve_brute(&puzzle, &mut Budget::nodes(300_000));
        assert!(plain.solutions.iter().all(|grid| *grid == answer), "{puzzle:?}");
        assert_eq!(solve(&puzzle, &mut free()).solutions, [answer]);
    }
}

#[test]
fn a_stopped_count_is_a_true_lower_bound() {
    let mut rng = Rng::new(3);
    let mut telling = 0;
    for _ in 0..40 {
        let puzzle = emptied(&random_fill(&mut rng, 5, 8, 60));
        let mut budget = free();
        let whole = count(&puzzle, &mut budget);
        for tenths in 0..10 {
            let part = count(&puzzle, &mut Budget::nodes(budget.spent() * tenths / 10));
            assert!(!part.exact && part.count <= whole.count, "{puzzle:?}");
            telling += usize::from(part.count > 2u8.into());
        }
    }
    assert!(telling > 100, "{telling}");
}

#[test]
fn the_counts_of_separate_regions_multiply() {
    // Each block has no sum across and 3 down, so its digits are 12 over 21, or 21 over 12.
    let band = format!("{}/{1}/{1}/", "X 3\\ 3\\ ".repeat(33), "X . . ".repeat(33));
    let counted = count(&grid(band.repeat(33).trim_end_matches('/')), &mut free());
    assert_eq!((counted.count, counted.exact), (dashu_int::UBig::from(2u8).pow(33 * 33), true));
}

#[test]
fn large_random_fills_have_several_solutions() {
    for (side, black) in [(30, 40), (60, 60), (100, 40)] {
        let puzzle = emptied(&random_fill(&mut Rng::new(4), side, 10, black));
        let solved = solve(&puzzle, &mut Budget::nodes(20_000_000));
        assert_eq!(solved.status, Status::Multiple, "{side}");
        assert_ne!(solved.solutions[0], solved.solutions[1]);
        assert!(solved.solutions.iter().all(|grid| is_solution(&puzzle, grid)));
        assert_eq!(solve(&puzzle, &mut Budget::nodes(100)).status, Status::Unknown);
    }
}

#[test]
fn a_plain_fault_is_named() {
    for (text, reason) in [
        (
            r"X X X/\18 . .",
            "the 18 across at r2c2 cannot be made: two different digits make 3 to 17",
        ),
        (r"X X 4\/\3 . X", "the sum 4 down in r1c3 faces no white cell"),
        (r"X X \3/X . .", "the sum 3 across in r1c3 faces no white cell"),
        (r"X X X/\4 2 2", "the 4 across at r2c2 has 2 twice, in r2c2 and r2c3"),
        (r"X X X/\4 . 5", "the 4 across at r2c2 cannot be made with the digits given in it"),
        (
            r"X 17\ X/\3 . ./X . .",
            "the 3 across at r2c2 and the 17 down at r2c2 cross at r2c2, but share no digit",
        ),
        (
            r"X 9\ 10\/\9 . ./\11 . .",
            "in the region of 4 cells that starts at r2c2, the across sums total 20 but the down \
             sums total 19",
        ),
    ] {
        for solved in [solve(&grid(text), &mut free()), solve_brute(&grid(text), &mut free())] {
            assert_eq!((solved.status, solved.reason.as_deref()), (Status::None, Some(reason)));
        }
        assert_eq!(grade(&grid(text), &mut free()), Ok(Grade::Beyond));
        assert_eq!(explain(&grid(text), &mut free()).unwrap_err().kind(), ErrorKind::Impossible);
    }
    let borderless = Puzzle::new(40, vec![Cell::White(None); 40], 10).unwrap();
    assert_eq!(
        count(&borderless, &mut free()).reason.unwrap(),
        "the run across at r1c1 has 40 cells, but there are only nine digits"
    );
}

fn assert_true_to(answer: &Puzzle, step: &Step) {
    let digit_at = |name: &str| {
        let cell = (0..answer.cells().len()).find(|&n| answer.place(n).to_string() == name);
        answer.cells()[cell.unwrap()].digit().map(i64::from)
    };
    assert!(step.places.iter().all(|mark| digit_at(&mark.cell) == mark.digit), "{step:?}");
    assert!(step.removes.iter().all(|mark| digit_at(&mark.cell) != mark.digit), "{step:?}");
    assert!(!step.places.is_empty() || !step.removes.is_empty(), "{step:?}");
    // A list with nothing in it leaves one of these behind.
    assert!(!["  ", " .", " ,", "()"].iter().any(|gap| step.text.contains(gap)), "{step:?}");
}

fn rung_of(technique: &str) -> Grade {
    match technique {
        "last cell" | "crossing" | "last candidate" => Grade::Easy,
        "partner" | "needed digit" => Grade::Medium,
        "region totals" | "what if" => Grade::Expert,
        _ => Grade::Hard,
    }
}

#[test]
fn explanations_are_true_and_use_the_rung_of_their_grade() {
    let mut rng = Rng::new(5);
    let mut seen = HashMap::new();
    for _ in 0..500 {
        let (puzzle, answer) = unique_puzzle(&mut rng);
        let mut told = explain(&puzzle, &mut free()).unwrap();
        assert_eq!(told.steps.pop_if(|last| last.technique == "stuck").is_none(), told.finished);
        told.steps.iter().for_each(|step| assert_true_to(&answer, step));
        assert_eq!(Ok(told.grade), grade(&puzzle, &mut free()));
        assert_eq!(told.finished, told.grade != Grade::Beyond, "{puzzle:?}");
        assert_eq!(told.finished, told.reached == Some(answer));
        let top = told.steps.iter().map(|step| rung_of(step.technique)).max();
        assert!(!told.finished || top.unwrap_or(Grade::Easy) == told.grade, "{puzzle:?}");
        let rating = rate(&puzzle, &mut free()).unwrap();
        assert_eq!((rating.score, &rating.techniques), (told.score, &told.techniques));
        *seen.entry(told.grade).or_insert(0) += 1;
    }
    assert!(seen.len() == 5 && seen.values().all(|&times| times > 2), "{seen:?}");
}

#[test]
fn hints_lead_to_the_solution_and_catch_a_wrong_digit() {
    let mut rng = Rng::new(6);
    for _ in 0..80 {
        let (puzzle, answer) = unique_puzzle(&mut rng);
        let mut progress = puzzle.clone();
        while progress != answer {
            let steps = hint(&puzzle, &progress, &mut free()).unwrap();
            steps.iter().for_each(|step| assert_true_to(&answer, step));
            assert_eq!(steps.iter().map(|step| step.places.len()).sum::<usize>(), 1);
            let mark = &steps.last().unwrap().places[0];
            let with = |digit: i64| {
                let is_it = |n: usize| puzzle.place(n).to_string() == mark.cell;
                edited(
                    &progress,
                    |n, old| if is_it(n) { Cell::White(Some(digit as u8)) } else { old },
                )
            };
            let wrong = with(mark.digit.unwrap() % i64::from(puzzle.base() - 1) + 1);
            let told = hint(&puzzle, &wrong, &mut free()).unwrap();
            assert_eq!((told[0].technique, &told[0].cells[0]), ("mistake", &mark.cell));
            progress = with(mark.digit.unwrap());
        }
        assert_eq!(hint(&puzzle, &answer, &mut free()).unwrap(), []);
    }
}

#[test]
fn hints_cope_with_several_solutions_and_with_another_grid() {
    let puzzle = grid(r"X 4\ 4\/\4 . ./\4 . .");
    let ask = |text: &str| hint(&puzzle, &grid(text), &mut free());
    assert_eq!(ask(r"X 4\ 4\/\4 . ./\4 . .").unwrap()[0].technique, "stuck");
    assert_eq!(
        ask(r"X 4\ 4\/\4 3 ./\4 . .").unwrap()[0].text,
        "The 4 across at r2c2 has 3, so r2c3 is 1."
    );
    assert_eq!(
        ask(r"X 4\ 4\/\4 3 3/\4 . .").unwrap()[0].text,
        "The 3 in r2c3 is wrong. 3 is repeated in the 4 across from r2c2: at r2c2 and r2c3."
    );
    assert_eq!(ask(r"X 4\ 4\/\4 3 ./\4 . 1").unwrap()[0].cells, ["r3c3"]);
    assert_eq!(ask(r"X 4\ 4\/\4 . .").unwrap_err().kind(), ErrorKind::BadInput);
}
