//! What a user gives to be printed: a sheet's code, a wording, or Markdown.
#![no_main]

use sumsmith::registry;
use sumsmith::{Budget, Error};
use sumsmith_print::{Language, Markdown, Worksheet};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (Worksheet::recall(text, registry::family), Worksheet::code_in(text.as_bytes()));
    let _ = Language::new("fr", Some(text));
    if let Ok(markdown) = Markdown::new(text, |_| Err(Error::bad_input("no picture"))) {
        let mut sheet = Worksheet::default();
        sheet.lesson = Some([markdown, Markdown::default()]);
        let _ = sheet.pdf(&[], &Budget::unlimited, &mut |_| Ok(()));
    }
});
