//! How a curve is told from the others: by its colour, and without colour by its marker.

use plotters::prelude::{Color, Polygon, ShapeStyle};

use super::theme::{self, CURVES, Colour};

type Pixel = (i32, i32);

/// Their number shares no factor with that of the colours, so 42 rows all differ.
const SHAPES: [&[Pixel]; 6] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -6), (5, 4), (-5, 4)],
    &[(0, -6), (5, 0), (0, 6), (-5, 0)],
    &[(0, 6), (5, -4), (-5, -4)],
    &[(-5, -5), (5, -5), (-5, 5), (5, 5)],
    &[(6, 0), (-4, 5), (-4, -5)],
];

#[derive(Clone, Copy)]
pub(super) struct Pen {
    colour: Colour,
    width: u32,
    shape: &'static [Pixel],
}

impl Pen {
    /// Wide enough to show beside a curve that lies on it.
    pub(super) const BAND: Pen = Pen { colour: theme::BAND, width: 8, shape: &[] };

    pub(super) fn nth(row: usize) -> Pen {
        Pen { colour: CURVES[row % CURVES.len()], width: 2, shape: SHAPES[row % SHAPES.len()] }
    }

    pub(super) fn line(self) -> ShapeStyle {
        self.colour.light.stroke_width(self.width)
    }

    pub(super) fn marker(self, (x, y): Pixel) -> Polygon<Pixel> {
        let corners = self.shape.iter().map(|(right, down)| (x + right, y + down));
        Polygon::new(Vec::from_iter(corners), self.colour.light)
    }
}
