//! Answers in JSON: a result, or a bare list of moves.

use super::answer::{Answer, Claim};
use super::turns;
use super::written::WrittenTurn;
use crate::notation::error::ReadError;
use crate::notation::house;
use crate::notation::json::{self, Member, with_text};
use crate::notation::piece::Piece;
use crate::notation::variant::{ByVariant, Variant};
use crate::{Game, Rules};

pub(super) fn read(object: Piece<'_>) -> Result<Answer, ReadError> {
    let (mut verdict, mut moves, mut game) = (None, None, None);
    let (mut house_mark, mut rules) = (None, None);
    let mut variants = ByVariant::default();
    for member in json::members(object)? {
        let text = member.value.trimmed();
        if let Some(variant) = Variant::ALL.into_iter().find(|it| member.key.is_named(it.key())) {
            variants[variant] = text.text.parse().ok();
            continue;
        }
        match member.key {
            key if key.is_named("verdict") => put(member, &mut verdict)?,
            key if key.is_named("moves") => put(member, &mut moves)?,
            key if key.is_named("rules") => rules = Some(member),
            key if key.is_named("game") && text.is_named(Rules::HOUSE) => house_mark = Some(text),
            key if key.is_named("game") => game = text.text.parse().ok().map(Game::rules),
            _ if Claim::spelt(text).is_some() && member.is_near("verdict") => {
                return Err(member.mistaken_for("verdict"));
            }
            _ => {}
        }
    }
    let read_claim = |word: Piece<'_>| {
        Claim::spelt(word)
            .ok_or_else(|| ReadError::new("a verdict is win, loss or unknown").at(word.span()))
    };
    let claim = verdict.map(|verdict| with_text(verdict.value, read_claim)).transpose()?;
    let refusal = |cause| Err(ReadError::new(cause).at(object.start..object.start + 1));
    let mut answer = match (claim, moves.map(|moves| read_list(moves.value)).transpose()?) {
        (Some(Claim::Win) | None, Some(line)) => line,
        (Some(Claim::Win), None) => {
            return refusal("the verdict is win, but there are no \"moves\"");
        }
        (None, None) => return refusal("the JSON object has neither \"verdict\" nor \"moves\""),
        (Some(_), Some(line)) if !line.turns.is_empty() => {
            return refusal("only a win has \"moves\"");
        }
        (Some(claim), _) => Answer::new(claim),
    };
    // A result that names its game names only the variants that are on.
    answer.subject.variants =
        ByVariant::from_fn(|variant| variants[variant].or(game.map(|_| false)));
    answer.subject.game = game;
    let Some(mark) = house_mark else { return Ok(answer) };
    let Member { key, value } = rules.ok_or_else(|| house::unlisted(mark.span()))?;
    Ok(answer.for_house(house::read_object(value)?, key.span()))
}

fn put<'a>(member: Member<'a>, place: &mut Option<Member<'a>>) -> Result<(), ReadError> {
    place.replace(member).map_or(Ok(()), |earlier| Err(member.key.given_twice(earlier.key)))
}

pub(super) fn read_list(list: Piece<'_>) -> Result<Answer, ReadError> {
    let one_turn = |text: Piece<'_>| match <[WrittenTurn; 1]>::try_from(turns::read(text)?) {
        Ok([written]) => Ok(written),
        Err(_) => Err(turns::not_a_move(text)),
    };
    let mut answer = Answer::new(Claim::Win);
    for item in json::items(list)? {
        answer.turns.push(WrittenTurn { span: item.span(), ..with_text(item, one_turn)? });
    }
    Ok(answer)
}
