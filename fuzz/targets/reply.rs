//! A family's name on a line, then a reply to its example, as free text.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((family, _, body)) = sumsmith_fuzz::headed(input) else { return };
    let puzzle = family.parse(family.example(), &[]).expect("the example can be read");
    let reply = String::from_utf8_lossy(body);
    if let Ok(verdict) = family.judge_reply(&*puzzle, &reply, &sumsmith_fuzz::budget()) {
        assert!(!verdict.reason.is_empty(), "a verdict has no reason");
    }
});
