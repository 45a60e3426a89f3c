//! The points of half the outer chains, and the moves between them.

use std::ops::Range;

use super::Direction;
use super::chains::{MOST_CHAINS, Point};
use super::packing::Axes;
use scorpion_search::{Halt, Lease};

/// A point of a [`Half`], by its place in the order of depth.
pub(super) type Place = u16;

/// What lies past the end of a chain.
pub(super) const NOWHERE: Place = Place::MAX;

/// The points of some chains, in order of *depth*: the number of moves that lead to them.
pub(super) struct Half {
    axes: Axes,
    /// By place.
    points: Vec<Facts>,
    /// By a point's number among the axes.
    place: Vec<Place>,
    /// By depth: the first place. The last entry is the number of places.
    starts: Vec<usize>,
    /// By direction, place and axis: the place one move on.
    neighbours: [Vec<Place>; 2],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// Among the axes.
    pub(super) number: u16,
    pub(super) depth: u8,
    /// The sum of the squares of the moves left in each chain.
    pub(super) unevenness: u16,
}

impl Half {
    pub(super) fn new(axes: Axes, lease: &mut Lease<'_>) -> Result<Half, Halt> {
        let (len, count) = (axes.points, axes.axes.len());
        lease.take(len * (size_of::<Facts>() + (2 * count + 1) * size_of::<Place>()))?;
        let mut depths = vec![0u8];
        for axis in &axes.axes {
            (0..axis.stride * (axis.size - 1)).for_each(|at| depths.push(depths[at] + 1));
        }
        let mut starts = vec![0; usize::from(depths[len - 1]) + 2];
        depths.iter().for_each(|&depth| starts[usize::from(depth) + 1] += 1);
        (1..starts.len()).for_each(|depth| starts[depth] += starts[depth - 1]);
        let mut next = starts.clone();
        let take_place = |&depth: &u8| {
            next[usize::from(depth)] += 1;
            (next[usize::from(depth)] - 1) as Place
        };
        let place: Vec<Place> = depths.iter().map(take_place).collect();

        let mut points = vec![Facts::default(); len];
        let [mut after, mut before] = [(); 2].map(|()| vec![NOWHERE; len * count]);
        let mut cursors = [0; MOST_CHAINS];
        for (number, at) in place.iter().copied().map(usize::from).enumerate() {
            let mut unevenness = 0;
            for (index, (axis, cursor)) in axes.axes.iter().zip(cursors).enumerate() {
                let left = axis.size - 1 - cursor;
                unevenness += (left * left) as u16;
                if left > 0 {
                    let next = place[number + axis.stride];
                    after[at * count + index] = next;
                    before[usize::from(next) * count + index] = at as Place;
                }
            }
            points[at] = Facts { number: number as u16, depth: depths[number], unevenness };
            for (axis, cursor) in axes.axes.iter().zip(&mut cursors) {
                *cursor = if *cursor + 1 < axis.size { *cursor + 1 } else { 0 };
                if *cursor > 0 {
                    break;
                }
            }
        }
        Ok(Half { axes, points, place, starts, neighbours: [after, before] })
    }

    pub(super) fn len(&self) -> usize {
        self.points.len()
    }

    pub(super) fn chains(&self) -> usize {
        self.axes.axes.len()
    }

    pub(super) fn greatest_depth(&self) -> usize {
        self.starts.len() - 2
    }

    /// The most places at one depth.
    pub(super) fn breadth(&self) -> usize {
        self.starts.windows(2).map(|starts| starts[1] - starts[0]).max().unwrap_or(0)
    }

    /// The places at a depth, of which there may be none.
    #[inline(always)]
    pub(super) fn at_depth(&self, depth: usize) -> Range<usize> {
        match self.starts.get(depth..) {
            Some(&[first, end, ..]) => first..end,
            _ => 0..0,
        }
    }

    #[inline(always)]
    pub(super) fn facts(&self, place: Place) -> Facts {
        self.points[usize::from(place)]
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, place: Place, direction: Direction) -> &[Place] {
        &self.neighbours[direction as usize][usize::from(place) * self.chains()..][..self.chains()]
    }

    pub(super) fn place_of(&self, point: Point) -> Place {
        self.place[self.axes.number(point)]
    }

    /// Sets a point's cursors on this half's chains.
    pub(super) fn set(&self, point: &mut Point, place: Place) {
        self.axes.set(point, self.facts(place).number.into());
    }
}
