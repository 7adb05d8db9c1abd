use sumsmith_print::Typeface;

fn refusal(text: &str) -> String {
    Typeface::sans().width(text, false).unwrap_err().message().to_owned()
}

/// DejaVu Sans with other embedding permissions.
fn licensed(permissions: u16) -> Vec<u8> {
    let mut font = dejavu::sans::regular().to_vec();
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[record + 8..][..4].try_into().unwrap()) as usize;
    // The flag that forbids subsets came with version 2, which is ten bytes longer.
    font[record + 12..][..4].copy_from_slice(&96u32.to_be_bytes());
    font[table..][..2].copy_from_slice(&2u16.to_be_bytes());
    font[table + 8..][..2].copy_from_slice(&permissions.to_be_bytes());
    font
}

#[test]
fn widths_are_in_ems() {
    let sans = Typeface::sans();
    assert_eq!(sans.width("17", false).unwrap(), 2.0 * 1303.0 / 2048.0);
    assert!(sans.width("17", true).unwrap() > sans.width("17", false).unwrap());
    assert_eq!(sans.width("", false).unwrap(), 0.0);
}

#[test]
fn letters_are_kerned_but_words_add_up() {
    let width = |text| Typeface::sans().width(text, false).unwrap();
    assert!(width("To") < width("T") + width("o"));
    assert_eq!(width("To A"), width("To") + width(" ") + width("A"));
}

#[test]
fn kerning_is_found_in_gpos_too() {
    let mut font = dejavu::sans::regular().to_vec();
    let record = font.windows(4).position(|tag| tag == b"kern").unwrap();
    font[record + 3] = b'x';
    let without_kern_table = Typeface::from_files(font, None).unwrap();
    let width = |typeface: Typeface| typeface.width("AVATAR To", false).unwrap();
    assert_eq!(width(without_kern_table), width(Typeface::sans()));
}

#[test]
fn an_accent_may_follow_its_letter() {
    let serif = Typeface::serif();
    assert_eq!(serif.width("Cafe\u{301}", true).unwrap(), serif.width("Café", true).unwrap());
}

#[test]
fn a_missing_character_is_named() {
    assert!(refusal("Kakuro 数").contains("no character '数' (U+6570)"));
    assert!(refusal("\t").contains("U+0009"));
}

#[test]
fn text_that_would_print_wrongly_is_refused() {
    for text in ["שלום", "مرحبا", "ສະບາຍດີ", "q\u{301}", "a\u{202E}b"] {
        assert!(refusal(text).contains("not supported"), "{text}");
    }
}

#[test]
fn a_file_that_is_no_font_is_refused() {
    let font = || dejavu::sans::regular().to_vec();
    for file in [Vec::new(), b"title = 1".to_vec(), font()[..2000].to_vec()] {
        let error = Typeface::from_files(font(), Some(file)).unwrap_err();
        assert!(error.message().starts_with("the bold font is not a TrueType"), "{error}");
    }
}

#[test]
fn a_licence_is_respected() {
    for permissions in [0x0002, 0x0100, 0x0200] {
        let error = Typeface::from_files(licensed(permissions), None).unwrap_err();
        assert!(error.message().contains("licence"), "{error}");
    }
    assert!(Typeface::from_files(licensed(0x0004), None).is_ok());
}
