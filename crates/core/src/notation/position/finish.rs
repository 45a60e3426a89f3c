//! Makes a position of a draft.

use super::draft::{Draft, Entry, Facing, Pile, WIDE};
use super::reading::Reading;
use super::{deck, faces, setup_error};
use crate::notation::error::ReadError;
use crate::{CardSet, Game, Position, Rules, Setup, Slot};

pub(super) fn finish(mut draft: Draft) -> Result<Reading, ReadError> {
    let mut named = draft.game;
    if named.is_none() && draft.is_titled_scorpion && draft.columns.len() != WIDE {
        named = Some(Game::Scorpion);
        if draft.inferred_game() == Game::Open && !draft.is_exact {
            draft.note("took the game, scorpion, from the title");
        }
    }
    if deck::is_given(&draft) {
        named = Some(deck::deal(&mut draft, named)?);
    } else if let Some(number) = draft.deal.filter(|_| draft.columns.is_empty()) {
        check_deal_stands_alone(&draft)?;
        let view =
            Position::deal(draft.variants.rules(named.unwrap_or(Game::Scorpion).rules()), number);
        return Ok(Reading {
            view: view.into(),
            deal: draft.deal,
            history: None,
            notes: draft.notes,
        });
    }
    take_reserves_for_stock(&mut draft, named);
    faces::settle(&mut draft, named)?;
    deduce_single_unknown(&mut draft, named);
    let setup = setup(
        &draft,
        draft.variants.rules(named.unwrap_or_else(|| draft.inferred_game()).rules()),
    )?;
    if named.is_none() {
        setup_error::check_reach(&setup, &draft)?;
    }
    let view = setup.validate().map_err(|error| setup_error::explain(&error, &setup, &draft))?;
    if !draft.is_exact && draft.facing.is_none() && faces::lacks_its_marks(&setup) {
        let cause = "this is laid out as a fresh deal, but no card is marked as face down";
        let help = "add the line `face-down: as dealt`, or `face-down: none` if all are face up";
        return Err(ReadError::new(cause).at(draft.columns[0].span.clone()).with_help(help));
    }
    Ok(Reading { view, deal: None, history: None, notes: draft.notes })
}

fn check_deal_stands_alone(draft: &Draft) -> Result<(), ReadError> {
    match draft.off_table() {
        None if draft.facing == Some(Facing::AllUp) => {
            Err(ReadError::new("a numbered deal has its face-down cards")
                .with_help("leave out `face-down`, or list the columns"))
        }
        Some(span) => Err(ReadError::new("these cards are listed, but no columns are")
            .at(span.clone())
            .with_help("list the columns too, or give the deal's number alone")),
        None => Ok(()),
    }
}

/// No game has both, so a "reserve" of just the stock's size can be nothing else.
fn take_reserves_for_stock(draft: &mut Draft, named: Option<Game>) {
    let size = draft.reserves.cards.len();
    if draft.reserves_may_be_stock
        && size > 0
        && draft.stock.cards.is_empty()
        && size == Rules::from(named.unwrap_or_else(|| draft.inferred_game())).stock_size()
    {
        draft.stock = std::mem::take(&mut draft.reserves);
        draft.note("took the reserve for the stock, with the card for column 1 first");
    }
}

/// Names a lone `??`. It stays face down wherever a card can lie face down.
fn deduce_single_unknown(draft: &mut Draft, game: Option<Game>) {
    let piles = || draft.columns.iter().chain([&draft.stock, &draft.reserves]);
    let slots = || piles().flat_map(|pile| &pile.cards).map(|entry| entry.slot);
    if slots().filter(|&slot| slot == Slot::Unknown).count() != 1 {
        return;
    }
    let unseen = CardSet::ALL - slots().filter_map(Slot::card).collect();
    let is_home = |suit| draft.home.iter().any(|&(home, _)| home == suit);
    let missing: Vec<_> = unseen.iter().filter(|card| !is_home(card.suit())).collect();
    let [card] = missing[..] else { return };
    let hides_cards = game.is_none_or(|game| game.rules().hides_cards());
    for pile in draft.columns.iter_mut().chain([&mut draft.stock, &mut draft.reserves]) {
        let Some(at) = pile.cards.iter().position(|entry| entry.slot == Slot::Unknown) else {
            continue;
        };
        let is_covered = at + 1 < pile.cards.len();
        let is_down = hides_cards && is_covered && !pile.cards[..at].iter().any(Entry::is_face_up);
        pile.cards[at].slot = if is_down { Slot::Down(card) } else { Slot::Up(card) };
    }
    draft.note(format!("the one unknown card must be {card}"));
}

fn setup(draft: &Draft, rules: Rules) -> Result<Setup, ReadError> {
    let slots = |pile: &Pile| pile.cards.iter().map(|entry| entry.slot).collect();
    let mut setup = Setup::new(rules);
    setup.columns = draft.columns.iter().map(slots).collect();
    setup.stock = draft.stock.cards.iter().map(|entry| entry.slot.card()).collect();
    setup.home = draft.home.iter().map(|&(suit, _)| suit.king()).collect();
    for Entry { slot, span, .. } in &draft.reserves.cards {
        let unknown = || ReadError::new("a reserve card lies face up: name it").at(span.clone());
        setup.reserves.push(slot.card().ok_or_else(unknown)?);
    }
    Ok(setup)
}
