//! Puzzles of one family at growing sizes.

use crate::{AnyPuzzle, Args, Batch, Family, OneThread, Request};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result, Rng};

const MOST_SIZES: usize = 20;
const LARGEST: usize = 1000;

type Sized = (Option<usize>, Box<dyn AnyPuzzle>);

#[derive(Clone, Copy)]
enum Source {
    Option(&'static str),
    Text(fn(usize, &mut Rng) -> String),
}

/// How a family's puzzles grow: what a size counts, the usual sizes, and how one is made.
#[derive(Clone, Copy)]
pub struct Scale {
    pub(super) unit: &'static str,
    usual: &'static str,
    source: Source,
}

fn read_sizes(text: &str) -> Result<Vec<usize>> {
    let size = |it: &str| it.trim().parse().ok().filter(|it| (1..=LARGEST).contains(it));
    let range = |it: &str| {
        let (from, to) = it.split_once('-').or(it.split_once("..")).unwrap_or((it, it));
        Some(size(from)?..=size(to)?)
    };
    let ranges: Option<Vec<_>> =
        text.split([',', ' ']).filter(|it| !it.is_empty()).map(range).collect();
    let mut sizes: Vec<_> = ranges.into_iter().flatten().flatten().take(MOST_SIZES + 1).collect();
    if !(1..=MOST_SIZES).contains(&sizes.len()) {
        return Err(Error::bad_input(format!(
            "`sizes` must be `usual`, or up to {MOST_SIZES} numbers from 1 to {LARGEST} as in 3,4,5 or 3-8, not {}",
            quoted(text)
        )));
    }
    sizes.sort_unstable();
    sizes.dedup();
    Ok(sizes)
}

impl Scale {
    /// The size is the value of this option of `generate`.
    pub const fn by_option(unit: &'static str, usual: &'static str, option: &'static str) -> Self {
        Self { unit, usual, source: Source::Option(option) }
    }

    /// A function writes the puzzle of a size.
    pub const fn by_text(
        unit: &'static str,
        usual: &'static str,
        write: fn(usize, &mut Rng) -> String,
    ) -> Self {
        Self { unit, usual, source: Source::Text(write) }
    }

    fn puzzle(
        &self,
        family: &dyn Family,
        size: usize,
        request: &Request<'_>,
    ) -> Result<Box<dyn AnyPuzzle>> {
        let name = match self.source {
            Source::Text(write) => {
                return family.read(&write(size, &mut Rng::new(request.seed)), request.args);
            }
            Source::Option(name) => name,
        };
        let options = family.generate_options();
        let mut args = Args::defaults(&options);
        args.set_from_json(&options, &serde_json::json!({name: size}))?;
        let (generator, budget, mut made) =
            (family.generator(&args)?, || request.budget.clone(), None);
        let mut batch = Batch::new(generator.as_ref(), request.seed, &OneThread, &budget);
        batch.take(1, |it| it.puzzle, |it| made.replace(it).is_none())?;
        made.ok_or_else(|| Error::bad_input("no such puzzle was made"))
    }

    pub(super) fn puzzles(
        &self,
        family: &dyn Family,
        sizes: &str,
        request: &Request<'_>,
    ) -> Result<Vec<Sized>> {
        let sizes =
            read_sizes(if sizes.eq_ignore_ascii_case("usual") { self.usual } else { sizes })?;
        let sized = |size| match self.puzzle(family, size, request) {
            Ok(puzzle) => Ok((Some(size), puzzle)),
            Err(error) => {
                Err(Error::new(error.kind(), format!("size {size}: {}", error.message())))
            }
        };
        sizes.into_iter().map(sized).collect()
    }
}
