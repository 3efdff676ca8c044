//! What drives a lane: the user's rule if it compiles, or else the scene's rule or formula.

use super::{About, Engine, Key, Lane, Listing, Recipe, Scene};
use crate::param::{Kind, Param, Range, Values};
use crate::rule::{self, Callback, Dialect, Finding, Given, Program};
use crate::sim::Driver;
use crate::text::{Message, Unit, msg};
use std::rc::Rc;

pub struct Programmed {
    pub driver: Driver,
    pub listing: Listing,
    pub is_edited: bool,
    /// Why the user's rule was passed over.
    pub problem: Option<Message>,
    pub warnings: Vec<Message>,
}

impl Programmed {
    /// Fails only if the scene's own rule does not compile.
    pub fn new(
        scene: &dyn Scene,
        values: &Values,
        lane: Lane,
        recipe: &Recipe,
        edited: Option<&String>,
    ) -> Result<Self, Message> {
        let givens = givens(scene.about(), values);
        let from_source = |source: &str, about: &Listing, is_edited: bool| {
            let program =
                rule::compile(source, &givens).map_err(|mistake| in_lane(lane.id, mistake.message))?;
            let warnings =
                program.warnings.iter().map(|warning| in_lane(lane.id, warning.message.clone())).collect();
            // The user's own code stays as it was typed.
            let dialect = recipe.engine.unwrap_or(Engine::of(values)).dialect.filter(|_| !is_edited);
            let listing = listing(&program, source, about, dialect.map(|dialect| (dialect, &givens[..])));
            Ok(Self { driver: Driver::Rule(Rc::new(program)), listing, is_edited, problem: None, warnings })
        };
        let marked = Listing { caption: Some(msg!("caption-edited").into()), ..Listing::default() };
        let problem = match edited.map(|source| from_source(source, &marked, true)).transpose() {
            Ok(Some(programmed)) => return Ok(programmed),
            passed_over => passed_over.err(),
        };
        if let (None, Some(truth)) = (&recipe.source, &recipe.truth) {
            let (driver, listing) = (Driver::Formula(truth.clone()), recipe.formula.clone());
            return Ok(Self { driver, listing, is_edited: false, problem, warnings: Vec::new() });
        }
        Ok(Self {
            problem,
            ..from_source(recipe.source.as_deref().unwrap_or_default(), &recipe.formula, false)?
        })
    }
}

/// A lane that the user added starts from the scene's first.
pub fn recipe_of(scene: &dyn Scene, lane: Lane, values: &Values) -> Recipe {
    let own = scene.about().lanes;
    let mut recipe = scene.recipe(if own.contains(&lane) { lane.id } else { own[0].id }, values);
    if recipe.engine(values).varies_step() {
        recipe.source = recipe.source.map(|source| with_steps_by_dt(&source));
    }
    recipe
}

/// A scene's own rule names the constant `step`, which is right only where every step is that long.
fn with_steps_by_dt(source: &str) -> String {
    let Some(start) = source.find("void FixedUpdate()") else { return source.to_owned() };
    let end = source[start..].find("\n}").map_or(source.len(), |length| start + length);
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let renamed = source[start..end].split_inclusive(|c| !is_in_word(c)).map(|piece| {
        match piece.strip_prefix("step") {
            Some(rest) if !rest.starts_with(is_in_word) => format!("dt{rest}"),
            _ => piece.to_owned(),
        }
    });
    format!("{}{}{}", &source[..start], renamed.collect::<String>(), &source[end..])
}

pub fn in_lane(lane_id: &str, remark: Message) -> Message {
    msg!("rule-in-lane", lane = lane_id, remark = remark)
}

pub fn held_keys(about: &About) -> impl Iterator<Item = Key> {
    about.keys.iter().copied().filter(|key| *key != Key::Press)
}

pub fn givens(about: &About, values: &Values) -> Vec<Given> {
    let number = |key: &&'static str| match values.find(key) {
        Some(_) => Given::Number(key, values.number(key)),
        None => Given::Changing(key),
    };
    about.given.iter().map(number).collect()
}

/// Compiles a rule for a scene without running it. Gives its warnings, or its first mistake.
pub fn check_rule(scene: &dyn Scene, values: &Values, source: &str) -> Result<Vec<Finding>, Finding> {
    rule::compile(source, &givens(scene.about(), values)).map(|program| program.warnings)
}

pub fn reads_key(scene: &dyn Scene, values: &Values, source: &str, key: Key) -> bool {
    rule::compile(source, &givens(scene.about(), values)).is_ok_and(|program| program.reads(key))
}

/// Hints on a rule that runs. A bug to mend gets none, as they would give the cure away.
pub fn hints_on(scene: &dyn Scene, values: &Values, source: &str) -> Vec<Finding> {
    let unit = |param: &Param| match param.kind {
        Kind::Number(Range { unit: Unit::Metre, .. }) => "m",
        Kind::Number(Range { unit: Unit::MetrePerSecond, .. }) => "m/s",
        Kind::Number(Range { unit: Unit::MetrePerSecond2, .. }) => "m/s²",
        Kind::Number(Range { unit: Unit::PerSecond, .. }) => "1/s",
        Kind::Number(Range { unit: Unit::Second, .. }) => "s",
        _ => "",
    };
    let units: Vec<_> = values.iter().map(|(param, _)| (param.key, unit(param))).collect();
    match scene.bug(values) {
        Some(_) => Vec::new(),
        None => rule::review(source, &givens(scene.about(), values), &units),
    }
}

/// `about` may give the caption, and remarks on the lane's loop.
fn listing(
    program: &Program,
    source: &str,
    about: &Listing,
    printed: Option<(Dialect, &[Given])>,
) -> Listing {
    let name =
        |callback: Callback| printed.map_or(callback.name(), |(dialect, _)| dialect.name_of(callback)).into();
    let caption = match [Callback::FixedUpdate, Callback::Update].map(|callback| program.has(callback)) {
        [true, false] => Some(name(Callback::FixedUpdate)),
        [false, true] => Some(name(Callback::Update)),
        _ => None,
    };
    let lines = printed.and_then(|(dialect, givens)| rule::listing_in(source, givens, dialect));
    Listing {
        caption: about.caption.clone().or(caption),
        lines: lines.unwrap_or_else(|| rule::listing(source)),
        remarks: about.remarks.clone(),
    }
}
