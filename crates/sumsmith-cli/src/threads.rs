//! Work on many cores, with results in order and in bounded memory.

use std::collections::VecDeque;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use sumsmith::registry::{Parcel, Workers};

/// How many results each thread may get ahead of the slowest.
const LEAD: usize = 256;
/// Quick items are taken many at a time, about so long's worth, since each turn at a lock costs
/// some microseconds.
const TURN: Duration = Duration::from_micros(200);
const MOST_AT_ONCE: usize = 64;
/// As much as the first thread usually has, so that no search fits one and not the other.
const STACK_BYTES: usize = 8 << 20;

/// A number of threads. They start when there is work for more than one.
pub struct Threads(Option<usize>);

/// Results that wait for an earlier one.
struct Queue<T, F> {
    first: usize,
    waiting: VecDeque<Option<T>>,
    take: F,
    is_stopped: bool,
}

impl Threads {
    /// So many, or one for each core.
    pub fn new(count: Option<usize>) -> Self {
        Self(count)
    }

    fn count(&self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        self.0.unwrap_or_else(|| *CORES)
    }

    /// Gives `take` the result of `work` on each item, in order, until it returns false.
    ///
    /// Whichever thread finishes the next result hands it over, so there is no writer thread to
    /// compete for a core, and an answer never waits for more input.
    pub fn in_order<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(I) -> T + Sync,
        take: impl FnMut(T) -> bool + Send,
    ) {
        let is_at_hand = items.size_hint().1.is_some();
        self.in_order_from(items, is_at_hand, work, take);
    }

    /// [`Self::in_order`], told whether every item is at hand, so that taking several cannot wait.
    pub fn in_order_from<I: Send, T: Send>(
        &self,
        mut items: impl Iterator<Item = I> + Send,
        is_at_hand: bool,
        work: impl Fn(I) -> T + Sync,
        mut take: impl FnMut(T) -> bool + Send,
    ) {
        let count = match items.size_hint().1 {
            Some(most @ ..=1) => most,
            most => self.count().min(most.unwrap_or(usize::MAX)),
        };
        if count <= 1 {
            items.all(|item| take(work(item)));
            return;
        }
        let items = Mutex::new(items.fuse().enumerate());
        let queue =
            Mutex::new(Queue { first: 0, waiting: VecDeque::new(), take, is_stopped: false });
        let moved = Condvar::new();
        let worker = || {
            let _stop_others = OnPanic(|| {
                lock(&queue).is_stopped = true;
                moved.notify_all();
            });
            let (mut at_once, mut taken, mut results) = (1, Vec::new(), Vec::new());
            loop {
                taken.extend(lock(&items).by_ref().take(at_once));
                if taken.is_empty() {
                    return;
                }
                let start = Instant::now();
                results.extend(taken.drain(..).map(|(index, item)| (index, work(item))));
                let is_quick = is_at_hand && start.elapsed() < TURN;
                at_once = if is_quick { 2 * at_once } else { at_once / 2 }.clamp(1, MOST_AT_ONCE);
                let mut queue = lock(&queue);
                let was_full = queue.waiting.len() >= count * LEAD;
                results.drain(..).for_each(|(index, result)| queue.add(index, result));
                if was_full {
                    moved.notify_all();
                }
                let is_full = |queue: &mut Queue<T, _>| {
                    !queue.is_stopped && queue.waiting.len() >= count * LEAD
                };
                if moved
                    .wait_while(queue, is_full)
                    .unwrap_or_else(PoisonError::into_inner)
                    .is_stopped
                {
                    return;
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..count {
                // If the system has no more threads to give, fewer do the work.
                let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker);
            }
            worker();
        });
    }
}

impl<T, F: FnMut(T) -> bool> Queue<T, F> {
    fn add(&mut self, index: usize, result: T) {
        let slot = index - self.first;
        if self.waiting.len() <= slot {
            self.waiting.resize_with(slot + 1, || None);
        }
        self.waiting[slot] = Some(result);
        while !self.is_stopped
            && let Some(result) = self.waiting.front_mut().and_then(Option::take)
        {
            self.waiting.pop_front();
            self.first += 1;
            self.is_stopped = !(self.take)(result);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs if its thread panics, so that the others do not wait for a result that never comes.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

impl Workers for Threads {
    fn run(
        &self,
        parts: u64,
        work: &(dyn Fn(u64) -> Parcel + Sync),
        take: &mut (dyn FnMut(Parcel) -> bool + Send),
    ) {
        self.in_order(0..parts, work, take);
    }

    fn progress(&self, done: u64, total: u64) {
        crate::progress::set(done, total);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_past_a_slow_one_and_stop_when_told() {
        let mut taken = Vec::new();
        let work = |n: u64| {
            if n % 3000 == 1 {
                thread::sleep(std::time::Duration::from_millis(30));
            }
            n
        };
        Threads::new(Some(4)).in_order(0..u64::MAX, work, |n| {
            taken.push(n);
            n < 6001
        });
        assert_eq!(taken, (0..=6001).collect::<Vec<_>>());
    }
}
