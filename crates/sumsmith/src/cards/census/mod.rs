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

use super::solve::Whole;
use super::{Deck, Game, Number, Puzzle, Rules, Use, general};
use bits::Window;
use hands::{Hand, Hands};
use reach::{Job, Reach};
use shared::Shared;
use std::ops::{Range, RangeInclusive};
use sumsmith_core::registry::Workers;
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Budget, Error, Result};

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
    let (reach, bound) = match plan.by_sharing(job)? {
        Some(reach) => (reach, None),
        None => plan.hand_by_hand(job)?,
    };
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

    /// The fast method, if it suits the rules.
    fn by_sharing(&self, job: &mut Job<'_>) -> Result<Option<Reach>> {
        let size = self.survey.cards;
        let used = if let Use::Exactly(count) = self.rules.uses { count.into() } else { size };
        let whole = || {
            let deck = self.deck.iter().map(|(card, copies)| Some((Whole::value(card)?, *copies)));
            let deck: Vec<_> = deck.collect::<Option<_>>()?;
            let targets: Vec<_> = self.targets.iter().map(Whole::value).collect::<Option<_>>()?;
            let (first, last) = (targets[0], targets[targets.len() - 1]);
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
        if used == size && span == targets.len() {
            return Ok(Some(of_used));
        }
        // A hand reaches what any of its parts does, and only some of the span are targets.
        let reach = Reach::new(self.hands.count(size), targets.len())?;
        let gather = |stretch: Range<usize>, budget: &mut Budget| {
            for index in stretch {
                budget.spend(1 << size)?;
                let parts = self.hands.parts(Hand { size, index });
                for part in parts.into_iter().filter(|part| part.size == used) {
                    let places = targets.iter().map(|target| (target - targets[0]) as usize);
                    reach.add(index, places.map(|place| of_used.has(part.index, place)));
                }
            }
            Ok(())
        };
        job.total += self.hands.count(size);
        job.round(self.hands.count(size), gather, Ok)?;
        Ok(Some(reach))
    }

    /// The method for any rules, and a limit that left some game undecided.
    fn hand_by_hand(&self, job: &mut Job<'_>) -> Result<(Reach, Option<String>)> {
        let size = self.survey.cards;
        let reach = Reach::new(self.hands.count(size), self.targets.len())?;
        let search = |stretch: Range<usize>, budget: &mut Budget| {
            let mut bound = None;
            for hand in stretch.map(|index| Hand { size, index }).filter(|&h| self.is_covered(h)) {
                let cards = self.cards(hand).cloned().collect();
                let is_target = |value: &Number| self.targets.binary_search(value).is_ok();
                let found = general::values_where(
                    &Puzzle::new(cards, None, self.rules)?,
                    budget,
                    is_target,
                );
                budget.spend(1)?;
                let is_found =
                    |target| found.values.binary_search_by_key(&target, |(v, _)| v).is_ok();
                reach.add(hand.index, self.targets.iter().map(is_found));
                if found.values.len() < self.targets.len() {
                    bound = bound.or(found.bound);
                }
            }
            Ok(bound)
        };
        let mut first_bound = None;
        job.total = self.hands.count(size);
        job.round(job.total, search, |bound| {
            first_bound = first_bound.take().or(bound);
            Ok(())
        })?;
        Ok((reach, first_bound))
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
