//! A family's name on a line, then a drawing as JSON.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((family, _, body)) = sumsmith_fuzz::headed(input) else { return };
    let Ok(sheet) = serde_json::from_slice(body) else { return };
    let Some(editor) = family.editor() else { return };
    let Ok(reading) = editor.read(family, &sheet, true, &sumsmith_fuzz::budget()) else { return };
    match reading.code {
        Some(code) => sumsmith_fuzz::exercise(family, &*family.decode(&code).expect("it opens")),
        None => assert!(!reading.faults.is_empty(), "no fault says why there is no puzzle"),
    }
});
