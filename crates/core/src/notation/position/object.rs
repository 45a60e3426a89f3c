//! Positions in JSON: our own keys, and Solvitaire's.

use serde_json::value::RawValue;

use super::deck;
use super::draft::{Draft, Entry, MOST_COLUMNS, Pile, too_many_columns};
use super::keys::{self, Key};
use super::section::SOLVITAIRE_COLUMNS;
use super::stray_keys::{self, Under};
use crate::notation::caption::Caption;
use crate::notation::error::{ReadError, Span};
use crate::notation::house;
use crate::notation::json::{self, Member, with_text};
use crate::notation::piece::Piece;
use crate::notation::spelling::is_nothing;
use crate::{Card, Rules};

pub(super) fn read(object: Piece<'_>, titles: Vec<Piece<'_>>) -> Result<Draft, ReadError> {
    let titles = titles.into_iter().map(Caption::of).collect();
    let mut draft = Draft { titles, is_exact: true, ..Draft::default() };
    let opening = object.start..object.start + 1;
    let members = Vec::from_iter(json::members(object)?);
    let is_table =
        |it: &Member<'_>| it.key.is_named("columns") || it.key.is_named(SOLVITAIRE_COLUMNS);
    let has_table = members.iter().any(is_table);
    let has_deal = members.iter().any(|it| it.key.is_named("deal"));
    // Other programs have a key `rules` too.
    let is_house = members
        .iter()
        .any(|it| it.key.is_named("game") && it.value.trimmed().is_named(Rules::HOUSE));
    let (mut seen, mut strays) = (Vec::<(Option<Key>, Piece<'_>)>::new(), Vec::new());
    for member @ Member { key: name, value } in members {
        // Under another program's name, only a list is a pile: `"deck": "red"` is none.
        let is_pile = value.text.starts_with('[')
            || name.is_any_of(&["stock", "reserves", "reserve", "home"]);
        let is_deck =
            name.is_named("deck") && leaves(value).is_ok_and(|it| it.len() == Card::COUNT);
        let key = Key::named(name).filter(|key| is_pile || !key.holds_cards());
        let key = key.filter(|&key| key != Key::Rules || is_house);
        let spare = || pile(leaves(value)?.into_iter(), &opening);
        match key {
            // These only tell how the game began.
            Some(Key::Deal) if has_table => continue,
            Some(Key::Stock) if is_deck && (has_table || has_deal) => continue,
            Some(key) if key.holds_cards() && value.text == "[]" => continue,
            Some(Key::Stock) => draft.stock = spare()?,
            Some(Key::Reserves) => draft.reserves = spare()?,
            Some(Key::Cells) => {
                draft.cells = Pile { span: value.span(), ..spare()? };
                draft.empty_cells = keys::gaps(json::items(value)?.map(is_no_card));
            }
            Some(Key::Rules) => draft.house = Some((house::read_object(value)?, name.span())),
            Some(Key::Home) => {
                let entry = |raw| Ok((with_text(raw, keys::at_home)?, Piece::span(raw)));
                draft.home = keys::home(leaves(value)?.into_iter().map(entry))?;
            }
            Some(Key::Deal)
                if !value.text.starts_with('"') && value.text.contains(['.', 'e', 'E']) =>
            {
                let error = ReadError::new("this is not a deal's number").at(value.span());
                return Err(
                    error.with_help("write its digits as a string, which no program will round")
                );
            }
            Some(key) => with_text(value, |text| key.read(name, text, &mut draft))?,
            None if is_table(&member) => {
                draft.columns = columns(value, &opening)?;
                draft.is_solvitaire = name.is_named(SOLVITAIRE_COLUMNS);
            }
            None => {
                strays.push(member);
                continue;
            }
        }
        if let Some(&(_, earlier)) = seen.iter().find(|(other, _)| *other == key) {
            return Err(name.given_twice(earlier));
        }
        seen.push((key, name));
    }
    if draft.is_solvitaire {
        draft.stock.cards.reverse();
    }
    strays
        .into_iter()
        .try_for_each(|stray| stray_keys::read(stray, Under::Settings, &mut draft))?;
    if !has_table && !has_deal && !deck::is_given(&draft) {
        return Err(ReadError::new("the JSON object has neither \"columns\" nor \"deal\"")
            .at(opening)
            .with_help(r#"write {"columns": [["KD", "QD"], …]} or {"deal": "24"}"#));
    }
    Ok(draft)
}

/// The cards of a list, and of the lists in it: some programs have one for each foundation or cell.
fn leaves(list: Piece<'_>) -> Result<Vec<Piece<'_>>, ReadError> {
    let mut leaves = Vec::new();
    for item in json::items(list)? {
        if item.text.starts_with('[') {
            leaves.extend(json::items(item)?);
        } else {
            leaves.push(item);
        }
    }
    leaves.retain(|&leaf| !is_no_card(leaf));
    Ok(leaves)
}

fn is_no_card(item: Piece<'_>) -> bool {
    ["", "null"].contains(&item.trimmed().text) || is_nothing(item.trimmed())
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
