//! The words of a batch are everyday ones, and seldom come twice.

use crate::verbs::generate;
use serde_json::json;
use std::collections::BTreeMap;
use sumsmith::crossword::Puzzle;

#[test]
fn no_word_runs_through_a_batch() {
    for (family, options, most) in [
        ("codeword", json!({}), 7),
        ("fillin", json!({"kind": "words"}), 7),
        ("crossword", json!({}), 5),
        ("crossword", json!({"style": "american", "size": 7}), 10),
    ] {
        let mut uses = BTreeMap::new();
        for made in generate(family, &options, 20) {
            let grid: Puzzle = made.answer().parse().unwrap();
            grid.entries().for_each(|(_, word, _)| *uses.entry(word).or_insert(0) += 1);
        }
        let (word, count) = uses.iter().max_by_key(|it| it.1).unwrap();
        assert!(*count <= most, "{word} is in {count} of 20: {family} {options}");
        assert!(["SIS", "SISES", "ARES"].iter().all(|it| !uses.contains_key(*it)));
    }
}

#[test]
fn a_word_that_is_marked_down_stays_in_the_list_for_stored_codewords() {
    let words = sumsmith::lexicon::WordList::standard();
    assert_eq!((words.len(), words.contains("sises")), (77_645, true));
}

#[test]
fn no_seed_refuses_a_british_crossword_of_a_grade() {
    let (family, options) = (
        sumsmith::registry::family("crossword").unwrap(),
        [("style", "british"), ("grade", "hard")],
    );
    let generator = family.maker(&options).unwrap();
    let mut errors =
        (0..24).filter_map(|seed| generator.make(seed, &mut sumsmith::Budget::unlimited()).err());
    assert!(errors.all(|error| error.kind() == sumsmith::ErrorKind::GaveUp));
}
