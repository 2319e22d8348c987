//! What every inline cache does: follow a plan, miss, and now and then plan again.

use std::cell::Cell;

use crate::Counter;
use crate::support::is_specialising;

/// One instruction's memory. `Plan` is whatever that kind of instruction remembers.
pub struct InlineCache<Plan> {
    plan: Cell<Option<Plan>>,
    counter: Counter,
}

/// What a cache is doing, with the number of misses that it will let pass first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// It has no plan.
    Waiting(u16),
    /// It has one.
    Specialised(u16),
}

impl<Plan: Copy> InlineCache<Plan> {
    /// A cache that knows nothing yet.
    pub fn empty() -> Self {
        Self { plan: Cell::new(None), counter: Counter::warming_up() }
    }

    /// Gives the plan to `follow`, which must check that it applies. If there is no
    /// answer, `choose` may be asked for a plan for next time.
    #[inline(always)]
    pub fn attempt<Answer>(
        &self,
        follow: impl FnOnce(Plan) -> Option<Answer>,
        choose: impl FnOnce() -> Option<Plan>,
    ) -> Option<Answer> {
        if !is_specialising() {
            return None;
        }
        if let Some(plan) = self.plan.get()
            && let Some(answer) = follow(plan)
        {
            return Some(answer);
        }
        match self.counter.remaining() {
            0 => self.plan_again(choose),
            _ => self.counter.advance(),
        }
        None
    }

    #[cold]
    #[inline(never)]
    fn plan_again(&self, choose: impl FnOnce() -> Option<Plan>) {
        self.plan.set(choose());
        if self.plan.get().is_some() {
            self.counter.cool_down();
        } else {
            self.counter.back_off();
            self.counter.advance();
        }
    }

    /// What `dis` would show.
    pub fn state(&self) -> State {
        match self.plan.get() {
            Some(_) => State::Specialised(self.counter.remaining()),
            None => State::Waiting(self.counter.remaining()),
        }
    }
}
