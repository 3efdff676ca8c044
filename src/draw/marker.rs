//! A lane's colour and shape. They always go together, so that colour is never the only cue.

use super::{Canvas, Ink, Shape};
use emath::{Pos2, Vec2};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Triangle,
    Circle,
    Square,
    Diamond,
    Pentagon,
    Wedge,
}

impl Look {
    pub fn ink(self) -> Ink {
        Ink::Lane(self as u8)
    }

    /// Corner count, the first corner's turn from the right, and a radius that evens out the areas.
    fn corners(self) -> Option<(u8, f32, f32)> {
        match self {
            Self::Circle => None,
            Self::Triangle => Some((3, 0.0, 1.2)),
            Self::Square => Some((4, 0.125, 1.25)),
            Self::Diamond => Some((4, 0.0, 1.2)),
            Self::Pentagon => Some((5, 0.75, 1.1)),
            Self::Wedge => Some((3, 0.25, 1.2)),
        }
    }
}

impl Canvas<'_> {
    /// Solid for the machine `fps`, outlined for its twin.
    pub fn marker(&mut self, look: Look, centre: Pos2, radius: f32, solid: bool) {
        let width = (radius / 4.0).clamp(1.3, 2.0);
        if solid {
            self.lane_shape(look, centre, radius, look.ink(), None);
        } else {
            self.lane_shape(look, centre, radius - width / 2.0, Ink::Card, Some(width));
        }
    }

    /// `outline` is a width.
    pub(super) fn lane_shape(
        &mut self,
        look: Look,
        centre: Pos2,
        radius: f32,
        fill: Ink,
        outline: Option<f32>,
    ) {
        let Some((count, first, reach)) = look.corners() else {
            self.disc(centre, radius, fill);
            if let Some(width) = outline {
                self.ring(centre, radius, width, look.ink());
            }
            return;
        };
        let corner =
            |index: u8| Vec2::angled(TAU * (first + f32::from(index) / f32::from(count))) * radius * reach;
        // A triangle's centroid is not the middle of the room that it takes.
        let middle = if count == 3 { centre - corner(0) * 0.25 } else { centre };
        self.shapes.push(Shape::Polygon {
            points: (0..count).map(|index| middle + corner(index)).collect(),
            fill: Some(fill.into()),
            outline: outline.map(|width| (width, look.ink().into())),
        });
    }
}
