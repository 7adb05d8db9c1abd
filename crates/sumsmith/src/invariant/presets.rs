//! The classic puzzles: a line of numbers, filled into a file.

use super::{Puzzle, file};
use std::str::FromStr;
use sumsmith_core::text::tidy;
use sumsmith_core::{Error, Result};
use sumsmith_kit::table::unknown;

/// Each preset's name, numbers by default, and what they mean.
const PRESETS: [(&str, [u32; 3], &str); 3] = [
    (
        "tumblers",
        [7, 2, u32::MAX],
        "how many tumblers (up to 199), how many are turned at once, and perhaps how many start upside down",
    ),
    (
        "boxes",
        [11, 8, 102],
        "how many boxes there are, how many go into one (at least 2), and how many end up empty",
    ),
    ("chameleons", [13, 15, 17], "how many are red, green and blue"),
];

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains('=') {
            return file::read(text);
        }
        let text = tidy(text).to_lowercase();
        let words: Vec<_> =
            text.split([' ', ',', ';', '\n', '\t']).filter(|it| !it.is_empty()).collect();
        let (name, given) = words.split_first().unwrap_or((&"", &[]));
        let preset = PRESETS.iter().find(|preset| preset.0 == *name);
        let &(name, mut numbers, meaning) = preset
            .ok_or_else(|| Error::bad_input(unknown(name, "a preset", &PRESETS.map(|it| it.0))))?;
        let refuse =
            || Error::bad_input(format!("`{name}` takes up to three whole numbers: {meaning}"));
        for (index, word) in given.iter().enumerate() {
            let number = word.parse().ok().filter(|&it| i64::from(it) <= file::MAX_VALUE);
            *numbers.get_mut(index).ok_or_else(refuse)? = number.ok_or_else(refuse)?;
        }
        let [a, b, c] = numbers;
        let text = match name {
            "tumblers" if a > 199 || !(1..=a).contains(&b) || (c > a && c != u32::MAX) => {
                return Err(refuse());
            }
            "tumblers" => tumblers(a, b, c),
            "boxes" if b < 2 => return Err(refuse()),
            "boxes" => format!(
                include_str!("presets/boxes.toml"),
                boxes = a,
                inside = b,
                more = b - 1,
                empty = c
            ),
            _ => format!(include_str!("presets/chameleons.toml"), red = a, green = b, blue = c),
        };
        let numbers: Vec<_> =
            numbers.iter().filter(|&&it| it != u32::MAX).map(u32::to_string).collect();
        Ok(Self { preset: Some(format!("{name} {}", numbers.join(" "))), ..file::read(&text)? })
    }
}

fn tumblers(all: u32, turned: u32, down: u32) -> String {
    let (start, question) = match down {
        u32::MAX => (format!("\"0..{all}\""), "From which starts can all be righted?".to_owned()),
        _ => (down.to_string(), format!("With {down} upside down, can all be righted?")),
    };
    let mut text = format!(
        "story = \"There are {all} tumblers, and a move turns over exactly {turned}. {question}\"\n\
         counters = {{ down = {start} }}\ngoal = {{ down = 0 }}\n"
    );
    for righted in (0..=turned).filter(|righted| 2 * righted != turned) {
        let (upset, change) = (turned - righted, i64::from(turned) - 2 * i64::from(righted));
        text += &format!(
            "[[move]]\nname = \"right {righted} and upset {upset}\"\nchange = {{ down = {change} }}\n\
             when = {{ down = \"{righted}..{}\" }}\n",
            all - upset
        );
    }
    text
}
