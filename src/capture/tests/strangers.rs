//! Files as people make them. Each is read rightly, asked about or refused.

use super::*;

const UNITY_TRACE: &str = "UnityEngine.Debug:Log (object)\nMover:Update () (at Assets/Mover.cs:12)\n";

#[track_caller]
fn assert_read(text: &str) -> Capture {
    let [_, capture] = [5, 1 << 20].map(|piece| {
        let capture = read_with(text.as_bytes(), Answers::default(), piece)
            .unwrap_or_else(|failure| panic!("{failure:?}\n{text}"));
        assert_eq!(micros(&capture), TIMES, "{text}");
        capture
    });
    capture
}

#[track_caller]
fn question(text: &str) -> Question {
    match read(text) {
        Err(Failure::Asks(question)) => question,
        other => panic!("{:?}\n{text}", other.map(|capture| micros(&capture))),
    }
}

#[track_caller]
fn refusal(text: &str) -> String {
    match read(text) {
        Err(Failure::Refused(why)) => words(&why),
        other => panic!("{:?}\n{text}", other.map(|capture| micros(&capture))),
    }
}

fn answered(text: &str, doubt: Doubt, answer: &str) -> Capture {
    let mut answers = Answers::default();
    answers[doubt as usize] = Some(answer.to_owned());
    read_with(text.as_bytes(), answers, 99).unwrap()
}

fn list() -> String {
    TIMES.map(|time| (time as f64 / 1000.0).to_string()).join(",")
}

#[test]
fn a_log_gives_its_deltas_and_none_of_its_other_numbers() {
    let preamble = "Initialize engine version: 6000.0.23f1\nRenderer: Some GPU, 8 GB\nVRAM: 8010 MB\n";
    let rows: [&dyn Fn(usize, f64) -> String; 18] = [
        &|_, ms| format!("{:.6}\n{UNITY_TRACE}", ms / 1000.0),
        &|_, ms| format!("{:.6}\n{UNITY_TRACE}", ms / 1000.0).replacen('.', ",", 1),
        &|_, ms| format!("dt: {:.6}\n{UNITY_TRACE}\n(Filename: Assets/Mover.cs Line: 12)\n", ms / 1000.0),
        &|_, ms| format!("{ms}\n   at Game.Update () [0x00012] in <9f2c>:0"),
        &|_, ms| format!("delta = {:.6}\n   At: res://player.gd:14:_process()", ms / 1000.0),
        &|n, ms| {
            format!("[2026.03.04-12.00.{n:02}:123][{n:3}]LogTemp: Warning: DeltaTime: {:.6}", ms / 1000.0)
        },
        &|n, ms| format!("[2026.03.04-12.00.{n:02}:123][{n:3}]LogBlueprintUserMessages: [BP_Hero_C_0] {ms}"),
        &|_, ms| format!("main.js:12 {ms}"),
        &|_, ms| format!("{ms} main.js:12:9"),
        &|n, ms| format!("2026-03-04 12:00:{n:02},{} INFO dt={ms}", 100 + n * 37 % 90),
        &|_, ms| format!("[{}] {ms}", if ms > 30.0 { "WARN" } else { "INFO" }),
        &|_, ms| format!("{}dt: {ms}", if ms > 100.0 { "SLOW " } else { "" }),
        &|_, ms| format!("{ms} ms{}", if ms > 100.0 { " (slow)" } else { "" }),
        &|n, ms| format!("state={} dt={ms}", ["run", "jump"][n % 2]),
        &|n, ms| format!("dt: {ms}\nfixed dt: 20\nFPS: 60\nscore: {}", n * n),
        &|n, ms| format!("{ms}{}", if n == 4 { "\n3 enemies spawned\nLevel 2" } else { "" }),
        &|_, ms| if ms > 100.0 { format!("{}s", ms / 1000.0) } else { format!("{ms}ms") },
        &|n, ms| format!("{{\"frame\":{n},\"dt\":{ms},\"deltaX\":{}}}", n % 3),
    ];
    for row in rows {
        for head in ["", preamble] {
            assert_read(&file(head, |n, ms, _| row(n, ms)));
        }
    }
}

#[test]
fn a_line_with_other_numbers_is_named() {
    let capture =
        assert_read(&file("", |n, ms, _| format!("{ms}\r{}", if n == 2 { "\nLevel 2\r" } else { "" })));
    assert_eq!(words(capture.remarks().last().unwrap()), "Line 3 is one: “Level 2”.");
}

#[test]
fn capframex_json_gives_each_run_and_other_json_is_refused() {
    let run = |times: &str| {
        format!(
            r#"{{"CaptureData":{{"TimeInSeconds":[1,2],"MsBetweenPresents":[{times}],"Dropped":[false]}},
            "SensorData2":{{"a":{{"MsBetweenPresents":[7],"Values":[50,60]}}}}}}"#
        )
    };
    let info = r#""Info":{"Comment":"a \"[1,2]\", {\\","ProcessName":"game.exe","Cores":8}"#;
    let text = format!("\u{feff}{{{info},\"Runs\":[{},{}]}}", run("5,\"NaN\",6"), run(&list()));
    for text in [text.replace('\n', ""), text.replace(",\"", ",\r\n  \"").replace(":[", ": [\n")] {
        let capture = assert_read(&text);
        assert_eq!((capture.tool, &*capture.streams[0].process), (Some("CapFrameX"), "game.exe"));
        assert_eq!(capture.streams[1].times.nanoseconds(), [5_000_000, 6_000_000]);
        assert_eq!(capture.skipped, [("no-number", 1)]);
    }
    let cut = read(&text[..text.find("250.25").unwrap() + 2]).unwrap();
    assert_eq!((micros(&cut), cut.skipped[1]), (TIMES[..5].to_vec(), ("cut-off", 1)));
    for other in
        [r#"{"width":1920,"height":1080,"fov":90}"#, "[\n{\"x\": 1.5},\n{\"x\": 2.5}\n]", "[[1,2],[3,4]]"]
    {
        assert!(refusal(other).starts_with("This JSON is neither"));
    }
}

#[test]
fn a_list_is_read_in_brackets_and_with_a_name() {
    let spaced = list().replace(',', ", ");
    for text in [
        format!("[{}]", list()),
        format!("[\n  {}\n]\n", spaced.replacen(", ", ",\n  ", 3)),
        format!("(10) [{spaced}]"),
        format!("const frames = [{spaced}];"),
        format!("Frame times\n{}\n", list()),
    ] {
        assert_read(&text);
    }
    assert_eq!(micros(&read("[16,17]").unwrap()), [16_000, 17_000]);
    assert_eq!(micros(&read(&format!("[{}16.5]", "16.5,".repeat(4000))).unwrap()), [16_500; 4001]);
}

#[test]
fn rates_are_not_milliseconds() {
    for text in [
        "FPS: 50\nFPS: 40\nFPS: 50\n",
        "50 fps\n40 fps\n50 fps\n",
        "Framerate\n50\n40\n50\n",
        "Frames per second\n50\n40\n50\n",
        "Time,Frame rate\n0,50\n0.1,40\n0.2,50\n",
        "Project FPS: 50\nProject FPS: 40\nProject FPS: 50\n",
        "FPS: 50, 40, 50",
    ] {
        let capture = read(text).unwrap_or_else(|failure| panic!("{failure:?}\n{text}"));
        assert_eq!((capture.unit, micros(&capture)), ("fps", vec![20_000, 25_000, 20_000]), "{text}");
        assert!(words(&capture.remarks()[0]).contains("samples or averages"));
    }
}

#[test]
fn afterburners_rows_are_samples() {
    let head = "00, 04-03-2026 12:00:00, Hardware monitoring log v1.6\n01, 04-03-2026 12:00:00, Some GPU\n\
        02, 04-03-2026 12:00:00, GPU usage ,Framerate ,Frametime\n03, 04-03-2026 12:00:00, Frametime ,ms ,50.000\n";
    let capture =
        assert_read(&file(head, |n, ms, _| format!("80, 04-03-2026 12:00:{n:02}, 97.0 ,60.0 ,{ms}")));
    assert!(capture.tool == Some("Afterburner") && words(&capture.remarks()[0]).contains("samples"));
}

#[test]
fn a_unit_without_evidence_is_asked_with_the_line() {
    for text in
        ["60\n59\n61\n60\n", "30\n30\n29\n", "score: 12\nscore: 9\n", "dt: 0.0167 ms\ndt: 0.0166 ms\n"]
    {
        assert_eq!(question(text).doubt, Doubt::Unit, "{text}");
    }
    let asked = question("frame,enemies\n\n1,12\n2,7\n3,9\n");
    assert_eq!(words(&asked.words), "Line 3 has 12 in the column “enemies”. What is its unit?");
    assert_eq!(question("Update dt 16\nRender dt 17\nUpdate dt 16\nRender dt 15\n").doubt, Doubt::Column);
    assert_eq!(question("time,x\n0,5\n0.1,3\n0.2,4\n0.3,2\n").doubt, Doubt::Column);
}

#[test]
fn the_users_unit_wins() {
    for text in ["20 ms\n40 ms\n", "Application,MsBetweenPresents\na,20\na,40\n", "[20,40]"] {
        assert_eq!(micros(&answered(text, Doubt::Unit, "fps")), [50_000, 25_000], "{text}");
    }
}

#[test]
fn timestamps_that_repeat_or_start_again_are_not_lengths() {
    let repeated = file("0\n", |n, _, end| format!("{end:.3}\n").repeat(if n == 3 { 2 } else { 1 }));
    for text in [&repeated, &repeated.repeat(2), "0\n16.7\n33.4\n", "10\n20\n35\n45\n"] {
        assert_eq!(question(text).doubt, Doubt::Values, "{text}");
    }
    assert_eq!(micros(&answered(&repeated, Doubt::Values, "timestamps")), TIMES);
    let in_unity = file("0\n", |_, _, end| format!("{end:.3}\n{UNITY_TRACE}"));
    assert_eq!(micros(&answered(&in_unity, Doubt::Values, "timestamps")), TIMES);
}

#[test]
fn totals_and_averages_are_no_frames() {
    let total = TIMES.iter().sum::<u64>() as f64 / 1000.0;
    let (table, column) =
        (file("frame,dt\n", |n, ms, _| format!("{n},{ms}")), file("", |_, ms, _| ms.to_string()));
    let tool = file("Application,ProcessID,MsBetweenPresents\n", |_, ms, _| format!("max.exe,7,{ms}"));
    for text in [
        format!("{table}Total,{total}\n"),
        format!("{table}\nAverage,40.8\nMax,250.25\n1% low,250.25\n"),
        format!("{table}Yhteensä,{total}\n"),
        format!("{table},{total}\n,40.8\n"),
        file("dt,note\n", |_, ms, _| format!("{ms},")) + "40.8,average\n",
        format!("{tool}Total,,{total}\n"),
        format!("{column}{total}\n"),
        format!("{column}\n40.8\n{total}\n"),
        format!("{column}Total: {total}\n"),
        file("", |_, ms, _| format!("dt: {ms}")) + "average dt: 40.8\n",
    ] {
        let capture = assert_read(&text);
        assert!(capture.streams.len() == 1 && !capture.skipped.is_empty(), "{text}");
    }
    assert_eq!(micros(&answered(&format!("{column}{total}\n"), Doubt::Values, "deltas")).len(), 11);
    assert_eq!(micros(&read("10\n10\n10\n10\n10\n10\n60\n").unwrap()).len(), 7);
    assert_read(&file("quality,dt\n", |_, ms, _| format!("max,{ms}")));
}

#[test]
fn a_table_is_read_however_it_is_dressed() {
    for text in [
        file("sep=,\nframe,time,dt\n", |n, ms, end| format!("{n},{end},{ms}")),
        file("| frame | dt |\n|---|---|\n", |n, ms, _| format!("| {n} | {ms} |")),
        file("", |n, ms, _| format!("{},{ms}", ["idle", "run"][n % 2])),
        file("delta\nNaN\n", |_, ms, _| format!("{:.6}", ms / 1000.0)),
        file("", |_, ms, _| format!("delta{:.6}", ms / 1000.0)),
        file("", |_, ms, _| format!("{ms}{}", if ms > 100.0 { " <- hitch" } else { "" })),
        file("frame,dt\n", |n, ms, _| format!("{},{ms}", if n == 4 { "NA".into() } else { n.to_string() })),
    ] {
        assert_read(&text);
    }
}

#[test]
fn decimal_commas_between_commas_are_refused() {
    let text = file("frame,dt\n", |n, ms, _| format!("{n},{ms:.2}").replace('.', ","));
    assert!(refusal(&text).starts_with("Line 2 has 3 cells under 2 titles."));
}

#[test]
fn source_code_is_refused_by_name() {
    for text in [
        "using UnityEngine;\npublic class Mover : MonoBehaviour\n{\n  public float speed = 5f;\n}\n",
        "@Override\npublic void render() {\n  x += 5 * Gdx.graphics.getDeltaTime();\n}\n",
        "extends Node2D\n\nfunc _process(delta):\n\tposition.x += 100 * delta\n",
        "import pygame\nwhile True:\n    dt = clock.tick(60) / 1000\n",
        "function frame(now) {\n  x = x + 0.1 * (now - last)\n  requestAnimationFrame(frame)\n}\n",
        "// A rule\ndouble x = 0; // m\nvoid Update() { x += 5 * dt; }",
        "x += 5 * dt;",
        "x = 100*time",
    ] {
        assert!(refusal(text).starts_with("This is source code"), "{text}");
    }
    assert!(is_source_code("Mover.CS", "") && !is_source_code("run.csv", "dt=16.7;\ndt=1.6e+1;\n"));
}

#[test]
fn a_whole_game_is_source_code_in_every_language() {
    let folders =
        ["benches/scripts", "assets/scripts", "tests/engines/pygame/scripts", "tests/engines/godot/scripts"];
    for file in folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap()) {
        let path = file.unwrap().path();
        assert!(is_source_code("", &std::fs::read_to_string(&path).unwrap()), "{}", path.display());
    }
}
