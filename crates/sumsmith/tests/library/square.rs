//! Arithmetic squares.

use serde_json::{Value, json};
use sumsmith::registry::{self, Action, AnyPuzzle, Args, OneThread, Request};
use sumsmith::{Budget, square};

const EXAMPLE: &str = include_str!("../../../../examples/square.txt");

fn solutions(text: &str) -> Vec<String> {
    square::solutions(&text.parse().unwrap(), 1000, &mut Budget::unlimited()).unwrap()
}

fn is_correct(puzzle: &dyn AnyPuzzle, answer: &str) -> bool {
    let verb = registry::family("square").unwrap().verb("check").unwrap();
    let (Action::OnPuzzle(check), mut args) = (&verb.action, Args::default()) else { panic!() };
    args.set_from_json(&verb.options, &json!({"answer": answer})).unwrap();
    let answer =
        check(puzzle, &mut Request::new(&args, Budget::unlimited(), &OneThread, 0)).unwrap();
    serde_json::from_str::<Value>(&answer.json()).unwrap()["correct"] == true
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
        let (puzzle, solution) =
            (family.decode(&made.puzzle.code()).unwrap(), made.solution.as_str().unwrap());
        assert_eq!(solutions(&puzzle.to_string()), [solution]);
        assert_eq!(puzzle.difficulty(&mut Budget::unlimited()).unwrap().grade, made.grade);
        let mut words: Vec<_> = solution.split_whitespace().collect();
        assert!(is_correct(puzzle.as_ref(), solution), "{puzzle}");
        let other = words.iter().position(|it| *it != words[0]).unwrap();
        words.swap(0, other);
        assert!(!is_correct(puzzle.as_ref(), &words.join(" ")), "{puzzle}");
    }
}
