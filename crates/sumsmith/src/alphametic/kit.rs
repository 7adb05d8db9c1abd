//! Alphametics on the kit. A slot is one of [`Puzzle::letters`], and a solution has a digit for each.

use super::puzzle::Symbol;
use super::{Puzzle, Rules, Solved, check, explain, solve};
use dashu_int::UBig;
use serde_json::Value;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, grouped, sentence};
use sumsmith_core::{Budget, Difficulty, Result, digit_char, digit_value};
use sumsmith_kit::{
    Cells, Counted, Fault, Kind, Layout, Logic, Logical, Opt, Prompt, Rating, Remarks, Search,
    Searched, Shown, SoFar, Trail, Until, Visit, logic,
};

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Vec<u8>;
    type Tier = Logical;

    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        counted(self.words().len(), "word")
    }

    fn variant(&self) -> Vec<String> {
        let Rules { base, leading_zeros, single_zero } = self.rules;
        let clauses = [
            (base != 10).then(|| format!("base {base}")),
            leading_zeros.then(|| "leading-zeros".into()),
            (!single_zero).then(|| "no-single-zero".into()),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn rules(&self) -> String {
        let Rules { base, leading_zeros, single_zero } = self.rules;
        let letters = match base {
            10 => say!("alphametic-rules", "Each letter stands for a different digit."),
            _ => say!(
                "alphametic-base",
                "Each letter stands for a different digit of base {base}.",
                base = base
            ),
        };
        let zeros = match (leading_zeros, single_zero) {
            (false, _) => say!("no-leading-zero", "No number starts with 0."),
            (true, true) => say!("alphametic-zeros", "A number may start with 0."),
            (true, false) => say!(
                "alphametic-some-zeros",
                "A number may start with 0, but a letter by itself is not 0."
            ),
        };
        [letters, say!("alphametic-task", "Find the digits that make the sum true."), zeros]
            .join(" ")
    }

    fn picture(&self, shown: Shown<'_, Vec<u8>>) -> Result<Scene> {
        Ok(match shown {
            Shown::Key(digits) => self.key_picture(digits),
            _ => self.picture(shown.solution().map(Vec::as_slice)),
        })
    }

    fn sketch(&self, shown: Shown<'_, Vec<u8>>) -> Result<String> {
        Ok(match shown {
            Shown::Key(digits) => self.key_line(digits),
            _ => self.in_characters(shown.solution().map(Vec::as_slice)),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        Ok(Prompt::new(
            sumsmith_kit::Puzzle::rules(self),
            self,
            "every letter with its digit, in the form A=1 B=2",
        ))
    }

    /// Each letter is known only by the places in which it stands.
    fn kinship(&self) -> u128 {
        let mut places = vec![Vec::new(); self.letters.len()];
        for word in self.words() {
            for (at, symbol) in word.iter().enumerate() {
                if let Symbol::Letter(letter) = *symbol {
                    places[usize::from(letter)].push([word.len(), at]);
                }
            }
        }
        places.iter_mut().for_each(|it| it.sort_unstable());
        places.sort_unstable();
        let written = places
            .iter()
            .map(|it| String::from_iter(it.iter().map(|[length, at]| format!("{length}:{at},"))));
        sumsmith_core::code::fingerprint(Vec::from_iter(written).join(" ").as_bytes())
    }

    fn spell(&self, digits: &Vec<u8>) -> Value {
        self.letters.iter().cloned().zip(digits.iter().copied()).collect()
    }
}

impl Cells for Puzzle {
    type Value = u8;
    const ANSWER: Opt =
        Opt::answer("DIGITS", Kind::FileOrText, "Your digits so far, as in \"S=9 E=5\"");
    const SLOT: [&'static str; 2] = ["letter", "for"];

    fn givens(&self) -> SoFar<Self> {
        vec![None; self.letters.len()]
    }

    fn slot_name(&self, slot: usize) -> String {
        self.letters[slot].clone()
    }

    fn write_value(&self, digit: &u8) -> String {
        digit_char(*digit).into()
    }

    fn read_value(&self, text: &str) -> Option<u8> {
        text.parse().ok().and_then(digit_value).filter(|&digit| digit < self.rules.base)
    }

    fn values(&self, digits: &Vec<u8>) -> Result<SoFar<Self>> {
        Ok(digits.iter().copied().map(Some).collect())
    }

    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        self.assignment(text)
    }

    fn faults(&self, so_far: &[Option<u8>], _: &mut Budget) -> Result<Vec<Fault>> {
        check::faults(self, so_far)
    }

    fn praise(&self, _: &[Option<u8>]) -> String {
        "the sum is true, and no two letters share a digit".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let (scene, boxes) = self.picture_to_play();
        let houses = vec![(0..self.letters.len()).collect()];
        Ok(Layout { boxes, houses, ..Layout::new(scene, [], (0..self.rules.base).map(digit_char)) })
    }
}

impl Logic for Puzzle {
    const LISTED: [usize; 2] = [20, 1_000_000];

    fn search(
        &self,
        search: Search<'_, u8>,
        budget: &mut Budget,
        visit: Visit<'_, Vec<u8>>,
    ) -> Result<Searched> {
        let fits =
            |digits: &[u8]| search.from.iter().zip(digits).all(|(a, b)| a.is_none_or(|a| a == *b));
        Ok(match search.is_brute {
            true => {
                solve::search_brute(self, budget, &mut |it| !fits(it) || visit(&|| it.to_vec()))
            }
            false => solve::search(self, search.from, budget, &mut |it| visit(&|| it.to_vec())),
        })
    }

    fn sort(solutions: &mut [Vec<u8>]) {
        solutions.sort_unstable();
    }

    fn count(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        let of_sum = (!is_brute).then(|| solve::count_sum(self, budget)).flatten();
        of_sum.map_or_else(|| logic::count_by_search(self, is_brute, budget), Ok)
    }

    fn deduce(
        &self,
        from: &[Option<u8>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<u8>>> {
        explain::deduce(self, from, until, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(explain::rate(self, budget)?.difficulty())
    }

    fn rate(&self, budget: &mut Budget) -> Result<Rating> {
        explain::rate(self, budget)
    }

    fn show(&self, solutions: &[Vec<u8>], _: &str) -> Result<String> {
        let Some((first, others)) = solutions.split_first() else { return Ok(String::new()) };
        let others: Vec<_> =
            others.iter().map(|other| format!("or {}", self.key_line(other))).collect();
        let parts = [self.key_line(first), self.in_characters(Some(first)), others.join("\n")];
        Ok(parts.join("\n\n").trim_end().to_owned())
    }

    /// Beside what the formula says.
    fn effort(&self, tried: u64) -> String {
        let (letters, base) = (self.letters.len(), usize::from(self.rules.base));
        let tried = format!("Brute force tried {}", counted(tried, "assignment"));
        let Some(spare) = base.checked_sub(letters) else { return tried + "." };
        let all = (spare + 1..=base).fold(UBig::ONE, |product, factor| product * factor);
        format!("{tried}: {base}!/({base}-{letters})! = {}.", grouped(all))
    }

    fn remarks_on_solved(&self, solved: &Solved) -> Remarks {
        let Some(language) = self.doubly_true() else { return Remarks::default() };
        let line = format!(
            "It is doubly true, since the words are also right as numbers in {}",
            sentence(language)
        );
        Remarks::default()
            .field("doubly_true", language)
            .lines(solved.solutions.first().map(|_| line))
    }
}
