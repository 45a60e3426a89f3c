//! Learning which cards a loss depends on, and trying only the moves that could matter. For every
//! model: in the general one, traps are those of the [`loose_game`](super::loose_game).
//!
//! # One trap
//!
//! Here is a position of `open`, base first, with its three empty columns left out. `KH-7H` is the
//! run from king to seven.
//!
//! ```text
//!  KH-7H 5H 4H
//!  KS-9S 3H 2H AH 6H
//!  KC-5C 8S-AS
//!  KD-AD 4C-AC
//! ```
//!
//! The search plays the longest chain first: 3H onto 4H, 8S onto 9S, 4C onto 5C. Then nothing moves.
//!
//! ```text
//!  KH-7H [5H] 4H [3H] 2H AH [6H]
//!  KS-AS
//!  KC-AC
//!  KD-AD
//! ```
//!
//! | Card | Why it stays where it is |
//! |---|---|
//! | 5H | It has to move, onto 6H. That is in its own column for as long as 3H and 6H stay put |
//! | 3H | It has made its only move. 4H, 2H and AH never had one, so they need no mention |
//! | 6H | It can move only onto 7H, and 5H lies there |
//!
//! None of the three can be the first to move. So every state with 5H on 7H, 3H on 4H and 6H on AH
//! is lost, wherever the other cards are. That is a trap.
//!
//! Now the search takes moves back. The trap names neither 4C nor 8S, so the states before those
//! moves are in it too, and nothing else is tried there. It does name 3H. At the start, then, moving
//! 3H loses while 5H and 6H lie as they do, and 6H still waits for 5H. Only 5H's move could be a way
//! out, so it alone is tried. It wins: 5H, 6H, 3H, 8S, 4C. Had it led into a second trap, the cards
//! of both would have been the beginning of a trap for the start.
//!
//! # The argument
//!
//! *Freeze* a set of a state's cards, and consider all the states in which those cards lie just as
//! they do here. The set is a *trap* if
//!
//! 1. one of its cards is not where it ends in a won game, and
//! 2. each move that would change where one of its cards lies is, in all those states, either
//!    illegal or a move into a trap that is already known.
//!
//! Every one of those states is lost. By (1) a win must move a frozen card. Until the first such
//! move the line stays among those states, so by (2) that move leads to a lost state.
//!
//! The search builds traps as it backtracks. When a move has led into a trap that does not hold the
//! moved card, the state before the move is in that trap too, and no other move need be tried
//! there. Otherwise the trap's cards are frozen in the state before, the moved one on its old
//! support, which gives (1), and (2) for that move. Each other frozen card then either cannot
//! move, and the cards that stop it are frozen too, or can, and its move is tried. When none is
//! left, the frozen cards are a trap. Each walk's `traps.rs` says what stops a card.
//!
//! Where the search meets a state that it is still working on, nothing is known yet. It then falls
//! back to [`Visited`](crate::dead_end::DeadEnd::Visited), which claims nothing and passes to the
//! states before: those try every move, as in plain depth-first search.
//!
//! The rule drops only lost states, so it keeps every win.
//!
//! What stops a card in the chains and table models needs
//! [`one_target`](scorpion_search::prune::needs::one_target).
