//! A .puz or ipuz file.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    sumsmith_fuzz::read_file(sumsmith::registry::family("crossword").expect("a family"), file);
});
