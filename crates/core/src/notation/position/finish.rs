//! Makes a position of a draft.

use super::draft::{Draft, Entry, Facing, Pile, Renamed, WIDE};
use super::reading::Reading;
use super::{deck, faces, setup_error};
use crate::home::has_mixed_runs;
use crate::notation::error::{Advice, ReadError};
use crate::{Card, CardSet, Game, Position, Rules, Setup, Slot};

pub(super) fn finish(mut draft: Draft) -> Result<Reading, ReadError> {
    let mut named = draft.game;
    if named.is_none() && draft.is_titled_scorpion && draft.columns.len() != WIDE {
        named = Some(Game::Scorpion.rules());
        if draft.inferred_game() == Game::Open && !draft.is_exact {
            draft.note("took the game, scorpion, from the title");
        }
    }
    if deck::is_given(&draft) {
        named = Some(deck::deal(&mut draft, named)?);
    } else if let Some(number) = draft.deal.filter(|_| draft.columns.is_empty()) {
        check_deal_stands_alone(&draft)?;
        let view =
            Position::deal(draft.variants.rules(named.unwrap_or(Game::Scorpion.rules())), number);
        return Ok(Reading {
            view: view.into(),
            deal: draft.deal,
            history: None,
            notes: draft.notes,
        });
    }
    rename_piles(&mut draft, named);
    faces::settle(&mut draft, named)?;
    let is_mixed = named.is_some_and(|game| has_mixed_runs(draft.variants.rules(game)));
    if !is_mixed {
        // The cards under the top of a foundation may be listed too.
        let listed = draft.home.clone();
        draft.home.retain(|&(card, _)| !listed.iter().any(|&(top, _)| lies_under(card, top)));
    }
    deduce_single_unknown(&mut draft, named, is_mixed);
    let game = named.unwrap_or_else(|| draft.inferred_game().rules());
    let setup = setup(&draft, draft.variants.rules(game))?;
    if named.is_none() {
        setup_error::check_reach(&setup, &draft)?;
    }
    let view = setup.validate().map_err(|it| setup_error::explain(&it, &setup, &draft, named))?;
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

/// Where the game has no pile of the name that was given, that name may mean another.
fn rename_piles(draft: &mut Draft, named: Option<Rules>) {
    let rules = named.unwrap_or_else(|| draft.inferred_game().rules());
    let size = draft.reserves.cards.len();
    // Many books call the stock so.
    if size > 0
        && (size, 0) == (rules.stock_size(), rules.reserve_count())
        && draft.stock.cards.is_empty()
        && !draft.is_solvitaire
    {
        draft.stock = std::mem::take(&mut draft.reserves);
        draft.renamed = Some(Renamed::ReservesAsStock);
        draft.note("took the reserve for the stock, with the card for column 1 first");
    }
    if rules.cell_count() > 0 {
        return;
    }
    let lists_cells = !draft.cells.cards.is_empty() || draft.empty_cells.len() > 1;
    // A lone `-` says that there are none, but more tell of a game that has cells.
    if named.is_some() || draft.empty_cells.len() <= rules.reserve_count().max(1) {
        draft.empty_cells.clear();
    }
    if rules.reserve_count() > 0 && size == 0 && lists_cells && draft.empty_cells.is_empty() {
        draft.reserves = std::mem::take(&mut draft.cells);
        draft.renamed = Some(Renamed::CellsAsReserves);
        if named.is_none() {
            let note = format!("took the cells for the reserves of {rules}, which nothing refills");
            let note = format!("{note}; name any other game with `game:`");
            draft.notes.push((note, Some(Advice::NameGame)));
        }
    }
}

/// Whether a card is under another on a foundation that is built by suit.
fn lies_under(card: Card, top: Card) -> bool {
    card.suit() == top.suit() && card.rank() < top.rank()
}

/// Names a lone `??`. It stays face down wherever a card can lie face down.
fn deduce_single_unknown(draft: &mut Draft, game: Option<Rules>, is_mixed: bool) {
    let piles = || draft.columns.iter().chain([&draft.stock, &draft.reserves, &draft.cells]);
    let slots = || piles().flat_map(|pile| &pile.cards).map(|entry| entry.slot);
    if slots().filter(|&slot| slot == Slot::Unknown).count() != 1 {
        return;
    }
    let unseen = CardSet::ALL - slots().filter_map(Slot::card).collect();
    let is_home =
        |card| draft.home.iter().any(|&(top, _)| card == top || !is_mixed && lies_under(card, top));
    let missing: Vec<_> = unseen.iter().filter(|&card| !is_home(card)).collect();
    let [card] = missing[..] else { return };
    let hides_cards = game.is_none_or(Rules::hides_cards);
    let spare = [&mut draft.stock, &mut draft.reserves, &mut draft.cells];
    for pile in draft.columns.iter_mut().chain(spare) {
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
    setup.home = draft.home.iter().map(|&(card, _)| card).collect();
    let face_up = |pile: &Pile, what: &str| {
        let unknown = || ReadError::new(format!("{what} lies face up: name it"));
        let card = |it: &Entry| it.slot.card().ok_or_else(|| unknown().at(it.span.clone()));
        pile.cards.iter().map(card).collect::<Result<Vec<_>, _>>()
    };
    setup.reserves = face_up(&draft.reserves, "a reserve card")?;
    setup.cells = face_up(&draft.cells, "a card in a cell")?.into_iter().map(Some).collect();
    for &at in &draft.empty_cells {
        setup.cells.insert(at.min(setup.cells.len()), None);
    }
    Ok(setup)
}
