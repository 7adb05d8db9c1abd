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
use sumsmith_print::{Entry, Language, Room};

/// How often a batch is topped up for the puzzles that large print has no room for.
const ROUNDS: usize = 100;

pub struct Source {
    pub family: &'static dyn Family,
    /// The family and options in one spelling, with a hash for the contents of each file.
    pub recipe: String,
    /// The page that new puzzles are chosen to fit, in large print.
    pub room: Option<Room>,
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
        options.retain(|option| !sumsmith_print::Order::NOT_FOR_PRINT.contains(&option.name));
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
        Ok(Self { family, recipe, room: None, args, origin })
    }

    /// Whether it makes its puzzles, and so needs a count and a seed.
    pub fn is_endless(&self) -> bool {
        matches!(self.origin, Origin::Generator(_))
    }

    /// Whether its new puzzles fit its room without being made smaller.
    pub fn has_room(&self) -> bool {
        let budget = crate::job::budget_for(crate::job::TIMEOUT);
        let room = self.room.as_ref().filter(|_| self.is_endless());
        room.is_none_or(|room| {
            let tried = room.suits(self.family, &self.family.for_age(&self.args), &budget);
            !tried.is_err_and(|it| it.kind() == ErrorKind::BadInput)
        })
    }

    /// The bank that it draws from, if any.
    pub fn stock(&self) -> Option<&Stock> {
        if let Origin::Bank(stock) = &self.origin { Some(stock) } else { None }
    }

    /// The title of a section that has none.
    pub fn title(&self, language: &Language) -> String {
        language.section_title(self.family, self.args.grade())
    }

    /// Makes examples under its options that are not in the book: easy ones as small as children
    /// have, an easy one of its own size, and any one.
    pub fn examples(
        &self,
        in_book: Rc<HashSet<u128>>,
        tools: Rc<Tools>,
    ) -> Box<dyn Fn() -> Vec<Entry>> {
        let (family, own) = (self.family, self.args.clone());
        Box::new(move || {
            let easy = |dropped: &[&str], age: Option<&str>, variant| {
                let mut args = family.without(&own, dropped);
                args.set(&Opt::GRADE, Grade::Easy.name())?;
                age.map(|age| args.set(&Opt::AGE, age)).transpose()?;
                family.generator(&family.suited(&args, variant))
            };
            // A grade may bring a rule with it, which an easy puzzle has only as a variant.
            let variant = family.variants().first().copied().unwrap_or_default();
            let generators = [
                easy(&["size"], Some("7"), &[]),
                easy(&["size"], Some("9"), &[]),
                easy(&[], None, &[]),
                easy(&["size"], Some("7"), variant),
                family.generator(&family.without(&own, &[])),
            ];
            let order = Order { count: Some(1), grade: None, seed: 0, without: &in_book };
            let made = generators
                .iter()
                .flatten()
                .flat_map(|it| generate(it.as_ref(), &order, &tools, None).puzzles);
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
            Origin::Generator(own) => {
                let grade = order
                    .grade
                    .filter(|it| Grade::LADDER.contains(it) && self.args.grade() != Some(*it));
                if grade.is_none() && self.room.is_none() {
                    return Ok(generate(own.as_ref(), order, tools, None));
                }
                let mut args = self.family.for_age(&self.args);
                if let Some(room) = &self.room {
                    let sized = room.sized(self.family, &args, &tools.budget())?;
                    if let Some(size) =
                        sized.text("size").filter(|&it| Some(it) != args.text("size"))
                    {
                        let family = self.family.name();
                        crate::output::remark(&format!(
                            "note: to fit large print, {family} has the size {size}"
                        ));
                    }
                    args = sized;
                }
                grade.map(|grade| args.set(&Opt::GRADE, grade.name())).transpose()?;
                Ok(generate(
                    self.family.generator(&args)?.as_ref(),
                    order,
                    tools,
                    self.room.as_ref(),
                ))
            }
        }
    }
}

fn generate(
    generator: &dyn Generator,
    order: &Order<'_>,
    tools: &Tools,
    room: Option<&Room>,
) -> Supply {
    let budget = || tools.budget();
    let grade = |made: Made| {
        let score = made.puzzle.difficulty(&mut budget())?.score;
        let graded = Graded::new(made.puzzle, made.grade, Some(score));
        let entry = || Entry::new(graded.puzzle.clone(), graded.grade);
        Ok(room.is_none_or(|room| room.takes(&entry(), &budget()).is_ok()).then_some(graded))
    };
    let (mut puzzles, mut failed) = (Vec::new(), None);
    let mut batch =
        Batch::new(generator, order.seed, tools, &budget).without(order.without.iter().copied());
    for _ in 0..ROUNDS {
        let lacking = order.count.unwrap_or(0) - puzzles.len();
        let ending = batch.take(lacking as u64, grade, |graded: Result<Option<Graded>>| {
            tools.count_one();
            failed = graded.map(|graded| puzzles.extend(graded)).err();
            failed.is_none()
        });
        if failed.is_some() || ending.is_err() {
            // The batch's count of what exists would include the puzzles of other sections.
            failed = failed.or(ending.err().filter(|error| error.kind() != ErrorKind::Impossible));
            break;
        }
    }
    Supply { puzzles, shortfall: failed }
}

/// Sets those of some options that a table has as keys.
pub fn set_options(table: &Table, options: &[Opt], folder: &Path, args: &mut Args) -> Result<()> {
    let mut fields = options.iter().filter_map(|option| Some((option, table.get(option.name)?)));
    fields.try_for_each(|(option, field)| {
        args.set(option, &value_of(field, option, folder)?.0)
            .map_err(|error| field.place.blame(error))
    })
}

/// An option's value as text, and whether that came from a file.
fn value_of(field: &Field, option: &Opt, folder: &Path) -> Result<(String, bool)> {
    let items = field.items().iter().map(Field::text).collect::<Result<Vec<_>>>()?;
    let file = |name| {
        let text = files::read_option(&beside(folder, name));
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
