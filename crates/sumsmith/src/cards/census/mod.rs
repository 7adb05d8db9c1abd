//! How many of a deck's games can be solved.

mod bits;
mod draw;
mod hands;
mod reach;
mod shared;
mod tally;
#[cfg(test)]
mod tests;

pub use tally::{Census, Group, Tally};

use super::solve::{Whole, reaches_each};
use super::{Deck, Game, Number, Puzzle, Rules, Use, general};
use bits::Window;
use hands::{Hand, Hands};
use reach::{Job, Reach};
use shared::{MAX_USED, Shared};
use std::ops::{Range, RangeInclusive};
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::Workers;

/// The most targets in a census.
const MAX_TARGETS: usize = 100_000;

/// The games that a [`census`] covers. Start from [`Survey::of`] a game, and change its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The rules. A fraction or negative in the deck or targets allows such values in every game.
    pub rules: Rules,
    /// The deck.
    pub deck: Deck,
    /// The cards in a hand.
    pub cards: usize,
    /// Only the hands with this many large cards, which are those above 10.
    pub large: Option<usize>,
    /// The targets. `None` makes the target one more card from the deck.
    pub targets: Option<RangeInclusive<i64>>,
}

impl Survey {
    /// Every deal of a game as it is played.
    pub fn of(game: Game) -> Self {
        let targets = match game {
            Game::Countdown => Some(100..=999),
            Game::Krypto | Game::Insumnia => None,
            Game::TwentyFour => Some(24..=24),
        };
        let (rules, deck) = (Rules::of(game), Deck::of(game));
        Self { rules, deck, cards: game.hand_size(), large: None, targets }
    }

    /// The rules, with the fractions and negatives that the deck and targets bring.
    pub(super) fn rules_in_play(&self) -> Rules {
        let mut rules = self.rules;
        let least_target = self.targets.as_ref().map(|targets| Number::from(*targets.start()));
        for number in self.deck.counts().into_iter().map(|(card, _)| card).chain(least_target) {
            rules.fractions |= !number.is_integer();
            rules.negatives |= number.is_negative();
        }
        rules
    }
}

/// A survey, checked and laid out.
struct Plan<'a> {
    survey: &'a Survey,
    rules: Rules,
    deck: Vec<(Number, u8)>,
    hands: Hands,
    /// Ascending. Each has the bit of its place in a [`Reach`].
    targets: Vec<Number>,
}

/// Solves every different hand for every target, and counts. Each part of the work takes a clone
/// of `budget`.
///
/// ```
/// use sumsmith::Budget;
/// use sumsmith::cards::{self, Game, Survey};
/// use sumsmith::registry::OneThread;
///
/// let census = cards::census(&Survey::of(Game::TwentyFour), &OneThread, &Budget::unlimited())?;
/// assert_eq!((census.all.tally.solvable, census.all.hands), (1362, 1820));
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn census(survey: &Survey, workers: &dyn Workers, budget: &Budget) -> Result<Census> {
    let plan = Plan::new(survey)?;
    let job = &mut Job { workers, budget, done: 0, total: 0 };
    let every_target = plan.targets.len();
    let (reach, open) = match plan.by_sharing(job)? {
        Some(shared) => shared,
        None => (Reach::new(plan.hands.count(survey.cards), every_target)?, every_target),
    };
    let bound = if open > 0 { plan.hand_by_hand(&reach, open, job)? } else { None };
    Ok(plan.tally(&reach, bound))
}

impl<'a> Plan<'a> {
    fn new(survey: &'a Survey) -> Result<Self> {
        let deck = survey.deck.counts();
        // A hand of this size must be a puzzle at all.
        let size = survey.cards.min(super::MAX_CARDS + 1);
        let rules = *Puzzle::new(vec![1.into(); size], None, survey.rules_in_play())?.rules();
        let in_deck: usize = deck.iter().map(|&(_, copies)| usize::from(copies)).sum();
        let dealt = survey.cards + usize::from(survey.targets.is_none());
        if in_deck < dealt {
            let deck = counted(in_deck, "card");
            return Err(Error::bad_input(format!("cannot deal {dealt} from a deck of {deck}")));
        }
        let targets: Vec<Number> = match survey.targets.clone() {
            Some(range) => range.take(MAX_TARGETS + 1).map(Number::from).collect(),
            None => deck.iter().map(|(card, _)| card.clone()).collect(),
        };
        if !(1..=MAX_TARGETS).contains(&targets.len()) {
            let most = grouped(MAX_TARGETS);
            return Err(Error::bad_input(format!("a census has 1 to {most} targets, least first")));
        }
        let copies: Vec<u8> = deck.iter().map(|&(_, copies)| copies).collect();
        let plan = Self { survey, rules, hands: Hands::new(&copies, size)?, deck, targets };
        if let Some(large) = survey.large
            && !plan.hands.of_size(size).any(|hand| plan.is_covered(hand))
        {
            let large = counted(large, "large card");
            return Err(Error::bad_input(format!("no hand from this deck has {large}")));
        }
        Ok(plan)
    }

    /// The fast method, if it suits the rules, and how many of the first targets it leaves open:
    /// a target of 0, or all of them if it could not use every card.
    fn by_sharing(&self, job: &mut Job<'_>) -> Result<Option<(Reach, usize)>> {
        let size = self.survey.cards;
        let zeros = usize::from(self.targets[0].is_zero());
        let (used, open) = match self.rules.uses {
            Use::Exactly(count) => (count.into(), zeros),
            Use::Any if size > MAX_USED => (MAX_USED, self.targets.len()),
            _ => (size, zeros),
        };
        let whole = || {
            let deck = self.deck.iter().map(|(card, copies)| Some((Whole::value(card)?, *copies)));
            let deck: Vec<_> = deck.collect::<Option<_>>()?;
            let targets: Vec<_> = self.targets.iter().map(Whole::value).collect::<Option<_>>()?;
            let (first, last) = (*targets.get(zeros)?, targets[targets.len() - 1]);
            let window = Window { rules: Whole::of(&self.rules)?, first, last };
            let span =
                usize::try_from(last - first + 1).ok().filter(|&span| span <= MAX_TARGETS)?;
            let shared =
                Shared::new(&self.hands, &deck, window, used, self.rules.uses == Use::Any)?;
            Some((shared, targets, span))
        };
        let Some((shared, targets, span)) = whole() else { return Ok(None) };
        let of_used = Reach::new(self.hands.count(used), span)?;
        shared.run(&of_used, job)?;
        if used == size && open == 0 && span == targets.len() {
            return Ok(Some((of_used, 0)));
        }
        // A hand reaches what any of its parts does, and only some of the span are targets.
        let reach = Reach::new(self.hands.count(size), targets.len())?;
        let gather = |stretch: Range<usize>, budget: &mut Budget| {
            for index in stretch {
                budget.spend(1 << size)?;
                let parts = self.hands.parts(Hand { size, index });
                for part in parts.into_iter().filter(|part| part.size == used) {
                    let places = targets.iter().map(|target| (target - targets[zeros]) as usize);
                    for (target, place) in places.enumerate().skip(zeros) {
                        if of_used.has(part.index, place) {
                            reach.add(index, target);
                        }
                    }
                }
            }
            Ok(())
        };
        job.total += self.hands.count(size);
        job.round(self.hands.count(size), gather, Ok)?;
        Ok(Some((reach, open)))
    }

    /// The method for any rules: settles what `reach` lacks of the first `open` targets, and names
    /// a limit that left some game undecided.
    fn hand_by_hand(
        &self,
        reach: &Reach,
        open: usize,
        job: &mut Job<'_>,
    ) -> Result<Option<String>> {
        let size = self.survey.cards;
        let search = |stretch: Range<usize>, budget: &mut Budget| {
            let mut bound = None;
            for hand in stretch.map(|index| Hand { size, index }).filter(|&h| self.is_covered(h)) {
                let missing: Vec<_> = (0..open).filter(|&t| !reach.has(hand.index, t)).collect();
                let (reached, its_bound) = self.search(hand, &missing, budget)?;
                let found = missing.into_iter().zip(reached).filter(|&(_, is_reached)| is_reached);
                found.for_each(|(target, _)| reach.add(hand.index, target));
                bound = bound.or(its_bound);
            }
            Ok(bound)
        };
        let mut first_bound = None;
        job.total += self.hands.count(size);
        job.round(self.hands.count(size), search, |bound| {
            first_bound = first_bound.take().or(bound);
            Ok(())
        })?;
        Ok(first_bound)
    }

    /// Whether `hand` reaches each of the targets at these places, and a limit that left one
    /// undecided.
    fn search(
        &self,
        hand: Hand,
        places: &[usize],
        budget: &mut Budget,
    ) -> Result<(Vec<bool>, Option<String>)> {
        let puzzle = Puzzle::new(self.cards(hand).cloned().collect(), None, self.rules)?;
        let targets = || places.iter().map(|&place| &self.targets[place]);
        // For very many targets, listing the values beats a search for each.
        if places.len() <= 1 << (2 * hand.size)
            && let Some(reached) = reaches_each(&puzzle, targets(), budget)?
        {
            return Ok((reached, None));
        }
        let is_target = |value: &Number| self.targets.binary_search(value).is_ok();
        let found = general::values_where(&puzzle, budget, is_target);
        budget.spend(1)?;
        let is_found = |target| found.values.binary_search_by_key(&target, |(v, _)| v).is_ok();
        let reached: Vec<_> = targets().map(is_found).collect();
        let bound = found.bound.filter(|_| reached.contains(&false));
        Ok((reached, bound))
    }

    fn cards(&self, hand: Hand) -> impl Iterator<Item = &Number> {
        self.hands.cards(hand).iter().map(|&kind| &self.deck[usize::from(kind)].0)
    }

    fn large_cards(&self, hand: Hand) -> usize {
        let most_small = Number::from(10);
        self.cards(hand).filter(|&card| *card > most_small).count()
    }

    fn is_covered(&self, hand: Hand) -> bool {
        self.survey.large.is_none_or(|large| large == self.large_cards(hand))
    }
}
