//! What is asked of a sheet, in the same way by the command and by the JSON interface.

use sumsmith_core::{Error, Result};
use sumsmith_kit::{Args, Family, Opt};

/// Some puzzles that a sheet should have.
#[derive(Clone)]
pub struct Order {
    /// Their kind.
    pub family: &'static dyn Family,
    /// The options of its `generate`.
    pub args: Args,
    /// How many, or else as many as fill their share of a page.
    pub count: Option<u64>,
}

/// The families for pupils of an age, each with its number of puzzles.
type Mix = fn(u8) -> Vec<(&'static dyn Family, u64)>;

impl Order {
    /// The options that a whole sheet may give to each order that lacks its own.
    pub const SHARED: [Opt; 2] = [Opt::AGE, Opt::GRADE];
    /// Options of `generate` that shape its output and not its puzzles.
    pub const NOT_FOR_PRINT: [&str; 2] = ["format", "all"];
    /// The most orders on one sheet.
    pub const MOST: usize = 50;

    /// An order for a family at its defaults.
    pub fn usual(family: &'static dyn Family, count: Option<u64>) -> Self {
        Self { family, args: Args::defaults(&family.generate_options()), count }
    }

    /// The options that an order for this family may have.
    pub fn options(family: &dyn Family) -> Vec<Opt> {
        let mut options = family.generate_options();
        options.retain(|it| !Self::NOT_FOR_PRINT.contains(&it.name));
        options
    }

    /// The orders with what they take from [`Order::SHARED`]. If there are none, an age chooses them.
    pub fn completed(mut orders: Vec<Self>, shared: &Args, mix: Mix) -> Result<Vec<Self>> {
        if let Some(age) = shared.number(Opt::AGE.name).filter(|_| orders.is_empty()) {
            orders.extend(mix(age).into_iter().map(|(it, count)| Self::usual(it, Some(count))));
        }
        if orders.len() > Self::MOST {
            return Err(Error::bad_input(format!("a sheet has at most {} parts", Self::MOST)));
        }
        for Self { args, .. } in &mut orders {
            for option in Self::SHARED {
                if let Some(value) = shared.text(option.name)
                    && !args.is_given(option.name)
                {
                    args.set(&option, value)?;
                }
            }
        }
        Ok(orders)
    }
}
