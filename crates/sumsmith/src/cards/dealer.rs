//! Deals hands.

use super::options::{Options, Question};
use super::pattern::Pattern;
use super::variant::{Goal, Variant};
use super::{Game, Generated, MAX_CARDS, Number, Op, Ops, Puzzle, grade};
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, OutOfBudget, Result, Rng};

/// The deals that one seed tries.
const ATTEMPTS: u32 = 2000;
/// Those of them that are passed over for missing a grade that was not asked for.
const AIMED: u32 = 12;
/// The most deals to go through when listing them all.
const MAX_LISTED: usize = 200_000;

/// The deal of this seed.
pub fn generate(options: &Options, seed: u64, budget: &mut Budget) -> Result<Generated> {
    options.validate()?;
    let mut rng = Rng::new(seed);
    let wants_impossible = match options.question {
        Question::Possible => rng.chance(1, 2) && options.grade.is_none(),
        Question::Closest => options.grade.is_none(),
        _ => false,
    };
    // Without a grade, a batch is spread over those that are not rare.
    let aim = Grade::LADDER[rng.index(Grade::LADDER.len())];
    let mut second_best = None;
    for attempt in 0..ATTEMPTS {
        budget.spend(10)?;
        let (cards, target) = options.shuffled(&mut rng);
        let Some(deal) = options.dealt(cards, target, &mut rng, budget)? else { continue };
        let is_fair = options.fair && options.grade.is_none();
        let is_on_aim =
            options.grade.is_some() || wants_impossible || deal.grade == aim || attempt >= AIMED;
        if is_fair || deal.solution.solvable != Some(wants_impossible) && is_on_aim {
            return Ok(deal);
        }
        second_best = second_best.or(wants_impossible.then_some(deal));
    }
    second_best.ok_or_else(|| {
        let kind = options.grade.map_or("possible".to_owned(), |grade| grade.to_string());
        Error::new(ErrorKind::GaveUp, format!("none of {} was {kind}", counted(ATTEMPTS, "deal")))
    })
}

fn is_large(card: &Number) -> bool {
    *card > Number::from(10)
}

impl Options {
    fn deals_target(&self) -> bool {
        self.target.is_none() && self.rules.game != Game::Countdown
    }

    pub(super) fn validate(&self) -> Result<()> {
        let deck = self.deck.cards();
        let large = deck.iter().filter(|card| is_large(card)).count();
        let needed = self.cards + usize::from(self.deals_target());
        let fault = match self.large {
            _ if !(2..=MAX_CARDS).contains(&self.cards) => {
                format!("a deal has 2 to {MAX_CARDS} cards")
            }
            _ if deck.len() < needed => {
                format!("a deal needs {needed} cards, and the deck has {}", deck.len())
            }
            Some(wanted) if wanted > large.min(self.cards) => {
                format!(
                    "a hand can have at most {} over 10",
                    counted(large.min(self.cards), "card")
                )
            }
            Some(wanted) if self.cards - wanted > deck.len() - large => {
                format!("the deck has only {} up to 10", counted(deck.len() - large, "card"))
            }
            _ => {
                return Puzzle::new(deck[..self.cards].to_vec(), self.target.clone(), self.rules)
                    .map(drop);
            }
        };
        Err(Error::bad_input(fault))
    }

    fn shuffled(&self, rng: &mut Rng) -> (Vec<Number>, Number) {
        let mut deck = self.deck.cards();
        rng.shuffle(&mut deck);
        let mut hand = Vec::new();
        while hand.len() < self.cards {
            let wants_large = self.large.map(|large| hand.len() < large);
            let next = deck
                .iter()
                .position(|card| wants_large.is_none_or(|wanted| is_large(card) == wanted));
            hand.push(deck.remove(next.expect("`validate` counted the cards")));
        }
        if self.rules.game == Game::Countdown {
            hand.sort_by_key(|card| !is_large(card));
        }
        let target = match &self.target {
            Some(target) => target.clone(),
            None if self.deals_target() => deck.swap_remove(rng.index(deck.len())),
            None => Number::from(100 + u64::from(rng.below(900))),
        };
        (hand, target)
    }

    /// The question asked of these cards, unless it has the wrong grade or cannot be asked.
    fn dealt(
        &self,
        cards: Vec<Number>,
        target: Number,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Generated>> {
        let mut rules = self.rules;
        if self.question == Question::EveryOperator {
            let mut ops: Vec<_> = rules.ops.iter().filter(|&op| op != Op::Root).collect();
            rng.shuffle(&mut ops);
            rules.required = ops.into_iter().take(self.cards - 1).collect::<Ops>();
        }
        let variant = match self.question {
            Question::Possible => Variant::Possible,
            Question::Closest => Variant::Closest,
            Question::Prime => Variant::Rule(Goal::Prime),
            Question::Multiple => Variant::Rule(Goal::Multiple(3 + rng.below(10))),
            _ => Variant::Classic,
        };
        let mut puzzle = Puzzle::new(cards, Some(target), rules)?.playing(variant)?;
        let mut solved = super::solve(&puzzle, budget)?;
        if matches!(self.question, Question::Cards | Question::Operators) {
            let sum = solved
                .solutions
                .first()
                .filter(|sum| solved.solvable == Some(true) && sum.cards().len() > 1);
            let Some(sum) = sum else { return Ok(None) };
            let variant = match self.question {
                Question::Cards => Variant::Cards(Pattern::of_cards(sum), self.deck.clone()),
                _ => Variant::Operators(Pattern::of_operators(sum)),
            };
            let cards = sum.cards().into_iter().cloned().collect();
            puzzle = Puzzle { cards, ..puzzle }.playing(variant)?;
            solved = super::solve(&puzzle, budget)?;
        }
        let solvable = match (solved.solvable, &solved.bound) {
            (None, Some(_)) => return Ok(None),
            (solvable, _) => solvable.ok_or(OutOfBudget)?,
        };
        let grade = match solved.solutions.first() {
            Some(simplest) if solvable => grade::of_solved(&puzzle, simplest, budget)?,
            _ => Grade::Beyond,
        };
        Ok(self
            .grade
            .is_none_or(|wanted| wanted == grade)
            .then(|| Generated::new(puzzle, solved, grade)))
    }

    /// Every hand, if the deals are few enough to list.
    pub(super) fn every_hand(&self) -> Option<Vec<Vec<Number>>> {
        let targets = match self.target {
            Some(_) => 1,
            None if self.deals_target() => self.deck.counts().len(),
            None => 900,
        };
        let is_listable =
            matches!(self.question, Question::Classic | Question::Possible | Question::Closest);
        let mut hands =
            self.deck.hands(self.cards, MAX_LISTED / targets).filter(|_| is_listable)?;
        hands.retain(|hand| {
            self.large
                .is_none_or(|large| hand.iter().filter(|card| is_large(card)).count() == large)
        });
        Some(hands)
    }

    /// Every deal of one hand.
    pub(super) fn every_deal(
        &self,
        hand: &[Number],
        budget: &mut Budget,
    ) -> Result<Vec<Generated>> {
        let is_left = |(card, count): &(Number, u8)| {
            hand.iter().filter(|&held| held == card).count() < (*count).into()
        };
        let targets: Vec<Number> = match &self.target {
            Some(target) => vec![target.clone()],
            None if self.deals_target() => {
                self.deck.counts().into_iter().filter(is_left).map(|(card, _)| card).collect()
            }
            None => (100..1000).map(Number::from).collect(),
        };
        let mut deals = Vec::new();
        for target in targets {
            let deal = self.dealt(hand.to_vec(), target, &mut Rng::new(0), budget)?;
            deals.extend(deal.filter(|deal| {
                deal.solution.solvable == Some(true)
                    || self.fair
                    || self.question != Question::Classic
            }));
        }
        Ok(deals)
    }
}
