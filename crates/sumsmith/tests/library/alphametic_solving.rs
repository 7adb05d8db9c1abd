//! Reading, solving and checking alphametics.

use serde_json::Value;
use sumsmith::alphametic::{self, Puzzle};
use sumsmith::{Budget, Status};
use sumsmith_core::Rng;

fn read(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn count(text: &str) -> u64 {
    let found = alphametic::count(&read(text), &mut Budget::unlimited());
    assert!(found.exact, "{text}");
    found.count.try_into().unwrap()
}

fn rules_broken(puzzle: &Puzzle, answer: &str) -> Vec<&'static str> {
    let faults = alphametic::check(puzzle, &puzzle.assignment(answer).unwrap()).unwrap().faults;
    faults.iter().map(|fault| fault.rule).collect()
}

#[test]
fn the_cases_have_their_solutions() {
    for line in include_str!("../data/alphametics.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = format!("{}; base {}", case["puzzle"].as_str().unwrap(), case["base"]);
        assert_eq!(case["solutions"], count(&text), "{text}");
        let puzzle = read(&text);
        assert_eq!(Puzzle::from_code(&puzzle.code()).as_ref(), Ok(&puzzle));
        if case["solution"].is_object() {
            let answer = puzzle.assignment(&case["solution"].to_string()).unwrap();
            let solved = alphametic::solve(&puzzle, &mut Budget::unlimited());
            assert_eq!(solved.solutions, [answer.iter().flatten().copied().collect::<Vec<_>>()]);
            assert!(alphametic::check(&puzzle, &answer).unwrap().is_correct(), "{text}");
        }
    }
}

#[test]
fn the_classics_have_one_solution_each() {
    let classics = "i did too; hes the best; no no too late; base ball games; usa ussr peace; \
        send more money; three three two two one eleven; double double toil trouble; \
        world trade center; this isa great time waster";
    classics.split(';').for_each(|words| assert_eq!(count(words), 1, "{words}"));
}

#[test]
fn a_sum_is_read_however_it_is_set_out() {
    for text in [
        "Send More Money",
        "send, more, money\n",
        "send\r\nmore\r\nmoney",
        "send more = money",
        "\u{feff}SEND+MORE==MONEY # a classic",
        "A classic puzzle\n\nSEND + MORE = MONEY",
        "  SEND\n+ MORE\n------\n MONEY\n======",
        "Solve this one:\n  S E N D\n+ M O R E\n─────────\nM O N E Y",
        "SEND +\nMORE\n____\n= MONEY",
    ] {
        assert_eq!(read(text).to_string(), "SEND + MORE = MONEY", "{text}");
    }
    assert_eq!(read("ab x c = de").to_string(), "AB * C = DE");
    assert_eq!(read("x x x yz").to_string(), "X + X + X = YZ");
    assert_eq!(read("money\n- more\n-----\nsend").to_string(), "MONEY - MORE = SEND");
    assert_eq!(read("e\u{301}te\u{301} été ÉTÉS").letters(), ["É", "T", "S"]);
    assert_eq!(count("удар удар драка"), 1);
}

#[test]
fn long_multiplication_binds_its_partial_products() {
    let puzzle = read("   ABC\n x  DE\n------\n   FEC\n  DEC\n------\n  HGBC");
    assert_eq!(puzzle.to_string(), "ABC * DE = HGBC; ABC * E = FEC; ABC * D = DEC");
    let solved = alphametic::solve(&puzzle, &mut Budget::unlimited());
    assert_eq!(solved.solutions, [[1, 2, 5, 3, 7, 8, 4, 6]]);
    assert_eq!(read("ABC\n× DE\n---\nFEC\nDEC0\n---\nHGBC"), puzzle);
}

#[test]
fn bad_input_names_its_place() {
    let place = |text: &str| text.parse::<Puzzle>().unwrap_err().position().map(|it| it.column);
    assert_eq!(place("SEND + = MONEY"), Some(8));
    assert_eq!(place("SEND + + MORE = MONEY"), Some(8));
    assert_eq!(place("SEND + MORE = MONEY; base 99"), Some(22));
    assert_eq!(place("A + 7 = B; base 5"), Some(5));
    assert_eq!(place("SEND + MORE"), Some(6));
    for text in ["", "send", "1 + 1 = 2", &"a ".repeat(501), &format!("a {}", "b".repeat(201))] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
}

#[test]
fn the_zero_rules_can_be_changed() {
    assert_eq!(count("send more money; leading zeros"), 25);
    assert_eq!(count("A * B = A; no single zero"), 8);
    let crowded = alphametic::solve(&read("abcdef ghijk lmnop"), &mut Budget::unlimited());
    assert_eq!(crowded.status, Status::None);
    assert_eq!(crowded.reason.unwrap(), "there are 16 different letters, and only 10 digits");
}

#[test]
fn brute_force_tries_every_arrangement() {
    for (text, tried) in [("to go out", 5040), ("send more money", 1_814_400)] {
        let solved = alphametic::solutions_brute(&read(text), 2, &mut Budget::unlimited());
        assert_eq!((solved.status, solved.tried), (Status::Unique, tried));
    }
}

#[test]
fn huge_powers_are_decided_exactly() {
    assert_eq!(count("4 ^ ABCDE = 2 ^ 97530"), 1);
    assert_eq!(count("2 ^ 99999 + A = 2 ^ 99999 + 7"), 1);
    assert_eq!(count("A ^ 99999 * 6 = 2 ^ 100000 * 3 ^ 100000"), 1);
    assert_eq!(count("A ^ 9 ^ 9 ^ 9 = A"), 2);
    assert_eq!(count("A ^ 7 ^ 99999 = 3 ^ 5 ^ 99999"), 0);
    assert_eq!(count("(0 - 1) ^ (A * 99999999999999999999999) = 1"), 5);
    let towers = read("A ^ 2 ^ 99999 = 2 ^ 2 ^ 100000");
    assert_eq!(alphametic::solve(&towers, &mut Budget::unlimited()).status, Status::Unknown);
}

#[test]
fn long_words_are_exact() {
    let [a, b] = ["AB".repeat(40), "CD".repeat(40)];
    assert_eq!(count(&format!("{a} + {a} = {b}")), count("AB + AB = CD"));
    assert_eq!(count(&format!("{a} * 2 = {b}")), count("AB + AB = CD"));
}

fn random_expression(rng: &mut Rng, depth: u32) -> String {
    if depth == 0 || rng.below(4) == 0 {
        let symbols: Vec<_> = "ABCDABCD012".chars().collect();
        return (0..=rng.below(3)).map(|_| symbols[rng.index(symbols.len())]).collect();
    }
    let sign = ["+", "+", "-", "*", "*", "/", "^"][rng.index(7)];
    format!("({} {sign} {})", random_expression(rng, depth - 1), random_expression(rng, depth - 1))
}

#[test]
fn the_search_finds_what_brute_force_finds() {
    let (mut rng, mut solvable) = (Rng::new(4), 0);
    for _ in 0..8000 {
        let sides = [2, 1].map(|depth| random_expression(&mut rng, depth));
        let zeros = ["", "; leading zeros", "; no single zero"][rng.index(3)];
        let text = format!("{} = {}; base {}{zeros}", sides[0], sides[1], 3 + rng.below(5));
        let Ok(puzzle) = text.parse::<Puzzle>() else { continue };
        assert_eq!(read(&puzzle.to_string()), puzzle, "{text}");
        let budget = &mut Budget::unlimited();
        let fast = alphametic::solutions(&puzzle, usize::MAX, budget);
        let brute = alphametic::solutions_brute(&puzzle, usize::MAX, budget);
        assert_eq!(fast.solutions, brute.solutions, "{text}");
        solvable += usize::from(!fast.solutions.is_empty());
        for solution in fast.solutions.iter().take(3) {
            let partial: Vec<_> =
                solution.iter().map(|&it| (rng.below(4) > 0).then_some(it)).collect();
            assert_eq!(alphametic::check(&puzzle, &partial).unwrap().faults, [], "{text}");
        }
    }
    assert!(solvable > 200, "{solvable}");
}

#[test]
fn check_names_the_broken_rule() {
    let puzzle = read("send more money");
    for (answer, broken) in [
        ("9567 + 1085 = 10652", &[][..]),
        ("9??? + 10?? = 10???", &[]),
        ("SEND = 9567, m: 1", &[]),
        ("S=9 E=9", &["repeat"]),
        ("M=0", &["zero"]),
        ("D=7 E=5 Y=3", &["column"]),
        ("M=2", &["column"]),
    ] {
        assert_eq!(rules_broken(&puzzle, answer), broken, "{answer}");
    }
    assert_eq!(rules_broken(&read("A * B = CD"), "3 x 4 = 15"), ["equation"]);
    for answer in ["Q=1", "S=10", "S=1 S=2", "9567 + 1085", "S"] {
        assert!(puzzle.assignment(answer).is_err(), "{answer}");
    }
}

#[test]
fn a_doubly_true_sum_is_noticed() {
    let language = |text| read(text).doubly_true();
    assert_eq!(language("forty ten ten sixty"), Some("english"));
    assert_eq!(language("un un neuf onze"), Some("french"));
    assert_eq!(language("eins vier fuenf"), Some("german"));
    assert_eq!(language("dos dos tres siete"), Some("spanish"));
    assert_eq!(language("two * two = three"), None);
}
