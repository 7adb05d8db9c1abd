//! Sudoku, Killer, Calcudoku and Futoshiki: their forms, their looks, and their faults.

use std::collections::BTreeMap;
use sumsmith::registry::{self, AnyPuzzle};
use sumsmith::{Budget, Grade, Status, calcudoku, futoshiki, killer, sudoku};

const SUDOKU: &str = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4";
const KILLER: &str = "A B B C\nA A C C\nD E E F\nD G G F\nA 7\nB 7\nC 6\nD 4\nE 3\nF 7\nG 6";
const CALCUDOKU: &str = "A A B\nC D B\nC D D\nA 2/\nB 2-\nC 5+\nD 6*";
const FUTOSHIKI: &str = ". < . - . - .\n-   -   v   -\n. - 2 - . - .\n^   -   -   -\n. - . - . > .\n-   -   -   -\n. - . - . - .";

fn read(family: &str, text: &str) -> Result<String, String> {
    let puzzle = registry::family(family).unwrap().parse(text, &[]);
    puzzle.map(|it| it.to_string()).map_err(|error| error.to_string())
}

fn assert_forms(family: &str, plain: &str, forms: &[&str]) {
    let saved =
        format!("\u{feff}My puzzle\r\n\r\n{}\r\n# the end\r\n", plain.replace('\n', "\r\n"));
    for form in forms.iter().chain([&plain, &saved.as_str()]) {
        assert_eq!(read(family, form).as_deref(), Ok(plain), "{form}");
    }
}

#[test]
fn a_sudoku_is_read_as_people_write_it() {
    assert_forms(
        "sudoku",
        SUDOKU,
        &[
            "1000\n0020\n0300\n0004",
            "1.....2..3.....4",
            "1.../..2./.3../...4",
            "+-----+-----+\n| 1 . | . . |\n| . . | 2 . |\n+-----+-----+\n| . 3 | . . |\n| . . | . 4 |\n+-----+-----+",
            "1_│__\n__│2_\n──┼──\n_3│__\n__│_4",
            "1,,,\n,,2,\n,3,,\n,,,4\n,,,",
            "1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t4",
            "[[1, 0, 0, 0],\n [0, 0, 2, 0],\n [0, 3, 0, 0],\n [0, 0, 0, 4]]",
            "#Asomeone\n[Puzzle]\n1...\n..2.\n.3..\n...4\n[State]\n12..\n..2.\n.3..\n...4",
            "2x2:1e2b3e4",
        ],
    );
    let line = format!("12{}9", ".".repeat(78));
    assert_forms(
        "sudoku",
        &line,
        &[&line.replace('.', "0"), &format!("{line}  # rated 1.2"), &format!("{line},{line}")],
    );
    let [hex, digits, letters] =
        ["0F", "1G", "AP"].map(|ends| read("sudoku", &format!("{ends}{}", ".".repeat(254))));
    assert!(hex.as_ref().unwrap().starts_with("1 16 . ") && hex == digits && hex == letters);
}

#[test]
fn cages_and_signs_are_read_as_people_write_them() {
    assert_forms(
        "killer",
        KILLER,
        &[
            "abbc\naacc\ndeef\ndggf\na=7, b=7, c=6\nd: 4\ne: 3+\nF 7\nG 6",
            "1,2,2,3\n1,1,3,3\n4,5,5,6\n4,7,7,6\n1,7,,\n2,7,,\n3,6,,\n4,4,,\n5,3,,\n6,7,,\n7,6,,",
        ],
    );
    assert_forms(
        "calcudoku",
        CALCUDOKU,
        &["AAB\nCDB\nCDD\nA ÷2\nB 2 −\nC 5\nD 6x", "3:a_3aab_,d2s2a5m6"],
    );
    assert_forms(
        "futoshiki",
        FUTOSHIKI,
        &[
            "_<_ _ _\n    v\n_ 2 _ _\n^\n_ _ _>_\n\n_ _ _ _",
            "4:0,0L,0D,0,0,2,0,0,0U,0,0R,0,0,0,0,0,",
        ],
    );
    let given = format!("{KILLER}\ngiven r1c1=2");
    assert_eq!(
        killer::Puzzle::from_code(&given.parse::<killer::Puzzle>().unwrap().code())
            .unwrap()
            .to_string(),
        given
    );
}

#[test]
fn a_mistyped_puzzle_is_refused_at_its_place() {
    for (family, text, says) in [
        ("sudoku", SUDOKU.replace('3', "5"), "line 3, column 3: expected a number from 1 to 4"),
        ("sudoku", SUDOKU.replace("2 .", "2"), "line 2, column 1: this row has 3 cells"),
        ("sudoku", ". . .\n".repeat(3), "4, 6, 8, 9, 12 or 16 cells to a side, not 3"),
        ("sudoku", format!("{0}\n{0}", "0".repeat(81)), "a list of 2 puzzles"),
        ("sudoku", "3x3x:zzzc".into(), "the rules `x`"),
        ("killer", KILLER.replace("\nG 6", ""), "line 4, column 3: cage `G` has no clue"),
        ("killer", KILLER.replace("G 6", "H 6"), "line 11, column 1: `H` is the name of no cage"),
        ("killer", KILLER.replace("G 6", "G 8*"), "a Killer has only sums"),
        ("killer", KILLER.replace("D G G F", "D G G A"), "cage A: its cells do not all touch"),
        ("calcudoku", CALCUDOKU.replace("2/", "2%"), "line 4, column 3: expected a clue"),
        (
            "futoshiki",
            FUTOSHIKI.replace("-   -   v   -", "      v"),
            "line 2, column 7: this is not between",
        ),
        ("futoshiki", "4a:0,0".into(), "the rules `a`"),
    ] {
        let error = read(family, &text).unwrap_err();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn no_solution_comes_with_a_plain_reason_where_there_is_one() {
    let budget = &mut Budget::unlimited();
    for (text, says) in [
        (KILLER.replace("G 6", "G 5"), "the cages add up to 39, and a full square to 40"),
        (KILLER.replace("G 6", "G 2"), "no digits make the 2 cage at r4c2"),
    ] {
        let solved = killer::solve(&text.parse().unwrap(), budget);
        assert_eq!((solved.status, solved.reason.as_deref()), (Status::None, Some(says)));
    }
    assert_eq!(sudoku::count(&"....\n".repeat(4).parse().unwrap(), budget).count, 288u16.into());
    assert_eq!(
        futoshiki::count(&".....\n".repeat(5).parse().unwrap(), budget).count,
        161_280u32.into()
    );
}

#[test]
fn check_names_each_kind_of_fault() {
    let rules =
        |checked: sumsmith::Checked| Vec::from_iter(checked.faults.iter().map(|it| it.rule));
    assert_eq!(
        rules(sudoku::check(&SUDOKU.parse().unwrap(), "1.../.12./.3../...4").unwrap()),
        ["repeat"]
    );
    assert_eq!(
        rules(killer::check(&KILLER.parse().unwrap(), "..../..../.13./....").unwrap()),
        ["cage"]
    );
    assert_eq!(
        rules(killer::check(&KILLER.parse().unwrap(), "...1/..1./..../....").unwrap()),
        ["repeat"; 2]
    );
    assert_eq!(
        rules(calcudoku::check(&CALCUDOKU.parse().unwrap(), "23./.../...").unwrap()),
        ["cage"]
    );
    assert_eq!(
        rules(futoshiki::check(&FUTOSHIKI.parse().unwrap(), "43../..../..../....").unwrap()),
        ["sign"]
    );
}

#[test]
fn a_turned_mirrored_or_relabelled_puzzle_has_the_same_fingerprint() {
    let print = |family: &str, text: &str| {
        registry::family(family).unwrap().parse(text, &[]).unwrap().fingerprint()
    };
    for (family, text, alike, other) in [
        ("sudoku", SUDOKU, "...3/.2../..4./1...", "1.../..2./.1../...4"),
        (
            "calcudoku",
            CALCUDOKU,
            "ACC\nADD\nBBD\nA 2/\nB 2-\nC 5+\nD 6*",
            "AAB\nCDB\nCDD\nA 2*\nB 2-\nC 5+\nD 6*",
        ),
        (
            "futoshiki",
            FUTOSHIKI,
            "4:0,0D,0R,0,0,0,2,0,0,0L,0,0U,0,0,0,0,",
            "4:0R,0,0D,0,0,2,0,0,0U,0,0R,0,0,0,0,0,",
        ),
    ] {
        assert_eq!(print(family, text), print(family, alike), "{family}");
        assert_ne!(print(family, text), print(family, other), "{family}");
    }
}

#[test]
fn givens_are_symmetric_and_cages_have_the_published_sizes() {
    let (budget, mut sizes) = (&mut Budget::unlimited(), [0; 10]);
    for seed in 0..30 {
        let givens =
            sudoku::generate(&sudoku::Options::default(), seed, budget).unwrap().puzzle.givens();
        assert!(givens.iter().zip(givens.iter().rev()).all(|(a, b)| a.is_some() == b.is_some()));
        let made = killer::generate(&killer::Options::default().grade(Grade::Medium), seed, budget)
            .unwrap();
        let (text, mut cells) = (made.puzzle.to_string(), BTreeMap::new());
        text.split_whitespace().take(81).for_each(|name| *cells.entry(name).or_insert(0) += 1);
        cells.values().for_each(|&size| sizes[size] += 1);
    }
    let all: usize = sizes.iter().sum();
    assert!(
        sizes[1] == 0 && (40..65).contains(&(100 * sizes[2] / all)) && sizes[5] > 10,
        "{sizes:?}"
    );
}

#[test]
fn every_size_is_made_and_a_calcudoku_keeps_to_its_operations() {
    for (name, sides) in [
        ("sudoku", &[4, 6, 8, 9, 12, 16][..]),
        ("killer", &[4, 6, 9]),
        ("calcudoku", &[3, 4, 5, 6, 7, 8, 9]),
        ("futoshiki", &[4, 5, 6, 7, 8, 9]),
    ] {
        for side in sides {
            let made = crate::verbs::make(name, &serde_json::json!({"size": side}), 1).unwrap();
            assert_eq!(
                made.puzzle.proved(made.grade, &mut Budget::unlimited()).unwrap().solution(),
                made.solution()
            );
        }
    }
    for ops in ["+", "-", "*", "/", "+-", "*/"] {
        let options = calcudoku::Options::default().size(5).ops(ops).unwrap();
        let made = calcudoku::generate(&options, 1, &mut Budget::unlimited()).unwrap();
        let groups = made.puzzle.board(&mut Budget::unlimited()).unwrap().unwrap().groups;
        let text = made.puzzle.to_string();
        for (clue, group) in text.lines().skip(5).zip(groups) {
            assert!(
                group.cells.len() == 1 || clue.ends_with(|it| ops.contains(it)),
                "{ops}: {clue}"
            );
        }
    }
}
