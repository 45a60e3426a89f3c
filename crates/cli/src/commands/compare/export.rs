//! A comparison as CSV or JSON.

use scorpion_front::record;
use scorpion_solver::ComparisonRow;
use serde::Serialize;

use super::field::Field;
use super::findings::{Disagreement, Findings};

/// The JSON result. Scripts rely on its fields.
#[derive(Serialize)]
pub(super) struct Report<'a> {
    positions: u64,
    shared_wins: usize,
    strategies: Vec<Figures<'a>>,
    disagreements: &'a [Disagreement<'a>],
    virtual_best: Option<Figures<'a>>,
    time_limit_seconds: Option<f64>,
}

/// A row of JSON or CSV.
#[derive(Serialize)]
struct Figures<'a> {
    strategy: &'a str,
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
    median_seconds: Option<f64>,
    p90_seconds: Option<f64>,
    p99_seconds: Option<f64>,
    par2_seconds: Option<f64>,
    only: u64,
}

impl<'a> Figures<'a> {
    fn new(field: &Field, row: &'a ComparisonRow) -> Figures<'a> {
        let (seconds, ratio) = (row.seconds, row.ratio);
        Figures {
            strategy: &row.name,
            wins: row.wins,
            losses: row.losses,
            unknown: row.unknown,
            states: row.states,
            seconds: rounded(seconds.mean, 9),
            seconds_deviation: seconds.deviation.map(|deviation| rounded(deviation, 9)),
            runs: row.runs,
            ratio: rounded(ratio.mean, 3),
            ratio_deviation: ratio.deviation.map(|deviation| rounded(deviation, 3)),
            states_per_second: row.states_per_second() as u64,
            peak_memory: row.peak_memory,
            mean_moves: row.mean_moves.map(|moves| rounded(moves, 3)),
            slowest_seconds: record::seconds(row.slowest_time),
            slowest_position: field.name(row.slowest_position),
            median_seconds: row.median.map(record::seconds),
            p90_seconds: row.p90.map(record::seconds),
            p99_seconds: row.p99.map(record::seconds),
            par2_seconds: row.par2.map(record::seconds),
            only: row.only,
        }
    }
}

pub(super) fn json<'a>(findings: &'a Findings) -> Report<'a> {
    Report {
        positions: findings.field.len(),
        shared_wins: findings.shared_wins,
        strategies: findings.rows.iter().map(|row| Figures::new(findings.field, row)).collect(),
        disagreements: &findings.disagreements,
        virtual_best: findings.virtual_best.as_ref().map(|row| Figures::new(findings.field, row)),
        time_limit_seconds: findings.options.time_limit.map(record::seconds),
    }
}

/// Scripts take each line for a strategy, so the virtual best has none.
pub(super) fn csv(findings: &Findings) -> anyhow::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in findings.rows {
        writer.serialize(Figures::new(findings.field, row))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale
}
