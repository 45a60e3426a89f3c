//! PySolFC's two shuffles.

use std::array::from_fn;

use crate::deal_number::Generator;
use crate::twister::Twisters;
use crate::{Card, DealNumber, DealRange, Rank, Suit};

type Deck = [Card; Card::COUNT];

/// The deck of a numbered deal. It is dealt from its end.
#[inline]
pub(crate) fn shuffled(number: DealNumber) -> Deck {
    match number.generator() {
        Generator::Microsoft(seed) => microsoft(seed),
        Generator::Mersenne(seed) => mersenne([seed])[0],
    }
}

/// So many decks are twisted at once.
const LANES: usize = 16;

/// The decks of a range of deals.
#[inline]
pub(crate) fn each_shuffled(range: DealRange) -> impl Iterator<Item = Deck> {
    let mut ahead = None::<std::array::IntoIter<Deck, LANES>>;
    range.iter().map(move |number| {
        if let Generator::Mersenne(seed) = number.generator()
            && ahead.as_ref().is_none_or(|decks| decks.len() == 0)
        {
            // The deals that follow are twisted too.
            ahead = Some(mersenne(from_fn(|lane| seed.wrapping_add(lane as u128))).into_iter());
        }
        ahead.as_mut().and_then(Iterator::next).unwrap_or_else(|| shuffled(number))
    })
}

fn deck_of(cards: impl Iterator<Item = Card>) -> Deck {
    let mut deck = [Suit::Clubs.king(); Card::COUNT];
    deck.iter_mut().zip(cards).for_each(|(slot, card)| *slot = card);
    deck
}

/// `2^32 / n`, rounded up, for each number of cards: a division for each card would be the larger
/// part of dealing. The quotient that it gives is exact for any draw below `2^26`.
const RECIPROCALS: [u64; Card::COUNT + 1] = {
    let mut table = [0; Card::COUNT + 1];
    let mut count = 1;
    while count <= Card::COUNT {
        table[count] = (1u64 << 32).div_ceil(count as u64);
        count += 1;
    }
    table
};

fn microsoft(seed: u64) -> Deck {
    let (keep, add) = match seed {
        ..0x8000_0000 => (0x7FFF, 0),
        0x8000_0000..0x1_0000_0000 => (0x7FFF, 0x8000),
        _ => (0xFFFF, 1),
    };
    let mut deck = deck_of(Card::all());
    let mut state = seed as u32;
    for last in (1..Card::COUNT).rev() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let draw = u64::from((state >> 16 & keep) + add);
        let quotient = (draw * RECIPROCALS[last + 1]) >> 32;
        deck.swap(last, (draw - quotient * (last as u64 + 1)) as usize);
    }
    deck
}

#[inline(never)]
fn mersenne<const N: usize>(seeds: [u128; N]) -> [Deck; N] {
    let twisters = Twisters::new(seeds);
    let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].into_iter();
    let mut decks =
        [deck_of(suits.flat_map(|suit| Rank::all().map(move |rank| Card::new(rank, suit)))); N];
    for (step, last) in (1..Card::COUNT).rev().enumerate() {
        let (high, low) = (twisters.draw(2 * step), twisters.draw(2 * step + 1));
        for (lane, deck) in decks.iter_mut().enumerate() {
            let bits = i64::from(high[lane] >> 5) << 26 | i64::from(low[lane] >> 6);
            let fraction = bits as f64 / (1u64 << 53) as f64;
            deck.swap(last, (fraction * (last + 1) as f64) as u32 as usize);
        }
    }
    decks
}
