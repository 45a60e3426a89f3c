//! A survey for a person to read.

use indicatif::HumanCount;
use scorpion_core::DealRange;
use scorpion_front::words;
use scorpion_solver::{Survey, WinRate};

use crate::render::style::STRONG;

/// The most deals or ranges in one list. JSON has the rest.
const MOST_SHOWN: usize = 100;

pub(crate) fn render(survey: &Survey) -> String {
    let counts = survey.counts();
    let width = HumanCount(survey.total()).to_string().len();
    let count = |count: u64| format!("{:>width$}", HumanCount(count).to_string());
    let rate = |rate: WinRate| format!("{STRONG}{}{STRONG:#}", interval(rate));
    let ranges = ranges(&survey.deals());
    let mut rows = vec![
        ("game", words::in_full(survey.rules())),
        ("deals", format!("{} ({ranges})", count(survey.total()))),
        ("wins", count(counts.wins)),
        ("losses", count(counts.losses)),
        ("unknown", count(counts.unknown)),
        ("win rate", format!("{} (95% interval; all cards known)", rate(survey.win_rate()))),
    ];
    if survey.is_certified() {
        let rest = match counts.losses - counts.certified {
            0 => "every loss has a checked proof".to_owned(),
            1 => "1 loss has no checked proof".to_owned(),
            rest => format!("{} losses have no checked proof", HumanCount(rest)),
        };
        rows.push(("certified", format!("{} ({rest})", count(counts.certified))));
    }
    if let Some((blind, simple)) = survey.blind_rate().zip(survey.simple_rate()) {
        let played = |wins, share| format!("{} ({} won)", rate(share), HumanCount(wins));
        rows.extend(survey.player().map(|player| ("hints chosen by", player.to_string())));
        rows.push(("blind, by hints", played(counts.blind_wins, blind)));
        rows.push(("simple player", played(counts.simple_wins, simple)));
    }
    if counts.unknown > 0 {
        let deals = survey.unknown_deals().map(|deal| deal.to_string());
        rows.push(("unknown deals", list(deals, counts.unknown)));
    }
    rows.extend(listed_gaps(survey).map(|gaps| ("gaps", gaps)));
    rows.push(("time", format!("{:.2} s", survey.time().as_secs_f64())));
    let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or_default();
    rows.iter().map(|(label, value)| format!("{label:width$}  {value}\n")).collect()
}

/// The holes between a survey's ranges, each as `--deals` takes it.
pub(crate) fn gaps(survey: &Survey) -> Vec<String> {
    survey.gaps().map(|(first, last)| format!("{first}-{last}")).collect()
}

pub(crate) fn listed_gaps(survey: &Survey) -> Option<String> {
    let count = survey.gaps().count() as u64;
    (count > 0).then(|| list(gaps(survey).into_iter(), count))
}

pub(crate) fn ranges(ranges: &[DealRange]) -> String {
    list(ranges.iter().map(crate::deals::spelt), ranges.len() as u64)
}

/// The first few of `total` items.
fn list(items: impl Iterator<Item = String>, total: u64) -> String {
    let shown: Vec<String> = items.take(MOST_SHOWN).collect();
    match total - shown.len() as u64 {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), HumanCount(more)),
    }
}

/// Percentages, rounded outward, with enough digits to show the interval's width.
pub(crate) fn interval(rate: WinRate) -> String {
    let (low, high) = (rate.low * 100.0, rate.high * 100.0);
    let digits = (1.0 - (high - low).log10().floor()).clamp(1.0, 9.0) as usize;
    let scale = 10f64.powi(digits as i32);
    let (low, high) = ((low * scale).floor() / scale, (high * scale).ceil() / scale);
    format!("{low:.digits$}% to {high:.digits$}%")
}
