//! Wider instructions than a portable build may assume, chosen as the program runs.

/// Does `work` with the widest vectors and the bit instructions that this processor has.
///
/// Only what is inlined into `work` gains, so mark it and its hot callees `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        macro_rules! try_with {
            ($($feature:tt),+) => {{
                $(#[target_feature(enable = $feature)])+
                fn compiled<T>(work: impl FnOnce() -> T) -> T {
                    work()
                }
                if $(is_x86_feature_detected!($feature))&&+ {
                    // SAFETY: the function demands only the features that were just found.
                    return unsafe { compiled(work) };
                }
            }};
        }
        try_with!("avx512f", "avx512bw", "avx512vl", "bmi1", "bmi2", "lzcnt", "popcnt");
        try_with!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
    }
    work()
}
