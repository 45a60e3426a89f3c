//! What to tell a user about memory where `--memory-limit` does not have the last word.

use bytesize::ByteSize;

use crate::{interrupt, report};

/// Under this, the part of a limit that searches leave alone does not hold the program.
const SMALLEST_KEPT_MB: u64 = 10;

const FOR_MEMORY: &str = "the system denied memory before --memory-limit was met; free some \
    memory, raise the system's limit (ulimit -v), or try fewer --threads or another --strategy";

pub(crate) fn note_if_too_small(memory_limit: u64) {
    if memory_limit < ByteSize::mb(SMALLEST_KEPT_MB).as_u64() {
        report::note(format_args!(
            "a --memory-limit under {SMALLEST_KEPT_MB}MB cannot be kept, since the program itself \
             needs much of that; it still bounds the search"
        ));
    }
}

/// Whether the system has cut a search short. No message may then advise a higher limit.
pub(crate) fn was_denied_memory() -> bool {
    interrupt::monitor().was_denied_memory()
}

/// Follows any command's result, in any format: a script sees only `"limit":"memory"`.
pub(crate) fn note_if_denied_memory() {
    if was_denied_memory() {
        report::note(FOR_MEMORY);
    }
}
