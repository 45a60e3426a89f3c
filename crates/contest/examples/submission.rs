//! The contest's solution in one file: `rustc -O --edition 2021 submission.rs`, Rust 1.56 or later.
//!
//! A card that is not placed (on the next higher of its suit, or a king at a base) moves exactly
//! once, and its move uncovers the target of at most one other. So the moves form *chains*, which
//! start at the 4 kings and the 7 exposed cards. A state is a *point*: how many cards of each chain
//! have moved. A chain's next move is legal just when the point that it leads to is a position: no
//! card lies under itself, and at most 7 are bases. We mark all such points, flood them from the
//! start, and read the line back from the far corner. That drops no state, so NO is exact.
//!
//! Proved for every input: the work, with nothing skipped, depends only on the chains' lengths, and
//! a test tries every way to share up to 52 cards among up to 11 chains. It takes at most 27 MB of
//! words, 31 million operations on blocks (`or_both`), and 79 million on words (in `flood`). The
//! tables in the steps are under 8 MB, and all else is small.
//!
//! Only measured, on an AMD EPYC with Rust 1.95: the time that this makes. The slowest input that
//! hill climbing has found takes about 0.3 s and 37 MB, for 30 million operations on blocks and 9
//! million on words. Rust 1.56 makes it 0.6 s.

use std::io::Read;

/// 13 times the suit, plus the rank from 0 for an ace. Or `GROUND`, which is under every base.
type Card = usize;
/// A set of 128 consecutive points.
type Word = u128;
/// Eight words, in halves, which the compiler puts in vector registers.
type Block = [u64; 16];

const GROUND: Card = 52;
const NONE: Block = [0; 16];
const ALL: Block = [!0; 16];
const RANKS: &str = "A23456789TJQK";
const SUITS: &str = "DHSC";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input)?;
    print!("{}", answer(&input).ok_or("expected seven counted columns, with every card once")?);
    Ok(())
}

/// The output for an input, if that is valid.
pub(crate) fn answer(input: &str) -> Option<String> {
    let name = |&card: &Card| [&RANKS[card % 13..][..1], &SUITS[card / 13..][..1]].concat();
    Some(match solve(&read(input)?) {
        Some(line) => {
            let names: Vec<String> = line.iter().map(name).collect();
            format!("YES\n{}\n{}\n", names.len(), names.join(" "))
        }
        None => "NO\n".to_owned(),
    })
}

/// What lies under each card.
fn read(input: &str) -> Option<Vec<Card>> {
    let mut tokens = input.split_whitespace();
    let mut under = [None; 52];
    for _ in 0..7 {
        let mut support = GROUND;
        for _ in 0..tokens.next()?.parse::<usize>().ok()? {
            let mut letters = tokens.next()?.chars();
            let card = RANKS.find(letters.next()?)? + 13 * SUITS.find(letters.next()?)?;
            if under[card].replace(support).is_some() {
                return None;
            }
            support = card;
        }
    }
    under.into_iter().collect()
}

/// What lies under a card once it is placed.
fn target(card: Card) -> Card {
    let is_king = card % 13 == 12;
    if is_king { GROUND } else { card + 1 }
}

fn solve(under: &[Card]) -> Option<Vec<Card>> {
    let to_move = || (0..52).filter(|&card| under[card] != target(card));
    let is_head = |&card: &Card| target(card) == GROUND || !under.contains(&target(card));
    let next = |&card: &Card| to_move().find(|&next| next + 1 == under[card] && !is_head(&next));
    let chain_from = |head| std::iter::successors(Some(head), next).collect();
    let chains: Vec<Vec<Card>> = to_move().filter(is_head).map(chain_from).collect();
    if chains.concat().len() < to_move().count() {
        return None; // The other cards wait for each other in a ring.
    }
    let chains = pack(chains);
    let won = chains.iter().map(|chain| chain.cards.len() * chain.stride).sum::<usize>();
    let mut words = Vec::with_capacity(won / 128 + 8);
    mark_positions(under, &chains, &mut words);
    words.resize(won / 128 + 1, 0);
    flood(&mut words, &chains);
    read_back(&words, &chains, won)
}

/// A digit in the number of a point, which counts the chain's moved cards. The low digits are
/// padded to fill a word. No move leads to the padding.
pub(crate) struct Chain {
    pub(crate) cards: Vec<Card>,
    pub(crate) stride: usize,
    /// Whether the digit lies within a block.
    pub(crate) is_inner: bool,
}

impl Chain {
    fn moved(&self, point: usize) -> usize {
        let point = if self.stride < 128 { point % 128 } else { point };
        // Many processors divide 32 bits several times as fast as 64.
        (point as u32 / self.stride as u32 % (self.cards.len() as u32 + 1)) as usize
    }
}

/// Fills a word with chains, then a block, as far as any can. The rest follow, shortest first.
pub(crate) fn pack(mut chains: Vec<Vec<Card>>) -> Vec<Chain> {
    chains.sort_by_key(Vec::len);
    let (mut packed, mut stride) = (Vec::new(), 1);
    for limit in [128, 1024, usize::MAX] {
        // Each set of chains that fits: its number of points, and a bit for each chain.
        let mut sets = vec![(stride, 0)];
        for (index, cards) in chains.iter().enumerate() {
            let with =
                |&(points, set): &(usize, u32)| (points * (cards.len() + 1), set | 1 << index);
            sets.extend(sets.clone().iter().map(with).filter(|&(points, _)| points <= limit));
        }
        let (_, fullest) = sets.into_iter().fold((0, 0), Ord::max);
        for (index, cards) in std::mem::take(&mut chains).into_iter().enumerate() {
            if fullest >> index & 1 == 1 {
                packed.push(Chain { cards: cards.clone(), stride, is_inner: limit <= 1024 });
                stride *= cards.len() + 1;
            } else {
                chains.push(cards);
            }
        }
        stride = stride.max(128);
    }
    packed
}

fn block(holds: impl Fn(usize) -> bool) -> Block {
    let mut block = NONE;
    (0..1024).for_each(|point| block[point / 64] |= u64::from(holds(point)) << (point % 64));
    block
}

/// `a | (b & c)`, which is most of the work.
fn or_both(mut a: Block, b: &Block, c: &Block) -> Block {
    (0..16).for_each(|at| a[at] |= b[at] & c[at]);
    a
}

/// To find the positions we lay the cards one by one, each on its old support or on its target.
/// Blocks with the same first choices share the work on those.
struct Step<'a> {
    chain: &'a Chain,
    index: usize,
    /// Whether the card is a base before its move, and after.
    is_base: [bool; 2],
    /// `ways[c][s]`: the points at which the first unlaid card down from support `s` is card `c`,
    /// once the earlier steps are taken. Card 0 is this step's, and card 1 the next step's. Support
    /// 0 is card 0's target, and support 1 its old one, which within a chain is card 1's target.
    /// So laying a card drops one card, and one support or, at a chain's end, two.
    ways: Vec<Vec<Block>>,
}

impl Step<'_> {
    /// Lays the card, on its target at the points `moved`. Gives those with no loop through it.
    fn lay(&self, moved: &Block, next: Option<&mut Step>) -> Block {
        let stays = moved.map(|half| !half);
        let from_card = |ways: &[Block]| or_both(or_both(NONE, &ways[0], moved), &ways[1], &stays);
        if let Some(next) = next {
            let spent = if next.index == 0 { 2 } else { 1 };
            let to_card = &self.ways[0][spent..];
            for (ways, known) in next.ways.iter_mut().zip(&self.ways[1..]) {
                let onward = from_card(known);
                for ((way, known), to_card) in ways.iter_mut().zip(&known[spent..]).zip(to_card) {
                    *way = or_both(*known, to_card, &onward);
                }
            }
        }
        from_card(&self.ways[0]).map(|half| !half)
    }
}

/// Marks the points that are positions.
fn mark_positions(under: &[Card], chains: &[Chain], words: &mut Vec<Word>) {
    let (mut steps, mut supports) = (Vec::new(), Vec::new());
    let (inner, outer): (Vec<&Chain>, _) = chains.iter().partition(|chain| chain.is_inner);
    // From the last step back. The shortest chains are laid last, where the work is repeated most.
    for chain in outer.into_iter().chain(inner) {
        supports.insert(0, under[chain.cards[chain.cards.len() - 1]]);
        for (index, &card) in chain.cards.iter().enumerate().rev() {
            supports.insert(0, target(card));
            let is_base = [under[card] == GROUND, target(card) == GROUND];
            let ways = vec![vec![NONE; supports.len()]; steps.len() + 1];
            steps.insert(0, Step { chain, index, is_base, ways });
        }
    }
    for (support, mut card) in supports.into_iter().enumerate() {
        while card != GROUND && under[card] == target(card) {
            card = under[card];
        }
        if let Some(unlaid) = steps.iter().position(|step| step.chain.cards[step.index] == card) {
            steps[0].ways[unlaid][support] = ALL;
        }
    }
    let placed_kings = (12..52).step_by(13).filter(|&king| under[king] == GROUND).count();
    let bases = |point| {
        let is_base =
            |step: &&Step| step.is_base[usize::from(step.chain.moved(point) > step.index)];
        placed_kings + steps.iter().filter(|step| step.chain.is_inner).filter(is_base).count()
    };
    let bases: Vec<usize> = (0..1024).map(bases).collect();
    let room: Vec<Block> = (0..=8).map(|more| block(|point| bases[point] + more <= 7)).collect();
    take(&mut steps, 0, &ALL, &room, words);
}

/// Takes the steps in every way, from a block's first `point`. At the points `sound`, no card so
/// far is under itself. At `room[n]`, there are columns for n more bases in the outer chains.
fn take(steps: &mut [Step], point: usize, sound: &Block, room: &[Block], words: &mut Vec<Word>) {
    let alive = or_both(NONE, sound, &room[0]);
    if let Some((step, later)) = steps.split_first_mut().filter(|_| alive != NONE) {
        let mut go_on = |moved: &Block, point, is_base| {
            let sound = or_both(NONE, &alive, &step.lay(moved, later.first_mut()));
            take(later, point, &sound, &room[usize::from(is_base)..], words);
        };
        if step.chain.is_inner {
            return go_on(&block(|point| step.chain.moved(point) > step.index), point, false);
        }
        go_on(&NONE, point, step.is_base[0]);
        if step.chain.moved(point) == step.index {
            go_on(&ALL, point + step.chain.stride, step.is_base[1]);
        }
    } else {
        // Blocks come in order, so this cuts off the unused end of the last, or fills a gap.
        words.resize(point / 128, 0);
        words.extend(alive.chunks(2).map(|two| Word::from(two[0]) | Word::from(two[1]) << 64));
    }
}

/// Keeps only the positions that can be reached. Every move leads to a later point.
fn flood(words: &mut [Word], chains: &[Chain]) {
    let (within, across): (Vec<&Chain>, Vec<_>) =
        chains.iter().partition(|chain| chain.stride < 128);
    let begun = |chain: &&Chain| (0..128).map(|bit| Word::from(chain.moved(bit) > 0) << bit).sum();
    let begun: Vec<Word> = within.iter().map(begun).collect();
    for word in 0..words.len() {
        let positions = std::mem::take(&mut words[word]);
        if positions == 0 {
            continue;
        }
        let mut reached = Word::from(word == 0);
        for chain in across.iter().filter(|chain| chain.moved(128 * word) > 0) {
            reached |= words[word - chain.stride / 128] & positions;
        }
        while words[word] != reached {
            words[word] = reached;
            for (chain, begun) in within.iter().zip(&begun) {
                reached |= (reached << chain.stride) & begun & positions;
            }
        }
    }
}

/// A line from the start to a point, if that was reached.
fn read_back(words: &[Word], chains: &[Chain], mut point: usize) -> Option<Vec<Card>> {
    let is_reached = |point: usize| words[point / 128] >> (point % 128) & 1 == 1;
    let mut line = Vec::new();
    while point != 0 && is_reached(point) {
        let came_by = |chain: &&Chain| chain.moved(point) > 0 && is_reached(point - chain.stride);
        let chain = chains.iter().find(came_by)?;
        line.insert(0, chain.cards[chain.moved(point) - 1]);
        point -= chain.stride;
    }
    Some(line).filter(|_| point == 0)
}
