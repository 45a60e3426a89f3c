//! The result of one position.

use std::sync::LazyLock;
use std::time::Duration;

use scorpion_core::{Card, DealNumber, Move, Rules, RulesFile};
use scorpion_solver::{Limit, Reason, Solution, Verdict};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::{Text, Texts, seconds};

/// A result. A front end with more to tell flattens it into a struct of its own.
#[derive(Debug, Serialize)]
pub struct Record<'a> {
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesFile>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    in_place: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    deal_when_stuck: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Text<DealNumber>>,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Line<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Text<Limit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonRecord<'a>>,
    strategy: &'a str,
    states: u64,
    seconds: f64,
}

impl<'a> Record<'a> {
    /// The result of a search that took this time.
    pub fn new(
        rules: Rules,
        deal: Option<DealNumber>,
        solution: &'a Solution,
        time: Duration,
    ) -> Record<'a> {
        let (moves, limit) = match &solution.verdict {
            Verdict::Win(line) => (Some(Line(line)), None),
            Verdict::Loss => (None, None),
            Verdict::Unknown(limit) => (None, Some(Text(*limit))),
        };
        Record {
            game: rules.name(),
            rules: rules.house_file(),
            in_place: rules.in_place(),
            deal_when_stuck: rules.deal_when_stuck(),
            deal: deal.map(Text),
            verdict: solution.verdict.name(),
            moves,
            lower_bound: solution.lower_bound,
            shortest: solution.is_shortest(),
            limit,
            reason: None,
            strategy: solution.strategy_name(),
            states: solution.states,
            seconds: seconds(time),
        }
    }

    /// Adds the reason for a loss.
    pub fn with_reason(self, reason: Option<&'a Reason>) -> Record<'a> {
        let reason = reason.map(|reason| ReasonRecord {
            kind: reason.kind().name(),
            cards: Texts(reason.cards()),
            text: Text(reason),
        });
        Record { reason, ..self }
    }
}

#[derive(Debug, Serialize)]
struct ReasonRecord<'a> {
    kind: &'static str,
    cards: Texts<'a, Card>,
    text: Text<&'a Reason>,
}

/// Serialises as [`Texts`] does, but spells the usual move without a formatter, which would take
/// a batch nearly as long as its searches.
#[derive(Debug)]
struct Line<'a>(&'a [Move]);

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| Card::all().map(|card| Move::Play(card).to_string()).collect());
        let mut moves = serializer.serialize_seq(Some(self.0.len()))?;
        for played in self.0 {
            match played {
                Move::Play(card) => moves.serialize_element(&NAMES[card.index()])?,
                _ => moves.serialize_element(&Text(played))?,
            }
        }
        moves.end()
    }
}
