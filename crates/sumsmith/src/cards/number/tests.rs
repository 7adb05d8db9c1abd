use super::*;
use Op::{Add, Divide, Multiply, Power, Subtract};
use sumsmith_core::Rng;

fn n(whole: i64) -> Number {
    whole.into()
}

fn step(a: &Number, op: Op, b: &Number) -> Number {
    a.apply(op, b).unwrap()
}

fn ratio(over: i64, under: i64) -> Number {
    step(&n(over), Divide, &n(under))
}

fn root(whole: i64) -> Number {
    n(whole).sqrt().unwrap()
}

#[test]
fn small_arithmetic_agrees_with_big() {
    let mut rng = Rng::new(1);
    let mut any = || {
        let mut part = || rng.bits() as i64 >> rng.below(64);
        RBig::from(part()) / RBig::from(part() | 1)
    };
    for _ in 0..5000 {
        let (a, b) = (any(), any());
        let (x, y) = (Number::from_ratio(a.clone()), Number::from_ratio(b.clone()));
        assert_eq!(step(&x, Add, &y), Number::from_ratio(&a + &b));
        assert_eq!(step(&x, Subtract, &y), Number::from_ratio(&a - &b));
        assert_eq!(step(&x, Multiply, &y), Number::from_ratio(&a * &b));
        assert_eq!(x.apply(Divide, &y).ok(), (!b.is_zero()).then(|| Number::from_ratio(&a / &b)));
        assert_eq!(x.cmp(&y), a.cmp(&b));
    }
    assert_eq!(n(i64::MIN).negated(), Number::from(1u64 << 63));
    assert_eq!(n(i64::MIN).to_i64(), Some(i64::MIN));
}

#[test]
fn powers_are_exact_or_refused() {
    assert_eq!(step(&ratio(-8, 27), Power, &ratio(-2, 3)), ratio(9, 4));
    assert_eq!(step(&n(-2), Power, &n(-3)), ratio(-1, 8));
    assert_eq!(step(&n(2), Power, &n(100)).to_string(), "1267650600228229401496703205376");
    let huge = step(&n(9), Power, &n(99));
    assert_eq!(step(&n(-1), Power, &huge), n(-1));
    assert_eq!(n(9).apply(Power, &huge), Err(Undefined::PastLimit));
    assert_eq!(root(2).apply(Power, &huge), Err(Undefined::PastLimit));
    assert_eq!(step(&n(1), Add, &root(2)).apply(Power, &huge), Err(Undefined::PastLimit));
    assert_eq!(n(2).apply(Power, &root(2)), Err(Undefined::PastLimit));
    assert_eq!(n(0).apply(Power, &n(0)), Err(Undefined::DivisionByZero));
    assert_eq!(n(-4).sqrt(), Err(Undefined::NotReal));
    assert_eq!(ratio(4, 9).logarithm_of(&ratio(27, 8)), Some(ratio(-3, 2)));
    assert_eq!(n(6).logarithm_of(&n(12)), None);
}

#[test]
fn roots_are_compared_exactly() {
    assert_eq!(step(&root(2), Multiply, &root(8)), n(4));
    let sum = step(&root(2), Add, &root(3));
    assert_eq!(step(&n(1), Divide, &sum).to_string(), "-sqrt(2) + sqrt(3)");
    assert_eq!(step(&sum, Power, &n(2)).sqrt(), Ok(sum.clone()));
    assert_eq!(sum.sqrt(), Err(Undefined::PastLimit));
    assert_eq!((sum.floor(), sum.negated().floor()), (n(3), n(-4)));
    let cube = step(&n(2), Power, &ratio(1, 3));
    assert_eq!(step(&cube, Power, &n(3)), n(2));
    assert_eq!(
        step(&cube, Subtract, &n(1)).apply(Power, &n(-1)).unwrap().to_string(),
        "1 + 2^(1/3) + 4^(1/3)"
    );
    // These differ by less than one part in 10^36.
    let tiny = step(&step(&root(2), Subtract, &n(1)), Power, &n(100));
    assert!(n(0) < tiny && root(2) < step(&root(2), Add, &tiny));
}

#[test]
fn irrational_steps_can_be_undone() {
    let mut rng = Rng::new(2);
    let mut any = || {
        let mut term = || {
            let exponent = ratio(1, [1, 2, 2, 3][rng.index(4)]);
            step(&ratio(1 + i64::from(rng.below(12)), 2), Power, &exponent)
        };
        step(&term(), Subtract, &term())
    };
    let mut divided = 0;
    for _ in 0..200 {
        let (a, b) = (any(), any());
        assert_eq!(step(&step(&a, Add, &b), Subtract, &b), a);
        assert_eq!(a < b, step(&a, Power, &n(3)) < step(&b, Power, &n(3)));
        if let Ok(quotient) = a.apply(Divide, &b) {
            assert_eq!(step(&quotient, Multiply, &b), a);
            divided += 1;
        }
    }
    assert!(divided > 100);
}

#[test]
fn mixed_numbers_split_off_the_whole_part() {
    assert_eq!([ratio(-8, 3), ratio(2, 3), n(4)].map(|it| it.mixed()), ["-2 2/3", "2/3", "4"]);
}
