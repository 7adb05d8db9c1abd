//! The clue of last resort, which needs no dictionary.

use super::Puzzle;
use super::list::without_lengths;
use super::puzzle::BLANK_CLUE;
use crate::lexicon::is_blocked;
use sumsmith_core::Rng;

const LEAD: &str = "Anagram of ";
/// A setter may use an anagram for one clue in so many.
const TOLERATED: usize = 5;

pub(super) fn anagram(answer: &str, rng: &mut Rng) -> String {
    let mut symbols: Vec<_> = answer.chars().collect();
    let shuffles = (0..20).map(|_| {
        rng.shuffle(&mut symbols);
        String::from_iter(&symbols)
    });
    // With most letters in place it would look like a slip in spelling, and teach that.
    let in_place = |it: &String| it.chars().zip(answer.chars()).filter(|(a, b)| a == b).count();
    let jumble = shuffles.filter(|it| !is_blocked(it.as_bytes())).min_by_key(in_place);
    format!("{LEAD}{}", jumble.as_deref().unwrap_or(answer))
}

fn is_anagram(clue: &str) -> bool {
    let is_jumble = |it: &str| it.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit());
    without_lengths(clue).strip_prefix(LEAD).is_some_and(is_jumble)
}

impl Puzzle {
    /// How it falls short of having real clues, if it does.
    pub(super) fn lack_of_clues(&self) -> Option<String> {
        if !self.has_clues() {
            return Some("it has no clues".into());
        }
        let blanks = self.clues.iter().filter(|it| ["", BLANK_CLUE].contains(&it.as_str())).count();
        if blanks * TOLERATED > self.clues.len() {
            return Some(format!("{blanks} of its {} entries have no clue", self.clues.len()));
        }
        let (anagrams, all) =
            (self.clues.iter().filter(|it| is_anagram(it)).count(), self.clues.len());
        (anagrams * TOLERATED > all).then(|| {
            format!(
                "{anagrams} of its {all} clues are only anagrams: give `clues` or a `dictionary`"
            )
        })
    }
}
