//! Lenstra's method: a factor shows when a point of an elliptic curve has a smooth order modulo it.

use super::SMALL;
use super::ring::{Ring, Word, bits};

/// The second stage's giant step.
const WHEEL: u64 = 210;
/// The second stage looks for one more prime, up to this many times the first's bound.
const REACH: u64 = 36;

/// A point as the fraction X / Z.
type Point<W> = [W; 2];

/// A Montgomery curve, by the fraction (A + 2) / 4.
struct Curve<W> {
    ring: Ring<W>,
    over: W,
    under: W,
}

impl<W: Word> Curve<W> {
    /// A curve of Suyama's family, whose orders are multiples of 12, and a point on it.
    fn numbered(ring: Ring<W>, number: u64) -> (Self, Point<W>) {
        let sigma = number + 6;
        let (u, v) = (ring.of(sigma * sigma - 5), ring.of(4 * sigma));
        let cube = |it| ring.times(ring.times(it, it), it);
        let over = ring.times(cube(ring.minus(v, u)), ring.plus(ring.times(ring.of(3), u), v));
        let under = ring.times(ring.times(ring.of(16), cube(u)), v);
        (Self { ring, over, under }, [cube(u), cube(v)])
    }

    #[inline(always)]
    fn double(&self, [x, z]: Point<W>) -> Point<W> {
        let ring = &self.ring;
        let [sum, gap] = [ring.plus(x, z), ring.minus(x, z)].map(|it| ring.times(it, it));
        let (cross, gap) = (ring.minus(sum, gap), ring.times(gap, self.under));
        [ring.times(sum, gap), ring.times(cross, ring.plus(gap, ring.times(cross, self.over)))]
    }

    #[inline(always)]
    fn add(&self, [px, pz]: Point<W>, [qx, qz]: Point<W>, difference: Point<W>) -> Point<W> {
        let ring = &self.ring;
        let a = ring.times(ring.minus(px, pz), ring.plus(qx, qz));
        let b = ring.times(ring.plus(px, pz), ring.minus(qx, qz));
        let [sum, gap] = [ring.plus(a, b), ring.minus(a, b)].map(|it| ring.times(it, it));
        [ring.times(sum, difference[1]), ring.times(gap, difference[0])]
    }

    fn multiple(&self, point: Point<W>, times: u64) -> Point<W> {
        let (mut low, mut high) = (point, self.double(point));
        for is_set in bits(times.into()).skip(1) {
            let sum = self.add(low, high, point);
            let twice = self.double(if is_set { high } else { low });
            (low, high) = if is_set { (sum, twice) } else { (twice, sum) };
        }
        low
    }

    /// The point times every prime power up to the bound.
    fn first_stage(&self, mut point: Point<W>, bound: u64) -> Point<W> {
        let mut product = 1u64;
        for prime in SMALL.iter().map(|&it| u64::from(it)).take_while(|&it| it <= bound) {
            let power = prime.pow(bound.ilog(prime));
            product = product.checked_mul(power).unwrap_or_else(|| {
                point = self.multiple(point, product);
                power
            });
        }
        self.multiple(point, product)
    }

    /// A value that a prime divides if the point's order is near a multiple of the wheel.
    fn second_stage(&self, point: Point<W>, bound: u64) -> W {
        let (ring, twice) = (&self.ring, self.double(point));
        let (mut before, mut baby, mut babies) = (point, point, Vec::with_capacity(24));
        for odd in (1..WHEEL / 2).step_by(2) {
            if [3, 5, 7].iter().all(|it| odd % it != 0) {
                babies.push((baby, ring.times(baby[0], baby[1])));
            }
            (before, baby) = (baby, self.add(baby, twice, before));
        }
        let stride = self.double(baby);
        let (mut giant, mut next, mut products) = (stride, self.double(stride), [ring.one; 2]);
        for _ in 0..bound * REACH / WHEEL {
            let own = ring.times(giant[0], giant[1]);
            for &([x, z], its) in &babies {
                let mixed = ring.times(ring.minus(giant[0], x), ring.plus(giant[1], z));
                // Two products in turn, so that one need not wait for the other.
                products =
                    [products[1], ring.times(products[0], ring.plus(ring.minus(mixed, own), its))];
            }
            (giant, next) = (next, self.add(next, stride, giant));
        }
        ring.times(products[0], products[1])
    }
}

/// A proper factor of the modulus, if the curve of this number finds one.
pub(super) fn factor<W: Word>(ring: Ring<W>, number: u64, bound: u64) -> Option<W> {
    let (curve, point) = Curve::numbered(ring, number);
    let point = curve.first_stage(point, bound);
    ring.proper_factor(point[1]).or_else(|| ring.proper_factor(curve.second_stage(point, bound)))
}
