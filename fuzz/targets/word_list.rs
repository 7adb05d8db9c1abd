//! A list of words or of clues, given to each of its readers.
#![no_main]

const READERS: [&str; 4] = [
    "alphametic generate words\n",
    "codeword solve words\n",
    "crossword clue clues\n",
    "crossword clue dictionary\n",
];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for heading in READERS {
        sumsmith_fuzz::set_option(&[heading.as_bytes(), file].concat());
    }
});
