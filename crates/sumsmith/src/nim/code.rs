//! The code: the text form, with four bits for a digit and eight for a game's name.

use super::Puzzle;
use super::game::Game;
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged, fingerprint};

const FAMILY: &str = "nim";
const VERSION: u32 = 1;
/// Four bits are the place of one of these, or else [`WORD`], [`BYTE`] or [`END`].
const COMMON: &[u8] = b"0123456789 ,.";
const WORD: u64 = 13;
const BYTE: u64 = 14;
const END: u64 = 15;
const WORDS: [&str; 11] = [
    "nim ",
    "subtract:",
    "take:",
    "octal:",
    "kayles ",
    "grundy ",
    "misere ",
    " + ",
    " ->",
    "; ",
    "at ",
];

impl Puzzle {
    /// The short code that spells it.
    pub fn code(&self) -> String {
        let (text, mut code) = (self.to_string(), CodeWriter::default());
        let mut rest = text.as_bytes();
        while let Some(&byte) = rest.first() {
            let word = WORDS.iter().position(|word| rest.starts_with(word.as_bytes()));
            match (word, COMMON.iter().position(|&it| it == byte)) {
                (Some(word), _) => [WORD, word as u64].into_iter().for_each(|it| code.bits(it, 4)),
                (_, Some(common)) => code.bits(common as u64, 4),
                _ => {
                    code.bits(BYTE, 4);
                    code.bits(byte.into(), 8);
                }
            }
            rest = &rest[word.map_or(1, |word| WORDS[word].len())..];
        }
        code.bits(END, 4);
        code.finish(FAMILY, VERSION)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let (mut code, mut text) = (CodeReader::open(code, FAMILY, VERSION)?, Vec::new());
        loop {
            match code.bits(4)? {
                END => break,
                BYTE => text.push(code.bits(8)? as u8),
                WORD => text.extend(WORDS.get(code.bits(4)? as usize).ok_or_else(damaged)?.bytes()),
                common => text.push(COMMON[common as usize]),
            }
        }
        code.finish()?;
        String::from_utf8(text).ok().and_then(|text| text.parse().ok()).ok_or_else(damaged)
    }

    /// A hash that ignores the order of the heaps.
    pub fn fingerprint(&self) -> u128 {
        let rules = self.games.iter().map(|game| match game {
            Game::Heap(rule) => rule.to_string(),
            Game::Graph(graph) => graph.to_string(),
        });
        let with_sizes = rules.enumerate().map(|(game, rule)| {
            let heaps = self.heaps.iter().filter(|it| it.game == game && it.size > 0);
            let mut sizes: Vec<_> = heaps.map(|it| it.size.to_string()).collect();
            sizes.sort();
            format!("{rule} {}", sizes.join(" "))
        });
        let mut terms: Vec<_> = with_sizes.collect();
        terms.sort();
        fingerprint(format!("{} {}", self.misere, terms.join("+")).as_bytes())
    }
}
