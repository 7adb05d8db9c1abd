//! Bringing grades and scores up to today's scales.

use crate::write::Writer;
use crate::{Bank, Examiner, Filter, Stored};
use sumsmith::Result;

/// How many puzzles go into one transaction.
const BATCH: usize = 2000;

/// What a regrading did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Regraded {
    /// The puzzles that were graded.
    pub puzzles: u64,
    /// Those that had been graded by an older scale.
    pub outdated: u64,
    /// Those whose grade or score changed.
    pub changed: u64,
}

impl Bank {
    /// Grades every puzzle again. Its uses stay.
    pub fn regrade(&self, examiner: &Examiner<'_>, progress: &dyn Fn(u64)) -> Result<Regraded> {
        let (mut done, mut after) = (Regraded::default(), 0);
        loop {
            let page = self.scan(&Filter::default(), after, BATCH)?;
            let Some(last) = page.last() else { return Ok(done) };
            after = last.id;
            let page = examiner.each(page, Stored::regraded);
            self.change(|connection| {
                let mut writer = Writer::new(connection)?;
                for (Stored { row: old, options, .. }, new) in &page {
                    if old != new {
                        writer.refile(new, options)?;
                    }
                    done.puzzles += 1;
                    done.outdated += u64::from(old.is_outdated());
                    done.changed += u64::from((old.grade, old.score) != (new.grade, new.score));
                }
                Ok(())
            })?;
            progress(done.puzzles);
        }
    }
}
