//! Arithmetic squares.

use serde_json::json;
use sumsmith::registry::{self, AnyPuzzle, Args};
use sumsmith::{Budget, square};

const EXAMPLE: &str = include_str!("../../../../examples/square.txt");

fn solutions(text: &str) -> Vec<String> {
    let puzzle = text.parse().unwrap();
    let found = square::solutions(&puzzle, 1000, &mut Budget::unlimited()).solutions;
    found.iter().map(|it| square::written(&puzzle, it)).collect()
}

fn is_correct(puzzle: &dyn AnyPuzzle, answer: &str) -> bool {
    square::check(&puzzle.to_string().parse().unwrap(), answer).unwrap().is_correct()
}

#[test]
fn the_order_of_working_decides_the_example() {
    let typed =
        "My square\r\n.+.×.=78\r\n* + +\r\n\r\n.−.×.=45\r\n+ ÷ X\r\n.x.-.=1\r\n= = =\r\n39,10,45";
    for text in [EXAMPLE, typed] {
        assert_eq!(solutions(text), ["5 8 6\n7 2 9\n4 1 3"]);
    }
    assert_eq!(solutions(&EXAMPLE.replace("left to right", "precedence")), [""; 0]);
    let slip = typed.replace("÷", "%").parse::<square::Puzzle>().unwrap_err();
    assert_eq!(slip.position().map(|it| (it.line, it.column)), Some((6, 3)));
    let misspelt = EXAMPLE.replace("right", "rigth").parse::<square::Puzzle>().unwrap_err();
    assert_eq!(misspelt.position().map(|it| it.line), Some(7));
}

#[test]
fn every_variant_has_one_solution_which_alone_passes_check() {
    let family = registry::family("square").unwrap();
    let options = family.verb("generate").unwrap().options;
    for bits in 0..16 {
        let pick = |bit: u64, choices: [&'static str; 2]| choices[(bits >> bit & 1) as usize];
        let values = json!({
            "size": pick(0, ["3x3", "4x4"]), "missing": pick(1, ["numbers", "operators"]),
            "precedence": pick(2, ["no", "yes"]), "ops": pick(3, ["+-x/", "+x"]),
        });
        let mut args = Args::defaults(&options);
        args.set_from_json(&options, &values).unwrap();
        let made = family.generator(&args).unwrap().make(bits, &mut Budget::unlimited()).unwrap();
        let (puzzle, solution) = (family.decode(&made.puzzle.code()).unwrap(), &*made.answer());
        assert_eq!(solutions(&puzzle.to_string()), [solution]);
        assert_eq!(puzzle.difficulty(&mut Budget::unlimited()).unwrap().grade, made.grade);
        let mut words: Vec<_> = solution.split_whitespace().collect();
        assert!(is_correct(puzzle.as_ref(), solution), "{puzzle}");
        let other = words.iter().position(|it| *it != words[0]).unwrap();
        words.swap(0, other);
        assert!(!is_correct(puzzle.as_ref(), &words.join(" ")), "{puzzle}");
    }
}

/// A line's value as a fraction, worked with none of the library's code.
fn worked([a, b, c]: [i64; 3], [first, second]: [char; 2], has_precedence: bool) -> [i64; 2] {
    let join = |[a, b]: [i64; 2], sign, [c, d]: [i64; 2]| match sign {
        '+' => [a * d + c * b, b * d],
        '-' => [a * d - c * b, b * d],
        'x' => [a * c, b * d],
        _ => [a * d, b * c],
    };
    match has_precedence && "+-".contains(first) && "x/".contains(second) {
        true => join([a, 1], first, join([b, 1], second, [c, 1])),
        false => join(join([a, 1], first, [b, 1]), second, [c, 1]),
    }
}

/// The orders of the cells from `from` on that are fit.
fn orders(cells: &mut [i64; 9], from: usize, is_fit: &impl Fn(&[i64; 9]) -> bool) -> u32 {
    if from == cells.len() {
        return is_fit(cells).into();
    }
    let with = |other| {
        cells.swap(from, other);
        let count = orders(cells, from + 1, is_fit);
        cells.swap(from, other);
        count
    };
    (from..9).map(with).sum()
}

#[test]
fn the_count_is_that_of_every_order_of_the_nine_numbers() {
    const LINES: [[usize; 3]; 6] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];
    let (rng, mut seen) = (&mut sumsmith_core::Rng::new(1), [0; 3]);
    while seen.iter().any(|&times| times < 8) {
        let (mut cells, has_precedence) = ([1, 2, 3, 4, 5, 6, 7, 8, 9], rng.chance(1, 2));
        rng.shuffle(&mut cells);
        let kinds = 1 + rng.index(4);
        let signs = LINES.map(|_| [0; 2].map(|_| ['+', '-', 'x', '/'][rng.index(kinds)]));
        let value = |cells: &[i64; 9], line: usize| {
            worked(LINES[line].map(|it| cells[it]), signs[line], has_precedence)
        };
        let mut results = [0, 1, 2, 3, 4, 5].map(|line| value(&cells, line)).map(|[a, b]| a / b);
        results[0] += i64::from(rng.chance(1, 4));
        let holds =
            |cells: &[i64; 9], line| value(cells, line)[0] == results[line] * value(cells, line)[1];
        let plain = orders(&mut cells, 0, &|cells| (0..6).all(|line| holds(cells, line)));

        let row = |at: usize| format!("_ {} _ {} _ = {}", signs[at][0], signs[at][1], results[at]);
        let between = |at: usize| format!("{} {} {}", signs[3][at], signs[4][at], signs[5][at]);
        let foot = format!("{} {} {}", results[3], results[4], results[5]);
        let order = if has_precedence { "precedence" } else { "left to right" };
        let text = [row(0), between(0), row(1), between(1), row(2), foot, order.into()].join("\n");
        let counted = square::count(&text.parse().unwrap(), &mut Budget::unlimited());
        assert_eq!((counted.exact, counted.count), (true, plain.into()), "{text}");
        seen[plain.min(2) as usize] += 1;
    }
}
