//! Play, step and speed, and the timeline.

use super::action::{Action, Emit};
use crate::draw::{Font, Ink, Timeline};
use crate::feature::Overlay;
use crate::run::Moment;
use crate::run::keys::TIMESCALE;
use crate::setup::SPEEDS;
use crate::text::{Message, Unit, msg};
use crate::view::{Button, Control, Cut, Icon, Kit, Menu, SliderInput, Style};
use egui::{Align2, Rect, pos2, vec2};

/// Where playback stands.
#[derive(Clone, Copy)]
pub struct Transport {
    pub is_playing: bool,
    pub is_over: bool,
    pub speed: f64,
}

impl Transport {
    /// Takes what it needs from the left of `room`.
    pub fn play_button<A: Emit>(self, kit: &mut Kit<A>, room: &mut Rect, has_room_for_words: bool) {
        let (label, icon) = match (self.is_playing, self.is_over) {
            (true, _) => (msg!("pause"), Icon::Pause),
            (false, true) => (msg!("replay"), Icon::Replay),
            (false, false) => (msg!("play"), Icon::Play),
        };
        let play = Button::new("play", label, Action::TogglePlay).style(Style::Primary);
        if has_room_for_words {
            kit.button(room.cut_left(100.0), play.icon(icon));
        } else {
            kit.button_left(room, play.icon_only(icon));
        }
    }

    /// Takes what it needs from the left of `room`.
    pub fn buttons<A: Emit>(self, kit: &mut Kit<A>, room: &mut Rect, has_room_for_words: bool) {
        self.play_button(kit, room, has_room_for_words);
        kit.button_left(
            room,
            Button::new("back", msg!("frame-back"), Action::StepFrames(-1)).icon_only(Icon::FrameBack),
        );
        kit.button_left(
            room,
            Button::new("forward", msg!("frame-forward"), Action::StepFrames(1))
                .icon_only(Icon::FrameForward),
        );
        let speed = Overlay::Speeds.button("playback-speed", Unit::Times.about(self.speed));
        kit.button_left(room, speed.dropdown(msg!("speed")));
    }
}

pub fn speed_menu<A: Emit>(current: f64) -> Menu<A> {
    let item = |speed: f64| {
        Button::item(&speed.to_string(), Unit::Times.about(speed), Action::SetSpeed(speed))
            .pressed(speed == current)
    };
    Menu::new(msg!("speed"), SPEEDS.map(item).into())
}

/// `moment` is of the lane whose frames and steps to show. Returns what it drew, for others to draw on.
pub fn timeline<'a, A: Emit>(
    kit: &mut Kit<A>,
    mut room: Rect,
    moment: Moment<'a>,
    is_playing: bool,
) -> Timeline<'a> {
    let (track, duration) = (moment.main(), moment.run.duration());
    let clock = |time: f64| {
        if duration > 600.0 {
            kit.words(hours_and_minutes(time))
        } else {
            kit.words(Unit::Second.fixed(time, 2))
        }
    };
    let (now, width) = (clock(moment.now), kit.width_of(&clock(duration), Font::BODY.bold()));
    kit.write(room.cut_right(width + 12.0), Align2::RIGHT_CENTER, &now, Font::BODY.bold(), Ink::Text);
    if moment.run.scene.about().timeline_per_lane {
        let centre = room.cut_left(20.0).center() - vec2(3.0, 0.0);
        kit.picture(|canvas| canvas.marker(moment.lane.lane.look, centre, 6.5, true));
    }
    let names = [msg!("timeline-frames"), msg!("timeline-steps")].map(|name| kit.words(name));
    let labels =
        room.cut_left(names.iter().map(|name| kit.width_of(name, Font::LABEL)).fold(0.0, f32::max) + 8.0);

    let rect = Rect::from_center_size(room.center(), vec2(room.width(), 32.0));
    let timeline = Timeline {
        rect,
        track,
        duration,
        timescale: moment.number(TIMESCALE),
        now: moment.now,
        highlighted: moment.highlighted,
    };
    kit.picture(|canvas| {
        for (name, row) in names.into_iter().zip(timeline.rows()) {
            canvas.label(pos2(labels.right() - 8.0, row.center()), Align2::RIGHT_CENTER, name);
        }
        timeline.draw(canvas);
        moment.run.scene.mark_timeline(canvas, &timeline, moment);
        timeline.draw_playhead(canvas);
    });

    // A value that changed in every frame would have a screen reader talking without end.
    let frame = if is_playing { 0 } else { moment.frame(track) };
    let position =
        msg!("timeline-value", frame = track.frame_number(frame), count = track.frame_count, time = now);
    let value = kit.words(if is_playing { msg!("timeline-playing") } else { position });
    let control = Control {
        label: kit.words(msg!("timeline")),
        value,
        stops: [frame, track.last_frame()],
        ..Control::default()
    };
    let time_at = |x: f32| duration * f64::from(((x - rect.left()) / rect.width()).clamp(0.0, 1.0));
    match kit.slide("timeline", room.expand2(vec2(6.0, 0.0)), rect.x_range(), control) {
        Some(SliderInput::Share(share)) => kit.act(Action::Seek(duration * f64::from(share))),
        Some(SliderInput::Stop(frame)) => kit.act(Action::SeekFrame(frame)),
        None => {
            if let Some(at) = kit.pointer_in(rect) {
                let frame = track.frame_at(time_at(at.x)) + 1;
                if frame <= track.last_frame() {
                    kit.act(Action::Highlight(track.frames.end(frame)));
                }
            }
        }
    }
    timeline
}

pub fn hours_and_minutes(seconds: f64) -> Message {
    let minutes = (seconds / 60.0) as u64;
    msg!("hours-and-minutes", hours = minutes / 60, minutes = format!("{:02}", minutes % 60))
}
