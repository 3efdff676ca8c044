use super::{Dialect, Effect, Frames, Implied, PLAIN, is_named_like_a_callback};
use crate::script::diagnosis::edit::{Edit, Editor};
use crate::script::diagnosis::outline::end_name;
use crate::script::syntax::{Expression, Form, Function};

/// Through how many calls a delta is passed down.
const MOST_DEPTH: u32 = 3;

pub const GDSCRIPT: Dialect = Dialect {
    deltas: &["get_process_delta_time", "get_physics_process_delta_time"],
    frames: |editor, step| {
        let (delta, support) =
            bring_delta(editor, step).unwrap_or(("get_process_delta_time()".into(), Vec::new()));
        Some(Frames { text: format!("60 * {delta}"), support })
    },
    real_suffix: ".0",
    callbacks: Some(("_process", "_physics_process")),
    fixed_delta: Some(("get_physics_process_delta_time", "get_process_delta_time")),
    is_press: |expression| is_one_of(end_name(expression), "is_action_just_pressed is_action_just_released"),
    keeps_presses: true,
    implied: |method| match method {
        "move_and_slide" => Some(Implied::Reads("velocity")),
        "set_velocity" => Some(Implied::Writes("velocity")),
        "get_position" => Some(Implied::Reads("position")),
        "set_position" | "translate" | "move_and_collide" => Some(Implied::Writes("position")),
        "MoveAndSlide" => Some(Implied::Reads("Velocity")),
        _ => None,
    },
    effect,
    builds_on_target: |method| is_one_of(Some(method), MOVES) || is_one_of(Some(method), TURNS),
    is_called_by_engine: |method| {
        let callbacks = "_ready _enter_tree _exit_tree _process _physics_process _integrate_forces _input \
                         _unhandled_input _unhandled_key_input _gui_input _input_event _notification";
        let is_handler =
            method.trim_start_matches('_').get(..2).is_some_and(|on| on.eq_ignore_ascii_case("on"));
        // The host plays these as keys.
        let is_entry = is_handler && method.to_ascii_lowercase().ends_with("entered");
        is_entry || is_one_of(Some(method), callbacks) || (!is_handler && is_named_like_a_callback(method))
    },
    ..PLAIN
};

pub const GODOT_C_SHARP: Dialect = Dialect {
    deltas: &["GetProcessDeltaTime", "GetPhysicsProcessDeltaTime"],
    frames: |editor, step| {
        let mut parameters = editor.outline.steps[step].function.into_iter().flat_map(|own| &own.parameters);
        let text = match editor.delta_parameter(step) {
            Some(delta) if parameters.any(|own| *own.name == *delta && &*own.kind.name == "float") => {
                format!("60f * {delta}")
            }
            Some(delta) => format!("60f * (float){delta}"),
            None => "60f * (float)GetProcessDeltaTime()".to_owned(),
        };
        Some(Frames { text, support: Vec::new() })
    },
    real_suffix: "f",
    power: "Mathf.Pow",
    callbacks: Some(("_Process", "_PhysicsProcess")),
    fixed_delta: Some(("GetPhysicsProcessDeltaTime", "GetProcessDeltaTime")),
    ..GDSCRIPT
};

/// By their first argument.
const MOVES: &str = "translate global_translate translate_object_local move_local_x move_local_y move_and_collide \
                     apply_central_force apply_force apply_torque apply_central_impulse apply_torque_impulse";
/// By their last.
const TURNS: &str =
    "rotate rotate_x rotate_y rotate_z rotate_object_local global_rotate add_central_force add_torque";

/// In either language's spelling.
fn is_one_of(method: Option<&str>, methods: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|letter| *letter != b'_').map(|letter| letter.to_ascii_lowercase())
    }
    method.is_some_and(|method| {
        methods.split_ascii_whitespace().any(|known| letters(known).eq(letters(method)))
    })
}

fn effect(method: &str) -> Option<Effect> {
    let kinds = [
        (MOVES, Effect::AddsOne(0)),
        (TURNS, Effect::AddsLast),
        ("move_toward rotate_toward rotated rotated_local translated translated_local", Effect::AddsLast),
        ("apply_impulse", Effect::Adds),
        ("lerp lerpf lerp_angle slerp linear_interpolate interpolate_with", Effect::Blends),
    ];
    kinds.into_iter().find(|(methods, _)| is_one_of(Some(method), methods)).map(|(_, effect)| effect)
}

/// The name of the delta at a step, and the edits that bring it there.
fn bring_delta(editor: &Editor, step: usize) -> Option<(String, Vec<Edit>)> {
    match editor.outline.steps[step].function {
        Some(function) => delta_in(editor, function, MOST_DEPTH),
        None => Some(("delta".into(), Vec::new())),
    }
}

fn delta_in(editor: &Editor, function: &Function, depth: u32) -> Option<(String, Vec<Edit>)> {
    let outline = editor.outline;
    let own_steps =
        || outline.steps.iter().filter(|step| step.function.is_some_and(|own| std::ptr::eq(own, function)));
    let uses = |name: &str| own_steps().any(|step| step.reads.contains(&name) || step.writes.contains(&name));
    let head = function.span.start..function.body.first()?.span.start;
    let text = editor.text.get(head.clone())?;
    let is_callback = matches!(&*function.name, "_process" | "_physics_process");
    if let Some(delta) =
        function.parameters.iter().find(|own| is_callback || outline.dialect.is_delta_name(&own.name))
    {
        // The underscore only says that it is not used.
        let plain = delta.name.trim_start_matches('_');
        if plain.is_empty() || plain.len() == delta.name.len() || uses(&delta.name) || uses(plain) {
            return Some((delta.name.to_string(), Vec::new()));
        }
        let open = text.find('(')?;
        let at = head.start + open + text[open..].find(&*delta.name)?;
        return Some((
            plain.to_owned(),
            vec![Edit { span: at..at + delta.name.len(), text: plain.to_owned() }],
        ));
    }
    // A coroutine outlives the frame whose delta it would be given.
    if depth == 0
        || function.is_coroutine
        || uses("delta")
        || function.parameters.iter().any(|own| own.default.is_some())
    {
        return None;
    }
    let close = head.start + text.lines().next()?.split('#').next()?.rfind(')')?;
    let parameter = if text.contains("->") { "delta: float" } else { "delta" };
    let mut edits = vec![last_item(close, function.parameters.is_empty(), parameter)];
    for step in outline.steps.iter().filter(|step| step.reads.contains(&&*function.name)) {
        let calls: Vec<_> =
            step.parts().into_iter().filter_map(|part| call_end(editor, part, function)).collect();
        if calls.len() != step.reads.iter().filter(|name| ***name == *function.name).count() {
            return None;
        }
        let (delta, support) = delta_in(editor, step.function?, depth - 1)?;
        edits.extend(calls.into_iter().map(|close| last_item(close, function.parameters.is_empty(), &delta)));
        edits.extend(support);
    }
    // A signal or another file may call it by its name.
    let is_named =
        ['"', '\''].iter().any(|quote| editor.text.contains(&format!("{quote}{}{quote}", function.name)));
    (edits.len() > 1 && !is_named).then(|| ("delta".into(), edits))
}

fn last_item(close: usize, is_only: bool, item: &str) -> Edit {
    Edit { span: close..close, text: if is_only { item.to_owned() } else { format!(", {item}") } }
}

/// Where a further argument would go, if this calls the script's own function.
fn call_end(editor: &Editor, expression: &Expression, function: &Function) -> Option<usize> {
    let Form::Call { callee, arguments, .. } = &expression.form else { return None };
    let is_own = match &callee.form {
        Form::Member(owner, _) => end_name(owner) == Some("this"),
        _ => true,
    };
    if !is_own || callee.last_name()? != &function.name {
        return None;
    }
    match arguments.last() {
        Some(last) => Some(last.value.span.end),
        None => Some(callee.span.end + editor.text.get(callee.span.end..)?.find(')')?),
    }
}
