//! What a class declares or inherits, by name.

use super::slots::Slots;
use super::syntax::{Class, Function, Name};
use std::rc::Rc;

#[derive(Default)]
pub struct Members(Slots<Member>);

#[derive(Default)]
pub struct Member {
    /// The field or property: the nearest class that declares it, and its index there.
    pub field: Option<(Rc<Class>, usize)>,
    /// The overloads, the class's own before those of its bases.
    pub methods: Vec<Rc<Function>>,
}

impl Members {
    /// `lineage` is the class, and then its bases.
    pub fn of(lineage: impl Iterator<Item = Rc<Class>>) -> Self {
        let mut members = Self::default();
        for class in lineage {
            for (index, field) in class.fields.iter().enumerate() {
                members.entry(&field.name).field.get_or_insert((class.clone(), index));
            }
            for method in &class.methods {
                members.entry(&method.name).methods.push(method.clone());
            }
        }
        members
    }

    pub fn get(&self, name: &str) -> Option<&Member> {
        self.0.find(name)
    }

    fn entry(&mut self, name: &Name) -> &mut Member {
        let index = self.0.index_of(name).unwrap_or_else(|| {
            self.0.push(name.clone(), Member::default());
            self.0.len() - 1
        });
        self.0.value_mut(index)
    }
}
