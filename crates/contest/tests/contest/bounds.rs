//! The figures in the opening comment of the one-file solution.
//!
//! Its work, when nothing is skipped, depends only on the lengths of the chains.

use crate::submission::{Chain, pack};

/// The most that some lengths of chains can cost.
#[derive(Debug, Default)]
struct Cost {
    words: usize,
    /// The blocks in the tables of all the steps.
    tables: usize,
    /// Calls of `or_both`.
    on_blocks: usize,
    /// Passes through the two innermost loops of `flood`.
    on_words: usize,
}

fn cost(chains: &[Chain]) -> Cost {
    let words =
        chains.iter().map(|chain| chain.cards.len() * chain.stride).sum::<usize>() / 128 + 1;
    let within = || chains.iter().filter(|chain| chain.stride < 128);
    // A round that changes a word reaches one move further, and a last round changes nothing.
    let rounds = 1 + within().map(|chain| chain.cards.len()).sum::<usize>();
    let on_words = words * (chains.len() - within().count() + rounds * within().count());

    let (inner, outer): (Vec<&Chain>, _) = chains.iter().partition(|chain| chain.is_inner);
    let mut cards: usize = chains.iter().map(|chain| chain.cards.len()).sum();
    let (mut supports, mut ways, mut on_blocks, mut tables) = (cards + chains.len(), 1, 1, 0);
    for chain in outer.into_iter().chain(inner).rev() {
        let len = chain.cards.len();
        for index in 0..len {
            tables += cards * supports;
            cards -= 1;
            supports -= if index + 1 == len { 2 } else { 1 };
            // So many of the chain's cards may have moved, with this one laid.
            let choices = if chain.is_inner { 1 } else { index + 2 };
            // The next table, `from_card` for its cards and for this one, and two in `take`.
            on_blocks += ways * choices * (cards * supports + 2 * (cards + 1) + 2);
        }
        ways *= if chain.is_inner { 1 } else { len + 1 };
    }
    Cost { words, tables, on_blocks, on_words }
}

/// Tries the chains, and every way to add more that are no longer than the last.
fn try_all(lengths: &mut Vec<usize>, most: &mut Cost) {
    let cost = cost(&pack(lengths.iter().map(|&len| vec![0; len]).collect()));
    most.words = most.words.max(cost.words);
    most.tables = most.tables.max(cost.tables);
    most.on_blocks = most.on_blocks.max(cost.on_blocks);
    most.on_words = most.on_words.max(cost.on_words);
    let left = if lengths.len() < 11 { 52 - lengths.iter().sum::<usize>() } else { 0 };
    for len in 1..=left.min(lengths.last().copied().unwrap_or(left)) {
        lengths.push(len);
        try_all(lengths, most);
        lengths.pop();
    }
}

#[test]
#[ignore = "takes 5 seconds"]
fn no_chains_cost_more_than_the_comment_says() {
    let mut most = Cost::default();
    try_all(&mut Vec::new(), &mut most);
    let comment = include_str!("../../examples/submission.rs").replace("\n//! ", " ");
    for figure in [
        format!("{} MB of words", (16 * most.words).div_ceil(1_000_000)),
        format!("under {} MB", (128 * most.tables).div_ceil(1_000_000)),
        format!("{} million operations on blocks", most.on_blocks.div_ceil(1_000_000)),
        format!("{} million on words", most.on_words.div_ceil(1_000_000)),
    ] {
        assert!(comment.contains(&format!(" {figure}")), "no {figure:?}: {most:?}");
    }
}
