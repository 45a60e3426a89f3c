//! Saves put together here, for what the real ones do not show: old protocols, reserves, limits.

use proptest::prelude::*;
use scorpion_core::{Card, Game, Move, Position, Rank, Suit};
use scorpion_testkit::random::seeded;

use crate::save::Save;
use crate::save::error::{Fault, HistoryError};
use crate::save::read::read;

type Pile = Vec<(Card, bool)>;

/// One pickle of protocol 2.
fn pickle(body: &[u8]) -> Vec<u8> {
    [b"\x80\x02", body, b"."].concat()
}

fn int(number: usize) -> Vec<u8> {
    [b"J", &u32::try_from(number).unwrap().to_le_bytes()[..]].concat()
}

fn text(text: &str) -> Vec<u8> {
    [&[b'U', u8::try_from(text.len()).unwrap()], text.as_bytes()].concat()
}

/// An instance of an old-style class, as Python 2 wrote it.
fn object(class: &str, attributes: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let pairs = attributes.iter().flat_map(|(name, value)| [text(name), value.clone()].concat());
    [format!("(cpysollib\n{class}\no}}(").into_bytes(), pairs.collect(), b"ub".into()].concat()
}

fn list(items: &[Vec<u8>]) -> Vec<u8> {
    [b"](", &items.concat()[..], b"e"].concat()
}

fn carry(count: usize, from: usize, to: usize) -> Vec<u8> {
    let fields = [("ncards", count), ("from_stack_id", from), ("to_stack_id", to)];
    object("AMoveMove", &fields.map(|(name, number)| (name, int(number))))
}

fn piles(position: &Position) -> Vec<Pile> {
    let mut piles = vec![Pile::new(); 5];
    position.stock().for_each(|card| piles[0].insert(0, (card, false)));
    let face = |card| (card, !position.face_down().contains(card));
    piles.extend(
        position.columns().map(|column| position.cards(column).into_iter().map(face).collect()),
    );
    piles.extend(position.reserves().iter().map(|card| vec![(card, true)]));
    piles
}

struct Parts {
    version: [u8; 2],
    game_id: usize,
    deal: Vec<u8>,
    generator: Vec<u8>,
    piles: Vec<Pile>,
    history: Vec<u8>,
    index: usize,
}

impl Parts {
    fn of(game: Game, game_id: usize, deal: usize) -> Parts {
        let piles = piles(&Position::deal(game, deal.to_string().parse().unwrap()));
        Parts {
            version: [3, 6],
            game_id,
            deal: int(deal),
            generator: b"N".into(),
            piles,
            history: list(&[]),
            index: 0,
        }
    }

    fn save(&self) -> Vec<u8> {
        let [major, minor] = self.version;
        let version = vec![b'K', major, b'K', minor, 0x86];
        let mut bodies =
            vec![text("PySolFC"), text(&format!("{major}.{minor}")), version, int(0), int(1)];
        bodies.extend([
            int(self.game_id),
            self.deal.clone(),
            self.generator.clone(),
            int(self.piles.len()),
        ]);
        for pile in &self.piles {
            bodies.push(int(pile.len()));
            for &(card, is_face_up) in pile {
                let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
                let deck = suits
                    .into_iter()
                    .flat_map(|suit| Rank::all().map(move |rank| Card::new(rank, suit)));
                bodies.extend([
                    int(deck.take_while(|&other| other != card).count()),
                    int(is_face_up.into()),
                ]);
            }
        }
        let moves =
            object("Struct", &[("history", self.history.clone()), ("index", int(self.index))]);
        bodies.extend([int(1), b"\x89".into(), b"}".into(), b"}".into(), moves]);
        bodies.extend([
            list(&[b"I-4840468317461981387\n".into()]),
            b"}".into(),
            b"}".into(),
            text("EOF"),
        ]);
        bodies.iter().flat_map(|body| pickle(body)).collect()
    }
}

fn scorpion() -> Parts {
    Parts::of(Game::Scorpion, 29, 40_000)
}

#[test]
fn every_game_is_known_by_its_id_in_protocol_2() {
    let ids = [
        (Game::Scorpion, 29),
        (Game::ScorpionII, 672),
        (Game::Wasp, 185),
        (Game::WaspII, 976),
        (Game::ThreeBlindMice, 305),
    ];
    for (game, id) in ids {
        let save = read(&Parts::of(game, id, 40_000).save()).unwrap();
        assert_eq!(save.position, Position::deal(game, "40000".parse().unwrap()));
        assert_eq!(save.history.unwrap().start, save.position);
    }
}

#[test]
fn a_flagged_number_is_an_ms_deal() {
    let deal = "ms40000".parse().unwrap();
    let flagged = [&b"\x8a\x7e\x40\x9c"[..], &[0; 123], &[1]].concat();
    let parts =
        Parts { deal: flagged, piles: piles(&Position::deal(Game::Scorpion, deal)), ..scorpion() };
    assert_eq!(read(&parts.save()).unwrap().deal, Some(deal));
}

#[test]
fn deal_32000_is_an_ms_deal_in_version_2_0_alone() {
    for (version, number, name) in
        [([2, 0], 32_000, "ms32000"), ([2, 0], 32_001, "32001"), ([2, 1], 32_000, "32000")]
    {
        let deal = name.parse().unwrap();
        let piles = piles(&Position::deal(Game::Scorpion, deal));
        let parts = Parts { version, deal: int(number), piles, ..scorpion() };
        assert_eq!(read(&parts.save()).unwrap().deal, Some(deal));
    }
}

#[test]
fn a_reserve_card_moves_from_its_own_pile() {
    let (mut parts, card, from, to) = (1..100)
        .map(|deal| Parts::of(Game::ThreeBlindMice, 305, deal))
        .find_map(|parts| {
            let (card, _) = parts.piles[16][0];
            let to = (5..15).find(|&to| Some(parts.piles[to][4].0) == card.target())?;
            Some((parts, card, 16, to))
        })
        .unwrap();
    parts.piles[from].clear();
    parts.piles[to].push((card, true));
    (parts.history, parts.index) = (list(&[list(&[carry(1, from, to)])]), 1);
    let moves = read(&parts.save()).unwrap().history.unwrap().moves;
    assert_eq!(moves, [format!("{card}@{}", to - 4).parse::<Move>().unwrap()]);
}

#[test]
fn a_card_buried_before_it_was_turned_up_stays_face_down() {
    let mut parts = Parts::of(Game::Scorpion, 29, 5);
    let carried = parts.piles[5].split_off(3);
    parts.piles[7].extend(carried);
    let mut dealing = Vec::new();
    for to in 5..8 {
        let (card, _) = parts.piles[0].pop().unwrap();
        parts.piles[to].push((card, true));
        dealing.extend([object("AFlipMove", &[("stack_id", int(0))]), carry(1, 0, to)]);
    }
    (parts.history, parts.index) = (list(&[list(&[carry(4, 5, 7)]), list(&dealing)]), 2);
    let save = read(&parts.save()).unwrap();
    assert_eq!(save.position.face_down().len(), 12);
    assert_eq!(save.history, Err(HistoryError::LeftFaceDown));
}

#[test]
fn a_call_is_only_data() {
    let call = [b"cbuiltins\nprint\n", &text("hello")[..], b"\x85R"].concat();
    assert_eq!(read(&Parts { generator: call, ..scorpion() }.save()), read(&scorpion().save()));
}

#[test]
fn back_references_and_cycles_expand_to_nothing() {
    let doubling = [b"]q\x00", &b"h\x00\x86q\x00".repeat(1000)[..]].concat();
    for generator in [doubling, b"]q\x00h\x00a".into()] {
        assert_eq!(read(&Parts { generator, ..scorpion() }.save()), read(&scorpion().save()));
    }
}

#[test]
fn each_limit_is_enforced() {
    let limit = |parts: Parts| match read(&parts.save()) {
        Err(Fault::PastLimit(_, what)) => what,
        other => unreachable!("{other:?}"),
    };
    let with = |generator| Parts { generator, ..scorpion() };
    assert_eq!(limit(with(b"(".repeat(65))), "levels of nesting");
    assert_eq!(limit(with(b"N".repeat(10_001))), "values that wait for a container");
    assert_eq!(limit(with([b"N", &b"\x85".repeat(250_000)[..]].concat())), "pickle instructions");
    assert_eq!(limit(with(object("Wide", &vec![("name", int(0)); 65]))), "attributes of an object");

    let turn = [list(&vec![carry(1, 5, 6); 400]), b"q\x00".into()].concat();
    let history = list(&[turn, b"h\x00".repeat(399)]);
    assert_eq!(limit(Parts { history, index: 400, ..scorpion() }), "steps of history");
    assert_eq!(read(&vec![0x80; Save::MAX_BYTES + 1]), Err(Fault::TooLarge));
    assert_eq!(read(b"\x80\x02X\xff\xff\xff\xffshort."), Err(Fault::CutShort));
}

/// Instructions that build and share containers, and small arguments for them.
const OPCODES: &[u8] = b"N()]}aest\x85\x86\x94hqbRo\0\x01";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_pickle_in_the_place_of_the_generator_changes_the_position(
        generator in prop::collection::vec(prop::sample::select(OPCODES), 1..8),
    ) {
        if let Ok(save) = read(&Parts { generator, ..scorpion() }.save()) {
            prop_assert_eq!(Ok(save), read(&scorpion().save()));
        }
    }
}
