//! What the last column says at once. A search from the heaviest letter would meet it last.

/// Keeps the digits that suit the last column, if it has no more than two letters. `endings` has
/// each letter with its weight and `total` their total, all as remainders by the base.
pub(in crate::alphametic) fn narrow(
    base: u8,
    endings: impl Iterator<Item = (usize, i32)>,
    total: i32,
    allowed: &mut [u64],
) {
    let base = i32::from(base);
    let mut endings = endings.filter(|&(_, ending)| ending != 0);
    let digits = |set: u64| (0..base).filter(move |digit| set >> digit & 1 == 1);
    match [endings.next(), endings.next(), endings.next()] {
        [None, ..] if total != 0 => allowed.fill(0),
        [Some((a, x)), None, _] => {
            let suited = digits(allowed[a]).filter(|p| (x * p - total) % base == 0);
            allowed[a] = suited.fold(0, |bits, digit| bits | 1 << digit);
        }
        [Some((a, x)), Some((b, y)), None] => {
            let mut giving = [0u64; 64];
            for q in digits(allowed[b]) {
                giving[(y * q).rem_euclid(base) as usize] |= 1 << q;
            }
            allowed[b] = 0;
            for p in digits(std::mem::take(&mut allowed[a])) {
                let partners = giving[(total - x * p).rem_euclid(base) as usize] & !(1 << p);
                allowed[a] |= u64::from(partners != 0) << p;
                allowed[b] |= partners;
            }
        }
        _ => {}
    }
}
