//! The book file: what the author asked for, checked.

use super::order::{MAX_PUZZLES, beside, family, too_many_puzzles};
use super::printer::Printer;
use super::series::Series;
use super::source::Source;
use super::{journal, matter};
use crate::files;
use std::io::Read;
use std::path::Path;
use sumsmith::registry::{self, Family};
use sumsmith::{Error, Result};
use sumsmith_core::code::fingerprint;
use sumsmith_core::words::list;
use sumsmith_kit::table::{Field, Place, Table};
use sumsmith_print::{Book, Cover, Solutions, Style, Typeface};

const VERSION: u64 = 1;
/// The trim of a book in large print that names none, if the usual one is too small.
const LARGE_TRIM: &str = "8.5x11";
const MAX_SECTIONS: usize = 200;
const MAX_PER_PAGE: u64 = 100;
const MAX_FONT_BYTES: u64 = 32 << 20;

const BOOK_KEYS: [&str; 32] = [
    "version",
    "title",
    "subtitle",
    "author",
    "copyright",
    "trim",
    "paper",
    "font",
    "bold-font",
    "palette",
    "large-print",
    "preflight",
    "seed",
    "lock",
    "series",
    "exclude",
    "references",
    "isbn",
    "language",
    "wording",
    "logo",
    "dedication",
    "introduction",
    "about-the-author",
    "other-titles",
    "solutions",
    "solutions-per-page",
    "cover",
    "cover-colour",
    "cover-picture",
    "blurb",
    "section",
];

pub struct Plan {
    /// Everything but the sections.
    pub book: Book,
    pub cover: Option<Cover>,
    /// The author's seed, or else one that the title and author fix.
    pub seed: u64,
    pub sections: Vec<Wanted>,
    /// The paths of the lock and its journal.
    pub lock: [String; 2],
    pub series: Series,
    /// Whether the author has turned the checks off.
    pub is_proof: bool,
}

/// A section as the book file asks for it.
pub struct Wanted {
    pub place: Place,
    pub title: String,
    /// Absent for all that a file holds.
    pub count: Option<usize>,
    pub per_page: Option<usize>,
    pub source: Source,
    /// All that decides which puzzles belong here. The lock knows a section by it.
    pub recipe: String,
}

impl Plan {
    /// Reads a book file whose paths start at `folder`. Its lock is this one unless it names another.
    pub fn read(text: &str, folder: &Path, usual_lock: String) -> Result<Self> {
        let table = Table::parse(text)?;
        table.check_version(VERSION)?;
        table.allow_only(&BOOK_KEYS, "a key of a book")?;
        let words = |key| table.wording(key).map(Option::unwrap_or_default);
        let title = table.require("title")?.place;
        let Printer { trim, palette, preflight } = Printer::read(&table)?;
        let large_print = table.flag("large-print")?.unwrap_or(false);
        let style = Style {
            paper: trim,
            typeface: typeface(&table, folder)?,
            palette,
            large_print,
            language: matter::language(&table, folder)?,
        };
        let isbn = table.get("isbn").map(matter::isbn).transpose()?;
        let place = table
            .get("solutions")
            .map(|it| it.one_of(&["end", "after-section", "none"], "a place for the solutions"));
        let mut book = Book {
            title: table.wording("title")?.ok_or_else(|| title.error("the title is empty"))?,
            subtitle: words("subtitle")?,
            author: words("author")?,
            notice: [words("copyright")?, isbn.unwrap_or_default()].join("\n").trim().to_owned(),
            own: matter::own_pages(&table, folder)?,
            solutions: match place.transpose()? {
                Some("none") => Solutions::None,
                Some("after-section") => Solutions::AfterEachSection,
                _ => Solutions::AtTheEnd,
            },
            solutions_per_page: table
                .number("solutions-per-page", 1, MAX_PER_PAGE)?
                .map(|it| it as usize),
            preflight,
            references: table.items("references").iter().map(reference).collect::<Result<_>>()?,
            style,
            ..Book::default()
        };
        let seed = table.number("seed", 0, u64::MAX)?;
        let mut sections = sections(&table, folder, seed, &book)?;
        if table.get("trim").is_none() && !sections.iter().all(|it| it.source.has_room()) {
            crate::output::remark(&format!(
                "note: large print needs more room, so the trim is {LARGE_TRIM}"
            ));
            book.style.paper = sumsmith_print::paper_size(LARGE_TRIM)?;
            sections.iter_mut().for_each(|it| it.source.room = Some(book.room()));
        }
        let name = format!("{}\n{}\n{}", book.title, book.subtitle, book.author);
        let seed = seed.unwrap_or(fingerprint(name.as_bytes()) as u64);
        let lock = table.get("lock").map(|field| shared_lock(field, folder)).transpose()?;
        let lock = journal::paths(lock.unwrap_or(usual_lock));
        let series = Series::read(&table, folder, lock.clone())?;
        let is_proof = table.flag("preflight")? == Some(false);
        Ok(Self {
            book,
            cover: matter::cover(&table, folder)?,
            seed,
            sections,
            lock,
            series,
            is_proof,
        })
    }
}

fn shared_lock(field: &Field, folder: &Path) -> Result<String> {
    let path = Some(beside(folder, field.text()?)).filter(|path| files::extension(path) == "lock");
    path.ok_or_else(|| field.place.error("a lock's name ends in .lock"))
}

fn sections(file: &Table, folder: &Path, seed: Option<u64>, book: &Book) -> Result<Vec<Wanted>> {
    let items = file.items("section");
    if let Some(extra) = items.get(MAX_SECTIONS) {
        return Err(extra.place.error(format!("a book has at most {MAX_SECTIONS} sections")));
    }
    if items.is_empty() {
        return Err(Error::bad_input("the book has no puzzles: add a [[section]]"));
    }
    let mut total = 0;
    let section = |item: &Field| {
        let table = item.table()?;
        refuse_book_keys(table)?;
        let mut source = Source::read(table, folder, &["title", "count", "per-page"])?;
        source.room = book.style.large_print.then(|| book.room());
        let count = table.number("count", 1, MAX_PUZZLES as u64)?.map(|count| count as usize);
        if count.is_none() && source.is_endless() {
            return Err(table.place.error("`count` is missing: say how many puzzles to make"));
        }
        if count.is_none() && source.stock().is_some() {
            return Err(table.place.error("`count` is missing: say how many puzzles to draw"));
        }
        total += count.unwrap_or(0);
        if total > MAX_PUZZLES {
            return Err(table.place.blame(too_many_puzzles()));
        }
        let recipe = match (seed.filter(|_| source.is_endless()), count) {
            (Some(seed), _) => format!("{} seed={seed}", source.recipe),
            (None, None) => format!("{} count=all", source.recipe),
            (None, Some(_)) => source.recipe.clone(),
        };
        Ok(Wanted {
            place: table.place,
            title: table.wording("title")?.unwrap_or_else(|| source.title(&book.style.language)),
            count,
            per_page: table.number("per-page", 1, MAX_PER_PAGE)?.map(|count| count as usize),
            source,
            recipe,
        })
    };
    items.iter().map(section).collect()
}

/// A key added at the end of the file falls into the last section, which surprises people.
fn refuse_book_keys(section: &Table) -> Result<()> {
    let is_stray = |field: &&Field| field.key != "title" && BOOK_KEYS.contains(&field.key.as_str());
    section.fields.iter().find(is_stray).map_or(Ok(()), |Field { key, key_place, .. }| {
        Err(key_place.error(format!("`{key}` is the book's: move it above the first [[section]]")))
    })
}

fn reference(field: &Field) -> Result<&'static dyn Family> {
    let family = family(field)?;
    if family.reference().is_some() {
        return Ok(family);
    }
    let others = registry::families().iter().filter(|other| other.reference().is_some());
    let others = list(others.map(|other| other.name()), "and");
    let name = family.name();
    Err(field.place.error(format!("`{name}` has no reference sheet: there is one for {others}")))
}

fn typeface(table: &Table, folder: &Path) -> Result<Typeface> {
    let (font, bold) = (table.get("font"), table.get("bold-font"));
    if let Some(font) = font
        && font.text()?.contains(['.', '/', '\\'])
    {
        let regular = font_file(font, folder)?;
        let typeface = Typeface::from_files(regular.clone(), None);
        let typeface = typeface.map_err(|error| font.place.blame(error))?;
        let Some(bold) = bold else { return Ok(typeface) };
        let typeface = Typeface::from_files(regular, Some(font_file(bold, folder)?));
        return typeface.map_err(|error| bold.place.blame(error));
    }
    if let Some(bold) = bold {
        return Err(bold.key_place.error("`bold-font` needs `font` to name a file too"));
    }
    let name = font.map(|font| font.one_of(&["sans", "serif"], "a font file or a built-in font"));
    Ok(if name.transpose()? == Some("serif") { Typeface::serif() } else { Typeface::sans() })
}

fn font_file(field: &Field, folder: &Path) -> Result<Vec<u8>> {
    let path = beside(folder, field.text()?);
    let mut bytes = Vec::new();
    let file = files::open(&path).map_err(|error| field.place.blame(error))?;
    match file.take(MAX_FONT_BYTES + 1).read_to_end(&mut bytes) {
        Err(error) => Err(field.place.blame(files::cannot("read", &path, &error))),
        Ok(length) if length as u64 > MAX_FONT_BYTES => {
            Err(field.place.error("the font is past the limit of 32 MB"))
        }
        Ok(_) => Ok(bytes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_are_valid() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
        for (name, has_preflight) in [("classroom.toml", false), ("kakuro-book.toml", true)] {
            let text = files::read(&beside(&folder, name)).unwrap();
            let plan = Plan::read(&text, &folder, "a.lock".into()).unwrap();
            assert_eq!(plan.book.preflight.is_some(), has_preflight);
        }
    }
}
