//! What the controls do to the setup.

use super::Action;
use crate::param::Value;
use crate::session::{Document, Edit};
use crate::setup::Link;

#[derive(Default)]
pub struct Settings {
    /// The key of the control that was last used or pointed at.
    pub explained: Option<&'static str>,
}

impl Settings {
    pub fn apply(&mut self, action: Action, document: &mut Document) {
        match action {
            Action::Set(key, value) => self.set(key, value, document),
            Action::Type(key, typed) => {
                match document.setup().values.find(key).map(|(param, _)| param.read(&typed)) {
                    Some(Ok(value)) => self.set(key, value, document),
                    Some(Err(problem)) => document.notices.problems = vec![problem],
                    None => {}
                }
            }
            Action::Explain(key) => self.explained = Some(key),
            Action::ChooseGroup(index) => document.show_mut().group = Some(index),
            Action::ToggleMore => {
                let first = first_further_group(document.link());
                document.show_mut().group = document.show().group.xor(Some(first));
            }
        }
    }

    fn set(&mut self, key: &'static str, value: Value, document: &mut Document) {
        self.explained = Some(key);
        let usual_lanes = document.setup().usual_lanes();
        document.edit(Edit::Repeated(key), |setup| setup.set(key, value));
        if document.setup().usual_lanes() != usual_lanes && document.show().lesson.is_none() {
            document.show_mut().lanes = None;
        }
    }
}

fn first_further_group(link: &Link) -> usize {
    let groups = link.setup.scene.about().groups;
    let has_controls =
        |index: &usize| groups[*index].params.iter().any(|param| !link.show.hidden.contains(&param.key));
    (1..groups.len()).find(has_controls).unwrap_or(0)
}
