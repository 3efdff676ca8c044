//! The usual panel and verdict, for a scene that has none of its own.

/// Inside `impl Picture` or `impl Verdict`, writes the named methods as `area` and `compare` have them.
macro_rules! usual {
    (@verdict) => {
        fn verdict(&self, end: Moment) -> Message {
            $crate::scene::kit::compare::verdict(end)
        }
    };
    (@verdict_of_edited) => {
        fn verdict_of_edited(&self, end: Moment) -> Message {
            $crate::scene::kit::compare::verdict(end)
        }
    };
    (@outcome) => {
        fn outcome(&self, end: Moment) -> $crate::run::Outcome {
            $crate::scene::kit::area::outcome(end)
        }
    };
    (@headings) => {
        fn headings(&self, moment: Moment) -> [Message; 2] {
            $crate::scene::kit::area::headings(moment)
        }
    };
    (@reading) => {
        fn reading(&self, moment: Moment, track: &Track) -> $crate::run::Reading {
            $crate::scene::kit::area::reading(moment, track)
        }
    };
    (@stage) => {
        fn stage(&self, canvas: &mut $crate::draw::Canvas, rect: emath::Rect, moments: &[Moment]) -> Vec<emath::Rect> {
            $crate::scene::kit::race::stage(canvas, rect, moments)
        }
    };
    (@graph) => {
        fn graph(&self, canvas: &mut $crate::draw::Canvas, rect: emath::Rect, moment: Moment) -> $crate::draw::Plot {
            $crate::scene::kit::area::graph(canvas, rect, moment)
        }
    };
    (@probe) => {
        fn probe(&self, moment: Moment, pick: $crate::run::Pick) -> Option<$crate::run::Probe> {
            $crate::scene::kit::area::probe(moment, pick)
        }
    };
    ($($method:ident),+) => { $(usual!(@$method);)+ };
}
pub(crate) use usual;
