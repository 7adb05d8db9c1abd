//! Factoring as it is done by hand: divide by the least prime that goes, and stop at the root.

use super::puzzle::Puzzle;
use sumsmith_core::Step;
use sumsmith_core::primes::is_prime;
use sumsmith_core::words::{list, with_superscripts};

/// Past this divisor nobody would go on by hand.
const BY_HAND: u128 = 1000;

/// That no prime from `from` to `to` divides a number, if there are any.
fn failures(left: u128, from: u128, to: u128) -> String {
    let primes: Vec<_> = (from..=to.min(BY_HAND)).filter(|&it| is_prime(it as u64)).collect();
    match primes[..] {
        _ if to > BY_HAND => format!(
            "No prime up to {to} divides {left}, which took a faster method than trying each. "
        ),
        [] => String::new(),
        [first, _, _, _, _, _, .., last] => {
            format!("No prime from {first} to {last} divides {left}. ")
        }
        _ => format!("{left} is not divisible by {}. ", list(primes, "or")),
    }
}

fn sign_of(prime: u128, left: u128) -> String {
    let digit_sum: u32 = left.to_string().chars().filter_map(|it| it.to_digit(10)).sum();
    match prime {
        2 => format!("{left} is even, so "),
        3 if left > 9 => {
            format!("The digits of {left} add up to {digit_sum}, a multiple of 3, so ")
        }
        5 => format!("{left} ends in {}, so ", left % 10),
        _ => String::new(),
    }
}

pub(super) fn steps(puzzle: Puzzle, factors: &super::Factors) -> Vec<Step> {
    let mut steps = Vec::from_iter(puzzle.remark().map(|it| {
        Step::new("special case", it).nudging("the number", "It is not one of the usual kind.")
    }));
    let Some((&last, others)) = factors.primes.split_last() else { return steps };
    let (mut left, mut from) = (puzzle.size, 2);
    for &prime in others {
        let (failures, sign) = (failures(left, from, prime - 1), sign_of(prime, left));
        let text =
            format!("{failures}{sign}{prime} divides it: {left} = {prime} × {}.", left / prime);
        steps.push(
            Step::new("divide", text)
                .nudging(left.to_string(), "Try the primes in turn, from the smallest."),
        );
        (left, from) = (left / prime, prime);
    }
    let next = last.isqrt() + 1;
    let text = match next {
        _ if !factors.probable.is_empty() => {
            format!("{last} is probably prime: time ran out before a proof.")
        }
        ..=BY_HAND => format!(
            "{}{last} is prime: a factor would have shown by now, as {next} × {next} is more than {last}.",
            failures(last, from, next - 1)
        ),
        _ => format!("{last} is prime, by a proof that is faster than trying each divisor."),
    };
    steps.push(
        Step::new("prime", text).nudging(last.to_string(), "Try the primes up to its square root."),
    );
    if !others.is_empty() || puzzle.is_negative {
        steps.push(
            Step::new(
                "product",
                format!(
                    "So {puzzle} = {}.",
                    with_superscripts(&puzzle.product(&factors.primes)).replace(" x ", "×")
                ),
            )
            .nudging("the primes that you found", "Write them as one product."),
        );
    }
    steps
}
