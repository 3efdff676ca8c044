//! The editor's menus.

use crate::feature::editor::action::{Action, Emit};
use crate::feature::settings;
use crate::param::Value;
use crate::rule::Dialect;
use crate::run::keys::WATCH;
use crate::sim::Track;
use crate::text::{Arg, excerpt, msg};
use crate::view::{Button, Menu};

/// More would not fit on a phone. The link key `watch` reaches any.
const MOST_VARIABLES: usize = 20;

pub fn dialect_menu<A: Emit>(current: Option<Dialect>) -> Menu<A> {
    let item = |id: &str, label: Arg, dialect| {
        Button::item(id, label, Action::ShowAs(dialect)).pressed(dialect == current)
    };
    let mut items = vec![item("rule", msg!("editor-as-rule").into(), None)];
    items.extend(Dialect::ALL.map(|dialect| item(dialect.id(), dialect.name().into(), Some(dialect))));
    Menu::new(msg!("editor-show-as"), items)
}

pub fn variable_menu<A: Emit>(track: Option<&Track>) -> Menu<A> {
    let mut items = Vec::new();
    if let Some(track) = track {
        for (name, _) in track.state.iter().take(MOST_VARIABLES) {
            let watch = settings::Action::Set(WATCH.key(), Value::Name(name.clone()));
            items.push(Button::item(name, excerpt(name), watch).pressed(*name == track.names[0]));
        }
    }
    Menu::new(WATCH.param.label(), items)
}
