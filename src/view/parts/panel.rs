//! A lane's card: its rule, its stage, its graph, its numbers and its verdict.

use super::code;
use crate::draw::{Font, Ink, Plot};
use crate::scene::{Aim, Key, Lane, Moment, Reading, Stage};
use crate::text::{Message, msg};
use crate::view::kit::{Button, Style, TOUCH};
use crate::view::{Action, Kit, Room};
use egui::{Align2, Rect, Sense, pos2, vec2};

const LEAST_GRAPH: f32 = 104.0;
const LEAST_GRAPH_BESIDE_GAME: f32 = 80.0;
const LEAST_TOWER: f32 = 140.0;
/// In a narrower card the code would wrap on most lines, so it folds away.
const NARROWEST_WITH_CODE: f32 = 250.0;
const GAP: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct PanelParts {
    pub code: bool,
    pub stage: bool,
    pub graph: bool,
    pub numbers: bool,
    pub verdict: bool,
    /// Whether there is a button to unfold the code. Without, it shows wherever it has the height.
    pub code_button: bool,
    /// Then one line of numbers is enough here.
    pub rows_have_numbers: bool,
}

/// One layout for several cards of one size, so that their parts line up.
pub struct Panels {
    parts: PanelParts,
    padding: f32,
    title: f32,
    code: f32,
    code_size: f32,
    numbers: f32,
    verdict: f32,
    /// Whether there is room to say that a verdict is of the whole run, and not of the numbers so far.
    qualifies_verdict: bool,
    least_picture: f32,
    /// Whether the code takes the picture's place.
    code_covers: bool,
    /// Whether some code is out of sight unless the user opens it.
    pub folds_code: bool,
}

impl Panels {
    /// `moments` must not be empty. The height is settled later, by [`Self::fit`].
    pub fn new(kit: &Kit, moments: &[Moment], width: f32, parts: PanelParts) -> Self {
        let is_narrow = width < NARROWEST_WITH_CODE;
        let padding = if is_narrow { 8.0 } else { 12.0 };
        let inside = width - 2.0 * padding;
        let tallest = |height: &dyn Fn(&Moment) -> f32| moments.iter().map(height).fold(0.0, f32::max);
        let height_of = |sentence: Message| kit.height_of(&kit.texts.get(&sentence), Font::BODY, inside);
        // Room for a usual sentence is kept even for a short one, so that graphs hold still under a slider.
        let verdict = tallest(&|moment| height_of(moment.lane.verdict.clone())).max(if is_narrow {
            51.0
        } else {
            34.0
        });
        let qualifies_verdict = tallest(&|moment| height_of(of_whole_run(*moment))) <= verdict + 1.0;
        let code_size = moments
            .iter()
            .map(|moment| code::type_size(&moment.lane.listing, inside))
            .fold(f32::MAX, f32::min);
        let code = tallest(&|moment| {
            code::height(kit, &moment.lane.listing, moment.lane.lane.look.ink(), inside, code_size)
        });
        let numbers = match moments[0].lane.tracks.len() {
            _ if parts.rows_have_numbers => 24.0,
            1 => 42.0,
            _ => 60.0,
        };
        let when = |shown: bool, height: f32| if shown { height } else { 0.0 };
        let least_picture = match moments[0].run.scene.about().stage {
            Stage::Strip(height) => {
                when(parts.stage, least_strip(height) + GAP) + when(parts.graph, LEAST_GRAPH)
            }
            Stage::Tower if parts.stage => LEAST_TOWER,
            Stage::Tower => when(parts.graph, LEAST_GRAPH),
            Stage::Shared => when(parts.graph, LEAST_GRAPH_BESIDE_GAME),
        };
        Self {
            parts,
            padding,
            title: if is_narrow || parts.rows_have_numbers { 30.0 } else { 38.0 },
            code: when(parts.code, code),
            code_size,
            numbers: when(parts.numbers, numbers),
            verdict: when(parts.verdict, verdict + GAP),
            qualifies_verdict,
            least_picture,
            code_covers: false,
            folds_code: is_narrow && parts.code && parts.code_button,
        }
    }

    fn fixed_height(&self) -> f32 {
        self.title + self.numbers + self.verdict + self.padding - 2.0
    }

    /// The code counts only if it has no picture to take the place of, and is to be seen.
    pub fn least_height(&self, code_is_open: bool) -> f32 {
        let needs_code = self.least_picture == 0.0 && (code_is_open || !self.parts.rows_have_numbers);
        self.fixed_height() + if needs_code { self.code + GAP } else { self.least_picture }
    }

    pub fn fit(mut self, height: f32, code_is_open: bool) -> Self {
        let room = height - self.fixed_height() - GAP;
        let spare = room - self.least_picture;
        let is_narrow = self.folds_code && self.least_picture > 0.0;
        self.folds_code = self.parts.code && (is_narrow || self.code > spare);
        if self.folds_code && code_is_open {
            self.code_covers = self.code > spare;
            self.code = if self.code_covers { room } else { self.code };
        } else if self.folds_code {
            let lines = ((spare - 2.0 * code::PADDING) / code::LINE_HEIGHT).floor();
            self.code =
                if is_narrow || lines < 4.0 { 0.0 } else { lines * code::LINE_HEIGHT + 2.0 * code::PADDING };
        }
        self
    }

    /// `shows_sum` describes the lit frame although nothing points at it. With a `chosen` lane,
    /// a click on a card's title chooses another.
    pub fn show(&self, kit: &mut Kit, rect: Rect, moment: Moment, shows_sum: bool, chosen: Option<Lane>) {
        let lane = moment.lane;
        kit.card(rect);
        let mut room = rect.shrink2(vec2(self.padding, 0.0));
        room.cut_bottom(self.padding - 2.0);
        if let Some(chosen) = chosen {
            choose(kit, rect, moment, chosen == lane.lane);
        }
        title(kit, room.cut_top(self.title), moment);
        if self.parts.verdict {
            let sentence = room.cut_bottom(self.verdict);
            let is_over = moment.now >= moment.run.duration();
            let verdict =
                if is_over || !self.qualifies_verdict { lane.verdict.clone() } else { of_whole_run(moment) };
            kit.write(
                sentence.with_min_y(sentence.top() + GAP),
                Align2::LEFT_TOP,
                &kit.texts.get(&verdict),
                Font::BODY,
                if is_over { Ink::Text } else { Ink::Muted },
            );
        }
        if self.parts.numbers && self.parts.rows_have_numbers {
            line_of_numbers(kit, room.cut_bottom(self.numbers), moment);
        } else if self.parts.numbers {
            numbers(kit, room.cut_bottom(self.numbers), moment);
        }
        if self.code > 0.0 {
            let sides = vec2(if self.padding < 10.0 { 2.0 } else { 0.0 }, 0.0);
            code::show(kit, room.cut_top(self.code).expand2(sides), lane.lane, &lane.listing, self.code_size);
            room.cut_top(GAP);
        }
        if !self.code_covers {
            self.picture(kit, room, moment, shows_sum);
        }
    }

    fn picture(&self, kit: &mut Kit, mut room: Rect, moment: Moment, shows_sum: bool) {
        let scene = moment.run.scene;
        let stage = match scene.about().stage {
            _ if !self.parts.stage => None,
            Stage::Shared => None,
            _ if !self.parts.graph => Some(room),
            Stage::Strip(height) => {
                let spare = room.height() - self.least_picture;
                Some(room.cut_top((least_strip(height) + spare * 0.4).min(height).round()))
                    .inspect(|_| _ = room.cut_top(GAP))
            }
            Stage::Tower => {
                Some(room.cut_left((room.width() * 0.4).round())).inspect(|_| _ = room.cut_left(GAP))
            }
        };
        if let Some(stage) = stage {
            kit.picture(|canvas| scene.stage(canvas, stage, moment));
            let id = format!("stage-{}", moment.lane.lane.id);
            if scene.about().keys.contains(&Key::Press) && kit.sense(&id, stage, Sense::CLICK).clicked() {
                kit.actions.extend([true, false].map(|down| Action::Hold(Key::Press, down)));
            }
        }
        if self.parts.graph {
            let plot = kit.picture(|canvas| scene.graph(canvas, room, moment));
            probe(kit, room, plot, moment, shows_sum);
        }
    }
}

fn of_whole_run(moment: Moment) -> Message {
    msg!("of-whole-run", verdict = moment.lane.verdict.clone())
}

fn least_strip(wanted: f32) -> f32 {
    wanted * 0.78
}

fn choose(kit: &mut Kit, card: Rect, moment: Moment, is_chosen: bool) {
    let lane = moment.lane.lane;
    if is_chosen {
        kit.border(card, 10.0, 1.5, lane.look.ink());
    }
    let button = Button::new(
        format!("lane-{}", lane.id),
        msg!("timeline-of", lane = lane.name()),
        Action::ChooseLane(lane.id),
    );
    kit.button(card.with_max_y(card.top() + TOUCH), button.style(Style::Blank).pressed(is_chosen));
}

fn title(kit: &Kit, mut room: Rect, moment: Moment) {
    let (lane, is_narrow) = (moment.lane, room.height() < 34.0);
    let marker = room.cut_left(if is_narrow { 20.0 } else { 24.0 });
    let radius = if is_narrow { 6.5 } else { 8.0 };
    kit.picture(|canvas| {
        canvas.marker(lane.lane.look, pos2(marker.left() + radius + 1.0, marker.center().y), radius, true)
    });
    let font = Font::sized(if is_narrow { 14.0 } else { 17.0 }).bold();
    let name = kit.write(
        room.shrink2(vec2(0.0, 6.0)),
        Align2::LEFT_CENTER,
        &kit.words(lane.lane.name()),
        font,
        lane.lane.look.ink(),
    );
    let caption = lane.listing.caption.clone().map(|caption| kit.words(caption)).unwrap_or_default();
    if kit.width_of(&caption, Font::LABEL) + 6.0 <= room.right() - name.right() {
        kit.write(room, Align2::RIGHT_CENTER, &caption, Font::LABEL, Ink::Muted);
    }
}

fn numbers(kit: &Kit, mut room: Rect, moment: Moment) {
    let (scene, is_narrow) = (moment.run.scene, room.width() < 226.0);
    kit.rule(room.left(), room.right(), room.top() + 2.0);
    room.cut_top(5.0);
    let [first, second] = scene.headings(moment).map(|heading| kit.words(heading));
    let heading = room.cut_top(15.0);
    let taken = kit.write(heading, Align2::RIGHT_CENTER, &second, Font::LABEL, Ink::Muted);
    kit.write(heading.with_max_x(taken.left() - 4.0), Align2::LEFT_CENTER, &first, Font::LABEL, Ink::Muted);

    let aside_width = if second.is_empty() { 0.0 } else { (room.width() * 0.33).round() };
    for (index, track) in moment.lane.tracks.iter().enumerate() {
        let mut row = room.cut_top(if index == 0 { 22.0 } else { 18.0 });
        let Reading { value, aside } = scene.reading(moment, track);
        let machine = kit.write(
            row,
            Align2::LEFT_CENTER,
            &kit.words(moment.run.machine_name(track)),
            Font::LABEL,
            Ink::Muted,
        );
        row.min.x = machine.right() + 4.0;
        let (value, aside) = (kit.words(value), kit.words(aside));
        let aside_font = if is_narrow { Font::LABEL } else { Font::sized(13.0) };
        let aside_width = aside_width.max(kit.width_of(&aside, aside_font) + 6.0);
        // A runaway's digits crowd out its error, which would only repeat them.
        if kit.width_of(&value, Font::LABEL.bold()) + aside_width <= row.width() {
            kit.write(row.cut_right(aside_width), Align2::RIGHT_CENTER, &aside, aside_font, Ink::Muted);
        }
        let size = match (index, is_narrow) {
            (0, false) => 20.0,
            (0, true) => 16.0,
            _ => 14.0,
        };
        kit.write(row, Align2::RIGHT_CENTER, &value, Font::sized(size).bold(), moment.lane.lane.look.ink());
    }
}

fn line_of_numbers(kit: &Kit, mut room: Rect, moment: Moment) {
    kit.rule(room.left(), room.right(), room.top() + 2.0);
    room.cut_top(6.0);
    let [first, second] = moment.run.scene.headings(moment).map(|heading| kit.words(heading));
    let Reading { value, aside } = moment.run.scene.reading(moment, moment.main());
    let heading = kit.write(room, Align2::LEFT_CENTER, &first, Font::LABEL, Ink::Muted);
    room.min.x = heading.right() + 6.0;
    let value = kit.write(
        room,
        Align2::LEFT_CENTER,
        &kit.words(value),
        Font::BODY.bold(),
        moment.lane.lane.look.ink(),
    );
    let aside = Some(kit.words(aside)).filter(|aside| !aside.is_empty());
    let aside =
        aside.map(|words| kit.words(msg!("labelled", label = second, words = words))).unwrap_or_default();
    if value.right() + 8.0 + kit.width_of(&aside, Font::LABEL) <= room.right() {
        kit.write(room, Align2::RIGHT_CENTER, &aside, Font::LABEL, Ink::Muted);
    }
}

fn probe(kit: &mut Kit, bounds: Rect, plot: Plot, moment: Moment, shows_sum: bool) {
    let pointer = kit.pointer_in(plot.area.expand2(vec2(0.0, 4.0)));
    let aim = pointer
        .map(|at| Aim::Time(plot.time_at(at.x)))
        .or(moment.lit.filter(|frame| shows_sum && *frame <= moment.frame(moment.main())).map(Aim::Frame));
    let Some(probe) = aim.and_then(|aim| moment.run.scene.probe(moment, aim)) else { return };
    if pointer.is_some() {
        kit.act(Action::Light(moment.main().frames[probe.frame].end));
    }
    let target = Rect::from_two_pos(plot.point(probe.time, probe.value), plot.point(probe.time, 0.0));
    let bounds = bounds.expand2(vec2(6.0, 0.0)).with_min_y(bounds.top() - 14.0);
    kit.bubble(target, bounds, &kit.texts.get(&probe.words));
}
