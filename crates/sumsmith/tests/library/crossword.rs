//! Crosswords: filling, inspecting, criss-crosses and clues.

use serde_json::{Value, json};
use std::collections::BTreeSet;
use sumsmith::crossword::{self, ClueList, Puzzle};
use sumsmith::lexicon::WordList;
use sumsmith::registry::{self, Made};
use sumsmith::{Budget, ErrorKind, Result};
use sumsmith_core::Rng;

const GRID: &str = include_str!("../../../../examples/crossword-grid.txt");
const CLUES: &str = include_str!("../../../../examples/crossword-clues.csv");
const AMERICAN: &str = include_str!("../../benches/crossword_grids.txt");
const SIX: &str = "sap\nore\nbet\nsob\nare\npet";

fn ask(verb: &str, text: &str, values: Value) -> Result<Value> {
    crate::verbs::ask("crossword", verb, text, values)
}

fn generate(values: Value, seed: u64) -> Result<Made> {
    crate::verbs::make("crossword", &values, seed)
}

fn answers(puzzle: &str) -> Vec<String> {
    puzzle.parse::<Puzzle>().unwrap().entries().map(|(_, answer, _)| answer).collect()
}

fn assert_words_once(answers: &[String], own: &[&str]) {
    assert_eq!(answers.iter().collect::<BTreeSet<_>>().len(), answers.len(), "{answers:?}");
    assert!(own.iter().all(|it| answers.contains(&it.to_string())), "{answers:?}");
    for answer in answers {
        assert!(
            WordList::standard().contains(answer) || own.contains(&answer.as_str()),
            "{answer}"
        );
    }
}

#[test]
fn the_filler_finds_a_fill_exactly_when_brute_force_does() {
    let (rng, mut filled) = (&mut Rng::new(1), 0);
    let grids = [".../.../...", ".../.#./...", "A../.../#..", "..../.##./....", "ABC/.../..."];
    for round in 0..400 {
        let mut word = |_| {
            let letters: String =
                (0..2 + rng.index(3)).map(|_| ['A', 'B', 'C'][rng.index(3)]).collect();
            format!("{letters};{}\n", 40 + rng.index(40))
        };
        let words: String = (0..10 + round % 50).map(&mut word).collect();
        let grid = grids[round % grids.len()];
        let [fast, brute] = ["fast", "brute"].map(|method| {
            ask("fill", grid, json!({"words": words, "min-score": 50, "method": method}))
        });
        assert_eq!(fast.is_ok(), brute.is_ok(), "{grid}\n{words}");
        for fill in [fast, brute] {
            let Ok(fill) = fill.map_err(|it| assert_eq!(it.kind(), ErrorKind::Impossible)) else {
                continue;
            };
            let checked = ask("check", grid, json!({"words": words, "answer": fill["solution"]}));
            assert_eq!(checked.unwrap()["correct"], true, "{grid}\n{words}");
            filled += 1;
        }
    }
    assert!((100..700).contains(&filled), "{filled}");
}

#[test]
fn a_grid_is_filled_around_its_theme() {
    let american = AMERICAN.split("\n\n").nth(1).unwrap();
    assert_eq!(ask("inspect", american, json!({})).unwrap()["correct"], true);
    for (grid, theme, own) in [
        (GRID, "7A=acre", ["TRIANGLES", "ACRE"]),
        (american, "prime number, 1A=app", ["PRIMENUMBER", "APP"]),
    ] {
        let filled = ask("fill", grid, json!({"theme": theme}));
        assert_words_once(&answers(filled.unwrap()["puzzle"].as_str().unwrap()), &own);
    }
}

#[test]
fn the_better_word_is_chosen_and_a_blocked_one_never() {
    let fill = |words: &str, least| {
        let (grid, words) = ("S..".parse().unwrap(), words.parse().unwrap());
        let filled = crossword::fill(&grid, &words, least, 1, &mut Budget::unlimited());
        filled.ok().and_then(|it| it.solution())
    };
    assert_eq!(fill("sex;99\nsum;80\nsax;20", 0).unwrap(), "SUM");
    assert_eq!(fill("sex;99\nsum;80\nsax;20", 81), None);
}

#[test]
fn a_search_out_of_budget_proves_nothing() {
    let grid = [".........."; 10].join("\n").parse().unwrap();
    let ended = crossword::fill(&grid, &WordList::standard(), 0, 1, &mut Budget::nodes(10));
    assert_eq!(ended.unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn the_words_of_an_entry_come_with_their_dead_ends_last() {
    let words = format!("Word;Score\n{SIX}\nBÁT;90\nb it;60\nSap\n");
    let fits = ask("words", "SAP/.RE/B.T", json!({"entry": "5 across", "words": words})).unwrap();
    let listed: Vec<_> = fits["words"].as_array().unwrap().iter().map(|it| &it["word"]).collect();
    assert_eq!(json!([listed, fits["promising"]]), json!([["BET", "BAT", "BIT"], "1"]));
    assert!(fits["notes"][0].as_str().unwrap().contains("skipped 2 lines"), "{fits}");
}

#[test]
fn a_scored_list_may_have_a_title_and_its_scores_first() {
    for text in
        ["sep=;\nMy list\nIssue 2\nword;score\nsap;n/a\nsip;60", "Score,Word\n50,sap\n60,sip"]
    {
        let fits = ask("words", "...", json!({"words": text})).unwrap();
        assert_eq!(json!([fits["count"], fits["words"][0]["word"]]), json!(["2", "SIP"]), "{text}");
    }
}

#[test]
fn inspection_names_what_breaks_a_custom() {
    for (grid, fault) in [
        ("#..../...../...../...../.....", "r1c1 is a block and r5c5 is not"),
        ("...#.../...#.../...#...", "Cut off from 1 Across: 4 Across"),
        ("#.../..../..../...#", ""),
        ("#../.../..#", "Shorter than three cells: 1 Across"),
        ("SAP/ARE/PET", "used twice: 1 Across"),
    ] {
        let report = ask("inspect", grid, json!({})).unwrap();
        assert_eq!(report["correct"], fault.is_empty(), "{report}");
        assert!(report["faults"].to_string().contains(fault), "{report}");
    }
}

#[test]
fn a_criss_cross_has_each_answer_or_reports_it() {
    let list = format!("{CLUES}why,For what reason\nzzz,A snore\nπ,Pi\n");
    for seed in 0..8 {
        let made = generate(json!({"clues": list}), seed).unwrap();
        let (puzzle, list): (Puzzle, ClueList) =
            (made.puzzle.to_string().parse().unwrap(), list.parse().unwrap());
        assert!(puzzle.entries().all(|(_, answer, clue)| list.clue(&answer) == Some(clue)));
        assert_eq!((puzzle.entries().count(), made.left_out()), (13, &["ZZZ".to_owned()][..]));
        let warning = made.warning().unwrap();
        assert!(
            warning.contains("ZZZ would not go in") && warning.contains("line 16"),
            "{warning}"
        );
    }
}

#[test]
fn a_teachers_list_is_read_however_it_was_typed() {
    for text in [
        "\u{feff}Word,Clue\r\ncafé,\"Small, with coffee\"\r\n\r\nice cream,Cold and sweet\r\n",
        "Week 3\n1. Café - Small, with coffee\n2. Ice cream - Cold and sweet",
        "Clue\tAnswer\nSmall, with coffee\tCAFE\nCold and sweet\tICE CREAM",
        "Week 3\nSet by 5B\nword;clue;seen\ncafe;Small, with coffee;yes\nice cream;Cold and sweet;no",
        "cafe;50;Small, with coffee\nice cream;60;Cold and sweet",
        "café Small, with coffee\nice cream Cold and sweet\notter A river animal",
        "word,clue\ncafe,\"Small,\nwith coffee\"\nice cream,Cold and sweet",
        "CAFE Small, with coffee\nICE CREAM Cold and sweet\nTEA Hot, in a pot",
    ] {
        let list: ClueList = text.parse().unwrap();
        let clues = ["CAFE", "ICECREAM"].map(|answer| list.clue(answer));
        assert_eq!(clues, [Some("Small, with coffee"), Some("Cold and sweet (3,5)")], "{text}");
    }
}

#[test]
fn generated_patterns_keep_the_customs() {
    for (style, size, theme) in [
        ("american", "5", ""),
        ("american", "15", "ALGEBRA"),
        ("british", "13", "PRIMENUMBER,FRACTION"),
    ] {
        let made = generate(json!({"style": style, "size": size, "theme": theme}), 2).unwrap();
        let text = made.puzzle.to_string();
        let report = ask("inspect", &text, json!({})).unwrap();
        assert_eq!((&report["correct"], &report["style"]), (&json!(true), &json!(style)), "{text}");
        let answers = answers(&text);
        assert_words_once(&answers, &Vec::from_iter(theme.split_terminator(',')));
        assert!(answers.iter().all(|it| !answers.contains(&format!("{it}S"))), "{text}");
    }
}

#[test]
fn options_that_cannot_be_met_end_the_batch() {
    for (options, cause) in [
        (json!({"style": "american", "size": 7, "grade": "easy"}), "not easy"),
        (json!({"style": "british", "size": 7, "words": SIX}), "more `words`"),
    ] {
        let error = generate(options, 1).err().unwrap();
        assert!(error.kind() == ErrorKind::BadInput && error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_hybrid_crosses_numbers_with_words_and_is_solved_from_its_clues() {
    let family = registry::family("crossword").unwrap();
    for (seed, grade) in (0..).zip(["easy", "medium", "hard", "expert"]) {
        let options = json!({"hybrid": true, "grade": grade});
        let made = generate(options.clone(), seed).unwrap();
        let kind =
            |it: &String| [char::is_numeric, char::is_alphabetic].map(|has| it.contains(has));
        let kinds: BTreeSet<_> = answers(&made.puzzle.to_string()).iter().map(kind).collect();
        assert_eq!(kinds.len(), 3);
        let generator =
            family.generator(&crate::verbs::args(family, "generate", &options).unwrap());
        let blank = generator.unwrap().show(&made, false).unwrap();
        assert_eq!(ask("solve", &blank, json!({})).unwrap()["solution"], made.solution());
    }
}

#[test]
fn a_list_comes_before_a_dictionary_and_no_clue_holds_its_answer() {
    let wordnet = "  1 In the layout of WordNet\nsap n 2 0 2 1 00000001 00000002\n\
        bet v 1 0 1 1 00000003\nore n 1 0 1 1 00000003\n\
        00000001 20 n 01 sap 0 000 | what a sapling oozes\n\
        00000002 20 n 01 sap 0 000 | a tree's juice; \"it is sticky\"\n\
        00000003 20 v 01 bet 0 000 | risk money\n\
        sob n 1 0 1 1 00000004\n00000004 20 n 01 SOB 0 000 | a name\npet bet\n";
    let clued = ask("clue", "SAP/ORE/BET", json!({"dictionary": wordnet, "clues": "bet: Wager"}));
    let clued = clued.unwrap();
    assert_eq!([0, 1, 2].map(|at| &clued["entries"][at]["clue"]), ["A tree's juice", "", "Wager"]);
    assert_eq!([3, 5].map(|at| &clued["entries"][at]["clue"]), ["", "Risk money (past form)"]);
    assert!(clued["notes"][0].as_str().unwrap().contains("no clue yet for 4 Across"));
}

#[test]
fn bad_input_names_the_entry() {
    let none = || json!({});
    for (verb, puzzle, options, cause) in [
        ("solve", "SAP/ORE/BET\n9A: Juice", none(), "the grid has no 9 Across"),
        ("solve", "SAP/O##/B##\n1A: Juice", none(), "no clue for 1 Down"),
        ("solve", "SAP/O##/B##\n1A: Juice\n1A: Ooze", none(), "1 Across has a clue already"),
        ("fill", "QX./.../...", none(), "1 Across (QX.)"),
        ("fill", "SAP/.../...", json!({"words": "sob\nare\npet"}), "4 Across"),
        ("fill", ".../.../...", json!({"theme": "7D=cat"}), "no 7 Down"),
        ("fill", ".../.../...", json!({"theme": "1A=mouse"}), "does not fit 1 Across"),
        ("fill", ".../.../...", json!({"words": "\n\n"}), "no word"),
        ("words", ".../.../...", json!({"entry": "2A"}), "no 2 Across"),
        ("check", "SAP/ORE/BET", json!({"answer": "SAP"}), "expected 3 rows"),
        ("explain", "S../.##/.##\n1A: Juice\n1D: Cry", none(), "answer to 1 Across is not known"),
    ] {
        let error = ask(verb, puzzle, options).unwrap_err();
        assert!(error.message().contains(cause), "{error} lacks {cause}");
    }
}

#[test]
fn a_space_alone_may_part_an_answer_from_its_clue() {
    for (text, clue) in [
        ("otter A river animal", "A river animal"),
        ("Otter A river animal\nBadger It digs a sett", "A river animal"),
        ("otter a river animal\nbadger digs a sett at night", "a river animal"),
        ("otter a small, sleek animal\nbadger a grey, shy one", "a small, sleek animal"),
        ("cat: It purrs\ndog: It barks\notter A river animal", "A river animal"),
        ("otter \"Tarka\" was one\nbadger digs a deep sett", "\"Tarka\" was one"),
    ] {
        assert_eq!(text.parse::<ClueList>().unwrap().clue("OTTER"), Some(clue), "{text}");
    }
    let list: ClueList = "cat It purrs\nsea otter Sleek, and wet\ndog It barks".parse().unwrap();
    assert_eq!(list.clue("SEAOTTER"), Some("Sleek, and wet (3,5)"));
    let phrases = "lowest common multiple\nright angle\nNew York\nvitamin C";
    let made = generate(json!({"clues": phrases}), 1).unwrap();
    let mut all = answers(&made.puzzle.to_string());
    all.sort();
    assert_eq!(all, ["LOWESTCOMMONMULTIPLE", "NEWYORK", "RIGHTANGLE", "VITAMINC"]);
}

#[test]
fn the_answers_that_a_grade_has_no_room_for_are_named() {
    let made = generate(json!({"clues": CLUES, "grade": "easy"}), 1).unwrap();
    let left_out = made.left_out();
    assert_eq!(answers(&made.puzzle.to_string()).len() + left_out.len(), 12);
    assert!(left_out.iter().all(|it| made.warning().unwrap().contains(it)));
}

#[test]
fn a_crossword_of_anagrams_is_unfit_to_publish() {
    let family = registry::family("crossword").unwrap();
    let fault = |options| {
        family.decode(&generate(options, 1).unwrap().puzzle.code()).unwrap().unfit_to_publish()
    };
    assert!(fault(json!({"style": "british", "size": 7})).unwrap().contains("only anagrams"));
    assert_eq!(fault(json!({})), None);
}
