//! The field that the ships fly in. Its edges wrap, so a position counts only modulo its size.

use super::{EAST, HEADING, NORTH, between, flies};
use crate::draw::{Body, Canvas, Finish, Ink, ROUNDING, Sprite, has_diverged};
use crate::rule::Random;
use crate::run::Moment;
use crate::scene::kit::compare::distance;
use crate::scene::kit::params::{DOWN, FIXED, UP};
use crate::sim::Track;
use crate::text::{Arg, Unit, msg};
use emath::{Align2, Pos2, Rect, Vec2, vec2};

/// The metres that are always in view, and the start's place from their middle. The stage's shape may show more.
const LEAST_SIZE: Vec2 = vec2(40.0, 29.0);
const START: [f64; 2] = [-5.0, -12.0];
/// The room of the game's keys, in each lower corner.
const KEY_PAD: Vec2 = vec2(92.0, 46.0);
const SCALE_BAR_METRES: f32 = 10.0;
/// In square points.
const ROOM_PER_STAR: f32 = 3200.0;
const TRAIL_SECONDS: f64 = 10.0;
const MOST_TRAIL_POINTS: usize = 400;
/// In metres. Closer ships are as good as together.
const SMALLEST_GAP: f64 = 0.05;

#[derive(Clone, Copy)]
struct Field {
    rect: Rect,
    /// Points per metre.
    scale: f32,
    /// Of a ship.
    size: f32,
}

pub fn draw(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) {
    let scale = (rect.size() / LEAST_SIZE).min_elem();
    let field = Field { rect, scale, size: (scale * 2.9).clamp(26.0, 46.0) };
    field.draw_sky(canvas);
    let run = moments[0].run;
    let fixed = Moment { lane: &run.lanes[2], ..moments[0] };
    if moments.iter().all(|moment| moment.lane.lane != FIXED) {
        field.draw_ship(canvas, fixed, fixed.main(), Finish::Faded);
    }
    let ships = || {
        moments.iter().flat_map(|moment| moment.lane.tracks.iter().rev().map(move |track| (*moment, track)))
    };
    for (moment, track) in ships() {
        field.draw_trail(canvas, moment, track);
    }
    let gaps: Vec<_> = moments.iter().filter_map(|moment| field.draw_gap(canvas, *moment, fixed)).collect();
    for (moment, track) in ships() {
        field.draw_ship(canvas, moment, track, Finish::of_machine(moment.machine(track)));
    }
    let names_fixed = !gaps.is_empty() && gaps.iter().all(|(moment, _)| moment.lane.lane != FIXED);
    let mut taken: Vec<_> = ships()
        .filter_map(|(moment, track)| field.centre(moment, track))
        .map(|centre| Rect::from_center_size(centre, Vec2::splat(field.size)))
        .collect();
    taken.extend(
        [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]
            .map(|corner| corner.align_size_within_rect(KEY_PAD, rect)),
    );
    for (moment, words) in gaps.into_iter().chain(names_fixed.then(|| (fixed, FIXED.name().into()))) {
        field.label(canvas, moment, words, &taken);
    }
}

impl Field {
    fn draw_sky(self, canvas: &mut Canvas) {
        let rect = self.rect;
        canvas.fill(rect, ROUNDING, Ink::Sky);
        let (mut random, inside) = (Random::new(7), rect.shrink(8.0));
        for _ in 0..(rect.area() / ROOM_PER_STAR) as u32 {
            let [x, y, size] = [(); 3].map(|()| random.next_share() as f32);
            let star = inside.min + inside.size() * vec2(x, y);
            if size > 0.9 {
                for ray in [vec2(4.0, 0.0), vec2(0.0, 4.0)] {
                    canvas.line([star - ray, star + ray], 1.2, Ink::Edge.at(0.5));
                }
            } else {
                canvas.disc(star, 0.8 + size, Ink::Edge.at(0.4));
            }
        }
        // What leaves by one arrow comes in by the one opposite.
        let edge = rect.shrink(2.0);
        canvas.dashes(
            [edge.left_top(), edge.right_top(), edge.right_bottom(), edge.left_bottom(), edge.left_top()],
            1.0,
            Ink::Edge.at(0.6),
        );
        for tip in [edge.right_center(), edge.left_center() + vec2(16.0, 0.0)] {
            canvas.arrowhead(tip, vec2(8.0, 0.0), Ink::Edge);
            canvas.line([tip - vec2(16.0, 0.0), tip - vec2(6.0, 0.0)], 2.0, Ink::Edge);
        }
        canvas.label(rect.right_top() + vec2(-10.0, 14.0), Align2::RIGHT_CENTER, msg!("stage-wraps"));
        let from = rect.left_top() + vec2(12.0, 14.0);
        let to = from + vec2(SCALE_BAR_METRES * self.scale, 0.0);
        canvas.dimension(from, to, Ink::Edge);
        canvas.label(to + vec2(6.0, 0.0), Align2::LEFT_CENTER, Unit::Metre.about(SCALE_BAR_METRES.into()));
    }

    fn place(self, track: &Track, frame: usize) -> Option<Pos2> {
        let position = [EAST, NORTH].map(|axis| track.value(frame, axis));
        let share = |axis: usize| {
            let metres = f64::from(self.rect.size()[axis] / self.scale);
            ((position[axis] + START[axis]) / metres + 0.5).rem_euclid(1.0) as f32
        };
        (!position.into_iter().any(has_diverged))
            .then(|| self.rect.left_bottom() + self.rect.size() * vec2(share(0), -share(1)))
    }

    /// A ship at the edge is held inside, since nothing clips it.
    fn centre(self, moment: Moment, track: &Track) -> Option<Pos2> {
        Some(self.rect.shrink(self.size * 0.55).clamp(self.place(track, moment.frame(track))?))
    }

    fn draw_trail(self, canvas: &mut Canvas, moment: Moment, track: &Track) {
        let (first, last) = (track.frame_at(moment.now - TRAIL_SECONDS), moment.frame(track));
        let (stride, ink) = ((last - first) / MOST_TRAIL_POINTS + 1, moment.lane.lane.look.ink());
        let mut stretches: Vec<Vec<Pos2>> = vec![Vec::new()];
        let frames = (first.next_multiple_of(stride)..last).step_by(stride).chain([last]);
        for at in frames.filter_map(|frame| self.place(track, frame)) {
            let Some(stretch) = stretches.last_mut() else { break };
            match stretch.last().map(|before| ((at - *before).abs() / self.rect.size()).max_elem()) {
                Some(0.5..) => stretches.push(vec![at]),
                Some(..1e-3) => {}
                _ => stretch.push(at),
            }
        }
        for stretch in stretches {
            if moment.machine(track) == 0 {
                canvas.line(stretch, 2.5, ink.at(0.5));
            } else {
                canvas.dashes(stretch, 1.2, ink.at(0.8));
            }
        }
    }

    fn draw_ship(self, canvas: &mut Canvas, moment: Moment, track: &Track, finish: Finish) {
        let Some(centre) = self.centre(moment, track) else { return };
        let (frame, values) = (moment.frame(track), &moment.run.values);
        let (foot, angle) = (centre + vec2(0.0, self.size / 2.0), track.value(frame, HEADING));
        let sprite = Sprite::new(Body::Ship, moment.lane.lane.look, finish, self.size);
        if !flies(values) {
            let goes_left = track.value(frame, EAST) < track.value(frame.saturating_sub(1), EAST);
            let heading = if goes_left { std::f32::consts::PI } else { 0.0 };
            return canvas.sprite(Sprite { body: Body::Character, heading, ..sprite }, foot);
        }
        let heading = if has_diverged(angle) { 0.0 } else { -(angle % std::f64::consts::TAU) as f32 };
        let is_held =
            |key| values.times(key).partition_point(|time| time.to_f64() <= track.frames.end(frame)) % 2 == 1;
        let push = if is_held(UP) { 1.0 } else { -f32::from(is_held(DOWN)) };
        if push != 0.0 && finish != Finish::Faded {
            let back = Vec2::angled(heading) * self.size * -push;
            let (nozzle, flicker) = (centre + back * 0.46, 1.0 + 0.15 * (frame % 2) as f32);
            for (length, paint) in [(0.65, Ink::Caution.at(0.5)), (0.36, Ink::Warning.at(0.8))] {
                let side = back.rot90() * length * 0.24;
                let flame = [nozzle + back * length * flicker, nozzle - side, nozzle + side];
                canvas.polygon(flame.map(|corner| self.rect.clamp(corner)), paint);
            }
        }
        canvas.sprite(Sprite { heading, ..sprite }, foot);
    }

    /// A line to the fixed lane's ship, or from that to its twin. Returns the words for it.
    fn draw_gap<'a>(
        self,
        canvas: &mut Canvas,
        moment: Moment<'a>,
        fixed: Moment<'a>,
    ) -> Option<(Moment<'a>, Arg)> {
        let is_fixed = moment.lane.lane == FIXED;
        let is_over = moment.now >= moment.run.duration();
        // On the way, the gap between machines is mostly the wait for the slow one's next frame.
        let other = if is_fixed { moment.twin().filter(|_| is_over)? } else { fixed.main() };
        let gap = between(moment, moment.main(), other);
        if moment.hides_outcome
            || moment.lane.no_evidence.is_some()
            || has_diverged(gap)
            || gap < SMALLEST_GAP
        {
            return None;
        }
        let ends = [
            self.place(moment.main(), moment.frame(moment.main()))?,
            self.place(other, moment.frame(other))?,
        ];
        let has_wrapped = (ends[0].distance(ends[1]) - gap as f32 * self.scale).abs() > 1.0;
        if !has_wrapped {
            canvas.dashes(ends, 1.5, Ink::Muted);
        }
        let gap = distance(moment, gap);
        let words = if is_fixed { msg!("stage-apart", gap = gap) } else { msg!("stage-off", gap = gap) };
        let named = canvas.words(msg!("labelled", label = moment.lane.lane.name(), words = words.clone()));
        let is_short = canvas.callout_size(&named).x <= self.rect.width() * 0.4;
        Some((moment, if is_short { named.into() } else { words.into() }))
    }

    /// In the first place around its ship that is not `taken`, and if it can, not beside another ship.
    fn label(self, canvas: &mut Canvas, moment: Moment, words: Arg, taken: &[Rect]) {
        let Some(centre) = self.centre(moment, moment.main()) else { return };
        let (words, bounds) = (canvas.words(words), self.rect.shrink(4.0));
        let size = canvas.callout_size(&words);
        let reach = (size + Vec2::splat(self.size + 8.0)) / 2.0;
        let ways = [
            (1.0, 0.0),
            (-1.0, 0.0),
            (0.0, -1.0),
            (0.0, 1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
            (1.0, -1.0),
            (-1.0, -1.0),
        ];
        let rooms =
            [1.0, 1.3].into_iter().flat_map(|far| ways.map(|way| centre + reach * Vec2::from(way) * far));
        let mut free = rooms.map(|at| Rect::from_center_size(at, size)).filter(|room| {
            bounds.contains_rect(*room)
                && canvas.is_clear(room.expand(1.0))
                && !taken.iter().any(|other| other.intersects(*room))
        });
        let is_apart = |room: &Rect| {
            let mut others = taken.iter().filter(|other| other.center().distance(centre) > self.size);
            !others.any(|other| other.expand(self.size * 0.7).intersects(*room))
        };
        if let Some(room) = free.clone().find(is_apart).or_else(|| free.next()) {
            canvas.callout(room.center(), bounds, words, moment.lane.lane.look.ink());
        }
    }
}
