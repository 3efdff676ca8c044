//! The one history of undo and redo. It lasts the whole visit, whatever is opened or closed.

use crate::setup::{LessonSource, Link};

/// Changes of one kind that come closer together than this are undone as one.
const PAUSE_SECONDS: f64 = 1.0;
const MOST_VERSIONS: usize = 300;

/// Where a setup belongs. Each place has settings and code of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A scene, or a bug of the gallery.
    Topic(&'static str),
    Step(LessonSource, Option<usize>),
    /// Check my script, which covers one of the others.
    Script,
}

impl Place {
    pub fn of(link: &Link) -> Self {
        match &link.show.lesson {
            Some(lesson) => Self::Step(lesson.clone(), link.show.page),
            None => Self::Topic(link.setup.topic()),
        }
    }

    /// Where Undo works.
    pub fn on_screen(link: &Link) -> Self {
        if link.show.is_checking() { Self::Script } else { Self::of(link) }
    }
}

/// How a change joins the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    /// It is undone by itself.
    Single,
    /// A keystroke or a slider's step, in the control with this name.
    Repeated(&'static str),
    /// It always belongs to the change before it, as the keys of one flight do.
    Continued,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

struct Version {
    link: Link,
    /// Whether its rules differ from those that took its place.
    has_other_code: bool,
}

#[derive(Default)]
pub struct UndoHistory {
    /// By [`Direction`], the nearest last.
    stacks: [Vec<Version>; 2],
    /// The last change, and its time on the real clock.
    last: Option<(Edit, f64)>,
}

impl UndoHistory {
    /// `before` and `after` are of one place.
    pub fn record(&mut self, before: Link, after: &Link, edit: Edit, seconds: f64) {
        let place = Place::on_screen(&before);
        let [undo, redo] = &mut self.stacks;
        redo.retain(|version| Place::on_screen(&version.link) != place);
        let is_joined = match (edit, self.last.replace((edit, seconds))) {
            (Edit::Continued, Some(_)) => true,
            (Edit::Repeated(_), Some((last, then))) => last == edit && seconds - then <= PAUSE_SECONDS,
            _ => false,
        };
        if is_joined {
            return;
        }
        if undo.len() >= MOST_VERSIONS {
            // A setting is sooner made again than code is.
            undo.remove(undo[..MOST_VERSIONS / 2].iter().position(|old| !old.has_other_code).unwrap_or(0));
        }
        let has_other_code = place == Place::Script || before.setup.rules != after.setup.rules;
        undo.push(Version { has_other_code, link: before });
    }

    /// The next change is undone apart from the last.
    pub fn end_change(&mut self) {
        self.last = None;
    }

    /// The nearest version of this place. Where it has none, code that was changed in another scene.
    fn nearest(&self, direction: Direction, place: &Place) -> Option<usize> {
        let stack = &self.stacks[direction as usize];
        let is_free = |place: &Place| matches!(place, Place::Topic(_));
        stack.iter().rposition(|version| Place::on_screen(&version.link) == *place).or_else(|| {
            let is_in_reach = |version: &Version| is_free(place) && is_free(&Place::on_screen(&version.link));
            stack.iter().rposition(|version| version.has_other_code && is_in_reach(version))
        })
    }

    pub fn peek(&self, direction: Direction, place: &Place) -> Option<&Link> {
        Some(&self.stacks[direction as usize][self.nearest(direction, place)?].link)
    }

    /// Swaps the version that `peek` gives for `current`, which is of that version's place.
    pub fn travel(&mut self, direction: Direction, current: Link) {
        let Some(index) = self.nearest(direction, &Place::on_screen(&current)) else { return };
        let Version { has_other_code, .. } = self.stacks[direction as usize].remove(index);
        self.stacks[1 - direction as usize].push(Version { link: current, has_other_code });
        self.end_change();
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.stacks.iter().flatten().map(|version| &version.link)
    }
}
