//! Times factoring beside GNU `factor`, in CPU time on one core, and prints a Markdown table.
//!
//!     cargo bench -p sumsmith --bench factor

mod timing;

use cpu_time::ProcessTime;
use sumsmith::{Budget, factor};
use sumsmith_core::Rng;
use sumsmith_core::primes::is_prime;

fn main() {
    println!("| semiprimes | ours, µs | GNU factor, µs | ours is faster by |\n|---|--:|--:|--:|");
    for (bits, count) in [(48, 5000), (64, 3000), (96, 10), (128, 20)] {
        let rng = &mut Rng::new(bits);
        let mut prime = || {
            let from = (rng.bits() | 3 << 62) >> (64 - bits / 2);
            u128::from((0..from).rev().find(|&it| is_prime(it)).expect("a prime"))
        };
        let numbers: Vec<_> = (0..count).map(|_| prime() * prime()).collect();
        let start = ProcessTime::now();
        for &number in &numbers {
            let found = factor::solve(number, &mut Budget::unlimited()).expect("factors");
            assert!(found.primes.len() == 2 && found.primes[0] * found.primes[1] == number);
        }
        let ours = start.elapsed().as_secs_f64() * 1e6 / f64::from(count);
        // The peer takes minutes over each of the largest.
        let theirs = (bits < 128).then(|| {
            timing::process("factor", numbers.iter().map(u128::to_string)).0 * 1e6
                / f64::from(count)
        });
        let theirs = theirs.map_or("not run |".into(), |it| format!("{it:.0} | {:.1}", it / ours));
        println!("| {count} of {bits} bits | {ours:.0} | {theirs} |");
    }
}
