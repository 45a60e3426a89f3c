//! A comparison as CSV or JSON.

use serde::Serialize;

use super::comparison::{Comparison, Disagreement, Row};
use crate::render::record;

/// The JSON result. Scripts rely on its fields.
#[derive(Serialize)]
pub(super) struct Report {
    positions: u64,
    strategies: Vec<Figures>,
    disagreements: Vec<Disagreement>,
}

/// A row of JSON or CSV.
#[derive(Serialize)]
struct Figures {
    strategy: &'static str,
    wins: u64,
    losses: u64,
    unknown: u64,
    states: u64,
    seconds: f64,
    seconds_deviation: Option<f64>,
    runs: u64,
    ratio: f64,
    ratio_deviation: Option<f64>,
    states_per_second: u64,
    peak_memory: u64,
    mean_moves: Option<f64>,
    slowest_seconds: f64,
    slowest_position: String,
}

impl Figures {
    fn new(comparison: &Comparison, row: &Row) -> Figures {
        let (tally, seconds, ratio) = (&row.tally, row.timing.seconds, comparison.ratio(row));
        Figures {
            strategy: row.name,
            wins: tally.wins,
            losses: tally.losses,
            unknown: tally.unknown,
            states: tally.states,
            seconds: rounded(seconds.mean, 9),
            seconds_deviation: seconds.deviation.map(|deviation| rounded(deviation, 9)),
            runs: row.timing.runs,
            ratio: rounded(ratio.mean, 3),
            ratio_deviation: ratio.deviation.map(|deviation| rounded(deviation, 3)),
            states_per_second: row.states_per_second() as u64,
            peak_memory: tally.peak_memory,
            mean_moves: tally.mean_moves().map(|moves| rounded(moves, 3)),
            slowest_seconds: record::seconds(row.slowest.time),
            slowest_position: comparison.field.name(row.slowest.index),
        }
    }
}

pub(super) fn json(comparison: &Comparison) -> Report {
    Report {
        positions: comparison.field.len(),
        strategies: comparison.rows.iter().map(|row| Figures::new(comparison, row)).collect(),
        disagreements: comparison.disagreements().collect(),
    }
}

pub(super) fn csv(comparison: &Comparison) -> anyhow::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in &comparison.rows {
        writer.serialize(Figures::new(comparison, row))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale
}
