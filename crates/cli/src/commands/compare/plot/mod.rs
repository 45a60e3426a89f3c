//! `--plot`: a cactus plot. A point says that a row decides so many positions within so long each.

mod pen;
mod theme;

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use indicatif::HumanCount;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use scorpion_solver::ComparisonRow;

use self::pen::Pen;
use self::theme::{GRID, INK, PAPER};
use super::findings::Findings;
use super::table;
use crate::input::name_of;
use crate::{disk, report};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// Tells this program's plots from other drawings, which it must not replace.
const SIGNATURE: &str = "<desc>A cactus plot by scorpion compare</desc>";

const CHART: (u32, u32) = (620, 380);
const HEADING_HEIGHT: u32 = 56;
const LEGEND_LINE: u32 = 22;
/// A generous mean, since the reader's font is unknown.
const LETTER_WIDTH: u32 = 8;
/// About one for each pixel, so that a million positions make no larger a file.
const MOST_POINTS: usize = 500;
const MARKERS: usize = 5;

/// Refuses a place where the plot would do harm or cannot go.
pub(super) fn check_destination(path: &Path, inputs: &[&Path]) -> anyhow::Result<()> {
    disk::check_is_not_the_output(path, "--plot")?;
    let is_plot = |old: &[u8]| String::from_utf8_lossy(old).lines().nth(1) == Some(SIGNATURE);
    disk::check_destination(path, "the plot", inputs, is_plot)?;
    let is_svg = super::ending(path).is_none_or(|ending| ending == "svg");
    ensure!(is_svg, "--plot draws only SVG; end the name {} in .svg", name_of(Some(path)));
    Ok(())
}

pub(super) fn write(path: &Path, findings: &Findings) -> anyhow::Result<()> {
    // The file may have been made during the comparison.
    check_destination(path, &[])?;
    let svg = svg(findings).context("cannot draw the plot")?;
    disk::write(path, |mut file| file.write_all(svg.as_bytes()))
        .with_context(|| format!("cannot write the plot to {}", name_of(Some(path))))
}

struct Curve {
    label: String,
    pen: Pen,
    /// Positions decided, and seconds.
    points: Vec<(u64, f64)>,
}

impl Curve {
    fn new(row: &ComparisonRow, pen: Pen) -> Curve {
        let times = row.decided_times();
        let label = format!("{} ({})", row.name, HumanCount(times.len() as u64));
        Curve { label, pen, points: points(&times) }
    }
}

/// Evenly spaced, with the first and the last.
fn points(times: &[Duration]) -> Vec<(u64, f64)> {
    let count = times.len().min(MOST_POINTS);
    let indices = (0..count).map(|point| point * (times.len() - 1) / (count - 1).max(1));
    // A coarse clock may read zero, which has no logarithm.
    indices.map(|index| (index as u64 + 1, times[index].as_secs_f64().max(1e-9))).collect()
}

fn svg(findings: &Findings) -> anyhow::Result<String> {
    let rows = findings.rows.iter().enumerate().map(|(nth, row)| Curve::new(row, Pen::nth(nth)));
    let best = findings.best_of_several().map(|row| Curve::new(row, Pen::BAND));
    let curves = Vec::from_iter(rows.chain(best));
    let title = report::printable(&table::title(findings.field));

    let letters = |text: &str| text.chars().count() as u32 * LETTER_WIDTH;
    let legend_width = 56 + curves.iter().map(|it| letters(&it.label)).max().unwrap_or(0);
    let width = (CHART.0 + legend_width).max(letters(&title) + 40);
    let height = HEADING_HEIGHT + CHART.1.max(LEGEND_LINE * (curves.len() as u32 + 1));
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area();
        page.fill(&PAPER.light)?;
        page.draw_text(&title, &font(21), (16, 12))?;
        page.draw_text(&table::limits(findings), &font(16), (16, 36))?;
        let (chart, legend) = page.split_vertically(HEADING_HEIGHT).1.split_horizontally(CHART.0);
        draw_chart(&chart, &curves, findings.field.len())?;
        draw_legend(&legend, &curves)?;
        page.present()?;
    }
    // The first line is the opening tag.
    Ok(svg.replacen('\n', &format!("\n{SIGNATURE}\n{}\n", theme::style_sheet()), 1))
}

fn draw_chart(area: &Area, curves: &[Curve], positions: u64) -> anyhow::Result<()> {
    let powers = || curves.iter().flat_map(|curve| &curve.points).map(|point| point.1.log10());
    let low = powers().reduce(f64::min).unwrap_or(-3.0).floor() as i32;
    let high = (powers().reduce(f64::max).unwrap_or(0.0).ceil() as i32).max(low + 1);
    let seconds = (10_f64.powi(low)..10_f64.powi(high)).log_scale();
    let ticks = (low..=high).map(|power| 10_f64.powi(power)).collect();
    let mut chart = ChartBuilder::on(area)
        .margin(12)
        .margin_right(30)
        .x_label_area_size(44)
        .y_label_area_size(76)
        .build_cartesian_2d(0..positions, seconds.with_key_points(ticks))?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(GRID.light)
        .axis_style(INK.light)
        .label_style(font(16))
        .x_labels(8)
        .x_desc("positions decided")
        .y_desc("time allowed for each")
        .x_label_formatter(&|&count| HumanCount(count).to_string())
        .y_label_formatter(&|&seconds| power_of_ten(seconds))
        .draw()?;
    // The virtual best comes last, and lies under the rest.
    for (nth, Curve { pen, points, .. }) in curves.iter().enumerate().rev() {
        chart.draw_series([PathElement::new(points.clone(), pen.line())])?;
        // Each curve has its markers at other places, so that those which coincide all show.
        let step = points.len().div_ceil(MARKERS).max(1);
        let marked = points.iter().skip(step * nth / curves.len()).step_by(step);
        for point in marked.chain(points.last()) {
            let ((x, y), (left, top)) = (chart.backend_coord(point), area.get_base_pixel());
            area.draw(&pen.marker((x - left, y - top)))?;
        }
    }
    Ok(())
}

fn draw_legend(area: &Area, curves: &[Curve]) -> anyhow::Result<()> {
    let font = font(16).pos(Pos::new(HPos::Left, VPos::Center));
    for (Curve { label, pen, .. }, line) in curves.iter().zip(1..) {
        let y = line * LEGEND_LINE as i32;
        area.draw(&PathElement::new([(0, y), (32, y)], pen.line()))?;
        area.draw(&pen.marker((16, y)))?;
        area.draw_text(label, &font, (40, y))?;
    }
    Ok(())
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK.light)
}

fn power_of_ten(seconds: f64) -> String {
    let power = seconds.log10().round() as i32;
    let units = [(0, "s"), (-3, "ms"), (-6, "µs")];
    let (base, unit) = units.into_iter().find(|unit| power >= unit.0).unwrap_or((-9, "ns"));
    format!("{} {unit}", 10_f64.powi(power - base))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_keeps_its_ends_and_few_points_between() {
        let seconds = |count| Vec::from_iter((1..=count).map(Duration::from_secs));
        assert_eq!(points(&seconds(0)), []);
        assert_eq!(points(&seconds(1)), [(1, 1.0)]);
        assert_eq!(points(&seconds(3)), [(1, 1.0), (2, 2.0), (3, 3.0)]);
        let many = points(&seconds(100_000));
        assert_eq!((many.len(), many[0], many[499]), (500, (1, 1.0), (100_000, 1e5)));
    }

    #[test]
    fn a_tick_has_the_unit_that_suits_it() {
        assert_eq!(
            [1e-7, 1e-6, 1e-2, 1e3].map(power_of_ten),
            ["100 ns", "1 µs", "10 ms", "1000 s"]
        );
    }
}
