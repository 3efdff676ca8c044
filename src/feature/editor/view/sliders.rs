//! Sliders for a script's public fields.

use crate::draw::{Font, Ink};
use crate::feature::editor::action::{Action, Emit};
use crate::param::{Ratio, Stops};
use crate::rule::Field;
use crate::text::{Unit, excerpt, msg};
use crate::view::{Button, Control, Cut, Icon, Kit, Style, TOUCH};
use egui::{Align2, Rect, vec2};

pub const SLIDER_HEIGHT: f32 = 48.0;
const NARROWEST: f32 = 135.0;

pub struct FieldSlider {
    field: Field,
    stops: Stops,
}

impl FieldSlider {
    /// A slider that still reaches its field's value keeps its scale, so that it holds still under the finger.
    pub fn all(fields: Vec<Field>, before: &[Self]) -> Vec<Self> {
        let slider = |field: Field| {
            let is_same = |old: &&Self| {
                let is_on_stop =
                    old.stops.at(old.position_of(field.value).round() as usize).to_f64() == field.value;
                (&old.field.name, old.field.range, old.field.is_whole())
                    == (&field.name, field.range, field.is_whole())
                    && is_on_stop
            };
            Some(Self {
                stops: before.iter().find(is_same).map(|old| old.stops).or_else(|| stops_for(&field))?,
                field,
            })
        };
        fields.into_iter().filter_map(slider).collect()
    }

    pub fn rewritten(&self, source: &str, stop: usize) -> String {
        self.field.rewritten(source, self.stops.at(stop).to_f64())
    }

    fn position_of(&self, value: f64) -> f64 {
        self.stops.position(Ratio::rounded(value, 1_000_000))
    }

    fn show<A: Emit>(&self, kit: &mut Kit<A>, rect: Rect, index: usize) {
        let (name, value) =
            (excerpt(&self.field.name), kit.words(Unit::None.significant(self.field.value, 4)));
        let heading = rect.with_max_y(rect.top() + 19.0).shrink2(vec2(2.0, 0.0)).translate(vec2(0.0, 2.0));
        let taken = kit.write(heading, Align2::RIGHT_CENTER, &value, Font::BODY, Ink::Text);
        kit.write(
            heading.with_max_x(taken.left() - 6.0),
            Align2::LEFT_CENTER,
            &name,
            Font::BODY.bold(),
            Ink::Text,
        );
        let position = self.position_of(self.field.value);
        let control = Control {
            label: name,
            value,
            stops: [position.round() as usize, self.stops.last()],
            ..Control::default()
        };
        if let Some(stop) = kit.slider(&format!("field-{index}"), rect, rect.top() + 33.0, position, control)
        {
            kit.act(Action::Slide(index, stop));
        }
    }
}

/// Round steps, from 0 to a few times the value. `None` for a value that no slider would help with.
fn stops_for(field: &Field) -> Option<Stops> {
    let reach = if field.value == 0.0 { 10.0 } else { (field.value * 3.0).abs() };
    let reach = [1.0, 2.0, 5.0, 10.0]
        .map(|lead| lead * libm::pow(10.0, libm::log10(reach).floor()))
        .into_iter()
        .find(|round| *round >= reach)?;
    let [low, high] = field.range.unwrap_or(if field.value < 0.0 { [-reach, 0.0] } else { [0.0, reach] });
    let per = if field.is_whole() {
        1.0
    } else {
        libm::pow(10.0, libm::log10(40.0 / (high - low)).ceil()).max(1.0)
    };
    let (from, to) = ((low * per).ceil(), (high * per).floor());
    (per <= 1e6 && from < to && from.abs().max(to.abs()) <= 1e8 && field.value.abs() <= 1e8)
        .then_some(Stops::Even { from: from as i32, to: to as i32, per: per as i32 })
}

/// As many as fit in a column, or in a row if `rect` is low. A button pages through the rest.
pub fn field_sliders<A: Emit>(kit: &mut Kit<A>, mut rect: Rect, all: &[FieldSlider], page: usize) {
    let is_row = rect.height() < 2.0 * SLIDER_HEIGHT;
    let fitting = |rect: Rect| {
        (if is_row { rect.width() / (NARROWEST + 12.0) } else { rect.height() / SLIDER_HEIGHT } as usize)
            .max(1)
    };
    let next = Button::new("more-fields", msg!("editor-more-fields"), Action::NextFields);
    let pager = if all.len() <= fitting(rect) {
        None
    } else if is_row {
        Some((rect.cut_right(TOUCH), next.icon_only(Icon::Dots).style(Style::Quiet)))
    } else {
        Some((rect.cut_bottom(TOUCH), next))
    };
    let count = fitting(rect);
    let cells = if is_row {
        rect.columns(count.min(all.len()), 12.0)
    } else {
        (0..count).map(|_| rect.cut_top(SLIDER_HEIGHT)).collect()
    };
    let first = page % all.len().div_ceil(count) * count;
    for (cell, (index, slider)) in cells.into_iter().zip(all.iter().enumerate().skip(first)) {
        slider.show(kit, cell, index);
    }
    if let Some((rect, button)) = pager {
        kit.button(rect, button);
    }
}
