//! Dozens, and measures: `the number of centimetres in 3 m 5 cm`.

use crate::crossnumber::claim::{Expr, Op};
use crate::crossnumber::clue::meaning::{Meaning, Rule, Slots};
use crate::crossnumber::clue::values::by;
use Expr::Number;

#[derive(Clone, Copy)]
enum Measure {
    Length,
    Mass,
    Volume,
    Time,
    Calendar,
    Money,
    Angle,
    Imperial,
}
use Measure::*;

/// What it measures, and how much that is in the least of its units.
fn unit(measure: Measure, size: i128) -> Option<Meaning> {
    Some(Meaning::Values(vec![Number(measure as i128), Number(size)]))
}

/// The amounts of two quantities that measure the same thing, with what that is.
fn alike(slots: &mut Slots<'_>) -> Option<[Expr; 3]> {
    let [[measure, one], [its, other]]: [[Expr; 2]; 2] =
        [slots.values()?.try_into().ok()?, slots.values()?.try_into().ok()?];
    (measure == its).then_some([measure, one, other])
}

pub static RULES: &[Rule] = &[
    (b'A', "dozen", |_| Some(Number(12).into())),
    (b'A', "baker ' s dozen", |_| Some(Number(13).into())),
    (b'A', "score", |_| Some(Number(20).into())),
    (b'A', "gross", |_| Some(Number(144).into())),
    (b'A', "# dozen", |s| by(s, Op::Multiply, 12)),
    (b'A', "# score", |s| by(s, Op::Multiply, 20)),
    (b'A', "# gross", |s| by(s, Op::Multiply, 144)),
    (b'1', "mm|millimetre|millimetres|millimeter|millimeters", |_| unit(Length, 1)),
    (b'1', "cm|centimetre|centimetres|centimeter|centimeters", |_| unit(Length, 10)),
    (b'1', "m|metre|metres|meter|meters", |_| unit(Length, 1000)),
    (b'1', "km|kilometre|kilometres|kilometer|kilometers", |_| unit(Length, 1_000_000)),
    (b'1', "mg|milligram|milligrams", |_| unit(Mass, 1)),
    (b'1', "g|gram|grams|grammes", |_| unit(Mass, 1000)),
    (b'1', "kg|kilogram|kilograms|kilo|kilos", |_| unit(Mass, 1_000_000)),
    (b'1', "tonne|tonnes", |_| unit(Mass, 1_000_000_000)),
    (b'1', "ml|millilitre|millilitres|milliliter|milliliters", |_| unit(Volume, 1)),
    (b'1', "cl|centilitre|centilitres|centiliter|centiliters", |_| unit(Volume, 10)),
    (b'1', "l|litre|litres|liter|liters", |_| unit(Volume, 1000)),
    // The word "second" has been read as an ordinal.
    (b'1', "O", |s| s.small(2).filter(|&it| it == 2).and(unit(Time, 1))),
    (b'1', "min|mins|minute|minutes", |_| unit(Time, 60)),
    (b'1', "h|hour|hours", |_| unit(Time, 3600)),
    (b'1', "day|days", |_| unit(Time, 86_400)),
    (b'1', "week|weeks", |_| unit(Time, 7 * 86_400)),
    (b'1', "fortnight|fortnights", |_| unit(Time, 14 * 86_400)),
    (b'1', "leap year|years", |_| unit(Time, 366 * 86_400)),
    (b'1', "month|months", |_| unit(Calendar, 1)),
    (b'1', "year|years", |_| unit(Calendar, 12)),
    (b'1', "decade|decades", |_| unit(Calendar, 120)),
    (b'1', "century|centuries", |_| unit(Calendar, 1200)),
    (b'1', "millennium|millennia", |_| unit(Calendar, 12_000)),
    (b'1', "p|penny|pence|pennies|cent|cents", |_| unit(Money, 1)),
    (b'1', "pound|pounds|dollar|dollars|euro|euros", |_| unit(Money, 100)),
    (b'1', "degree|degrees", |_| unit(Angle, 1)),
    (b'1', "right angle|angles", |_| unit(Angle, 90)),
    (b'1', "full|complete|whole turn|turns ; circle", |_| unit(Angle, 360)),
    (b'1', "inch|inches", |_| unit(Imperial, 1)),
    (b'1', "ft|foot|feet", |_| unit(Imperial, 12)),
    (b'1', "yard|yards", |_| unit(Imperial, 36)),
    (b'1', "mile|miles", |_| unit(Imperial, 63_360)),
    (b'2', "1", |s| s.same()),
    (b'2', "A 1 ; H of? 1", |s| {
        let (count, [measure, size]) = (s.value()?, <[_; 2]>::try_from(s.values()?).ok()?);
        Some(Meaning::Values(vec![measure, count.with(Op::Multiply, size)]))
    }),
    (b'2', "£|$|€ #", |s| {
        Some(Meaning::Values(vec![
            Number(Money as i128),
            s.value()?.with(Op::Multiply, Number(100)),
        ]))
    }),
    (b'2', "# 1 ,? and? 2", |s| {
        let (count, [measure, size, rest]) = (s.value()?, alike(s)?);
        Some(Meaning::Values(vec![measure, count.with(Op::Multiply, size).with(Op::Add, rest)]))
    }),
    (b'F', "number? of? 1 in 2 ; how many 1 are? there? in 2", |s| {
        alike(s).map(|[_, unit, amount]| amount.with(Op::Divide, unit).into())
    }),
    (b'E', "2 ,? expressed|written|measured? in 1 ; convert? 2 converted? to|into 1", |s| {
        let [_, amount, unit] = alike(s)?;
        // A bare unit here is the other reading of "minutes in an hour".
        matches!(amount, Expr::Binary(..)).then(|| amount.with(Op::Divide, unit).into())
    }),
];
