//! The checker, held against the referee.
