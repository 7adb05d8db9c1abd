//! What a changed book file keeps of its lock, and what it sets aside.
//!
//! A spare is a whole section as it stood before it lost puzzles. So to undo a change gives the
//! same puzzles again, in the same order.

use super::plan::Wanted;
use super::{Graded, recipe};
use crate::lock::{Lock, Locked};
use std::collections::{BTreeSet, HashSet};

/// A lock with a section for each that is wanted, holding all that the old lock has for it,
/// and the indices of the sections that were put together from several, and need sorting.
pub fn rearranged(sections: &[Wanted], old: Lock) -> (Lock, BTreeSet<usize>) {
    let Lock { rejected, sections: former, spares } = old;
    let mut taken: HashSet<_> = rejected.iter().map(|puzzle| puzzle.fingerprint()).collect();
    let keep = |(wanted, locked): (&Wanted, Option<&Locked>)| {
        let mut puzzles = locked.map_or(Vec::new(), |locked| locked.puzzles.clone());
        thin(&mut puzzles, wanted.count.unwrap_or(usize::MAX));
        puzzles.retain(|graded| taken.insert(graded.fingerprint));
        Locked { title: wanted.title.clone(), recipe: wanted.recipe.clone(), puzzles }
    };
    let mut kept: Vec<_> = sections.iter().zip(paired(sections, &former)).map(keep).collect();
    // The newest come first.
    let spares: Vec<_> = former.into_iter().chain(spares).collect();
    let mut mixed = BTreeSet::new();
    for by_title in [true, false] {
        for (index, (wanted, section)) in sections.iter().zip(&mut kept).enumerate() {
            let suits = |spare: &&Locked| {
                has_recipe(spare, wanted) && (!by_title || spare.title == wanted.title)
            };
            for spare in spares.iter().filter(suits) {
                if !restore(&mut section.puzzles, wanted.count, spare, &mut taken) {
                    mixed.insert(index);
                }
            }
        }
    }
    (Lock { rejected, sections: kept, spares }, mixed)
}

/// Drops each spare whose puzzles are all to be found elsewhere in the lock.
pub fn tidy(lock: &mut Lock) {
    let rejected = lock.rejected.iter().map(|puzzle| puzzle.fingerprint());
    let mut held: HashSet<_> = lock.printed().chain(rejected).collect();
    lock.spares.retain(|spare| {
        let known = held.len();
        held.extend(spare.puzzles.iter().map(|graded| graded.fingerprint));
        held.len() > known
    });
}

fn has_recipe(locked: &Locked, wanted: &Wanted) -> bool {
    recipe::is_same(wanted.source.family, &locked.recipe, &wanted.recipe)
}

/// For each section, the locked one with its recipe. Title and count break ties.
fn paired<'a>(sections: &[Wanted], old: &'a [Locked]) -> Vec<Option<&'a Locked>> {
    let (mut old, mut kept): (Vec<_>, _) = (old.iter().collect(), vec![None; sections.len()]);
    for (by_title, by_count) in [(true, true), (true, false), (false, true), (false, false)] {
        for (wanted, kept) in sections.iter().zip(&mut kept).filter(|(_, kept)| kept.is_none()) {
            let found = old.iter().position(|locked| {
                (!by_title || locked.title == wanted.title)
                    && (!by_count || Some(locked.puzzles.len()) == wanted.count)
                    && has_recipe(locked, wanted)
            });
            *kept = found.map(|index| old.remove(index));
        }
    }
    kept
}

/// Takes what a section lacks from a spare. Each returns to its place before the next that stayed.
/// Gives false if the section has others too, among which they have no place.
fn restore(
    puzzles: &mut Vec<Graded>,
    count: Option<usize>,
    spare: &Locked,
    taken: &mut HashSet<u128>,
) -> bool {
    let whole_file = if puzzles.is_empty() { usize::MAX } else { 0 };
    let lacking = count.map_or(whole_file, |count| count - puzzles.len());
    let prints = spare.puzzles.iter().map(|graded| graded.fingerprint);
    let mut returning: Vec<_> = prints.filter(|it| !taken.contains(it)).collect();
    thin(&mut returning, lacking);
    let mut returning: HashSet<_> = returning.into_iter().collect();
    if returning.is_empty() {
        return true;
    }
    taken.extend(&returning);
    let mut stayed: HashSet<_> = puzzles.iter().map(|graded| graded.fingerprint).collect();
    let mut at = puzzles.len();
    for graded in spare.puzzles.iter().rev() {
        if returning.remove(&graded.fingerprint) {
            puzzles.insert(at, graded.clone());
        } else if stayed.remove(&graded.fingerprint) {
            let is_it = |it: &Graded| it.fingerprint == graded.fingerprint;
            at = puzzles[..at].iter().rposition(is_it).unwrap_or(at);
        }
    }
    stayed.is_empty()
}

/// Keeps at most `count` items, evenly spread, so that a section keeps its range of difficulty.
fn thin<T>(items: &mut Vec<T>, count: usize) {
    let (length, mut carried) = (items.len(), 0);
    items.retain(|_| {
        carried += count.min(length);
        let is_kept = carried >= length;
        carried %= length;
        is_kept
    });
}
