//! `FAMILY VERB OPTION` on a line, then a value: an answer, a size, a deck, a rule or a move.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    sumsmith_fuzz::set_option(input);
});
