//! Positions in JSON: our own keys, and Solvitaire's.

use serde_json::value::RawValue;

use super::draft::{Draft, Entry, MOST_COLUMNS, Pile, too_many_columns};
use super::keys::{self, Key};
use super::section::SOLVITAIRE_COLUMNS;
use super::{deck, stray_keys};
use crate::notation::caption::Caption;
use crate::notation::error::{ReadError, Span};
use crate::notation::json::{self, Member, with_text};
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::variant::{ByVariant, Variant};
use crate::{Card, DealNumber};

/// An object's members, sorted by what they are.
#[derive(Default)]
struct Members<'a> {
    columns: Option<Member<'a>>,
    game: Option<Member<'a>>,
    variants: ByVariant<Option<Member<'a>>>,
    facing: Option<Member<'a>>,
    deal: Option<Member<'a>>,
    stock: Option<Member<'a>>,
    /// The whole deck. Beside columns or a deal's number, it only tells how the game began.
    deck: Option<Member<'a>>,
    reserves: Option<Member<'a>>,
    home: Option<Member<'a>>,
    strays: Vec<Member<'a>>,
}

impl<'a> Members<'a> {
    fn sort(object: Piece<'a>) -> Result<Members<'a>, ReadError> {
        let mut members = Members::default();
        for member in json::members(object)? {
            let Member { key: name, value } = member;
            // Under another program's name, only a list is a pile: `"deck": "red"` is none.
            let is_pile = value.text.starts_with('[')
                || ["stock", "reserves", "reserve", "home"].contains(&name.text);
            let place = match Key::named(name) {
                Some(Key::Game) => &mut members.game,
                Some(Key::Variant(variant)) => &mut members.variants[variant],
                Some(Key::FaceDown) => &mut members.facing,
                Some(Key::Deal) => &mut members.deal,
                Some(key) if key.holds_cards() && value.text == "[]" => continue,
                Some(Key::Stock) if name.is_named("deck") && is_whole_deck(value) => {
                    &mut members.deck
                }
                Some(Key::Stock) if is_pile => &mut members.stock,
                Some(Key::Reserves) if is_pile => &mut members.reserves,
                Some(Key::Home) if is_pile => &mut members.home,
                _ if name.is_named("columns") || name.is_named(SOLVITAIRE_COLUMNS) => {
                    &mut members.columns
                }
                _ => {
                    members.strays.push(member);
                    continue;
                }
            };
            member.put_in(place)?;
        }
        Ok(members)
    }
}

fn is_whole_deck(list: Piece<'_>) -> bool {
    json::items(list).is_ok_and(|cards| cards.count() == Card::COUNT)
}

pub(super) fn read(object: Piece<'_>, titles: Vec<Piece<'_>>) -> Result<Draft, ReadError> {
    let members = Members::sort(object)?;
    let titles = titles.into_iter().map(Caption::of).collect();
    let mut draft = Draft { titles, is_exact: true, ..Draft::default() };
    draft.facing = members.facing.map(|it| with_text(it.value, keys::facing)).transpose()?;
    draft.game = members.game.map(|game| with_text(game.value, keys::game)).transpose()?;
    for variant in Variant::ALL {
        let read = |it: Member<'_>| with_text(it.value, |text| keys::switch(variant, text));
        draft.variants[variant] = members.variants[variant].map(read).transpose()?;
    }
    let opening = object.start..object.start + 1;
    let spare = |member: Option<Member<'_>>| match member {
        Some(Member { value, .. }) => pile(leaves(value)?.into_iter().filter(is_filled), &opening),
        None => Ok(Pile::default()),
    };
    let deck = members.deck.filter(|_| members.columns.is_none() && members.deal.is_none());
    draft.stock = spare(members.stock.or(deck))?;
    draft.reserves = spare(members.reserves)?;
    draft.reserves_may_be_stock = members.reserves.is_some_and(|it| keys::is_reserve(it.key));
    if let Some(home) = members.home {
        let entry = |raw| Ok((with_text(raw, keys::at_home)?, Piece::span(raw)));
        draft.home = keys::home(leaves(home.value)?.into_iter().filter(is_filled).map(entry))?;
    }
    if let Some(Member { key, value }) = members.columns {
        draft.columns = columns(value, &opening)?;
        if key.is_named(SOLVITAIRE_COLUMNS) {
            draft.is_solvitaire = true;
            draft.stock.cards.reverse();
            draft.reserves_may_be_stock = false;
        }
    } else {
        draft.deal = members.deal.map(|deal| number(deal.value)).transpose()?;
    }
    members.strays.into_iter().try_for_each(|stray| stray_keys::read(stray, false, &mut draft))?;
    if draft.columns.is_empty() && draft.deal.is_none() && !deck::is_given(&draft) {
        return Err(ReadError::new("the JSON object has neither \"columns\" nor \"deal\"")
            .at(opening)
            .with_help(r#"write {"columns": [["KD", "QD"], …]} or {"deal": "24"}"#));
    }
    Ok(draft)
}

/// The items of a list, and of the lists in it: some programs have one for each foundation or cell.
fn leaves(list: Piece<'_>) -> Result<Vec<Piece<'_>>, ReadError> {
    let mut leaves = Vec::new();
    for item in json::items(list)? {
        if item.text.starts_with('[') {
            leaves.extend(json::items(item)?);
        } else {
            leaves.push(item);
        }
    }
    Ok(leaves)
}

fn is_filled(cell: &Piece<'_>) -> bool {
    cell.text != "null" && !cell.trimmed().text.is_empty() && !spelling::is_nothing(cell.trimmed())
}

fn number(raw: Piece<'_>) -> Result<DealNumber, ReadError> {
    if !raw.text.starts_with('"') && !raw.text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ReadError::new("this is not a deal's number")
            .at(raw.span())
            .with_help("write its digits as a string, which no program will round"));
    }
    with_text(raw, keys::deal)
}

fn columns(lists: Piece<'_>, opening: &Span) -> Result<Vec<Pile>, ReadError> {
    let columns: Vec<Vec<&RawValue>> = json::parse(lists)?;
    if columns.is_empty() {
        return Err(ReadError::new("the list of columns is empty").at(lists.span()));
    }
    if columns.len() > MOST_COLUMNS {
        return Err(too_many_columns(opening.clone()));
    }
    let column =
        |cards: &Vec<&RawValue>| pile(cards.iter().map(|card| lists.part(card.get())), opening);
    columns.iter().map(column).collect()
}

/// An empty pile is placed at the object's `opening`.
fn pile<'a>(cards: impl Iterator<Item = Piece<'a>>, opening: &Span) -> Result<Pile, ReadError> {
    let mut pile = Pile::at(opening.clone());
    for card in cards {
        pile.push(Entry { span: card.span(), ..with_text(card, Entry::read)? })?;
    }
    if let (Some(first), Some(last)) = (pile.cards.first(), pile.cards.last()) {
        pile.span = first.span.start..last.span.end;
    }
    Ok(pile)
}
