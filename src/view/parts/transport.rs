//! Play, step and speed, the timeline, and the keys of a scene that can be played.

use crate::draw::{Font, Ink, Timeline};
use crate::param::{Ratio, Value};
use crate::scene::{Key, Moment};
use crate::text::{Message, Unit, msg};
use crate::view::kit::{Button, Icon, Slid, Style, TOUCH};
use crate::view::{Action, Control, Kit, Overlay, Room};
use egui::{Align2, CursorIcon, Rect, Sense, pos2, vec2};

/// Where playback stands.
#[derive(Clone, Copy)]
pub struct Playing<'a> {
    pub is_playing: bool,
    pub is_over: bool,
    pub speed: f64,
    pub held: &'a [Key],
}

/// Takes what it needs from the left of `room`.
pub fn play_button(kit: &mut Kit, room: &mut Rect, playing: Playing, has_room_for_words: bool) {
    let (label, icon) = match (playing.is_playing, playing.is_over) {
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
pub fn buttons(kit: &mut Kit, room: &mut Rect, playing: Playing, has_room_for_words: bool) {
    play_button(kit, room, playing, has_room_for_words);
    kit.button_left(
        room,
        Button::new("back", msg!("frame-back"), Action::StepFrames(-1)).icon_only(Icon::FrameBack),
    );
    kit.button_left(
        room,
        Button::new("forward", msg!("frame-forward"), Action::StepFrames(1)).icon_only(Icon::FrameForward),
    );
    let speed =
        Button::new("playback-speed", Unit::Times.about(playing.speed), Action::Open(Overlay::Speeds));
    kit.button_left(room, speed.dropdown(msg!("speed")));
}

/// Shares `rect` among the keys.
pub fn key_pad(kit: &mut Kit, mut room: Rect, keys: &[Key], held: &[Key]) {
    let scale = room.width() / key_pad_width(keys);
    for &key in keys {
        let rect = room.cut_left(key_pad_width(&[key]) * scale);
        let button = Button::new(
            format!("key-{}", key.id()),
            Message::named("key", key.id()),
            Action::Hold(key, true),
        );
        let button = if key == Key::Press {
            button.icon(Icon::Arrow(key))
        } else {
            button.icon_only(Icon::Arrow(key))
        };
        kit.hold_button(rect, button.pressed(held.contains(&key)), |down| Action::Hold(key, down));
    }
}

pub fn key_pad_width(keys: &[Key]) -> f32 {
    keys.iter().map(|key| if *key == Key::Press { 96.0 } else { TOUCH }).sum()
}

/// `moment` is of the lane whose frames and steps to show.
pub fn timeline(kit: &mut Kit, mut room: Rect, moment: Moment, is_playing: bool) {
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
        timescale: moment.number("timescale"),
        now: moment.now,
        lit: moment.lit,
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
        Some(Slid::To(share)) => kit.act(Action::Seek(duration * f64::from(share))),
        Some(Slid::Stop(frame)) => kit.act(Action::SeekFrame(frame)),
        None => {
            let pointed = kit.pointer_in(rect).map(|at| track.frame_at(time_at(at.x)) + 1);
            kit.actions.extend(
                pointed
                    .filter(|frame| *frame <= track.last_frame())
                    .map(|frame| Action::Light(track.frames.end(frame))),
            );
        }
    }
    long_frame_handle(kit, &timeline, moment, time_at);
}

/// Lets the one long frame be dragged along the timeline. Its slider does the same for the keyboard.
fn long_frame_handle(kit: &mut Kit, timeline: &Timeline, moment: Moment, time_at: impl Fn(f32) -> f64) {
    let (length, frames) = (moment.number("hitch"), &timeline.track.frames);
    let start = frames.first_end_from(moment.number("hitchat"));
    let Some(start) = start.filter(|start| length > 0.0 && start + length <= timeline.duration) else {
        return;
    };
    let cell = Rect::from_x_y_ranges(timeline.x(start)..=timeline.x(start + length), timeline.rows()[0]);
    if cell.width() < 12.0 {
        return;
    }
    kit.border(cell, 3.0, 1.5, Ink::Warning);
    kit.picture(|canvas| {
        if let Some(words) = canvas.fitting(msg!("timeline-long-frame"), cell.width() - 6.0) {
            canvas.text(cell.center(), Align2::CENTER_CENTER, words, Font::LABEL, Ink::Text);
        }
    });
    let response = kit.sense("long-frame", cell.with_min_y(cell.top() - 8.0), Sense::DRAG);
    if response.hovered() || response.dragged() {
        kit.ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
    }
    let Some(pointer) = response.interact_pointer_pos() else { return };
    if response.drag_started() {
        kit.ui.data_mut(|data| data.insert_temp(response.id, pointer.x - cell.left()));
    } else {
        let grip: f32 = kit.ui.data(|data| data.get_temp(response.id)).unwrap_or(0.0);
        // It starts with a frame, and must still end within the run.
        let latest = (timeline.duration - length - 1.0 / timeline.track.fps).max(0.0);
        let at = (time_at(pointer.x - grip).min(latest) * 100.0).floor() / 100.0;
        kit.act(Action::Set("hitchat", Value::Number(Ratio::rounded(at, 100))));
    }
}

pub fn hours_and_minutes(seconds: f64) -> Message {
    let minutes = (seconds / 60.0) as u64;
    msg!("hours-and-minutes", hours = minutes / 60, minutes = format!("{:02}", minutes % 60))
}
