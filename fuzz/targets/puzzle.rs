//! A family's name on a line, then a puzzle's file.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((family, _, file)) = sumsmith_fuzz::headed(input) {
        sumsmith_fuzz::read_file(family, file);
    }
});
