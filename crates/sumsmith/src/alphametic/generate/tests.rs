use super::*;
use crate::alphametic::Rules;
use std::collections::BTreeSet;

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi \
                     omicron pi rho sigma tau upsilon phi chi psi omega";

fn all(options: Options) -> Vec<Generated> {
    let source = Source::new(options).unwrap();
    let part = |index| source.part(index, true, &mut Budget::unlimited()).unwrap();
    (0..source.parts()).flat_map(part).collect()
}

fn is_unique(puzzle: &Puzzle) -> bool {
    solve(puzzle, &mut Budget::unlimited()).status == Status::Unique
}

#[test]
fn the_greek_letters_give_the_published_counts() {
    let count = |size| all(Options::default().words(GREEK.split(' ')).addends(size..=size)).len();
    assert_eq!((2..=8).map(count).collect::<Vec<_>>(), [4, 38, 128, 207, 184, 30, 2]);
}

#[test]
fn the_list_is_what_solving_every_sum_gives() {
    let (mut rng, mut total) = (Rng::new(2), 0);
    for _ in 0..60 {
        let base = 3 + rng.below(4) as u8;
        let rules = Rules { base, leading_zeros: rng.chance(1, 3), single_zero: rng.chance(1, 2) };
        let repeats = [1, 1, 1, 15][rng.index(4)];
        let mut word = || -> String {
            (0..=rng.below(3)).map(|_| char::from(b'A' + rng.below(5) as u8)).collect()
        };
        let words: BTreeSet<String> = (0..7).map(|_| word().repeat(repeats)).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut expected = Vec::new();
        for set in (0..1u32 << words.len()).filter(|set| (2..=3).contains(&set.count_ones())) {
            let (addends, others): (Vec<_>, Vec<_>) =
                (0..words.len()).partition(|n| set >> n & 1 == 1);
            let sums = others.iter().map(|total| {
                let sum: Vec<&str> = addends.iter().chain([total]).map(|&n| words[n]).collect();
                Puzzle::sum(&sum, rules).unwrap()
            });
            expected.extend(sums.filter(is_unique).map(|puzzle| puzzle.to_string()));
        }
        let found = all(Options::default().words(words).rules(rules).addends(2..=3));
        let mut found: Vec<_> = found.iter().map(|made| made.puzzle.to_string()).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
        total += found.len();
    }
    assert!(total > 100, "{total}");
}

#[test]
fn every_grade_is_made() {
    for (grade, seed) in Grade::LADDER.into_iter().zip(0..) {
        let options = Options::default().grade(grade);
        let made = generate(&options, seed, &mut Budget::unlimited()).unwrap();
        assert!(is_unique(&made.puzzle));
        assert_eq!(rate(&made.puzzle, &mut Budget::unlimited()).unwrap().grade, grade);
    }
}

#[test]
fn doubly_true_sums_add_up_in_every_language() {
    for language in numerals::LANGUAGES {
        let found = all(Options::default().doubly_true(language).addends(2..=8));
        assert!(!found.is_empty(), "{language}");
        assert!(found.iter().all(|made| made.puzzle.doubly_true() == Some(language)));
    }
    let found = all(Options::default().doubly_true("english").total("sixty").addends(3..=3));
    assert!(found.iter().any(|made| made.puzzle.to_string() == "FORTY + TEN + TEN = SIXTY"));
}

#[test]
fn a_phrase_opens_the_sum() {
    let options = Options::default().phrase(["good", "luck"]);
    let made = generate(&options, 1, &mut Budget::unlimited()).unwrap();
    assert!(made.puzzle.to_string().starts_with("GOOD + LUCK "), "{}", made.puzzle);
}

#[test]
fn lists_are_read_as_people_save_them() {
    for text in [
        "send more money",
        "send, more,money,",
        "\u{feff}My word list\r\n\r\n1. send\r\n2. more # extra\r\n3. mon-ey\r\nr2d2",
        "Words:\nsend more\nmoney",
        "word\nsend\nmore\nmoney\n",
        "Shopping list;;\nid;Word;clue\n1;send;\"post; mail\"\n2;more;extra\n;;\n3;money;cash",
        "send\t12\nmore\t3.5\nmoney\t7",
        "[\"send\", \"more\", \"money\"]",
    ] {
        assert_eq!(read_list(text).unwrap().0, ["send", "more", "money"], "{text}");
    }
    assert_eq!(
        read_list("send\nb12\nmore").unwrap().1.unwrap(),
        "left out 1 word with digits, such as b12"
    );
    assert!(read_list("# nothing\n12\n").is_err());
}
