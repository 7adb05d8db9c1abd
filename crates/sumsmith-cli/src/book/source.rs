//! Where a section's puzzles come from.

use super::order::{Order, Supply, beside, family};
use super::puzzle_file::PuzzleFile;
use super::stock::{self, Stock};
use super::{Graded, Tools};
use crate::failure::Failure;
use crate::files;
use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;
use sumsmith::registry::{Args, Batch, Family, Generator, Kind, Made, Opt};
use sumsmith::{Error, ErrorKind, Grade, Result};
use sumsmith_core::code::fingerprint;
use sumsmith_core::text::tidy;
use sumsmith_kit::table::{Field, Place, Table};
use sumsmith_print::Entry;

/// Options of `generate` that shape its output and not its puzzles.
const NOT_FOR_BOOKS: [&str; 2] = ["format", "all"];

pub struct Source {
    pub family: &'static dyn Family,
    /// The family and options in one spelling, with a hash for the contents of each file.
    pub recipe: String,
    args: Args,
    origin: Origin,
}

enum Origin {
    Generator(Box<dyn Generator>),
    File(PuzzleFile),
    Bank(Stock),
}

impl Source {
    /// The source that a section names. The section may also have `other_keys`.
    pub fn read(section: &Table, folder: &Path, other_keys: &[&str]) -> Result<Self> {
        let bank = section.get("bank");
        if let Some(file) = bank.and(section.get("file")) {
            return Err(file.key_place.error("a section has a `file` or a `bank`, not both"));
        }
        let file = section.get("file").map(|field| {
            PuzzleFile::open(beside(folder, field.text()?))
                .map_err(|error| field.place.blame(error))
        });
        let file = file.transpose()?;
        let named = section.get("family").map(family).transpose()?;
        let origin_keys: &[_] = if bank.is_some() { &stock::KEYS } else { &["file", "bank"] };
        let own_keys = [other_keys, &["family"], origin_keys].concat();
        let Some(family) = named.or_else(|| file.as_ref()?.family()) else {
            return Err(no_family(section, &own_keys));
        };
        let mut options = match (&file, family.verb("generate")) {
            _ if bank.is_some() => vec![Opt::GRADE],
            (Some(_), _) => [vec![Opt::GRADE], family.puzzle_options()].concat(),
            (None, Some(verb)) => verb.options,
            (None, None) => return Err(section.place.error("this family needs a `file`")),
        };
        let mut args = Args::defaults(&options);
        options.retain(|option| !NOT_FOR_BOOKS.contains(&option.name));
        options.sort_by_key(|option| option.name);
        let keys: Vec<_> = own_keys.into_iter().chain(options.iter().map(|it| it.name)).collect();
        let from = match (&file, bank) {
            (Some(_), _) => " with a `file`",
            (_, Some(_)) => " with a `bank`",
            _ => "",
        };
        section.allow_only(&keys, &format!("a key of a section of {}{from}", family.name()))?;

        let mut recipe = family.name().to_owned();
        for option in &options {
            let Some(field) = section.get(option.name) else { continue };
            let (value, is_file) = value_of(field, option, folder)?;
            args.set(option, &value).map_err(|error| field.place.blame(error))?;
            let value = args.text(option.name).unwrap_or_default();
            let value = if is_file { hash(value) } else { value.to_owned() };
            recipe += &format!(" {}={value}", option.name);
        }
        let origin = match (file, bank) {
            (_, Some(bank)) => {
                let stock = Stock::read(section, bank, family, folder)?;
                recipe += &stock.recipe;
                Origin::Bank(stock)
            }
            (Some(file), _) => {
                recipe += &format!(" file={}", hash(file.text()));
                Origin::File(file)
            }
            _ => Origin::Generator(
                family.generator(&args).map_err(|error| culprit(section, &error).blame(error))?,
            ),
        };
        Ok(Self { family, recipe, args, origin })
    }

    /// Whether it makes its puzzles, and so needs a count and a seed.
    pub fn is_endless(&self) -> bool {
        matches!(self.origin, Origin::Generator(_))
    }

    /// The bank that it draws from, if any.
    pub fn stock(&self) -> Option<&Stock> {
        if let Origin::Bank(stock) = &self.origin { Some(stock) } else { None }
    }

    /// The title of a section that has none.
    pub fn title(&self) -> String {
        let title = self.family.title();
        self.args.grade().map_or(title.to_owned(), |grade| {
            let (first, rest) = grade.name().split_at(1);
            format!("{}{rest} {title}", first.to_uppercase())
        })
    }

    /// Makes examples under its options that are not in the book: an easy one as small as the
    /// family's own, an easy one, and any one.
    pub fn examples(
        &self,
        in_book: Rc<HashSet<u128>>,
        tools: Rc<Tools>,
    ) -> Box<dyn Fn() -> Vec<Entry>> {
        let (family, own) = (self.family, self.args.clone());
        Box::new(move || {
            let options = family.verb("generate").map_or(Vec::new(), |verb| verb.options);
            let mut own_and_usual = Args::defaults(&options);
            for option in &options {
                let _ = own.text(option.name).map(|value| own_and_usual.set(option, value));
            }
            let mut easy = own_and_usual.clone();
            let _ = easy.set(&Opt::GRADE, Grade::Easy.name());
            let mut small = easy.clone();
            if let Some(size) = options.iter().find(|option| option.name == "size")
                && let Ok(stock) = family.parse(family.example(), &[])
            {
                let _ = small.set(size, &stock.size());
            }
            let order = Order { count: Some(1), grade: None, seed: 0, without: &in_book };
            let generators = [small, easy, own_and_usual].map(|args| family.generator(&args));
            let made = generators
                .iter()
                .flatten()
                .flat_map(|it| generate(it.as_ref(), &order, &tools).puzzles);
            made.map(|graded| Entry::new(graded.puzzle, graded.grade)).collect()
        })
    }

    /// Distinct graded puzzles, as many as were ordered if there are so many.
    pub fn supply(&self, order: &Order<'_>, tools: &Tools) -> Result<Supply, Failure> {
        match &self.origin {
            Origin::File(file) => {
                let order = Order { grade: order.grade.or(self.args.grade()), ..*order };
                let puzzles = file.take(self.family, &self.args, &order, tools)?;
                Ok(Supply { puzzles, shortfall: None })
            }
            Origin::Bank(stock) => Ok(stock.take(self.family, order, self.args.grade())),
            Origin::Generator(own) => match order.grade.filter(|it| Grade::LADDER.contains(it)) {
                Some(grade) if self.args.grade() != Some(grade) => {
                    let mut args = self.args.clone();
                    args.set(&Opt::GRADE, grade.name())?;
                    Ok(generate(self.family.generator(&args)?.as_ref(), order, tools))
                }
                _ => Ok(generate(own.as_ref(), order, tools)),
            },
        }
    }
}

fn generate(generator: &dyn Generator, order: &Order<'_>, tools: &Tools) -> Supply {
    let budget = || tools.budget();
    let grade = |made: Made| {
        let score = made.puzzle.difficulty(&mut budget())?.score;
        Ok(Graded::new(made.puzzle, made.grade, Some(score)))
    };
    let (mut puzzles, mut failed) = (Vec::new(), None);
    let mut batch =
        Batch::new(generator, order.seed, tools, &budget).without(order.without.iter().copied());
    let ending = batch.take(order.count.unwrap_or(0) as u64, grade, |graded: Result<Graded>| {
        tools.count_one();
        failed = graded.map(|graded| puzzles.push(graded)).err();
        failed.is_none()
    });
    // The batch's count of what exists would include the puzzles of other sections.
    let ran_out = ending.err().filter(|error| error.kind() != ErrorKind::Impossible);
    Supply { puzzles, shortfall: failed.or(ran_out) }
}

/// An option's value as text, and whether that came from a file.
fn value_of(field: &Field, option: &Opt, folder: &Path) -> Result<(String, bool)> {
    let items = field.items().iter().map(Field::text).collect::<Result<Vec<_>>>()?;
    let file = |name| {
        let text = files::read(&beside(folder, name));
        Ok((text.map_err(|error| field.place.blame(error))?, true))
    };
    let names_file = |word: &str| {
        // Whether a bare word is a file must not depend on where the command is run.
        Path::new(&beside(folder, word)).is_file() || (word.contains('.') && files::is_meant(word))
    };
    match (option.kind, items.as_slice()) {
        (Kind::Choice(names), _) => {
            Ok((field.one_of(names, &format!("a value of `{}`", option.name))?.into(), false))
        }
        (Kind::File, [name]) if !name.contains('\n') => file(name),
        (Kind::FileOrText, [word]) if names_file(word) => file(word),
        (Kind::File | Kind::FileOrText, _) => Ok((items.join("\n"), false)),
        _ => Ok((items.join(" "), false)),
    }
}

/// A short name for a file's contents, whatever its line ends.
fn hash(text: &str) -> String {
    format!("#{:016x}", fingerprint(tidy(text).trim().as_bytes()) as u64)
}

/// The value that a generator's refusal speaks of, or else the section's heading.
fn culprit(section: &Table, error: &Error) -> Place {
    let words: Vec<_> = error.message().split([' ', '`', ':', ',']).collect();
    let is_named = |field: &&Field| {
        words.contains(&field.key.as_str()) || field.text().is_ok_and(|text| words.contains(&text))
    };
    let mut options = section.fields.iter().filter(|it| !["family", "count"].contains(&&*it.key));
    options.find(is_named).map_or(section.place, |field| field.place)
}

fn no_family(section: &Table, own_keys: &[&str]) -> Error {
    let meant = |field: &&Field| {
        !own_keys.contains(&field.key.as_str())
            && sumsmith_core::text::nearest(&field.key, ["family", "file"]).is_some()
    };
    match section.fields.iter().find(meant) {
        Some(field) => field.key_place.error(sumsmith_kit::table::unknown(
            &field.key,
            "a key of a section",
            own_keys,
        )),
        None => section.place.error("`family` is missing, as in family = \"kakuro\""),
    }
}
