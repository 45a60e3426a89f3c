//! The first draws of the Mersenne Twister, seeded as Python seeds it, for several seeds at once.
//!
//! Seeding is a chain of over a thousand multiplications, each of which waits for the last. That takes longer
//! than solving most deals, and many such chains side by side take little longer than one.

use std::array::from_fn;

const WORDS: usize = 624;
/// The distance to the word that a draw is mixed with.
const FAR: usize = 397;
/// A seed has up to four words, which are used in turn, so all seeds repeat after so many.
const KEY_PERIOD: usize = 12;

/// The words before the seed is mixed in.
static BLANK: [u32; WORDS] = {
    let (mut words, mut at) = ([19_650_218; WORDS], 1);
    while at < WORDS {
        words[at] = stirred(words[at - 1], 1_812_433_253).wrapping_add(at as u32);
        at += 1;
    }
    words
};

#[inline]
const fn stirred(word: u32, factor: u32) -> u32 {
    (word ^ word >> 30).wrapping_mul(factor)
}

/// By word, then by seed.
pub(crate) struct Twisters<const LANES: usize>([[u32; LANES]; WORDS]);

impl<const LANES: usize> Twisters<LANES> {
    pub(crate) fn new(seeds: [u128; LANES]) -> Twisters<LANES> {
        let keys: [[u32; LANES]; KEY_PERIOD] = from_fn(|step| {
            seeds.map(|seed| {
                let word = step as u32 % (seed.checked_ilog2().unwrap_or(0) / 32 + 1);
                ((seed >> (32 * word)) as u32).wrapping_add(word)
            })
        });
        let mut words = BLANK.map(|word| [word; LANES]);
        let mut last = words[0];
        let mut mix = |at: usize, factor: u32, added: [u32; LANES]| {
            for lane in 0..LANES {
                last[lane] =
                    (words[at][lane] ^ stirred(last[lane], factor)).wrapping_add(added[lane]);
            }
            words[at] = last;
        };
        // Both rounds go past the end, and on from the second word.
        let place = |step: usize| if step < WORDS { step } else { step - WORDS + 1 };
        for step in 1..WORDS + 1 {
            mix(place(step), 1_664_525, keys[(step - 1) % KEY_PERIOD]);
        }
        for at in (2..WORDS + 1).map(place) {
            mix(at, 1_566_083_941, [(at as u32).wrapping_neg(); LANES]);
        }
        words[0] = [1 << 31; LANES];
        Twisters(words)
    }

    /// Each seed's draw of this number, from 0. Only the first 227 can be had, since later ones depend on those.
    #[inline]
    pub(crate) fn draw(&self, number: usize) -> [u32; LANES] {
        let [high, low, far] = [0, 1, FAR].map(|offset| &self.0[number + offset]);
        from_fn(|lane| {
            let joined = high[lane] & 1 << 31 | low[lane] & u32::MAX >> 1;
            let mut word = far[lane] ^ joined >> 1 ^ (joined & 1).wrapping_neg() & 0x9908_B0DF;
            word ^= word >> 11;
            word ^= word << 7 & 0x9D2C_5680;
            word ^= word << 15 & 0xEFC6_0000;
            word ^ word >> 18
        })
    }
}

#[cfg(test)]
mod tests {
    use rand_mt::Mt;

    use super::*;

    #[test]
    fn each_lane_draws_what_another_implementation_does() {
        let seeds =
            [1, 32_000, (1 << 32) - 1, 1 << 32, 93_500_419_852_916_506_624, 1 << 96, u128::MAX];
        let twisters = Twisters::new(seeds);
        for (lane, seed) in seeds.into_iter().enumerate() {
            let words = (u128::BITS - seed.leading_zeros()).div_ceil(32);
            let mut other = Mt::new_with_key((0..words).map(|word| (seed >> (32 * word)) as u32));
            for number in 0..WORDS - FAR {
                assert_eq!(twisters.draw(number)[lane], other.next_u32(), "{seed}, draw {number}");
            }
        }
    }
}
