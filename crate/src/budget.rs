//! Long work is resumable: it takes a [`Budget`], stops soon after spending it, and carries on
//! when called again. To cancel is to not call again.

/// An allowance of work. One unit is about a nanosecond on a recent desktop, but it is counted,
/// not timed, so the same budget always gives the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    left: i64,
}

impl Budget {
    pub const UNLIMITED: Self = Self { left: i64::MAX };

    pub const fn units(units: u64) -> Self {
        Self { left: if units > i64::MAX as u64 { i64::MAX } else { units as i64 } }
    }

    pub const fn milliseconds(milliseconds: u64) -> Self {
        Self::units(milliseconds.saturating_mul(1_000_000))
    }

    /// Resumes `job` until it reports that it is done. The slices are short because V8 never
    /// re-optimises a wasm function while it runs.
    #[inline]
    pub fn until_done<Error>(
        mut job: impl FnMut(&mut Self) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        while !job(&mut Self::milliseconds(1))? {}
        Ok(())
    }

    /// Records work that has been done, which may overdraw the budget.
    #[inline]
    pub fn spend(&mut self, units: u64) {
        self.left = self.left.saturating_sub_unsigned(units);
    }

    /// Runs `job` on this budget, and also returns what it spent.
    #[inline]
    pub fn metered<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> (T, u64) {
        let before = self.left;
        (job(self), before.abs_diff(self.left))
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.left <= 0
    }

    pub fn left(&self) -> u64 {
        self.left.max(0) as u64
    }
}
