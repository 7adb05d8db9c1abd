//! A family's name on a line, then a code's body, six bits to a byte. The check characters are
//! added here, or nothing would get past them.
#![no_main]

use sumsmith_core::code::CodeWriter;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((family, _, body)) = sumsmith_fuzz::headed(input) else { return };
    let _ = family.decode(&String::from_utf8_lossy(input).replacen('\n', "-1-", 1));
    let mut writer = CodeWriter::default();
    body.iter().for_each(|&byte| writer.bits(byte.into(), 6));
    if let Ok(puzzle) = family.decode(&writer.finish(family.name(), 1)) {
        sumsmith_fuzz::exercise(family, puzzle.as_ref());
    }
});
