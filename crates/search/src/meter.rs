//! Counting states, and stopping. There is no clock here: a search only polls a signal.

/// Why a search ended without a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The [`Stop`] signal said so.
    Stopped,
    /// The limit on states.
    Nodes,
    /// The limit on memory.
    Memory,
    /// The search gave up on some states, so finding no win proves nothing.
    GaveUp,
    /// The strategy cannot search under these rules.
    Unsupported,
}

/// A signal that searches poll.
pub trait Stop: Sync {
    /// Whether to stop now. `states` have been visited since the caller's last poll.
    fn should_stop(&self, states: u64) -> bool;

    /// How many states may pass between polls.
    fn interval(&self) -> u64 {
        512
    }
}

/// A signal that never says stop.
pub struct Never;

impl Stop for Never {
    fn should_stop(&self, _: u64) -> bool {
        false
    }
}

/// A signal that is told of no states.
struct Uncounted<'a>(&'a dyn Stop);

impl Stop for Uncounted<'_> {
    fn should_stop(&self, _: u64) -> bool {
        self.0.should_stop(0)
    }
}

/// So many steps of [toil](Meter::toil) count as a state. They take a few microseconds.
const STEPS_PER_STATE: u64 = 256;

/// One search's count of states, held against its limit and its stop signal.
pub struct Meter<'a> {
    states: u64,
    /// The count beyond which there is more to do than counting.
    next_check: u64,
    polled_at: u64,
    /// The steps of toil that have not yet added up to a state.
    steps: u64,
    limit: u64,
    stop: &'a dyn Stop,
}

impl<'a> Meter<'a> {
    /// A meter that allows `limit` states.
    #[inline]
    pub fn new(limit: u64, stop: &'a dyn Stop) -> Meter<'a> {
        let next_check = limit.min(stop.interval());
        Meter { states: 0, next_check, polled_at: 0, steps: 0, limit, stop }
    }

    /// A meter that never ends a search.
    pub fn unlimited() -> Meter<'static> {
        Meter::new(u64::MAX, &Never)
    }

    /// The states counted so far.
    #[inline]
    pub fn states(&self) -> u64 {
        self.states
    }

    /// Counts a state that is about to be visited, unless the search must end.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Halt> {
        if self.states >= self.next_check {
            self.check()?;
        }
        self.states += 1;
        Ok(())
    }

    /// Counts states that have been visited all at once. Any beyond the limit end the search.
    pub fn visit_many(&mut self, states: u64) -> Result<(), Halt> {
        let allowed = states.min(self.limit - self.states);
        self.states += allowed;
        self.poll()?;
        if allowed < states { Err(Halt::Nodes) } else { Ok(()) }
    }

    /// Counts as many of `wanted` states as the limit allows, at least one, and says how many.
    pub fn visit_up_to(&mut self, wanted: usize) -> Result<usize, Halt> {
        self.check()?;
        let allowed = (wanted as u64).min(self.limit - self.states);
        self.states += allowed;
        Ok(allowed as usize)
    }

    /// Counts work that visits no state but can take as long as thousands, so that the limits hold
    /// for it too. A step is about one look at one card.
    #[inline]
    pub fn toil(&mut self, steps: u64) -> Result<(), Halt> {
        self.steps += steps;
        while self.steps >= STEPS_PER_STATE {
            self.steps -= STEPS_PER_STATE;
            self.visit_up_to(1)?;
        }
        Ok(())
    }

    /// Allows some work so many more states. `None` if it has spent them, and the limit has not come.
    pub fn within<T>(
        &mut self,
        budget: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let limit = self.limit;
        self.limit = limit.min(self.states.saturating_add(budget));
        self.next_check = self.next_check.min(self.limit);
        let result = work(self);
        match (result, std::mem::replace(&mut self.limit, limit)) {
            (Err(Halt::Nodes), end) if end < limit => Ok(None),
            (result, _) => result.map(Some),
        }
    }

    /// Has some work count so many of its states as one.
    pub fn in_units_of<T>(
        &mut self,
        states: u64,
        work: impl FnOnce(&mut Meter<'_>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let signal = Uncounted(self.stop);
        let mut fine = Meter::new((self.limit - self.states).saturating_mul(states), &signal);
        let result = work(&mut fine);
        self.states += fine.states.div_ceil(states);
        result
    }

    /// Polls the signal, for work that visits no new states.
    pub fn poll(&mut self) -> Result<(), Halt> {
        let fresh = self.states - std::mem::replace(&mut self.polled_at, self.states);
        if self.stop.should_stop(fresh) { Err(Halt::Stopped) } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.states >= self.limit {
            return Err(Halt::Nodes);
        }
        self.next_check = self.limit.min(self.states.saturating_add(self.stop.interval()));
        self.poll()
    }
}
