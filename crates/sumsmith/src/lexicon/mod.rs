//! Word lists, for codewords, fill-ins and crosswords.
//!
//! ```
//! use sumsmith::lexicon::WordList;
//!
//! let words: WordList = "Word;Score\nCafé;60\nice cream;55\nCAFE;40".parse()?;
//! assert!(words.contains("cafe") && words.contains("ICECREAM"));
//! assert_eq!((words.len(), words.skipped()), (2, 2));
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod blocked;
mod fill;
mod fill_slot;
mod fill_state;
mod list;
mod shelf;
mod text;

pub(crate) use blocked::is_blocked;
pub(crate) use fill::{Wish, fill, promising};
pub use list::WordList;
pub(crate) use list::{COMMON, WORDS, chosen};
pub(crate) use shelf::{Shelf, members};
pub(crate) use text::plain;
