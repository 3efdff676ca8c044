//! Real engines' loops, as data. `docs/engines.md` has the sources, and what each leaves out.

use crate::param::{Param, Values};
use crate::rule::Dialect;
use crate::sim::{Habits, Policy, Stepping};
use crate::text::Arg;

pub struct Engine {
    /// Its value of the key `engine`.
    pub id: &'static str,
    pub(super) stepping: Stepping,
    habits: Habits,
    pub dialect: Option<Dialect>,
    pub(super) settings: &'static [Setting],
}

/// A key, the engine's own name for it, and its default there. An empty default is the scene's.
type Setting = (&'static str, &'static str, &'static str);

/// The keys whose defaults depend on the engine.
const LOOP_KEYS: [&str; 3] = ["step", "maxdt", "stepcap"];

pub(super) const PLAIN: Engine =
    Engine { id: "plain", stepping: Stepping::Due, habits: Habits::PLAIN, dialect: None, settings: &[] };

const UNREAL: Engine = Engine {
    id: "unreal",
    stepping: Stepping::Slices,
    habits: Habits { updates_first: true, ..Habits::PLAIN },
    dialect: Some(Dialect::Unreal),
    settings: &[
        ("step", "Max Physics Delta Time", "1/30"),
        ("stepcap", "Max Substeps", "1"),
        ("maxdt", "", "0"),
        ("timescale", "Time Dilation", ""),
    ],
};

const ENGINES: [Engine; 8] = [
    PLAIN,
    Engine {
        id: "unity",
        dialect: Some(Dialect::Unity),
        settings: &[
            ("step", "Fixed Timestep", "0.02"),
            ("maxdt", "Maximum Allowed Timestep", "1/3"),
            ("timescale", "Time Scale", ""),
        ],
        ..PLAIN
    },
    UNREAL,
    Engine {
        id: "unreal-substep",
        settings: &[
            ("step", "Max Substep Delta Time", "1/60"),
            ("stepcap", "Max Substeps", "6"),
            ("maxdt", "", "0"),
            ("timescale", "Time Dilation", ""),
        ],
        ..UNREAL
    },
    Engine {
        id: "apparatus",
        stepping: Stepping::Ahead,
        habits: Habits::PLAIN,
        settings: &[
            ("step", "Steady Delta Time", ""),
            ("maxdt", "", "0"),
            ("timescale", "Time Dilation", ""),
        ],
        ..UNREAL
    },
    Engine {
        id: "godot",
        habits: Habits { scales_step: true, keeps_presses: true, ..Habits::PLAIN },
        dialect: Some(Dialect::Godot),
        settings: &[
            ("step", "1 / Physics Ticks per Second", "1/60"),
            ("stepcap", "Max Physics Steps per Frame", "8"),
            ("maxdt", "", "0"),
            ("timescale", "time_scale", ""),
        ],
        ..PLAIN
    },
    Engine {
        id: "bevy",
        dialect: Some(Dialect::Bevy),
        settings: &[
            ("step", "timestep", "1/64"),
            ("maxdt", "max_delta", "0.25"),
            ("timescale", "relative_speed", ""),
        ],
        ..PLAIN
    },
    Engine {
        id: "libgdx",
        habits: Habits { clamps_only_steps: true, ..Habits::PLAIN },
        dialect: Some(Dialect::LibGdx),
        settings: &[("step", "TIME_STEP", ""), ("maxdt", "max frameTime", "0.25")],
        ..PLAIN
    },
];

pub(super) const IDS: [&str; ENGINES.len()] = {
    let (mut ids, mut index) = ([""; ENGINES.len()], 0);
    while index < ids.len() {
        ids[index] = ENGINES[index].id;
        index += 1;
    }
    ids
};

impl Engine {
    pub(super) fn find(id: &str) -> Option<&'static Self> {
        const ALL: &[Engine] = &ENGINES;
        ALL.iter().find(|engine| engine.id == id)
    }

    pub fn of(values: &Values) -> &'static Self {
        Self::find(values.choice("engine")).unwrap_or(&PLAIN)
    }

    fn setting(&self, key: &str) -> Option<&Setting> {
        self.settings.iter().find(|(known, ..)| *known == key)
    }

    pub fn set_defaults(&self, values: &mut Values) {
        for key in LOOP_KEYS {
            let own = self.setting(key).map(|(.., default)| *default).filter(|default| !default.is_empty());
            if let Some(Ok(value)) =
                values.find(key).map(|(param, _)| param.read(own.unwrap_or(param.default)))
            {
                values.set(key, value);
            }
        }
    }

    /// The engine's own name for a setting, as its editor or its code has it, or else the usual one.
    pub fn label(&self, param: &Param) -> Arg {
        match self.setting(param.key) {
            Some((_, name, _)) if !name.is_empty() => (*name).into(),
            _ => param.label().into(),
        }
    }

    /// Whether a step can be of another length than the key `step` says.
    pub(super) fn varies_step(&self) -> bool {
        self.stepping == Stepping::Slices || self.habits.scales_step
    }

    pub(super) fn policy(&self, values: &Values) -> Policy {
        Policy {
            step: values.ratio("step"),
            maxdt: values.ratio("maxdt"),
            timescale: values.ratio("timescale"),
            stepping: self.stepping,
            most_steps: values.number("stepcap") as u32,
            habits: self.habits,
        }
    }
}
