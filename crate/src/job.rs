//! Resumable work written as plain sequential code.
//!
//! An `async fn` is a state machine that the compiler writes. A [`Job`] polls one with no runtime:
//! it reports its work to a [`Meter`], and is suspended wherever the [`Budget`] runs out.

use crate::budget::Budget;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

#[derive(Clone)]
pub struct Meter(Rc<Readings>);

struct Readings {
    budget: Cell<Budget>,
    total: Cell<u64>,
}

impl Meter {
    /// All the work that the job has done.
    pub fn total(&self) -> u64 {
        self.0.total.get()
    }

    /// Lends the budget to `work`, and then waits if that has spent it.
    pub async fn lend<T>(&self, work: impl FnOnce(&mut Budget) -> T) -> T {
        let mut budget = self.0.budget.get();
        let (result, spent) = budget.metered(work);
        self.0.budget.set(budget);
        self.0.total.set(self.total().saturating_add(spent));
        let is_spent = || self.0.budget.get().is_spent();
        std::future::poll_fn(|_| if is_spent() { Poll::Pending } else { Poll::Ready(()) }).await;
        result
    }

    pub async fn spend(&self, units: u64) {
        self.lend(|budget| budget.spend(units)).await;
    }

    /// Resumes hand-written resumable work until it reports that it is done.
    pub async fn until_done<Error>(
        &self,
        mut work: impl FnMut(&mut Budget) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        while !self.lend(&mut work).await? {}
        Ok(())
    }
}

pub struct Job<T> {
    future: Pin<Box<dyn Future<Output = T>>>,
    meter: Meter,
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + 'static>(start: impl FnOnce(Meter) -> F) -> Self {
        let meter =
            Meter(Rc::new(Readings { budget: Cell::new(Budget::units(0)), total: Cell::new(0) }));
        Self { future: Box::pin(start(meter.clone())), meter }
    }

    /// Gives the result once it is ready, after which the job must not be resumed again.
    pub fn resume(&mut self, budget: &mut Budget) -> Option<T> {
        self.meter.0.budget.set(*budget);
        let poll = self.future.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        *budget = self.meter.0.budget.get();
        match poll {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.resume(&mut Budget::milliseconds(1)) {
                return result;
            }
        }
    }
}
