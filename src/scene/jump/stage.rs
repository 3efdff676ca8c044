//! A character runs at a cliff, and lands on it or drops back. Only the height is simulated: the run is for show.

use super::TOLERANCE;
use super::hop::{self, Pose};
use super::rules::{GROUNDED, Grounded};
use super::verdict::OTHER_PACE;
use crate::draw::{Body, Canvas, Finish, Font, Ink, Scale, has_diverged};
use crate::run::Moment;
use crate::scene::kit::compare::distance;
use crate::scene::kit::params::{HEIGHT, TUNED};
use crate::scene::kit::worlds::{self, NAME_HEIGHT, World};
use crate::text::{Message, Unit, msg};
use emath::{Align2, Pos2, Rect, pos2, vec2};

/// From this height on, two lanes share a world, and a twin's finding is written too.
const LOWEST_LARGE: f32 = 250.0;
/// In bodies. A twin only peeps out, as a gap along the ground would look like a finding.
const TWIN_OFFSET: f32 = 0.35;
const LANE_OFFSET: f32 = 1.4;

pub fn draw(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    let moments: Vec<_> = moments.iter().copied().map(worlds::shown).collect();
    if moments.len() == 2 && rect.height() >= LOWEST_LARGE {
        draw_world(canvas, rect, &moments);
        return Vec::new();
    }
    let rooms = worlds::rooms(rect, moments.len());
    for (room, moment) in rooms.iter().zip(moments) {
        draw_world(canvas, *room, &[moment]);
    }
    rooms
}

struct Level {
    world: World,
    cliff: Rect,
    /// In metres.
    ledge: f64,
    take_off: f32,
}

fn draw_world(canvas: &mut Canvas, room: Rect, moments: &[Moment]) {
    let level = Level::new(room, moments[0]);
    let Level { world, cliff, .. } = level;
    canvas.landscape(room, world.ends[0]);
    canvas.ground(cliff.with_max_y(room.bottom()));
    canvas.ground(room.with_min_y(world.ends[0]));
    canvas.flag(pos2(cliff.right() - world.size * 0.75, cliff.top()), world.size, Ink::Caution);

    let mut runners = Vec::new();
    for (lane, moment) in moments.iter().enumerate() {
        for (machine, track) in moment.lane.tracks.iter().enumerate() {
            let poses = hop::latest(*moment, track);
            runners.push((*moment, machine, level.path(&poses, lane, machine), poses));
        }
    }
    for (moment, machine, path, poses) in runners.iter().rev() {
        level.draw_past(canvas, *moment, *machine, path, poses);
    }
    for (index, moment) in moments.iter().enumerate() {
        worlds::name(canvas, room.translate(vec2(0.0, index as f32 * (NAME_HEIGHT - 4.0))), *moment);
    }
    level.draw_height(canvas);
    for (slot, (moment, machine, path, poses)) in runners.iter().enumerate().rev() {
        let (track, pose) = (&moment.lane.tracks[*machine], poses[poses.len() - 1]);
        let position = track.value(moment.frame(track), 0);
        // Those that wait stand in line, or one would hide the others.
        let ahead = if poses.len() == 1 {
            (slot / moment.lane.tracks.len()) as f32 * LANE_OFFSET + *machine as f32 * TWIN_OFFSET
        } else {
            0.0
        };
        let is_caught = pose.has_reached && pose.has_turned && !has_diverged(position);
        let position = if is_caught { position.max(level.ledge) } else { position };
        world.draw_body(
            canvas,
            *moment,
            Finish::of_machine(*machine),
            path[path.len() - 1].x + ahead * world.size,
            position,
        );
    }

    let mut top = cliff.top() + (cliff.height() * 0.1).clamp(5.0, 20.0);
    if room.bottom() - top < 42.0 {
        top = room.top() + NAME_HEIGHT;
    }
    for (moment, machine, _, poses) in runners.iter().filter(|runner| runner.0.lane.no_evidence.is_none()) {
        let pose = poses[poses.len() - 1];
        if *machine == 0 {
            level.mark_gap(canvas, pose);
        } else if room.height() < LOWEST_LARGE || moments.len() > 1 {
            continue;
        }
        let pace = pace(*moment, *machine).filter(|_| poses.len() > 1);
        for (words, ink) in [reach(*moment, *machine, pose), pace].into_iter().flatten() {
            if *machine > 0 {
                let label = moment.run.machine_name(&moment.lane.tracks[*machine]);
                let words = msg!("labelled", label = label, words = words);
                canvas.tag(pos2(cliff.center().x, top + 12.0), world.inside(), words, Ink::Muted);
                top += 20.0;
            } else if let Some(pill) = level.write(canvas, top, words, ink) {
                if moments.len() > 1 {
                    canvas.marker(moment.lane.lane.look, pill.right_center() + vec2(10.0, 0.0), 6.0, true);
                }
                top = pill.bottom() + 3.0;
            }
        }
    }
}

/// How high it got, once that is settled.
fn reach(moment: Moment, machine: usize, pose: Pose) -> Option<(Message, Ink)> {
    let (ledge, track) = (moment.number(HEIGHT), &moment.lane.tracks[machine]);
    if moment.measure(track, "apex") == 0.0 && track.moves().done_by(moment.frame(track)) > 0 {
        Some((msg!("jump-none"), Ink::Warning))
    } else if !pose.has_turned || has_diverged(pose.apex) || has_diverged(pose.height) {
        None
    } else if !pose.has_reached {
        Some((msg!("jump-gap", gap = distance(moment, ledge - pose.apex)), Ink::Warning))
    } else if pose.apex > ledge * (1.0 + TOLERANCE) {
        Some((msg!("jump-too-high", excess = distance(moment, pose.apex - ledge)), Ink::Caution))
    } else {
        Some((msg!("jump-lands"), Ink::GOOD))
    }
}

/// For a rule that counts frames, on a machine that it was not tuned for.
fn pace(moment: Moment, machine: usize) -> Option<(Message, Ink)> {
    let moves = moment.lane.tracks[machine].moves();
    let slowness = moves.time(moves.count()) * moment.number(TUNED) / moves.count() as f64;
    let is_off = hop::counts_frames(moment) && slowness > 0.0 && (slowness - 1.0).abs() > OTHER_PACE;
    let times = Unit::None.significant(slowness.max(1.0 / slowness), 2);
    let words = if slowness > 1.0 {
        msg!("jump-too-slow", times = times)
    } else {
        msg!("jump-too-fast", times = times)
    };
    is_off.then_some((words, Ink::Warning))
}

impl Level {
    fn new(room: Rect, moment: Moment) -> Self {
        let (run, ledge) = (moment.run, moment.number(HEIGHT));
        // A rule of the user's may not shrink the other lanes' jumps to nothing.
        let apexes = run.lanes.iter().flat_map(|lane| {
            let most = ledge * if lane.is_edited { 2.0 } else { 10.0 };
            lane.tracks.iter().map(move |track| run.end(lane).measure(track, "apex").clamp(0.0, most))
        });
        // Jumps in the air would change the scale as they are played.
        let top = if run.values.choice(GROUNDED) == Grounded::Unchecked {
            run.framing.stage.max
        } else {
            apexes.fold(ledge, f64::max)
        };
        let size = (room.height() * 0.14).min(room.width() * 0.12).clamp(14.0, 46.0);
        let sky = (room.height() * 0.08).min(room.height() - 100.0).max(0.0);
        let ends = [room.bottom() - size * 0.5, room.top() + (size + 4.0).max(NAME_HEIGHT + 2.0) + sky];
        let world = World { room, scale: Scale::holding([top]), ends, body: Body::Character, size };
        let face = room.left() + (room.width() - 125.0).clamp(room.width() * 0.44, room.width() * 0.58);
        let cliff = Rect::from_min_max(pos2(face, world.y(ledge)), pos2(room.right(), ends[0]));
        let take_off = (room.left() + size * 0.8).max(face - room.height() * 1.8);
        Self { world, cliff, ledge, take_off }
    }

    fn draw_height(&self, canvas: &mut Canvas) {
        let (room, y) = (self.world.room, self.cliff.top());
        canvas.dashes([pos2(room.left() + 6.0, y), self.cliff.left_top()], 1.0, Ink::Edge);
        let words = canvas.words(Unit::Metre.about(self.ledge));
        let place = canvas.room_for(&words, pos2(room.left(), y + 10.0), room.shrink(7.0));
        if self.cliff.left() - room.left() >= 70.0 && canvas.is_clear(place) {
            canvas.text(place.center(), Align2::CENTER_CENTER, words, Font::LABEL, Ink::Muted);
        }
    }

    /// Where the feet are in each pose. Lanes that share the world come to rest in different places.
    fn path(&self, poses: &[Pose], lane: usize, machine: usize) -> Vec<Pos2> {
        let (apart, behind) = (lane as f32 * LANE_OFFSET, machine as f32 * TWIN_OFFSET);
        let (size, face) = (self.world.size, self.cliff.left());
        let length = 2.0 * (face - self.take_off);
        let rest = (face + size * (1.3 + apart)).min(self.cliff.right() - size * 0.6) - size * behind;
        let rebound = ((size * (1.0 + apart)).min(length * 0.4) + size * behind) * 2.0;
        let (mut x, mut before, mut has_bumped) = (self.take_off, 0.0, false);
        let mut path = Vec::new();
        for pose in poses {
            let (step, mut height) = ((pose.run - before) as f32, pose.height);
            before = pose.run;
            if pose.has_reached {
                x = (x + step * length).min(rest);
                if pose.has_turned {
                    (x, height) = (x.max(face), height.max(self.ledge));
                }
            } else if has_bumped && pose.has_turned {
                x = (x - step * rebound).max(self.take_off);
            } else {
                x = (x + step * length).min(face - size / 2.0);
                has_bumped = x >= face - size / 2.0;
            }
            path.push(pos2(x, self.world.y(height)));
        }
        path
    }

    fn draw_past(&self, canvas: &mut Canvas, moment: Moment, machine: usize, path: &[Pos2], poses: &[Pose]) {
        let ink = moment.lane.lane.look.ink();
        let mut line = path.to_vec();
        line.dedup();
        if machine > 0 {
            return canvas.dashes(line, 1.0, ink.at(0.5));
        }
        self.world.draw_copies(canvas, moment, path);
        if line.len() <= 64 {
            for place in &line {
                canvas.disc(*place, (self.world.size / 12.0).clamp(1.6, 3.2), ink.at(0.8));
            }
        }
        canvas.line(line, 1.6, ink.at(0.6));
        let lit = poses.iter().position(|pose| Some(pose.frame) == moment.highlighted);
        if let Some(index) = lit.filter(|index| *index > 0 && path[index - 1] != path[*index]) {
            canvas.line([path[index - 1], path[index]], 5.0, ink.at(0.6));
        }
    }

    /// Below `top`, and on the cliff if there is room, where it hides nobody.
    fn write(&self, canvas: &mut Canvas, top: f32, words: Message, ink: Ink) -> Option<Rect> {
        let (words, below) = (canvas.words(words), self.world.inside().with_min_y(top));
        let (at, cliff) = (pos2(self.cliff.center().x, top), below.with_min_x(self.cliff.left() + 7.0));
        [cliff, below].into_iter().find_map(|bounds| worlds::note(canvas, at, bounds, &words, ink))
    }

    /// On the cliff's face, the part that a jump fell short by.
    fn mark_gap(&self, canvas: &mut Canvas, pose: Pose) {
        if pose.has_turned && !pose.has_reached {
            let (corner, y) = (self.cliff.left_top(), self.world.y(pose.apex));
            canvas.fill(Rect::from_two_pos(corner, pos2(corner.x + 5.0, y)), 0.0, Ink::Warning);
            canvas.line([pos2(corner.x - self.world.size, y), pos2(corner.x + 5.0, y)], 1.5, Ink::Warning);
        }
    }
}
