//! Vector instructions, chosen at run time, so that one build is fast on every processor.

use pulp::Arch;

/// A set of vector instructions that this processor has. The default is the best.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Arch);

impl Default for Vectors {
    fn default() -> Vectors {
        Vectors(Arch::new())
    }
}

impl Vectors {
    /// Only what every processor of the build's target has.
    pub const PORTABLE: Vectors = Vectors(Arch::Scalar);

    /// Runs `work` as compiled for these instructions. That holds for all that is inlined into it,
    /// so mark the closure, and the hot functions that it calls, `#[inline(always)]`.
    #[inline(always)]
    pub fn run<Done>(self, work: impl FnOnce() -> Done) -> Done {
        self.0.dispatch(work)
    }
}
