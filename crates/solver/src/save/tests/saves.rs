//! Saves that PySolFC wrote, whole and damaged.

use proptest::prelude::*;
use scorpion_core::{Position, View};
use scorpion_testkit::fixtures::{self, Record};
use scorpion_testkit::random::seeded;

use crate::save::Save;
use crate::save::error::{Fault, HistoryError};
use crate::save::read::read;

const SAVES: [&str; 6] = [
    "scorpion-5-before-deal",
    "scorpion-5-undo-bookmark",
    "scorpion-5-unflipped",
    "v2.6.4-scorpion-20digit",
    "v3.2.0-wasp-1",
    "wasp-1-suit-removed",
];

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(fixtures::path(&format!("saves/{name}.pso"))).unwrap()
}

fn expected(name: &str) -> Record {
    fixtures::records(&format!("saves/{name}.json")).remove(0)
}

/// A save with the first occurrence of some bytes replaced.
fn edited(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes(name);
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    bytes.splice(at..at + old.len(), new.iter().copied());
    bytes
}

#[test]
fn each_save_opens_as_the_position_and_history_beside_it() {
    for name in SAVES {
        assert!(Save::is_save(&bytes(name)));
        let (save, expected) = (read(&bytes(name)).unwrap(), expected(name));
        assert_eq!(save.position, expected.position(), "{name}");
        assert_eq!(save.deal.map(|deal| deal.to_string()), expected.deal, "{name}");
        let history = save.history.unwrap();
        assert_eq!(history.moves, expected.moves(), "{name}");
        assert_eq!(history.start, Position::deal(save.position.rules(), save.deal.unwrap()));
    }
}

#[test]
fn saves_of_each_game_and_setting_open_as_the_position_beside_them() {
    for name in [
        "scorpion-ii-undo",
        "scorpion-manual-flip",
        "three-blind-mice-0-reserve1",
        "wasp-manual-flip",
    ] {
        let save = read(&bytes(name)).unwrap();
        assert_eq!(save.position, expected(name).position(), "{name}");
        assert!(save.history.is_ok() && save.deal.is_some(), "{name}");
    }
}

#[test]
fn a_card_turned_up_by_hand_takes_an_undo_of_its_own() {
    let undos = |name| read(&bytes(name)).unwrap().history.unwrap().undos;
    assert_eq!(undos("scorpion-ii-undo"), [9, 8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(undos("scorpion-manual-flip")[..5], [23, 22, 21, 19, 18]);
    assert_eq!(undos("wasp-manual-flip")[19..], [5, 3, 2]);
}

#[test]
fn a_save_cut_at_any_byte_is_an_error() {
    for name in SAVES {
        let bytes = bytes(name);
        for length in 0..bytes.len() {
            assert_eq!(read(&bytes[..length]), Err(Fault::CutShort), "{name} at {length}");
        }
    }
}

#[test]
fn a_save_of_another_game_is_refused() {
    let klondike = edited("scorpion-5-unflipped", b"K\x1d.", b"K\x02.");
    assert_eq!(read(&klondike), Err(Fault::OtherGame(2)));
    assert_eq!(read(b"\x80\x04\x8c\x05other\x94."), Err(Fault::NotASave));
}

#[test]
fn an_old_wasp_keeps_its_layout_when_a_new_version_saves_it() {
    let saved_again = edited("v3.2.0-wasp-1", b"K\x03K\x02K\x00", b"K\x03K\x06K\x01");
    assert_eq!(read(&saved_again), read(&bytes("v3.2.0-wasp-1")));
}

#[test]
fn a_custom_deal_is_rewound_from_its_board() {
    let name = "wasp-1-suit-removed";
    let custom = read(&edited(name, b"\0\0\0\x01.", b"\0\0\x80\x01.")).unwrap();
    assert_eq!(custom.deal, None);
    assert_eq!(custom.history, read(&bytes(name)).unwrap().history);
}

#[test]
fn moves_that_do_not_fit_are_set_aside_and_the_board_is_kept() {
    let name = "scorpion-5-before-deal";
    let other_deal = read(&edited(name, b"\x8a\x7e\x05", b"\x8a\x7e\x06")).unwrap();
    assert_eq!(other_deal.history, Err(HistoryError::OtherDeal("6".parse().unwrap())));
    assert_eq!((other_deal.deal, other_deal.position), (None, expected(name).position()));
    let strange_step = read(&edited(name, b"AMoveMove", b"AMoveMore")).unwrap();
    assert_eq!(strange_step.history, Err(HistoryError::Broken));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damage_never_gives_another_position_without_a_warning(
        name in prop::sample::select(&SAVES[..]),
        at: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = bytes(name);
        let whole = read(&bytes).unwrap();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(save) = read(&bytes) && save.history.is_ok() {
            // One byte can also turn a game's id into a relative's, with the same cards.
            let mut setup = View::from(save.position).setup();
            setup.rules = whole.position.rules();
            prop_assert_eq!(fixtures::known(&setup), whole.position);
        }
    }
}
