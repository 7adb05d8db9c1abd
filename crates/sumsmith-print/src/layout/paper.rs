//! Sizes of paper.

use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
const NAMED: [(&str, &str); 6] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];

/// The width and height in points of `a4`, `a3-landscape`, `6x9` (inches), `148x210mm` and the like.
pub fn paper_size(text: &str) -> Result<[f32; 2]> {
    let typed = text.to_lowercase().replace([' ', '"', '″'], "").replace(',', ".");
    if let Some(upright) = typed.strip_suffix("landscape").filter(|it| !it.contains("landscape")) {
        let [wide, tall] = paper_size(upright.trim_end_matches('-'))?;
        return Ok([wide.max(tall), wide.min(tall)]);
    }
    let named = NAMED.iter().find(|(name, _)| *name == typed.trim_start_matches("us"));
    let size = named.map_or(typed.as_str(), |(_, size)| size);
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0), ("in", INCH)];
    let (name, unit) = units.into_iter().find(|(name, _)| size.ends_with(name)).unwrap_or(units[3]);
    let length = |text: &str| text.trim_end_matches(name).parse::<f32>().ok().map(|it| it * unit);
    let sides = size.split_once(['x', '×']).and_then(|(wide, tall)| length(wide).zip(length(tall)));
    let fits = |side| (4.0 * INCH..=48.0 * INCH).contains(&side);
    match sides {
        Some((wide, tall)) if fits(wide) && fits(tall) => Ok([wide, tall]),
        Some(_) => Err(Error::bad_input(format!(
            "{}: each side must be from 4 to 48 inches (for millimetres, end with mm)",
            quoted(text)
        ))),
        None => Err(Error::bad_input(format!(
            "{} is no paper size: write a4, a5, letter, 6x9 for inches, or 148x210mm",
            quoted(text)
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for text in ["6x9", "6 × 9 in", "6\" x 9\"", "6in x 9in", "432x648pt"] {
            assert_eq!(paper_size(text), Ok([432.0, 648.0]), "{text}");
        }
        assert_eq!(paper_size("Letter landscape"), Ok([792.0, 612.0]));
        assert_eq!(paper_size("US Letter"), Ok([612.0, 792.0]));
        assert_eq!(paper_size("A4").unwrap().map(f32::round), [595.0, 842.0]);
        assert!(["148x210", "nanxnan", "a9", ""].iter().all(|text| paper_size(text).is_err()));
    }
}
