//! A file that is not Unicode gives the right text, or a note that names its encoding.

use crate::desk::Desk;

const MAC_ROMAN: &[u8] = b"\x8ecole,A school\ncaf\x8e,Where tea is served\nlace,On a shoe\n";

#[test]
fn a_detected_encoding_is_named_and_can_be_set() {
    let desk = Desk::with("");
    desk.write("c.csv", MAC_ROMAN);
    let line = "crossword generate --clues c.csv --seed 1 --solution";
    let guessed = desk.run(line);
    assert!(guessed.err.contains("c.csv: this is not UTF-8, and was read as "), "{}", guessed.err);
    let told = desk.done(&format!("{line} --encoding macintosh"));
    desk.write("c.csv", "école,A school\ncafé,Where tea is served\nlace,On a shoe\n");
    assert!(told.out == desk.done(line).out && !told.err.contains("UTF-8"));
    desk.refuses(&format!("{line} --encoding klingon"), &["`klingon` is no encoding"]);
}

#[test]
fn a_stream_is_read_as_a_whole_file_is() {
    let desk = Desk::with("");
    desk.write("in.txt", b"{\"id\": \"un caf\xe9 noir\", \"puzzle\": \"6\"}\n".repeat(2));
    let ran = desk.done("factor solve --input in.txt");
    assert!(ran.lines()[1]["id"] == "un café noir" && ran.err.matches("windows-1252").count() == 1);
    let told = desk.done("factor solve --input in.txt --encoding macintosh");
    assert!(told.lines()[0]["id"] == "un cafÈ noir" && told.err.is_empty());
    let wrong = desk.run("factor solve --input in.txt --encoding utf-8");
    assert!(wrong.status == 2 && wrong.lines()[1]["error"]["line"] == 2);
}
