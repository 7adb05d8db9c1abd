//! The keys of a book file that give the author's own pages and the cover.

use super::order::beside;
use crate::files;
use std::path::Path;
use std::sync::Arc;
use sumsmith::scene::Bitmap;
use sumsmith::{Error, Result};
use sumsmith_core::words::quoted;
use sumsmith_kit::table::{Field, Table};
use sumsmith_print::{Cover, Design, Language, Markdown, OwnPages};

/// The extensions of texts that an author may name, and that cannot be read.
const DOCUMENTS: [&str; 7] = ["doc", "docx", "odt", "rtf", "pages", "pdf", "html"];

fn bitmap(path: &str) -> Result<Arc<Bitmap>> {
    let picture = files::on_paper(path)?;
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    Ok(Arc::new(Bitmap { size, rgb: picture.into_raw() }))
}

fn picture(table: &Table, key: &str, folder: &Path) -> Result<Option<Arc<Bitmap>>> {
    let read = |field: &Field| {
        bitmap(&beside(folder, field.text()?)).map_err(|error| field.place.blame(error))
    };
    table.get(key).map(read).transpose()
}

/// The texts of some keys. Each is Markdown, or the name of a file of it.
fn texts(table: &Table, keys: &[&str], folder: &Path) -> Result<Vec<Markdown>> {
    let read = |field: &Field| {
        let typed = field.text()?;
        let is_file = !typed.contains('\n')
            && ["md", "markdown", "txt"].contains(&files::extension(typed).as_str());
        let path = beside(folder, typed);
        // A sentence or a web address may end as a document's name does.
        let is_name = !typed.contains([' ', '\n', '/']) || Path::new(&path).is_file();
        if is_name && DOCUMENTS.contains(&files::extension(typed).as_str()) {
            let advice = "only Markdown and plain text are read: save it as .md or .txt";
            return Err(field.place.error(advice));
        }
        let text = if is_file { files::read(&path) } else { Ok(typed.to_owned()) };
        let folder = Path::new(&path).parent().filter(|_| is_file).unwrap_or(folder);
        text.and_then(|text| Markdown::new(&text, |name| bitmap(&beside(folder, name))))
            .map_err(|error| field.place.blame(error))
    };
    keys.iter().flat_map(|key| table.items(key)).map(read).collect()
}

pub fn own_pages(table: &Table, folder: &Path) -> Result<OwnPages> {
    Ok(OwnPages {
        logo: picture(table, "logo", folder)?,
        dedication: texts(table, &["dedication"], folder)?,
        front: texts(table, &["introduction"], folder)?,
        back: texts(table, &["about-the-author", "other-titles"], folder)?,
    })
}

pub fn cover(table: &Table, folder: &Path) -> Result<Option<Cover>> {
    let name =
        table.get("cover").map(|it| it.one_of(&["fan", "bold", "classic", "none"], "a cover"));
    let design = match name.transpose()? {
        Some("none") => return Ok(None),
        Some("bold") => Design::Bold,
        Some("classic") => Design::Classic,
        _ => Design::Fan,
    };
    let colour = |field: &Field| {
        let digits = field.text()?.trim().trim_start_matches('#');
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() == 6)
            .ok_or_else(|| field.place.error("write a colour as in \"#0A6E8C\""))?
            .to_be_bytes();
        Ok::<_, Error>(rgb)
    };
    let mut blurbs = texts(table, &["blurb"], folder)?;
    if let Some(extra) = table.items("blurb").get(1) {
        return Err(extra.place.error("a cover has one blurb"));
    }
    let (colour, picture) = (
        table.get("cover-colour").map(colour).transpose()?,
        picture(table, "cover-picture", folder)?,
    );
    Ok(Some(Cover { design, colour, picture, blurb: blurbs.pop() }))
}

pub fn language(table: &Table, folder: &Path) -> Result<Language> {
    let read = |field: &Field| {
        files::read(&beside(folder, field.text()?)).map_err(|error| field.place.blame(error))
    };
    let wording = table.get("wording").map(read).transpose()?;
    let place = table.get("wording").or(table.get("language")).map_or(table.place, |it| it.place);
    Language::new(table.text("language")?.unwrap_or("en"), wording.as_deref())
        .map_err(|error| place.blame(error))
}

/// The line of the copyright page, if the number's check digit is right.
pub fn isbn(field: &Field) -> Result<String> {
    let typed = field.text()?.trim().trim_start_matches("ISBN").trim_start_matches([':', ' ']);
    let digit = |c: char| if c.eq_ignore_ascii_case(&'x') { Some(10) } else { c.to_digit(10) };
    let digits: Vec<u32> = typed
        .chars()
        .filter(|c| !"-– ".contains(*c))
        .map(digit)
        .collect::<Option<_>>()
        .unwrap_or_default();
    let weighted = |weights: &mut dyn Iterator<Item = u32>| {
        digits.iter().zip(weights).map(|(digit, weight)| digit * weight).sum::<u32>()
    };
    match digits.len() {
        13 if !digits.contains(&10) && weighted(&mut [1, 3].into_iter().cycle()) % 10 == 0 => {
            Ok(format!("ISBN {typed}"))
        }
        10 if weighted(&mut (1..=10)) % 11 == 0 => Ok(format!("ISBN {typed}")),
        10 | 13 => Err(field
            .place
            .error(format!("the check digit of {} is wrong: look for a slip", quoted(typed)))),
        _ => Err(field.place.error("an ISBN has 13 digits, or an old one 10")),
    }
}
