//! Position and velocity on one time axis, so that a height on one is seen to be an area on the other.

use super::versus;
use crate::draw::{Axes, Bars, Canvas, Font, Ink, Paint, Plot, Scale, Trace, has_diverged};
use crate::rule::is_place;
use crate::run::Moment;
use crate::scene::area_graph;
use crate::sim::Track;
use crate::text::{Arg, Message, Unit, excerpt, msg};
use egui::{Align2, Pos2, Rect, pos2, vec2};
use std::ops::Range;

const SUMS_HEIGHT: f32 = 20.0;
const GAP: f32 = 14.0;
/// A graph under another may need this much more for its numbers.
const SPARE_GUTTER: f32 = 12.0;

/// Draws the scene's graph and its companion, the position first. Returns the scene's own plot, then the other.
pub fn draw(canvas: &mut Canvas, rect: Rect, moment: Moment, other: Option<Moment>) -> [Plot; 2] {
    let is_stacked = rect.height() >= 300.0 && rect.height() > 0.55 * rect.width();
    let mut rooms = if is_stacked {
        let (top, bottom) = rect.with_min_x(rect.left() + SPARE_GUTTER).split_top_bottom_at_fraction(0.5);
        [top.with_max_y(top.bottom() - 2.0), bottom.with_min_y(bottom.top() + 2.0)]
    } else {
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        [left.with_max_x(left.right() - GAP / 2.0), right.with_min_x(right.left() + GAP / 2.0)]
    };
    let rows = rooms.map(|room| room.with_min_y(room.bottom() - SUMS_HEIGHT));
    let has_rows = rooms[0].height() >= 100.0;
    if has_rows {
        rooms = rooms.map(|room| room.with_max_y(room.bottom() - SUMS_HEIGHT));
    }
    let is_position = moment.run.scene.graphs_position();
    let own = moment.run.scene.graph(canvas, rooms[usize::from(!is_position)], moment);
    let lanes = || [moment].into_iter().chain(other);
    let mut axes = Axes { time: own.time, ..moment.run.framing.axes.clone() };
    axes.value = Scale::holding(lanes().flat_map(|lane| reach(lane, is_position))).padded(0.08);
    axes.value_title = if is_position { msg!("axis-velocity") } else { position_title(moment) };
    let mut room = rooms[usize::from(is_position)];
    if is_stacked {
        room.min.x = (own.area.left() - Plot::gutter(canvas, room, axes.value)).max(rect.left());
    }
    let (companion, plots) = if is_position {
        let velocity = area_graph(canvas, room, moment, axes);
        if let Some(other) = other {
            versus::dashed(canvas, staircase(velocity, other), other.lane.lane.look);
        }
        (velocity, [own, velocity])
    } else {
        let position = Plot::draw(canvas, room, &axes, None);
        draw_positions(canvas, position, moment, other, own.shades_area);
        (position, [position, own])
    };
    if plots[1].shades_area {
        tie(canvas, plots[0], has_rows.then_some(rows), moment);
    }
    [own, companion]
}

fn position_title(moment: Moment) -> Message {
    let name = &moment.main().names[0];
    let quantity = if is_place(name) { Arg::from(msg!("axis-position")) } else { excerpt(name).into() };
    match moment.run.unit() {
        Unit::None => msg!("axis-plain", quantity = quantity),
        unit => msg!("axis-in-unit", quantity = quantity, unit = Message::named("unit", unit.id())),
    }
}

/// The extremes of the whole run, so that the axis holds still.
fn reach(moment: Moment<'_>, of_velocity: bool) -> impl Iterator<Item = f64> {
    let of_track = move |track: &Track| {
        let (bars, moves) = (moment.bars(track), track.moves());
        let all = 0..moves.count() + 1;
        if of_velocity { bars.heights(moves, all) } else { bars.positions(moves, all) }
    };
    let end = moment.main().game_time;
    let truth = moment.lane.solution.iter().flat_map(move |solution| {
        (0..=32).map(move |part| solution(end * f64::from(part) / 32.0)[usize::from(of_velocity)])
    });
    moment.lane.tracks.iter().filter_map(of_track).flatten().chain(truth)
}

/// The tops of a lane's rectangles, pixel by pixel.
fn staircase(plot: Plot, moment: Moment) -> Vec<Pos2> {
    let moves = moment.main().moves();
    let done = moves.done_by(moment.frame(moment.main()));
    let top = |x: f32| Some(pos2(x, plot.y(Bars::height(moves, Bars::at(moves, done, plot.time_at(x))?))));
    (0..plot.area.width() as usize).filter_map(|pixel| top(plot.area.left() + pixel as f32 + 0.5)).collect()
}

/// Beside a graph of area it has a point for each update, on the game's clock. Other graphs go by the wall clock.
fn positions(plot: Plot, moment: Moment, track: &Track, by_update: bool) -> Trace {
    let (moves, frame) = (track.moves(), moment.frame(track));
    if by_update {
        let span = |update: usize| if update == 0 { 0.0..0.0 } else { moves.span(update) };
        let extremes = |updates| moment.bars(track).positions(moves, updates);
        return Trace::new(plot, 0..moves.done_by(frame) + 1, span, extremes);
    }
    let axes = &moment.run.framing.axes;
    let seconds = if axes.time_unit == Unit::Second { 1.0 } else { moment.run.duration() / axes.time.max };
    let extremes = |frames: Range<usize>| match frames.len() {
        1 => Some([track.value(frames.start, 0); 2]),
        _ => moment
            .bars(track)
            .positions(moves, moves.done_by(frames.start)..moves.done_by(frames.end - 1) + 1),
    };
    Trace::new(plot, 0..frame + 1, |frame| track.frames.span_in(frame, seconds), extremes)
}

fn draw_positions(canvas: &mut Canvas, plot: Plot, moment: Moment, other: Option<Moment>, by_update: bool) {
    let (ink, track) = (moment.lane.lane.look.ink(), moment.main());
    if let (Some(solution), true) = (&moment.lane.solution, by_update) {
        let truth = |times| plot.curve(times, |time| solution(time)[0]);
        canvas.line(truth(moment.game_time()..plot.time.max), 1.0, Ink::Text.at(0.25));
        canvas.line(truth(0.0..moment.game_time()), 1.4, Ink::Text);
    }
    if let Some(twin) = moment.twin().filter(|_| other.is_none()) {
        positions(plot, moment, twin, by_update).line(canvas, 1.0, ink.at(0.6));
    }
    let trace = positions(plot, moment, track, by_update);
    trace.line(canvas, 2.2, ink.into());
    trace.dots(canvas, ink);
    trace.mark_runaway(canvas, moment.run.unit(), ink);
    if let Some(other) = other {
        versus::dashed(
            canvas,
            positions(plot, other, other.main(), by_update).points(),
            other.lane.lane.look,
        );
    }
}

/// Marks the frame's rise and the whole height in the paints of their areas, and gives both graphs their numbers.
fn tie(canvas: &mut Canvas, position: Plot, rows: Option<[Rect; 2]>, moment: Moment) {
    let (track, ink, unit) = (moment.main(), moment.lane.lane.look.ink(), moment.run.unit());
    let (moves, now) = (track.moves(), moment.frame(track));
    let mut sums = Vec::new();
    let mut mark = |canvas: &mut Canvas, updates: Range<usize>, paint: Paint, width: f32| {
        let [from, to] = [updates.start, updates.end].map(|update| moves.value(update, 0));
        // Area below the axis is grey.
        let paint = if to < from && paint.opacity < 0.5 { Ink::Muted.at(0.2) } else { paint };
        let is_in_view = [from, to].iter().all(|end| position.value.padded(1e-6).contains(*end));
        if is_in_view
            && !updates.is_empty()
            && position.time.contains(moves.span(updates.end).end * (1.0 - 1e-9))
        {
            let top = position.point(moves.span(updates.end).end, to);
            let foot = pos2(top.x, position.y(from));
            let start = position.x(moves.span(updates.start + 1).start);
            canvas.dashes([pos2(start, foot.y), foot], 1.0, paint);
            canvas.fill(Rect::from_two_pos(foot, top).expand2(vec2(width / 2.0, 0.0)), 0.0, paint);
        }
        let rise = if (to - from).abs() < 1e-9 * position.value.span() { 0.0 } else { to - from };
        sums.push((!has_diverged(rise)).then(|| (paint, unit.significant(rise, 3))));
    };
    mark(canvas, 0..moves.done_by(now), ink.at(0.24), 12.0);
    if let Some(frame) = moment.highlighted.filter(|frame| *frame <= now) {
        mark(canvas, moves.done_by(frame - 1)..moves.done_by(frame), ink.at(0.7), 6.0);
    }
    for (index, row) in rows.into_iter().flatten().enumerate() {
        let mut left = row.left();
        for (sum, (paint, distance)) in
            sums.iter().enumerate().filter_map(|(sum, found)| Some((sum, (*found)?)))
        {
            let words = canvas.words(match (index, sum) {
                (0, 0) => msg!("graph-whole-rise", distance = distance),
                (_, 0) => msg!("graph-whole-area", distance = distance),
                _ => msg!("graph-this-frame", distance = distance),
            });
            // Each has its half, so that neither shifts as the numbers change.
            let (font, width) = (Font::LABEL.bold(), (row.width() / 2.0).min(170.0));
            let number = canvas.words(distance);
            let fits = |words: &String| canvas.width_of(words, font) + 18.0 <= width;
            if let Some(words) = [words, number].into_iter().find(fits) {
                let middle = pos2(left + 5.5, row.center().y + 1.0);
                canvas.fill(Rect::from_center_size(middle, vec2(11.0, 11.0)), 2.0, paint);
                canvas.text(middle + vec2(10.0, 0.0), Align2::LEFT_CENTER, words, font, ink);
            }
            left += width;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Shape;
    use crate::testing::{run, texts_in};

    #[test]
    fn both_graphs_give_the_numbers_worked_out_by_hand() {
        // At 10 FPS the jump's frames move 0.8, 0.6 and 0.4 m.
        let run = run("scene=jump&height=2.5&gravity=20&fps=10&duration=1.5");
        let moment = Moment { highlighted: Some(3), ..run.at(run.lane("delta"), 0.31) };
        let (texts, measure) = (texts_in("en"), |text: &str, _| text.len() as f32 * 6.0);
        let mut canvas = Canvas::new(&texts, &measure);
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(500.0, 500.0));
        let [velocity, position] = draw(&mut canvas, rect, moment, None);
        assert_eq!((velocity.area.x_range(), velocity.time), (position.area.x_range(), position.time));
        let count = |number: &str| {
            let has_it = |shape: &&Shape| matches!(shape, Shape::Text { text, .. } if text.contains(number) && text.ends_with('m'));
            canvas.shapes.iter().filter(has_it).count()
        };
        assert_eq!([count("0.4"), count("1.8")], [2, 2]);
    }

    #[test]
    fn every_scene_can_pair_its_graphs_and_carry_a_second_lane() {
        let (texts, measure) = (texts_in("en"), |text: &str, _| text.len() as f32 * 6.0);
        for scene in crate::scene::SCENES {
            let id = scene.about().id;
            for more in ["duration=2", "duration=2&fps=1&step=0.5", "duration=2&timescale=0"] {
                let run = run(&format!("scene={id}&{more}"));
                for (now, size) in
                    [(0.0, vec2(170.0, 72.0)), (2.0, vec2(170.0, 72.0)), (2.0, vec2(400.0, 500.0))]
                {
                    let (own, other) = (run.at(&run.lanes[0], now), run.at(run.lanes.last().unwrap(), now));
                    let own =
                        Moment { highlighted: Some(own.frame(own.main())).filter(|frame| *frame > 0), ..own };
                    let mut canvas = Canvas::new(&texts, &measure);
                    let [plot, companion] =
                        draw(&mut canvas, Rect::from_min_size(Pos2::ZERO, size), own, Some(other));
                    versus::lay_over(&mut canvas, plot, other);
                    assert_eq!(plot.time, companion.time, "{id} {more}");
                    assert!(!format!("{:?}", canvas.shapes).contains("NaN"), "{id} {more}");
                }
            }
        }
    }
}
