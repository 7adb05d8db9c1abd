//! Printed matter in the reader's language.
//!
//! A family writes its rules and captions with [`say!`](crate::say), in English and under a name.
//! While a page is laid out, [`speaking`] has each looked up by that name. A puzzle's text form,
//! its code and its steps never go through here.

use crate::words;
use std::cell::RefCell;
use std::fmt::Display;
use std::sync::Arc;

/// The named values that a line is made with.
pub type Parts = Vec<(&'static str, String)>;

/// Knows the lines of one language.
pub trait Speaker: Send + Sync {
    /// The line of this name, if it has one.
    fn line(&self, name: &str, parts: Parts) -> Option<String>;
}

thread_local! {
    static SPEAKER: RefCell<Option<Arc<dyn Speaker>>> = const { RefCell::new(None) };
}

/// Does some work on this thread in a speaker's language, or with none in English.
pub fn speaking<T>(speaker: Option<Arc<dyn Speaker>>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Arc<dyn Speaker>>);
    impl Drop for Restore {
        fn drop(&mut self) {
            SPEAKER.set(self.0.take());
        }
    }
    let _earlier = Restore(SPEAKER.replace(speaker));
    work()
}

/// The line of this name in the language that is spoken, or else in English.
pub fn said(name: &str, parts: impl FnOnce() -> Parts, english: impl FnOnce() -> String) -> String {
    let speaker = SPEAKER.with_borrow(Clone::clone);
    speaker.and_then(|speaker| speaker.line(name, parts())).unwrap_or_else(english)
}

/// A printed line: its name in the language files, its English, and the values in it.
#[macro_export]
macro_rules! say {
    ($name:literal, $english:literal $(, $part:ident = $value:expr)* $(,)?) => {
        match ($(&$value,)*) {
            ($($part,)*) => $crate::language::said(
                $name,
                || Vec::from([$((stringify!($part), $part.to_string())),*]),
                || std::fmt::format(format_args!($english $(, $part = $part)*)),
            ),
        }
    };
}

/// One of a group of short names: `Closest to` of the group `word` is the line `word-closest-to`.
pub fn named(group: &str, english: &str) -> String {
    let name = english.trim_end_matches('?').to_lowercase().replace(' ', "-");
    said(&format!("{group}-{name}"), Vec::new, || english.to_owned())
}

/// A word or two that stand alone.
pub fn word(english: &str) -> String {
    named("word", english)
}

/// As [`words::list`].
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last_link: &str) -> String {
    words::list(items, &word(last_link))
}

/// As [`words::counted`].
pub fn counted(count: impl Display, noun: &str) -> String {
    let parts = || vec![("count", count.to_string())];
    said(&format!("count-{noun}"), parts, || words::counted(&count, noun))
}

/// Numbers with the reader's marks for thousands and decimals.
pub fn numerals(english: &str) -> String {
    let mark = |c: char| match c {
        ',' => crate::say!("thousands-mark", ","),
        '.' => crate::say!("decimal-mark", "."),
        _ => c.into(),
    };
    english.chars().map(mark).collect()
}
