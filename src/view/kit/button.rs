//! Buttons. They look smaller than the area that answers to a finger.

use super::{Icon, Kit, TOUCH};
use crate::draw::{Font, Ink};
use crate::text::Arg;
use crate::view::mirror::Role;
use crate::view::{Control, Cut, Request};
use egui::{Align2, CursorIcon, Rect, Response, Sense, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Primary,
    /// No outline until it is pointed at.
    Quiet,
    /// Shows a value, and opens a menu.
    Dropdown,
    /// A line of a menu.
    Item,
    /// A check box and its label.
    Tick,
    /// One of a row, underlined while it is the open one.
    Tab,
    /// Someone else draws what is on it.
    Blank,
}

#[derive(Clone)]
pub struct Button<A> {
    pub id: String,
    pub label: Arg,
    pub icon: Option<Icon>,
    /// Otherwise the icon stands alone, and the label is its tooltip.
    pub shows_label: bool,
    pub style: Style,
    pub pressed: Option<bool>,
    /// What a dropdown chooses. Screen readers hear it before the value.
    pub purpose: Option<Arg>,
    /// Whether it opens an overlay.
    pub opens: bool,
    pub action: A,
}

/// Buttons side by side, each with its measured width.
pub struct ButtonRow<A>(pub Vec<(f32, Button<A>)>);

impl<A> ButtonRow<A> {
    pub fn width(&self) -> f32 {
        self.0.iter().map(|(width, _)| width).sum()
    }

    /// From the left of `rect`.
    pub fn show(self, kit: &mut Kit<A>, mut rect: Rect) {
        for (width, button) in self.0 {
            kit.button(rect.cut_left(width), button);
        }
    }
}

const PADDING: f32 = 12.0;
const ICON_WIDTH: f32 = 22.0;

impl<A> Button<A> {
    pub fn new(id: impl Into<String>, label: impl Into<Arg>, action: impl Into<A>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            icon: None,
            shows_label: true,
            style: Style::Plain,
            pressed: None,
            purpose: None,
            opens: false,
            action: action.into(),
        }
    }

    /// A line of a menu.
    pub fn item(id: &str, label: impl Into<Arg>, action: impl Into<A>) -> Self {
        Self::new(format!("item-{id}"), label, action)
    }

    /// A quiet cross.
    pub fn close(id: &str, label: impl Into<Arg>, action: impl Into<A>) -> Self {
        Self::new(id, label, action).icon_only(Icon::Close).style(Style::Quiet)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn icon_only(self, icon: Icon) -> Self {
        Self { shows_label: false, ..self.icon(icon) }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn dropdown(self, purpose: impl Into<Arg>) -> Self {
        Self { purpose: Some(purpose.into()), ..self.style(Style::Dropdown) }
    }
}

impl<A> Kit<'_, A> {
    pub fn button_width(&self, button: &Button<A>) -> f32 {
        if !button.shows_label {
            return TOUCH;
        }
        let trailing = match button.style {
            Style::Dropdown => 16.0,
            Style::Item => 28.0,
            Style::Tick => 20.0,
            _ => 0.0,
        };
        let leading = if button.icon.is_some() { ICON_WIDTH } else { 0.0 };
        // Every tab has room to be bold, so that none moves when another is opened.
        let font = if button.style == Style::Tab { Font::BODY.bold() } else { Font::BODY };
        (self.width_of(&self.words(button.label.clone()), font) + leading + trailing + 2.0 * PADDING + 5.0)
            .ceil()
            .max(TOUCH)
    }

    pub fn button_row(&self, buttons: Vec<Button<A>>) -> ButtonRow<A> {
        ButtonRow(buttons.into_iter().map(|button| (self.button_width(&button), button)).collect())
    }

    pub fn buttons_width<'b>(&self, buttons: impl IntoIterator<Item = &'b Button<A>>) -> f32
    where
        A: 'b,
    {
        buttons.into_iter().map(|button| self.button_width(button)).sum()
    }

    /// Takes as much as it needs from the left of `room`.
    pub fn button_left(&mut self, room: &mut Rect, button: Button<A>) {
        self.button(room.cut_left(self.button_width(&button)), button);
    }

    pub fn button_right(&mut self, room: &mut Rect, button: Button<A>) {
        self.button(room.cut_right(self.button_width(&button)), button);
    }

    pub fn button(&mut self, rect: Rect, button: Button<A>) {
        let response = self.sense(&button.id, rect, Sense::click());
        self.show_button(rect, &button, &response, Role::Button);
        let is_requested = self.take_request(&button.id) == Some(Request::Click);
        if response.clicked() || is_requested {
            self.actions.push(button.action);
        }
    }

    /// A card that is one button, with a strong border if it is pressed. The caller draws what is on it.
    pub fn card_button(&mut self, rect: Rect, button: Button<A>) {
        self.card(rect);
        if button.pressed == Some(true) {
            self.border(rect, 10.0, 2.0, Ink::Text);
        } else if self.pointer_in(rect).is_some() {
            self.border(rect, 10.0, 2.0, Ink::Edge);
        }
        self.button(rect, button.style(Style::Blank));
    }

    /// A button that is down for as long as it is held. `action` is told of each change.
    pub fn hold_button(&mut self, rect: Rect, button: Button<A>, action: impl Fn(bool) -> A) {
        let response = self.sense(&button.id, rect, Sense::drag());
        if response.drag_started() {
            self.actions.push(action(true));
        }
        if response.drag_stopped() {
            self.actions.push(action(false));
        }
        while let Some(request) = self.take_request(&button.id) {
            match request {
                Request::Hold(down) => self.actions.push(action(down)),
                _ => self.actions.extend([action(true), action(false)]),
            }
        }
        self.show_button(rect, &button, &response, Role::Hold);
    }

    fn show_button(&mut self, rect: Rect, button: &Button<A>, response: &Response, role: Role) {
        let label = self.words(button.label.clone());
        let is_hovered = response.hovered() && !self.inert;
        if is_hovered {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            if !button.shows_label {
                self.tooltip = Some((rect, label.clone()));
            }
        }
        if button.style != Style::Blank {
            self.paint_button(rect, button, &label, is_hovered);
        }
        let label = button
            .purpose
            .clone()
            .map_or(label.clone(), |purpose| format!("{}: {label}", self.words(purpose)));
        let pressed = if role == Role::Button { button.pressed } else { None };
        self.describe(
            &button.id,
            rect,
            Control { role, label, pressed, opens: button.opens, ..Control::default() },
        );
    }

    fn paint_button(&self, rect: Rect, button: &Button<A>, label: &str, is_hovered: bool) {
        let face = Rect::from_center_size(rect.center(), vec2(rect.width() - 4.0, 36.0));
        let is_on = button.pressed == Some(true);
        let is_solid = button.style == Style::Primary
            || (is_on && !matches!(button.style, Style::Item | Style::Tick | Style::Tab));
        let is_tab = button.style == Style::Tab;
        let font = if is_tab && is_on { Font::BODY.bold() } else { Font::BODY };
        let ink = match (is_solid, is_tab && !is_on) {
            (true, _) => Ink::Card,
            (_, true) => Ink::Muted,
            _ => Ink::Text,
        };
        if is_tab && is_on {
            self.fill(rect.shrink2(vec2(4.0, -2.0)).cut_bottom(3.0), 1.5, Ink::Text);
        }
        if is_solid {
            self.fill(face, 8.0, if is_hovered { Ink::Muted } else { Ink::Text });
        } else if is_hovered {
            self.fill(face, 8.0, Ink::Inset);
        }
        if !is_solid && matches!(button.style, Style::Plain | Style::Dropdown) {
            self.border(face, 8.0, 1.0, Ink::Edge.at(if is_hovered { 1.0 } else { 0.45 }));
        }

        let mut room = face.shrink2(vec2(if button.shows_label { PADDING - 2.0 } else { 0.0 }, 0.0));
        let mut icons = Vec::new();
        match button.style {
            Style::Dropdown => icons.push((Icon::Unfold, room.cut_right(14.0).center())),
            Style::Item => {
                let centre = room.cut_right(20.0).center();
                if is_on {
                    icons.push((Icon::Check, centre));
                }
            }
            Style::Tick => {
                room.min.x = face.left() + 2.0;
                let tick =
                    Rect::from_center_size(room.cut_left(26.0).center() - vec2(3.0, 0.0), vec2(18.0, 18.0));
                if is_on {
                    self.fill(tick, 4.0, Ink::Text);
                    self.picture(|canvas| Icon::Check.draw(canvas, tick.center(), Ink::Card));
                } else {
                    self.border(tick, 4.0, 1.5, Ink::Edge);
                }
            }
            _ if button.shows_label => {
                let content = self.width_of(label, font) + button.icon.map_or(0.0, |_| ICON_WIDTH);
                room.cut_left(((room.width() - content) / 2.0).max(0.0));
            }
            _ => {}
        }
        if let Some(icon) = button.icon {
            icons.push((
                icon,
                if button.shows_label {
                    room.cut_left(ICON_WIDTH).center() - vec2(3.0, 0.0)
                } else {
                    room.center()
                },
            ));
        }
        for (icon, centre) in icons {
            self.picture(|canvas| icon.draw(canvas, centre, ink));
        }
        if button.shows_label {
            self.write(room, Align2::LEFT_CENTER, label, font, ink);
        }
    }
}
