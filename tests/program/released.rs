//! What has been released keeps its meaning. Add to `tests/released/`, and never change what is there.

use super::*;

/// Whether `now` has all that `then` had. Fields may have been added.
fn keeps(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => {
            fields.iter().all(|(name, old)| now.get(name).is_some_and(|new| keeps(new, old)))
        }
        Value::Array(items) => {
            items.iter().all(|old| now.as_array().is_some_and(|all| all.iter().any(|new| keeps(new, old))))
        }
        _ => now == then,
    }
}

/// Each line has a command, a link as typed, the link as that release wrote it, and what it printed, less the wording.
#[test]
fn released_links_give_the_same_json() {
    let lines = include_str!("../released/outputs.jsonl").lines();
    assert!(lines.clone().count() > 20);
    for case in lines.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let command = case["command"].as_str().unwrap();
        for link in [&case["typed"], &case["written"]] {
            let arguments: Vec<_> = [command].into_iter().chain(link.as_str()).collect();
            assert!(keeps(&json(&arguments), &case["printed"]), "{arguments:?}");
        }
    }
}

#[test]
fn a_lost_field_or_a_changed_number_would_show() {
    let then = serde_json::json!({"a": [{"b": 1.5}]});
    assert!(keeps(&serde_json::json!({"a": [2, {"b": 1.5, "c": 0}]}), &then));
    assert!(!keeps(&serde_json::json!({"a": [{"b": 1.6}]}), &then) && !keeps(&serde_json::json!({}), &then));
}
