//! Codewords, fill-ins and their word lists.

use serde_json::{Value, json};
use sumsmith::lexicon::WordList;
use sumsmith::registry::{self, Args, Made};
use sumsmith::{Budget, codeword, fillin};
use sumsmith_core::Rng;

const LEVEL: &str = "1 2 3 2 1 / 2 # # # 7 / 4 # # # 8 / 5 # # # 4 / 6 7 6 4 1";

fn args(family: &str, verb: &str, options: &Value) -> Args {
    let family = registry::family(family).unwrap();
    let known = family.options_of(&family.verb(verb).unwrap());
    let mut args = Args::defaults(&known);
    args.set_from_json(&known, options).unwrap();
    args
}

fn ask(family: &str, verb: &str, text: &str, values: Value) -> Value {
    crate::verbs::ask(family, verb, text, values).unwrap()
}

fn made(name: &str, options: Value, seed: u64) -> Made {
    let generator = registry::family(name).unwrap().generator(&args(name, "generate", &options));
    generator.unwrap().make(seed, &mut Budget::unlimited()).unwrap()
}

/// Holds the count to brute force's, and any finished explanation to a count of one.
fn assert_counts_agree(family: &str, text: &str, mut options: Value) -> u64 {
    let fast = ask(family, "count", text, options.clone());
    let grade = ask(family, "grade", text, options.clone());
    options["method"] = "brute".into();
    assert_eq!(fast["count"], ask(family, "count", text, options)["count"], "{text}");
    assert!(grade["grade"] == "beyond" || fast["count"] == "1", "{text}");
    fast["count"].as_str().unwrap().parse().unwrap()
}

#[test]
fn a_given_letter_tells_local_from_loyal() {
    let words =
        || "level total least local loyal tidal".replace(' ', "\n").parse::<WordList>().unwrap();
    let count = |givens: &str| {
        let puzzle: codeword::Puzzle = format!("{LEVEL}\n{givens}").parse().unwrap();
        codeword::solutions(&puzzle.with_words(words()), 9, &mut Budget::unlimited())
            .solutions
            .len()
    };
    assert_eq!(["5=S, 8=C", "Given: S=5", "5=T"].map(count), [1, 2, 0]);
}

#[test]
fn random_fill_ins_count_as_brute_force_does() {
    let (rng, mut counts) = (&mut Rng::new(3), Vec::new());
    for _ in 0..300 {
        let cell = |at: usize| if at == 5 { '#' } else { char::from(b'1' + rng.below(2) as u8) };
        let mut cells: Vec<_> = (0..12).map(cell).collect();
        let entries: [&[usize]; 6] =
            [&[0, 1, 2, 3], &[6, 7], &[8, 9, 10, 11], &[0, 4, 8], &[2, 6, 10], &[3, 7, 11]];
        let mut items = entries.map(|it| it.iter().map(|&cell| cells[cell]).collect::<String>());
        if rng.chance(1, 3) {
            items[0] = items[0].chars().rev().collect();
        }
        cells.iter_mut().filter(|it| **it != '#' && rng.chance(9, 10)).for_each(|it| *it = '.');
        let rows: Vec<_> = cells.chunks(4).map(String::from_iter).collect();
        counts.push(assert_counts_agree(
            "fillin",
            &format!("{}\n\n{}", rows.join("\n"), items.join(" ")),
            json!({}),
        ));
    }
    assert!([0, 1, 2].iter().all(|it| counts.contains(it)));
}

#[test]
fn random_codewords_count_as_brute_force_does() {
    let (rng, mut counts) = (&mut Rng::new(4), Vec::new());
    for _ in 0..300 {
        let word = |_| (0..3).map(|_| char::from(b'a' + rng.below(5) as u8)).collect::<String>();
        let words = (0..45).map(word).collect::<Vec<_>>().join("\n");
        let cell = |at: usize| if at == 4 { "#".into() } else { (1 + rng.below(5)).to_string() };
        let cells: Vec<_> = (0..9).map(cell).collect();
        let text = cells.chunks(3).map(|it| it.join(" ")).collect::<Vec<_>>().join("\n");
        counts.push(assert_counts_agree("codeword", &text, json!({"words": words})));
    }
    assert!([0, 1, 2].iter().all(|it| counts.contains(it)));
}

#[test]
fn a_codeword_has_every_letter_and_two_or_three_givens() {
    for seed in 0..4 {
        let made = made("codeword", json!({}), seed);
        assert!(('A'..='Z').all(|letter| made.solution().as_str().unwrap().contains(letter)));
        assert!((2..=3).contains(&made.puzzle.to_string().matches('=').count()));
    }
}

#[test]
fn a_list_that_lacks_a_letter_is_refused_at_once() {
    let args = args("codeword", "generate", &json!({"words": "cab\nbad"}));
    let refusal = registry::family("codeword").unwrap().generator(&args).err().unwrap();
    assert!(refusal.message().ends_with("has E"), "{refusal}");
}

#[test]
fn a_word_fill_in_has_one_solution() {
    for grade in ["easy", "medium"] {
        let made = made("fillin", json!({"kind": "words", "grade": grade}), 1);
        let solved = ask("fillin", "solve", &made.puzzle.to_string(), json!({}));
        assert_eq!((&solved["status"], &solved["solution"]), (&json!("unique"), &made.solution()));
    }
}

#[test]
fn check_names_the_rule_and_a_hint_the_slip() {
    let (fillin, codeword) = (".4./.#./...\n247 258 713 863", &format!("{LEVEL}\n5=S 8=C"));
    let reason = |family, text, answer| {
        ask(family, "check", text, json!({"answer": answer}))["reason"].take()
    };
    assert_eq!(
        reason("fillin", fillin, "247/5#1/864"),
        "864, across from r3c1, is not in the list."
    );
    assert_eq!(reason("fillin", fillin, "258/4#6/713"), "r1c2 is given as 4, not 5.");
    assert_eq!(reason("codeword", codeword, "1=S"), "5 and 1 cannot both be S.");
    assert_eq!(
        reason("codeword", codeword, "1=L 2=E 3=Z"),
        "LEZEL, across from r1c1, is not in the word list."
    );
    let hint = ask("codeword", "explain", codeword, json!({"hint": true, "answer": "1=L 7=Z"}));
    assert_eq!(hint["steps"][0]["cells"], json!(["7"]));
}

#[test]
fn bad_puzzles_name_their_fault() {
    let fill_in = |text: &str| text.parse::<fillin::Puzzle>().unwrap_err().to_string();
    assert_eq!(
        fill_in(".../.#./...\n247 258 713"),
        "the grid has 4 places of length 3 for the list's 3"
    );
    assert!(fill_in(".../.#./...\n247 2*8").starts_with("line 2, column 5: `2*8`"));
    let codeword = |text: &str| text.parse::<codeword::Puzzle>().unwrap_err().to_string();
    assert!(codeword("1 2\n3 27").starts_with("line 2, column 3: a cell is a number from 1 to 26"));
    assert_eq!(codeword("1 2\n3 4\n1=A 2=A"), "A is given for both 1 and 2");
}

#[test]
fn a_word_list_is_cleaned_and_counted() {
    let list: WordList =
        "\u{feff}word,score\r\nCafé,60\r\nCAFE,20\r\n\r\nNew York,50\r\nx,9\r\nr&b,50\r\n"
            .parse()
            .unwrap();
    assert_eq!((list.len(), list.skipped()), (2, 4));
    assert!(list.contains("newyork") && list.contains("café") && !list.contains("word"));
    assert!(WordList::standard().contains("puzzles") && !WordList::standard().contains("london"));
}
