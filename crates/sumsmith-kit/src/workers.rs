//! Work in parts. The caller decides whether threads do them.

use std::any::Any;

/// One part's result, on its way through [`Workers::run`].
pub type Parcel = Box<dyn Any + Send>;

/// Does numbered parts of a job, and hands their results over in order. So a result never depends
/// on the number of threads.
pub trait Workers: Sync {
    /// Gives `take` the results of `work(0)` to `work(parts - 1)` until it returns false.
    fn run(
        &self,
        parts: u64,
        work: &(dyn Fn(u64) -> Parcel + Sync),
        take: &mut (dyn FnMut(Parcel) -> bool + Send),
    );

    /// Hears how far a long job has got.
    fn progress(&self, _done: u64, _total: u64) {}
}

impl dyn Workers + '_ {
    /// [`Workers::run`] with the results' type kept.
    pub fn each<T: Send + 'static>(
        &self,
        parts: u64,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> bool + Send,
    ) {
        self.run(parts, &|part| Box::new(work(part)), &mut |parcel| {
            take(*parcel.downcast().expect("a parcel holds what `work` made"))
        });
    }
}

/// Does every part on the caller's thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct OneThread;

impl Workers for OneThread {
    fn run(
        &self,
        parts: u64,
        work: &(dyn Fn(u64) -> Parcel + Sync),
        take: &mut (dyn FnMut(Parcel) -> bool + Send),
    ) {
        (0..parts).all(|part| take(work(part)));
    }
}
