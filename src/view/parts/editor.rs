//! A lane's whole rule, to type in, with what is wrong with it underneath.

use super::dials::{DIAL_HEIGHT, Dial, dials};
use crate::draw::{Font, Ink};
use crate::rule::{self, Dialect, Finding, Tone};
use crate::scene::Lane;
use crate::text::{Arg, Message, excerpt, msg};
use crate::view::kit::{Button, Icon, Style, TOUCH};
use crate::view::mirror::Mark;
use crate::view::{Action, Control, Kit, Overlay, Rewrite, Room};
use egui::{Align2, Rect, vec2};

const REPORT_HEIGHT: f32 = 56.0;
const LEAST_TITLE: f32 = 190.0;

/// From this width on, sliders that are too many for a row stand beside the code.
const NARROWEST_WITH_COLUMN: f32 = 620.0;
const MOST_DIALS_IN_ROW: usize = 4;

/// How a rule does against a bug's goal.
pub enum Goal {
    Checking,
    /// With the evidence.
    Missed(Message),
    /// With why the cure works.
    Met(Message),
}

pub struct Editor<'a> {
    pub lane: Lane,
    /// The rule, or its print for an engine.
    pub source: &'a str,
    pub dialect: Option<Dialect>,
    pub findings: &'a Result<Vec<Finding>, Finding>,
    /// What went wrong when it ran.
    pub troubles: Vec<&'a Message>,
    pub hints: &'a [Finding],
    pub goal: Option<Goal>,
    pub dials: &'a [Dial],
    pub dial_page: usize,
    pub is_edited: bool,
    pub can_undo: bool,
    /// The variable that is drawn, where the user may choose it.
    pub watched: Option<&'a str>,
}

impl Editor<'_> {
    pub const LEAST_HEIGHT: f32 = 300.0;

    /// Where the page may scroll anyway.
    pub fn roomy_height(&self) -> f32 {
        Self::LEAST_HEIGHT + 20.0 + if self.dials.is_empty() { 0.0 } else { DIAL_HEIGHT }
    }

    pub fn show(&self, kit: &mut Kit, rect: Rect) {
        kit.card(rect);
        let mut room = rect.shrink2(vec2(8.0, 4.0));
        self.tools(kit, room.cut_top(TOUCH));
        let (words, ink) = self.report(kit);
        // It grows only for long words, so that typing seldom shifts the code.
        let needed = kit.height_of(&words, Font::BODY, room.width() - 8.0) + 4.0;
        let report =
            room.cut_bottom(needed.clamp(REPORT_HEIGHT, 2.0 * REPORT_HEIGHT)).shrink2(vec2(4.0, 2.0));
        let sliders = (!self.dials.is_empty() && self.dialect.is_none()).then(|| match room.width() {
            NARROWEST_WITH_COLUMN.. if self.dials.len() > MOST_DIALS_IN_ROW => {
                room.cut_right(200.0).shrink2(vec2(8.0, 0.0))
            }
            _ => room.cut_bottom(DIAL_HEIGHT),
        });

        let label = kit.words(msg!("editor-label", lane = self.lane.name()));
        let control = Control {
            label,
            value: self.source.to_owned(),
            marks: self.marks(),
            read_only: self.dialect.is_some(),
            ..Control::default()
        };
        if let Some(typed) = kit.code_field("rule", room.shrink(2.0), control) {
            kit.act(Action::Rewrite(Rewrite::Type(typed)));
        }
        sliders.inspect(|rect| dials(kit, *rect, self.dials, self.dial_page));
        kit.write(report, Align2::LEFT_CENTER, &words, Font::BODY, ink);
        kit.status("rule-report", report, words);
    }

    /// The one thing most worth saying.
    fn report(&self, kit: &Kit) -> (String, Ink) {
        let warnings = self.findings.iter().flatten().map(|warning| &warning.message);
        let trouble = warnings.chain(self.troubles.iter().copied()).next();
        let (message, ink) = match (self.findings, trouble, &self.goal, self.hints.first()) {
            _ if self.dialect.is_some() => (msg!("editor-printed"), Ink::Muted),
            (Err(mistake), ..) => (msg!("editor-mistake", mistake = mistake.message.clone()), Ink::Warning),
            (_, Some(trouble), ..) => (trouble.clone(), Ink::Warning),
            (_, _, Some(Goal::Met(why)), _) => (msg!("status-met", why = why.clone()), Ink::GOOD),
            (_, _, Some(Goal::Missed(evidence)), _) => {
                (msg!("status-missed", evidence = evidence.clone()), Ink::Text)
            }
            (_, _, Some(Goal::Checking), _) => (msg!("judging"), Ink::Muted),
            (.., Some(hint)) => (msg!("editor-hint", hint = hint.message.clone()), Ink::Text),
            _ => (msg!("editor-fine"), Ink::Muted),
        };
        (kit.words(message), ink)
    }

    fn tools(&self, kit: &mut Kit, mut row: Rect) {
        let rewrite = |id, label, rewrite| Button::new(id, label, Action::Rewrite(rewrite));
        let shown_as =
            self.dialect.map_or(msg!("editor-show-as").into(), |dialect| Arg::from(dialect.name()));
        let show_as =
            Button::new("show-as", shown_as, Action::Open(Overlay::Dialects)).style(Style::Dropdown);
        let close = Button::close("close-editor", msg!("editor-close"), Action::Rewrite(Rewrite::End));
        if self.dialect.is_some() {
            let mut right = row.cut_right(TOUCH);
            kit.button_left(&mut row, show_as);
            kit.button_left(
                &mut row,
                rewrite("copy-rule", msg!("copy"), Rewrite::Copy).style(Style::Primary),
            );
            return kit.button_left(&mut right, close);
        }
        let mut tools = [
            self.can_undo.then(|| (rewrite("undo", msg!("editor-undo"), Rewrite::Undo), Icon::Reset)),
            self.is_edited
                .then(|| (rewrite("restore", msg!("editor-restore"), Rewrite::Restore), Icon::Replay)),
            self.findings.is_ok().then_some((show_as, Icon::Code)),
            Some((close, Icon::Close)),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
        // Words give way to icons until what stands on the left has its room.
        for index in 0..tools.len() {
            if kit.buttons_width(tools.iter().map(|(tool, _)| tool)) > row.width() - LEAST_TITLE {
                tools[index].0 =
                    Button { style: Style::Quiet, ..tools[index].0.clone().icon_only(tools[index].1) };
            }
        }
        let mut right = row.cut_right(kit.buttons_width(tools.iter().map(|(tool, _)| tool)));
        match self.watched {
            Some(name) => {
                let watch = Button::new(
                    "watch",
                    msg!("editor-watching", name = excerpt(name)),
                    Action::Open(Overlay::Variables),
                );
                kit.button(
                    row.cut_left((kit.button_width(&watch) + 16.0).min(row.width())),
                    watch.style(Style::Dropdown),
                );
            }
            None if self.goal.is_some() => {
                let cure = Button::new("cure", msg!("show-cure"), Action::Rewrite(Rewrite::Cure));
                kit.button(row.cut_left(kit.button_width(&cure).min(row.width())), cure);
            }
            None => {
                let title = kit.words(msg!("editor-label", lane = self.lane.name()));
                kit.write(row.shrink(4.0), Align2::LEFT_CENTER, &title, Font::BODY.bold(), Ink::Text);
            }
        }
        tools.into_iter().for_each(|(tool, _)| kit.button_left(&mut right, tool));
    }

    /// The source cut into stretches of one look.
    fn marks(&self) -> Vec<Mark> {
        let source = self.source;
        let flagged = match self.findings {
            Err(mistake) => std::slice::from_ref(mistake),
            Ok(warnings) => warnings,
        };
        // Something that is missing has no width, so the letter before it carries the line.
        let widen = |Finding { span, .. }: &Finding| {
            let before = source[..span.start].trim_end().char_indices().next_back().map_or(0, |(at, _)| at);
            if span.is_empty() { before..span.start } else { span.clone() }
        };
        let underlined: Vec<_> =
            flagged.iter().chain(self.hints).filter(|_| self.dialect.is_none()).map(widen).collect();
        let mut looks = vec![(None, false); source.len()];
        // GDScript's comments, made to look like a rule's.
        rule::tones(&if self.dialect == Some(Dialect::Godot) {
            source.replace("# ", "//")
        } else {
            source.to_owned()
        })
        .for_each(|(span, tone)| looks[span].iter_mut().for_each(|look| look.0 = Some(tone)));
        underlined.into_iter().for_each(|span| looks[span].iter_mut().for_each(|look| look.1 = true));
        let mut start = 0;
        let mark = |stretch: &[(Option<Tone>, bool)]| {
            start += stretch.len();
            Mark {
                text: source[start - stretch.len()..start].to_owned(),
                tone: stretch[0].0,
                underlined: stretch[0].1,
            }
        };
        looks.chunk_by(|a, b| a == b).map(mark).collect()
    }
}
