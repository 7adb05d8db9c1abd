use super::super::{Cell, solve_brute};
use super::*;
use crate::kakuro::Shape;
use std::collections::HashSet;

fn make(options: &Options, seed: u64) -> Result<Generated> {
    generate(options, seed, &mut Budget::unlimited())
}

fn sized(width: usize, height: usize) -> Options {
    Options::default().size(width, height)
}

fn mask(rows: &str) -> Mask {
    let white = rows.chars().filter(|&c| c != ' ').map(|c| c == '.').collect();
    Mask::new(rows.find(' ').unwrap_or(rows.len()), white).unwrap()
}

fn mask_of(puzzle: &Puzzle) -> Mask {
    let rows = puzzle.cells.chunks(puzzle.columns).skip(1);
    let white = rows.flat_map(|row| row[1..].iter().map(|cell| cell.is_white())).collect();
    Mask::new(puzzle.columns - 1, white).unwrap()
}

/// Makes a puzzle, and holds it to everything that is promised of any mask.
fn checked(options: &Options, seed: u64) -> Generated {
    let made = make(options, seed).unwrap_or_else(|error| panic!("{options:?} {seed}: {error}"));
    let solved = solve(&made.puzzle, &mut Budget::unlimited());
    assert_eq!(solved.status, Status::Unique);
    assert_eq!(solved.solutions[0], made.solution);
    assert_eq!(grade(&made.puzzle, &mut Budget::unlimited()), Ok(made.grade));
    assert!(Grade::LADDER.contains(&made.grade));
    assert!(options.grade.is_none_or(|wanted| wanted == made.grade));
    assert!(made.puzzle.cells.iter().all(|cell| cell.digit().is_none()));
    assert!(made.puzzle.runs().iter().all(|run| run.sum.is_some()));
    assert_eq!(made.puzzle.base, options.base);
    match &options.mask {
        Some(mask) => assert_eq!(&mask_of(&made.puzzle), mask),
        None => assert_well_shaped(&made.puzzle, options),
    }
    made
}

fn assert_well_shaped(puzzle: &Puzzle, options: &Options) {
    let Mask { width, white } = mask_of(puzzle);
    assert_eq!((width, white.len() / width), (options.width, options.height));
    assert!(white.iter().eq(white.iter().rev()), "not symmetric");
    assert!(white[..width].contains(&true) && white.iter().step_by(width).any(|&cell| cell));
    assert!(puzzle.runs().iter().all(|run| (2..=9).contains(&run.length)));

    let mut cells = puzzle.cells.clone();
    let mut waiting = vec![puzzle.runs()[0].start];
    while let Some(at) = waiting.pop() {
        if cells.get(at).is_some_and(|cell| cell.is_white()) {
            cells[at] = Cell::BLOCK;
            waiting.extend([at - 1, at + 1, at - puzzle.columns, at + puzzle.columns]);
        }
    }
    assert!(cells.iter().all(|cell| !cell.is_white()), "not connected");
}

#[test]
fn every_grade_comes_at_every_size() {
    let sizes =
        [(4, 4, 3), (6, 6, 20), (7, 9, 10), (10, 14, 10), (15, 25, 3), (4, 30, 2), (40, 40, 1)];
    for (width, height, count) in sizes {
        for grade in Grade::LADDER {
            for seed in 0..count {
                checked(&sized(width, height).grade(grade), seed);
            }
        }
    }
    checked(&sized(100, 100).grade(Grade::Hard), 0);
}

#[test]
fn every_base_has_puzzles() {
    for base in 4..=16 {
        let grades = if base < 6 { &Grade::LADDER[..1] } else { &Grade::LADDER };
        for &grade in grades {
            checked(&sized(8, 9).base(base).grade(grade), u64::from(base));
        }
    }
    checked(&Options::default().base(3).mask(mask("..# #.. ##.")), 0);
}

#[test]
fn a_plain_search_agrees_that_there_is_one_solution() {
    for seed in 0..40 {
        let made = checked(&sized(5, 5), seed);
        assert_eq!(solve_brute(&made.puzzle, &mut Budget::unlimited()).solutions, [made.solution]);
    }
}

#[test]
fn without_a_grade_all_four_occur() {
    let grades: HashSet<_> = (0..100).map(|seed| checked(&sized(8, 8), seed).grade).collect();
    assert_eq!(grades.len(), 4);
}

#[test]
fn masks_are_as_open_as_published_ones() {
    for (width, height, count) in [(10, 14, 100), (15, 25, 40), (40, 40, 40)] {
        for grade in [Grade::Easy, Grade::Hard] {
            let options = sized(width, height).grade(grade);
            let runs = (0..count).flat_map(|seed| make(&options, seed).unwrap().puzzle.runs());
            let lengths: Vec<usize> = runs.map(|run| run.length).collect();
            let (runs, white) = (lengths.len(), lengths.iter().sum::<usize>() / 2);
            assert!(100 * white >= 67 * width * height * count as usize, "{options:?}");
            assert!(200 * white >= 285 * runs, "{options:?}");
            assert!(100 * lengths.iter().filter(|&&length| length >= 6).count() >= 4 * runs);
        }
    }
}

#[test]
fn grids_vary_as_setters_do() {
    let pairs = |seed| {
        let runs = make(&sized(15, 25).grade(Grade::Medium), seed).unwrap().puzzle.runs();
        100 * runs.iter().filter(|run| run.length == 2).count() / runs.len()
    };
    let shares = Vec::from_iter((0..60).map(pairs));
    assert!(shares.iter().any(|&it| it < 30) && shares.iter().any(|&it| it > 55), "{shares:?}");
}

#[test]
fn a_shape_is_filled_to_its_outline_and_no_further() {
    let others = ["text:Hi 5", "text:mwnkq", "#####..\n#######\n..#####\n..#####"];
    for (seed, text) in (0..).zip(Shape::names().chain(others)) {
        let shape: Shape = text.parse().unwrap();
        let ([width, height], grade) = (shape.size(), Grade::LADDER[seed as usize % 4]);
        let inside = shape.cells(width, height);
        let made = make(&Options::default().shape(shape).grade(grade), seed).unwrap();
        assert_eq!(
            (solve(&made.puzzle, &mut Budget::unlimited()).status, made.grade),
            (Status::Unique, grade)
        );
        let white = mask_of(&made.puzzle).white;
        assert!(white.iter().zip(&inside).all(|(white, inside)| inside >= white), "{text}");
        let count = |cells: &[bool]| cells.iter().filter(|&&it| it).count();
        assert!(10 * count(&white) >= 6 * count(&inside), "{text}");
    }
}

#[test]
fn a_shape_that_cannot_be_made_says_why() {
    for (text, cause) in [
        ("hart", "choose arrow"),
        ("text:é", "from A to Z"),
        ("text:", "empty"),
        ("..\n..", "empty"),
        ("text:abcdefghij", "limit is 100"),
    ] {
        assert!(text.parse::<Shape>().unwrap_err().message().contains(cause), "{text}");
    }
    let thin = Options::default().shape("text:o".parse().unwrap()).size(3, 5);
    assert_eq!(make(&thin, 1).unwrap_err().kind(), ErrorKind::Impossible);
}

#[test]
fn the_seed_alone_decides_the_puzzle() {
    for grade in Grade::LADDER {
        let options = Options::default().grade(grade);
        let first = make(&options, 7).unwrap();
        assert_ne!(make(&options, 8).unwrap().puzzle, first.puzzle);
        assert_eq!(generate(&options, 7, &mut Budget::nodes(1 << 30)).unwrap(), first);
    }
}

#[test]
fn a_setters_mask_is_kept_whatever_its_shape() {
    let lopsided = mask("..##..#. ...#...# #......# ##..#... .#..##.. ###...## ..#...#. ..##..#.");
    for grade in Grade::LADDER {
        checked(&sized(0, 0).mask(lopsided.clone()).grade(grade), 1);
    }
    checked(&Options::default().mask(mask(".")), 0);
    checked(&Options::default().base(16).mask(mask("...............")), 0);
}

#[test]
fn two_by_two_reaches_all_580_of_its_puzzles() {
    let mut found = HashSet::new();
    for seed in 0..40_000 {
        found.insert(make(&sized(2, 2), seed).unwrap().puzzle);
        if found.len() == 580 {
            return;
        }
    }
    panic!("only {} were found", found.len());
}

#[test]
fn tiny_sizes_list_their_masks() {
    assert_eq!(every_mask(&sized(2, 2)), Some(vec![mask(".. ..")]));
    let threes: HashSet<Mask> = every_mask(&sized(3, 3)).unwrap().into_iter().collect();
    assert_eq!(threes, ["... ... ...", "#.. ... ..#", "..# ... #.."].map(mask).into());
    assert_eq!(every_mask(&sized(6, 6)), None);
}

#[test]
fn failures_say_what_kind_they_are() {
    let kind = |options: Options| make(&options, 0).unwrap_err().kind();
    for options in [sized(1, 5), sized(101, 5), sized(5, 5).base(2), sized(5, 5).base(17)] {
        assert_eq!(kind(options), ErrorKind::BadInput);
    }
    assert_eq!(kind(sized(5, 5).grade(Grade::Beyond)), ErrorKind::BadInput);
    for options in [sized(2, 10), sized(40, 3), sized(6, 6).base(3), sized(2, 4).base(4)] {
        assert_eq!(kind(options), ErrorKind::Impossible);
    }
    assert_eq!(kind(Options::default().mask(mask(".........."))), ErrorKind::Impossible);
    assert_eq!(kind(sized(2, 2).grade(Grade::Hard)), ErrorKind::GaveUp);
    let short = generate(&sized(40, 40), 0, &mut Budget::nodes(500));
    assert_eq!(short.unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn the_slow_methods_work_and_a_random_fill_is_the_slowest() {
    let attempts = |method| {
        let options = Options::default().mask(mask("..## ...# #... ##..")).method(method);
        (0..10).map(|seed| checked(&options, seed).attempts.unwrap_or(1)).sum::<u64>()
    };
    let brute = attempts(Method::Brute);
    for method in [Method::Sets, Method::Crossings, Method::Fast] {
        assert!(2 * attempts(method) < brute, "{method:?}");
    }
}

#[test]
fn withdrawing_clues_leaves_what_solving_afresh_would() {
    let mut rng = Rng::new(3);
    for rung in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let puzzle = make(&Options::default().grade(rung), 5).unwrap().puzzle;
        let sums: Vec<u16> = puzzle.runs().iter().filter_map(|run| run.sum).collect();
        let mut board = Board::new(&mask_of(&puzzle), 10, rung);
        // Few slots, so that questions often collide.
        board.memo = memo::Memo::with_slots(16);
        for _ in 0..600 {
            let run = rng.index(sums.len());
            if board.sum(run).is_none() {
                // A wrong sum may be refused; if it is not, it is taken back.
                if board.try_clue(run, sums[run] + 1) {
                    board.take_back(run);
                }
                assert!(board.try_clue(run, sums[run]));
            } else if rng.chance(1, 4) {
                board.withdraw(run);
                assert!(board.propagate());
            }
            let mut fresh = Board::new(&mask_of(&puzzle), 10, rung);
            for run in (0..sums.len()).filter(|&run| board.sum(run).is_some()) {
                fresh.set_clue(run, sums[run]);
            }
            assert!(fresh.propagate());
            assert_eq!(board.all_candidates(), fresh.all_candidates());
        }
    }
}
