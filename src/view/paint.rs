//! Hands shapes to egui.

use super::Palette;
use super::fonts::font_id;
use crate::draw::Shape;
use egui::epaint::{Mesh, PathShape};
use egui::{Color32, Painter, Pos2, Rect, Stroke, pos2};

/// `weight` thickens lines, for a projector.
pub fn paint(painter: &Painter, palette: &Palette, weight: f32, shapes: Vec<Shape>) {
    let pixels = painter.ctx().pixels_per_point();
    let stroke = |width: f32, paint| Stroke::new(width * weight, palette.colour(paint));
    let mut out = Vec::with_capacity(shapes.len());
    // Sharp boxes are most of a graph. In one mesh, on whole pixels, they are crisp and cheap.
    let mut mesh = Mesh::default();
    for shape in shapes {
        let smooth = match shape {
            Shape::Box { rect, radius: 0.0, paint } => {
                mesh.add_colored_rect(on_pixels(rect, pixels), palette.colour(paint));
                continue;
            }
            Shape::Area { points, base, paint } => {
                add_area(&mut mesh, &points, base, palette.colour(paint));
                continue;
            }
            Shape::Box { rect, radius, paint } => {
                egui::Shape::rect_filled(rect, radius, palette.colour(paint))
            }
            Shape::Line { points, width, paint, dashed } => match points[..] {
                [] | [_] => continue,
                _ if dashed => {
                    egui::Shape::Vec(egui::Shape::dashed_line(&points, stroke(width, paint), 3.5, 3.0))
                }
                [from, to] => egui::Shape::line_segment([from, to], stroke(width, paint)),
                _ => egui::Shape::line(points, stroke(width, paint)),
            },
            Shape::Disc { centre, radius, paint } => {
                egui::Shape::circle_filled(centre, radius, palette.colour(paint))
            }
            Shape::Ring { centre, radius, width, paint } => {
                egui::Shape::circle_stroke(centre, radius - width / 2.0, stroke(width, paint))
            }
            Shape::Polygon { points, fill, outline } => {
                let fill = fill.map_or(Color32::TRANSPARENT, |paint| palette.colour(paint));
                let outline = outline.map_or(Stroke::NONE, |(width, paint)| stroke(width, paint));
                PathShape::convex_polygon(points, fill, outline).into()
            }
            Shape::Text { at, anchor, text, font, paint } => painter.fonts(|fonts| {
                egui::Shape::text(fonts, at, anchor, text, font_id(font), palette.colour(paint))
            }),
        };
        if !mesh.is_empty() {
            out.push(std::mem::take(&mut mesh).into());
        }
        out.push(smooth);
    }
    out.push(mesh.into());
    painter.extend(out);
}

/// At least one pixel each way, so that nothing vanishes.
fn on_pixels(rect: Rect, pixels: f32) -> Rect {
    let min = (rect.min * pixels).round();
    let max = (rect.max * pixels).round().max(min + egui::Vec2::splat(1.0));
    Rect::from_min_max(min / pixels, max / pixels)
}

fn add_area(mesh: &mut Mesh, points: &[Pos2], base: f32, colour: Color32) {
    for pair in
        points.windows(2).filter(|pair| pair[0].x < pair[1].x && (pair[0].y != base || pair[1].y != base))
    {
        let first = mesh.vertices.len() as u32;
        for corner in [pair[0], pair[1], pos2(pair[1].x, base), pos2(pair[0].x, base)] {
            mesh.colored_vertex(corner, colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
}
