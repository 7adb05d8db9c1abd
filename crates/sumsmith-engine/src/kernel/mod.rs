//! A vector kernel for the bare 9x9 square with boxes, where the processor has one.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod tables;

use crate::model::Model;
use sumsmith_core::{Budget, OutOfBudget};

/// As [`Model::search`], or nothing if no kernel suits the model and the processor.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn search(
    model: &Model,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Option<Result<(), OutOfBudget>> {
    let givens: &[u8; 81] = model
        .givens
        .as_slice()
        .try_into()
        .ok()
        .filter(|_| model.shape.boxes.is_some() && model.is_bare())?;
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[allow(unsafe_code)]
        // SAFETY: the function's only demand is those two features.
        return Some(unsafe { avx2::search(givens, budget, visit) });
    }
    None
}
