//! Packs the standard word list, so that a program starts without sorting it.
//!
//! The words are the lower-case ones of Harper's dictionary, which derives from SCOWL. A word
//! scores by its rank in a list of familiar words, and a little less as a form of such a word.

use harper_core::{Dictionary, FullDictionary};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;
use std::path::PathBuf;

const LONGEST: usize = 21;
const RARE: u8 = 30;
/// An ending, what it replaced, and what it costs.
const ENDINGS: [(&str, &str, u8); 9] = [
    ("s", "", 6),
    ("es", "", 6),
    ("ies", "y", 6),
    ("ed", "", 28),
    ("ed", "e", 28),
    ("ied", "y", 28),
    ("ing", "", 28),
    ("ing", "e", 28),
    ("ly", "", 24),
];

fn score(word: &str, familiar: &HashMap<&str, u8>) -> u8 {
    let of_stem = ENDINGS.iter().filter_map(|&(ending, replaced, cost)| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 2)?;
        // DOGES is no form of DOG, and a long stem is seldom a verb.
        let hisses = stem.ends_with(['s', 'x', 'z', 'h', 'o']);
        if ending == "es" && !hisses || cost > 6 && stem.len() > 7 {
            return None;
        }
        Some((familiar.get(&*format!("{stem}{replaced}"))? - cost).max(RARE))
    });
    familiar.get(word).copied().or(of_stem.max()).unwrap_or(RARE)
}

/// The dictionary also holds abbreviations, of which these are the ones that can be told.
fn is_abbreviation(word: &str) -> bool {
    let is_numeral = word.len() > 1 && word.bytes().all(|letter| b"ivxlc".contains(&letter));
    word.len() < 4 || is_numeral || !word.contains(['a', 'e', 'i', 'o', 'u', 'y'])
}

pub fn pack() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src/lexicon/short.txt");
    println!("cargo::rerun-if-changed=src/lexicon/unusual.txt");
    let ranked = memorable_wordlist::WORDS.iter().enumerate();
    let mut familiar: HashMap<_, _> =
        ranked.map(|(rank, &it)| (it, 85 - (rank / 500) as u8)).collect();
    familiar.extend(dale_chall::DALE_CHALL.iter().map(|&word| (word, 90)));
    for word in include_str!("../src/lexicon/short.txt").split_whitespace() {
        familiar.entry(word).or_insert(45);
    }
    // Familiar in speech or as stems, but not words that a reader would write.
    let unusual: Vec<_> = include_str!("../src/lexicon/unusual.txt").split_whitespace().collect();
    let score = |word: &str| if unusual.contains(&word) { RARE } else { score(word, &familiar) };
    let dictionary = FullDictionary::create_from_curated();
    let spelt = dictionary.words_iter().filter(|it| it.iter().all(char::is_ascii_lowercase));
    let mut words: Vec<_> = spelt
        .map(String::from_iter)
        .filter(|it| (2..=LONGEST).contains(&it.len()))
        .filter(|it| !is_abbreviation(it) || familiar.contains_key(it.as_str()))
        .map(|it| (it.len(), Reverse(score(&it)), it.to_uppercase()))
        .collect();
    words.sort();
    words.dedup();

    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut shelves = String::from("&[\n");
    for shelf in words.chunk_by(|a, b| a.0 == b.0) {
        let letters: String = shelf.iter().map(|it| it.2.as_str()).collect();
        let scores: String = shelf.iter().map(|it| format!("\\x{:02x}", it.1.0)).collect();
        writeln!(shelves, "({}, b\"{letters}\", b\"{scores}\"),", shelf[0].0)
            .expect("a string grows");
    }
    std::fs::write(out.join("shelves.rs"), shelves + "]")
}
