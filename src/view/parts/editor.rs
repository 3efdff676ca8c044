//! A lane's whole rule, to type in, with what is wrong with it underneath.

use crate::draw::{Font, Ink};
use crate::rule::{self, Finding, Tone};
use crate::scene::Lane;
use crate::text::{Message, excerpt, msg};
use crate::view::kit::{Button, Icon, Style, TOUCH};
use crate::view::mirror::Mark;
use crate::view::{Action, Control, Kit, Overlay, Rewrite, Room};
use egui::{Align2, Rect, vec2};

const REPORT_HEIGHT: f32 = 56.0;

pub struct Editor<'a> {
    pub lane: Lane,
    pub source: &'a str,
    pub findings: &'a Result<Vec<Finding>, Finding>,
    /// What went wrong when it ran.
    pub troubles: Vec<&'a Message>,
    pub is_edited: bool,
    pub can_undo: bool,
    /// The variable that is drawn, where the user may choose it.
    pub watched: Option<&'a str>,
}

impl Editor<'_> {
    pub const LEAST_HEIGHT: f32 = 300.0;

    pub fn show(&self, kit: &mut Kit, rect: Rect) {
        kit.card(rect);
        let mut room = rect.shrink2(vec2(8.0, 4.0));
        self.tools(kit, room.cut_top(TOUCH));
        let report = room.cut_bottom(REPORT_HEIGHT).shrink2(vec2(4.0, 2.0));

        let label = kit.words(msg!("editor-label", lane = self.lane.name()));
        let control =
            Control { label, value: self.source.to_owned(), marks: self.marks(), ..Control::default() };
        if let Some(typed) = kit.code_field("rule", room.shrink(2.0), control) {
            kit.act(Action::Rewrite(Rewrite::Type(typed)));
        }

        let (words, ink) = match self.findings {
            Err(mistake) => {
                (kit.words(msg!("editor-mistake", mistake = mistake.message.clone())), Ink::Warning)
            }
            Ok(warnings) => match warnings
                .iter()
                .map(|warning| &warning.message)
                .chain(self.troubles.iter().copied())
                .next()
            {
                Some(first) => (kit.texts.get(first), Ink::Warning),
                None => (kit.words(msg!("editor-fine")), Ink::Muted),
            },
        };
        kit.write(report, Align2::LEFT_CENTER, &words, Font::BODY, ink);
        kit.status("rule-report", report, words);
    }

    fn tools(&self, kit: &mut Kit, mut row: Rect) {
        let is_narrow = row.width() < 420.0;
        let undo = Button::new("undo", msg!("editor-undo"), Action::Rewrite(Rewrite::Undo));
        let tools = [
            self.can_undo.then(|| if is_narrow { undo.icon_only(Icon::Reset) } else { undo }),
            self.is_edited
                .then(|| Button::new("restore", msg!("editor-restore"), Action::Rewrite(Rewrite::Restore))),
            Some(
                Button::new("close-editor", msg!("editor-close"), Action::Rewrite(Rewrite::End))
                    .icon_only(Icon::Close)
                    .style(Style::Quiet),
            ),
        ];
        let mut right = row.cut_right(tools.iter().flatten().map(|tool| kit.button_width(tool)).sum());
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
            None => {
                let title = kit.words(msg!("editor-label", lane = self.lane.name()));
                kit.write(row.shrink(4.0), Align2::LEFT_CENTER, &title, Font::BODY.bold(), Ink::Text);
            }
        }
        tools.into_iter().flatten().for_each(|tool| kit.button_left(&mut right, tool));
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
        let underlined: Vec<_> = flagged.iter().map(widen).collect();
        let mut looks = vec![(None, false); source.len()];
        rule::tones(source)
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
