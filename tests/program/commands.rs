use super::*;

#[test]
fn run_prints_each_lane_and_a_link_that_repeats_it() {
    let report = json(&["run", "fps=30&duration=1", "v0=1", "accel=0", "drag=1", "step=1/50"]);
    let (delta, kept) = (&report["lanes"]["delta"], (29.0_f64 / 30.0).powi(30));
    assert_eq!((&delta["frames"], &delta["steps"], &delta["time"]), (&30.into(), &0.into(), &1.0.into()));
    assert!((delta["state"]["v"].as_f64().unwrap() - kept).abs() < 1e-12);
    assert!((delta["measures"]["area"].as_f64().unwrap() - (1.0 - kept) * 29.0 / 30.0).abs() < 1e-12);
    assert_eq!(report["lanes"]["fixed"]["steps"], 50);
    assert_eq!(json(&["run", report["link"].as_str().unwrap()]), report);
}

#[test]
fn a_value_that_is_not_finite_is_null() {
    assert_eq!(
        json(&["run", "drag=200&integrator=rk4&duration=100"])["lanes"]["delta"]["state"].get("x"),
        Some(&Value::Null)
    );
}

#[test]
fn the_table_and_the_csv_have_the_same_numbers() {
    let table = printed(&["run"]);
    assert!(
        table.lines().any(|line| line.split_whitespace().eq("Delta time 4 FPS 13.25 m +1.25 m".split(' '))),
        "{table}"
    );
    let csv = printed(&["run", "--format=CSV"]);
    assert_eq!(
        (csv.lines().next(), csv.lines().count()),
        (Some("lane,frame,time,delta,steps,v,x,error"), 1 + 4 * 8)
    );
    assert!(csv.contains("\ndelta,8,2,0.25,0,11,13.25,1.25\n"));
}

#[test]
fn sweep_prints_two_verdicts_and_a_point_for_each_rate() {
    let fixed = &json(&["sweep"])["lanes"]["fixed"];
    assert_eq!((&fixed["same"]["answer"], &fixed["right"]["answer"]), (&true.into(), &false.into()));
    assert!(
        fixed["points"][0]["fps"] == 5 && (fixed["points"][0]["value"].as_f64().unwrap() - 12.5).abs() < 1e-9
    );
    assert!(printed(&["sweep"]).contains("The same on every machine? Yes."));
    assert!(complaint(&["sweep", "rule.delta=oops"], 2).contains("line 1"));
}

#[test]
fn sweep_refuses_what_run_refuses() {
    for link in [
        "rule.delta=int x = 1 / 0;",
        "rule.delta=int x, n; void Update() { n++; x = 1 / (3 - n); }",
        "fps=7&rule.delta=int x; void Update() { if (abs(dt * 7 - 1) < 0.001) x = 1 / x; }",
        "fps=1000&duration=600&step=0.001&timescale=10",
    ] {
        assert!(!complaint(&["run", link], 2).is_empty() && !complaint(&["sweep", link], 2).is_empty());
    }
}

#[test]
fn too_much_work_is_refused_with_its_cause() {
    let helpers: String = (1..=12).map(|n| format!("void f{n}() {{ f{0}(); f{0}(); }}", n - 1)).collect();
    let rule =
        format!("rule.fixed=double x; void f0() {{ x += dt; }} {helpers} void FixedUpdate() {{ f12(); }}");
    // 4096 sums in each of 1.2 million steps, or of 200,000 steps at each of the sweep's rates.
    for (command, duration) in [("run", "duration=600"), ("sweep", "duration=200")] {
        let said = complaint(&[command, "fps=1&fps2=2&step=0.001", duration, &rule], 2);
        assert!(
            said.contains("fixed") && said.contains("096 operations") && said.contains("2 billion"),
            "{said}"
        );
    }
}

#[test]
fn list_names_the_scenes_with_their_lanes_and_keys() {
    let list = json(&["list"]);
    assert_eq!(list["scenes"][0]["id"], "motion");
    assert_eq!(list["scenes"][0]["lanes"], serde_json::json!(["per-frame", "delta", "fixed", "exact"]));
    assert_eq!(list["scenes"][0]["parameters"][0]["key"], "fps");
    assert!(list["lessons"].is_array() && printed(&["list"]).contains("a number from 0.001 to 0.5 s"));
}

#[test]
fn bad_input_has_status_2_and_names_the_cause() {
    let message = "timestep-lab: fps cannot be “0”. It takes a number from 1 to 1000 FPS.\n";
    assert_eq!([complaint(&["run", "fps=0"], 2), complaint(&["fps=0"], 2)], [message; 2]);
    for (arguments, part) in [
        (&["run", "--format", "xml"][..], "table, json, csv"),
        (&["run", "--fast"], "--fast"),
        (&["rnu"], "no command “rnu”"),
        (&["run", "--rule", "no-such.rule"], "Cannot read no-such.rule"),
        (&["run", "rule.delta=int x = 1 / 0;"], "divided by zero"),
        (&["run", "fps=1000&duration=600&step=0.001&timescale=10"], "10 million"),
    ] {
        assert!(complaint(arguments, 2).contains(part), "{arguments:?}");
    }
}

#[test]
fn a_rule_file_reads_the_same_however_it_was_saved() {
    let source = "double x = 0; // Größe\nvoid Update() { x += 2; }\n";
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let reports = [("plain", source.as_bytes()), ("windows", windows.as_bytes()), ("utf16", &utf16)].map(
        |(name, bytes)| {
            json(&["run", "scene=sandbox&fps=144&duration=1", "--rule", &scratch_file(name, bytes)])
        },
    );
    assert_eq!(reports[0]["lanes"]["custom"]["state"]["x"], 288.0);
    assert!(reports.iter().all(|report| *report == reports[0]));
    assert!(complaint(&["run", "--rule", &scratch_file("long", &[b' '; 20_000])], 2).contains("16 KB"));
}

#[test]
fn print_writes_a_lanes_rule_for_an_engine() {
    let fixed = printed(&["print", "step=1/50&accel=7", "--as", "Unity", "--lane", "fixed"]);
    for part in ["Time.fixedDeltaTime = 0.02f;", "public double accel = 7.0;", "void FixedUpdate() {"] {
        assert!(fixed.contains(part), "{fixed}");
    }
    let own = scratch_file("printed", b"double height; void Update() { height -= dt; }");
    assert!(printed(&["print", "--rule", &own, "--as=godot"]).contains("\theight -= delta\n"));
    for scene in json(&["list"])["scenes"].as_array().unwrap() {
        let link = format!("scene={}", scene["id"].as_str().unwrap());
        assert!(printed(&["print", &link, "--as", "bevy"]).contains("app.add_systems("), "{link}");
    }
    for (arguments, part) in [
        (&["print"][..], "with --as and one of unity, godot"),
        (&["print", "--as", "doom"], "--as cannot be “doom”"),
        (&["print", "--as", "bevy", "--lane", "slow"], "per-frame, delta, fixed"),
        (&["print", "--as", "bevy", "--lane", "exact"], "is a formula"),
        (&["print", "--as", "bevy", "rule.custom=oops"], "line 1"),
        (&["print", "--as", "bevy", "--format", "json"], "--format"),
        (&["run", "--as", "bevy"], "--as"),
    ] {
        assert!(complaint(arguments, 2).contains(part), "{arguments:?}");
    }
}

#[test]
fn help_and_version_follow_convention() {
    assert!(printed(&["--help"]).contains("timestep-lab run [LINK | KEY=VALUE…]"));
    assert_eq!(printed(&["--version"]), format!("timestep-lab {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_there_is_a_message_and_no_backtrace() {
    assert!(complaint(&[], 1).starts_with("timestep-lab: There is no display"));
    let output =
        Command::new(env!("CARGO_BIN_EXE_timestep-lab")).env("DISPLAY", "nonsense").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains("could not be opened") && !said.contains("panicked"),
        "{said}"
    );
}
