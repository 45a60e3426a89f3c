//! The positions that the strategies are compared on.

use std::io::Read;

use anyhow::{Context, anyhow, ensure};
use scorpion_core::notation::{self, MAX_BYTES, ReadOptions};
use scorpion_core::{Position, Rules};
use scorpion_front::input::Loaded;
use scorpion_solver::Comparison;

use crate::deals::Deals;
use crate::input::{self, PositionArgs, Source, all_known};
use crate::many::{Entries, Notes};

/// Every position's verdict is kept until the last row is done.
const MOST_POSITIONS: u64 = 1_000_000;
const TOO_MANY: &str =
    "compare takes at most 1,000,000 positions; use fewer, or count wins with `scorpion survey`";

/// At least one position.
pub(super) enum Field {
    Deals(Rules, Deals),
    Listed {
        positions: Vec<Position>,
        /// For each, the words that tell a user which one it is, such as `line 7`.
        names: Vec<String>,
    },
}

impl Field {
    pub(super) fn load(args: &PositionArgs, deals: Deals) -> anyhow::Result<Field> {
        if deals.count() > 0 {
            ensure!(deals.count() <= MOST_POSITIONS, TOO_MANY);
            return Ok(Field::Deals(args.rules.rules()?, deals));
        }
        if args.deal.is_some() || args.rows || args.moves.is_some() {
            return Field::of_one(&args.load()?);
        }
        let path = args.file.as_deref();
        let name = input::name_of(path);
        let mut rest = input::open(path, "one position or many")?;
        let mut head = Vec::new();
        (rest.by_ref().take(MAX_BYTES as u64 + 1).read_to_end(&mut head))
            .with_context(|| format!("cannot read {name}"))?;
        let options = args.rules.read_options()?;
        // A terminal would wait again after the end of its input.
        let whole =
            head.as_slice().chain(rest.take(if head.len() > MAX_BYTES { u64::MAX } else { 0 }));
        if holds_many(&head, &options) {
            Field::of_many(whole, &name, &options)
        } else {
            Field::of_one(&Source::read_from(whole, path, "a position")?.open(&options)?)
        }
    }

    fn of_one(loaded: &Loaded) -> anyhow::Result<Field> {
        let positions = vec![all_known(loaded)?.clone()];
        Ok(Field::Listed { positions, names: vec!["the position".to_owned()] })
    }

    fn of_many(reader: impl Read, name: &str, options: &ReadOptions) -> anyhow::Result<Field> {
        let (mut positions, mut names, mut notes) = (Vec::new(), Vec::new(), Notes::default());
        for entry in Entries::new(reader) {
            let entry = entry.with_context(|| format!("cannot read {name}"))?;
            let place = format!("line {}", entry.line());
            let listed = entry
                .read(options)
                .map_err(|cause| anyhow!("the position at {place} of {name}: {cause}"))?;
            listed.notes.into_iter().for_each(|note| notes.add(entry.line(), note));
            positions.push(listed.position);
            let deal = listed.deal.filter(|_| entry.is_number());
            names.push(deal.map_or(place, |deal| format!("deal {deal}")));
            ensure!(positions.len() as u64 <= MOST_POSITIONS, TOO_MANY);
        }
        notes.finish();
        Ok(Field::Listed { positions, names })
    }

    pub(super) fn len(&self) -> u64 {
        match self {
            Field::Deals(_, deals) => deals.count(),
            Field::Listed { positions, .. } => positions.len() as u64,
        }
    }

    /// A comparison on these positions, with no rows yet.
    pub(super) fn comparison(&self) -> Comparison<'_> {
        match self {
            Field::Deals(rules, deals) => Comparison::of_ranges(*rules, &deals.0),
            Field::Listed { positions, .. } => Comparison::new(positions),
        }
    }

    /// The words for the position at an index.
    pub(super) fn name(&self, index: usize) -> String {
        match self {
            Field::Deals(_, deals) => deals.get(index as u64).map(|deal| format!("deal {deal}")),
            Field::Listed { names, .. } => names.get(index).cloned(),
        }
        .unwrap_or_default()
    }

    /// The rules that the positions are played by, once each.
    pub(super) fn rules(&self) -> Vec<Rules> {
        match self {
            Field::Deals(rules, _) => vec![*rules],
            Field::Listed { positions, .. } => {
                let mut seen = Vec::new();
                for position in positions {
                    if !seen.contains(&position.rules()) {
                        seen.push(position.rules());
                    }
                }
                seen
            }
        }
    }

    /// The memory that holding the positions takes, in bytes.
    pub(super) fn memory(&self) -> u64 {
        const NAME: usize = 32;
        match self {
            Field::Deals(..) => 0,
            Field::Listed { .. } => self.len() * (size_of::<(String, Position)>() + NAME) as u64,
        }
    }
}

/// Whether the start of an input is not one position, but has one among other lines. A single
/// faulty position is not taken for many, so that it gets the error that points at its fault.
fn holds_many(head: &[u8], options: &ReadOptions) -> bool {
    let entries = || Entries::new(head).map_while(Result::ok);
    let is_list = entries().map(|entry| entry.is_number()).min() == Some(true)
        || head.len() > MAX_BYTES && head.starts_with(b"[");
    notation::read_position(head, options).is_err()
        && (is_list || entries().any(|entry| entry.read(options).is_ok()))
}
