//! Times factoring beside GNU `factor`, in CPU time on one core, and prints a Markdown table.
//!
//!     cargo bench -p sumsmith --bench factor

use cpu_time::ProcessTime;
use std::process::Command;
use sumsmith::{Budget, factor};
use sumsmith_core::Rng;
use sumsmith_core::primes::is_prime;

fn main() {
    println!("| semiprimes | Sumsmith, µs each | GNU factor | ratio |\n|---|--:|--:|--:|");
    for (bits, count) in [(48, 5000), (56, 3000), (64, 3000), (80, 100), (96, 10), (128, 20)] {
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
        let theirs = (bits < 128).then(|| peer(&numbers) * 1e6 / f64::from(count));
        let theirs = theirs.map_or("not run |".into(), |it| format!("{it:.0} | {:.1}", it / ours));
        println!("| {count} of {bits} bits | {ours:.0} | {theirs} |");
    }
}

/// The seconds that one process takes for all the numbers.
fn peer(numbers: &[u128]) -> f64 {
    let mut bash = Command::new("bash");
    bash.args(["-c", "TIMEFORMAT=%U; time factor \"$@\"", "-"]);
    let output = bash.args(numbers.iter().map(u128::to_string)).output().expect("bash runs");
    String::from_utf8_lossy(&output.stderr).trim().parse().expect("GNU factor is installed")
}
