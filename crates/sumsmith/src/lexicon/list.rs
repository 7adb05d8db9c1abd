//! A scored list of words.

use super::{Shelf, plain};
use std::sync::{Arc, Mutex, PoisonError};
use sumsmith_core::Result;
use sumsmith_core::grid::MAX_SIDE;
use sumsmith_core::words::{counted, grouped, list};
use sumsmith_kit::{Args, Kind, Opt};

/// The least score of a common word, and the score of a word that is given none.
pub(crate) const COMMON: u8 = 50;

pub(crate) const WORDS: Opt = Opt::new(
    "words",
    "FILE",
    Kind::File,
    "A word list in place of the standard one: a word, or WORD;score, on each line",
);

/// Each length with its letters and scores, as the build script packs them.
#[cfg(feature = "words")]
static STANDARD: &[(usize, &[u8], &[u8])] = include!(concat!(env!("OUT_DIR"), "/shelves.rs"));

/// Words in capitals and digits, each with a score from 0 to 100. Those from 50 up are common.
#[derive(Debug, PartialEq, Eq)]
pub struct WordList {
    pub(super) shelves: Vec<Shelf>,
    /// How many lines were repeats, and how many held no word.
    pub(super) skipped: [usize; 2],
    /// The first lines that held no word.
    pub(super) unusable: Vec<String>,
}

impl WordList {
    pub(super) fn empty() -> Self {
        Self {
            shelves: (0..=MAX_SIDE).map(|_| Shelf::default()).collect(),
            skipped: [0; 2],
            unusable: Vec::new(),
        }
    }

    /// The built-in list: American English, with no names or phrases. It needs the feature `words`.
    #[cfg(feature = "words")]
    pub fn standard() -> Arc<Self> {
        static LIST: std::sync::OnceLock<Arc<WordList>> = std::sync::OnceLock::new();
        Arc::clone(LIST.get_or_init(|| {
            let mut list = Self::empty();
            for &(length, letters, scores) in STANDARD {
                list.shelves[length] = Shelf::new(length, letters.into(), scores.into());
            }
            Arc::new(list)
        }))
    }

    /// The standard list, if this build has it.
    pub(crate) fn built_in() -> Result<Arc<Self>> {
        #[cfg(feature = "words")]
        return Ok(Self::standard());
        #[cfg(not(feature = "words"))]
        Err(sumsmith_core::Error::bad_input(
            "this needs the standard word list: build the crate `sumsmith` with its feature `words`",
        ))
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.shelves.iter().map(Shelf::len).sum()
    }

    /// Whether it has no word.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether it has a word, whatever its case and accents.
    pub fn contains(&self, word: &str) -> bool {
        plain(word).is_some_and(|word| self.shelf(word.len()).find(word.as_bytes()).is_some())
    }

    /// How many lines of its text were left out: a header, repeats and what is no word.
    pub fn skipped(&self) -> usize {
        self.skipped.iter().sum()
    }

    /// What was left out, as a sentence, if anything was.
    pub(crate) fn note(&self) -> Option<String> {
        let kinds = self.skipped.iter().zip(["repeated", "with no usable word"]);
        let kinds = kinds.filter(|it| *it.0 > 0).map(|(n, kind)| format!("{} {kind}", grouped(n)));
        let (read, skipped) = (counted(self.len(), "word"), counted(self.skipped(), "line"));
        let names = match self.unusable.len() {
            0 => String::new(),
            count if count < self.skipped[1] => {
                format!(", such as {}", list(&self.unusable, "and"))
            }
            _ => format!(" ({})", self.unusable.join(", ")),
        };
        (self.skipped() > 0)
            .then(|| format!("Read {read}, and skipped {skipped}: {}{names}.", list(kinds, "and")))
    }

    /// The words of a length.
    pub(crate) fn shelf(&self, length: usize) -> &Shelf {
        self.shelves.get(length).unwrap_or(&self.shelves[0])
    }
}

/// The list that the `words` option names. The last one is kept, as a batch asks for every line.
pub(crate) fn chosen(args: &Args) -> Result<Arc<WordList>> {
    static LAST: Mutex<Option<(String, Arc<WordList>)>> = Mutex::new(None);
    let Some(text) = args.text(WORDS.name) else { return WordList::built_in() };
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, list)) = last.as_ref().filter(|(known, _)| known == text) {
        return Ok(Arc::clone(list));
    }
    let list = Arc::new(text.parse::<WordList>().map_err(|it| it.within("the word list"))?);
    *last = Some((text.to_owned(), Arc::clone(&list)));
    Ok(list)
}
