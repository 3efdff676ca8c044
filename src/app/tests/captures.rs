use super::layout::{DESIGNED_FOR, Faults};
use super::*;
use crate::text::LANGUAGES;

/// A minute at 100 FPS, with a frame of 300 ms after 30 s, beside a launcher at 20 FPS.
fn capture() -> String {
    let row = |frame: usize| {
        format!(
            "game.exe,7,{}\n{}",
            if frame == 3000 { 300 } else { 10 },
            if frame.is_multiple_of(5) { "launcher.exe,9,50\n" } else { "" }
        )
    };
    format!(
        "Application,ProcessID,MsBetweenPresents\ngame.exe,7,NA\n{}",
        (0..6000).map(row).collect::<String>()
    )
}

#[test]
fn a_dropped_capture_is_described_and_its_worst_stretch_drives_every_scene() {
    let mut screen = Screen::open("scene=jump&duration=2", PROJECTOR);
    screen.offer("run.csv", capture().as_bytes());
    for wanted in [
        "PresentMon, column “MsBetweenPresents”, in milliseconds",
        "game.exe (7)",
        "Frames: 6000.",
        "worst 300 ms",
        "with no frame time: 1.",
    ] {
        assert!(screen.shows(wanted), "{wanted}");
    }
    screen.click("capture-run");
    let frames = screen.value_in_link("frames").unwrap().to_owned();
    assert_eq!(frames.split(',').map(|time| time.parse::<u32>().unwrap()).sum::<u32>(), 2000);
    assert!(frames.contains("10,300,10") && screen.control("fps").is_none());
    screen.click("scene");
    screen.click("item-engines");
    assert_eq!((screen.value_in_link("frames"), screen.value_in_link("hitch")), (Some(&*frames), Some("0")));

    for id in ["capture", "capture-streams", "capture-stream-1", "capture-run"] {
        screen.click(id);
    }
    assert_eq!(screen.value_in_link("frames"), Some(&*["50"; 40].join(",")));
    for id in ["capture", "capture-drop"] {
        screen.click(id);
    }
    assert!(screen.value_in_link("frames") == Some("none") && screen.control("fps").is_some());
}

#[test]
fn a_doubt_is_asked_and_a_long_stretch_stays_out_of_the_link() {
    let mut screen = Screen::open("duration=60", PROJECTOR);
    screen.send(Event::Pasted(Some("16667\n16000\n".repeat(2000))));
    assert!(screen.shows("What is its unit?"));
    screen.click("capture-us");
    assert!(screen.shows("too many for a link"));
    screen.click("capture-run");
    assert!(Screen::open(&screen.host.link, PROJECTOR).shows("Open the capture again."));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let mut screen = Screen::open("", PROJECTOR);
    screen.send(Event::Offered { name: "big.csv".into(), size: (512 << 20) + 1 });
    assert!(screen.shows("big.csv: A capture may have up to 512 MB."));
}

#[test]
fn an_engine_renames_the_controls_and_rewrites_the_code() {
    let mut screen = Screen::open("view=focus&lane=fixed", PROJECTOR);
    for id in ["options", "item-engine", "item-godot"] {
        screen.click(id);
    }
    assert!(
        screen.shows("Physics Ticks per Second")
            && screen.shows("_physics_process")
            && screen.shows("* delta")
    );
    assert_eq!(screen.value_in_link("step"), Some("1/60"));
}

#[test]
fn the_graphs_and_the_table_are_saved() {
    let mut screen = Screen::open("fps=4&duration=1&lanes=delta,exact", PROJECTOR);
    for id in ["options", "item-save", "item-svg", "options", "item-save", "item-csv"] {
        screen.click(id);
    }
    let [svg, csv] = ["svg", "csv"]
        .map(|ending| str::from_utf8(&screen.host.saved[&format!("timestep-lab-motion.{ending}")]).unwrap());
    assert!(svg.starts_with("<svg ") && svg.contains(">Delta time</text>"));
    let rows_of = |machine| csv.lines().filter(|row| row.ends_with(machine)).count();
    assert_eq!([rows_of(",fps"), rows_of(",fps2")], [2 * 4, 2 * 30]);
    assert!(!csv.contains("per-frame") && !svg.contains("Per frame"));
}

#[test]
fn engines_and_captures_are_readable_in_every_language() {
    let mut faults = Faults::default();
    for (language, size) in
        LANGUAGES.iter().flat_map(|language| DESIGNED_FOR.map(|size| (language.code, size)))
    {
        for engine in ["unity", "unreal", "unreal-substep", "apparatus", "godot", "bevy", "libgdx"] {
            let mut screen = Screen::open(&format!("engine={engine}&lang={language}&at=9"), size);
            faults.look_at(&screen, engine);
            screen.app.session.document.show_mut().group =
                screen.app.link().setup.scene.about().groups.iter().position(|group| group.id == "clock");
            screen.input(Vec::new());
            faults.look_at(&screen, engine);
        }
        let mut screen = Screen::open(&format!("lang={language}"), size);
        screen.offer("doubt.csv", b"a,b\n1.5,2.5\n1.2,2.2\n");
        faults.look_at(&screen, "a question");
        screen.offer("rates.txt", b"FPS: 60\nLevel 2\nFPS: 58\nFPS: 59\n");
        faults.look_at(&screen, "remarks");
        screen.offer("empty.csv", b"");
        faults.look_at(&screen, "a refusal");
        screen.activate("capture-record");
        faults.look_at(&screen, "recorded");
        screen.offer("run.csv", capture().as_bytes());
        for id in
            ["capture-unit", "capture-ms", "capture-streams", "capture-stream-0", "capture-run", "capture"]
        {
            screen.press(id);
            faults.look_at(&screen, id);
        }
    }
    faults.assert_none();
}

#[test]
fn the_unit_can_be_changed_when_the_reader_was_sure() {
    let mut screen = Screen::open("", PROJECTOR);
    screen.offer("log.txt", "20 ms\n40 ms\n".repeat(50).as_bytes());
    assert!(screen.shows("worst 40 ms"));
    for id in ["capture-unit", "capture-fps"] {
        screen.press(id);
    }
    assert!(screen.shows("in frames per second") && screen.shows("worst 50 ms"));
}

#[test]
fn a_short_list_of_frames_says_that_it_ends_the_run() {
    assert!(
        Screen::open("frames=100,200&duration=5", PROJECTOR).shows("so the run ends there and not at 5 s")
    );
    assert!(!Screen::open("frames=500,500&duration=1", PROJECTOR).shows("so the run ends there"));
}

#[test]
fn a_rule_opens_in_the_sandbox_and_any_other_script_in_the_checker() {
    let [first, second] =
        ["double x = 0;\nvoid Update() { x += 5 * dt; }\n", "func _process(delta):\n\tpass\n"];
    let rule = |screen: &Screen| screen.app.link().setup.rules[&"custom"].to_string();
    let mut screen = Screen::open("scene=jump", PROJECTOR);
    screen.send(Event::Pasted(Some(first.replace('\n', "\r\n"))));
    assert_eq!((screen.value_in_link("scene"), &*rule(&screen)), (Some("sandbox"), first));
    assert!(screen.app.link().edited_lane().is_some() && screen.app.overlay.is_none());
    screen.offer("player.gd", second.as_bytes());
    let script = |screen: &Screen| screen.control("script").unwrap().value.clone();
    assert_eq!([rule(&screen), script(&screen)], [first, second]);
    screen.offer("Big.cs", first.repeat(6000).as_bytes());
    assert!(screen.shows("Big.cs: A script may be 256 KB long at most.") && script(&screen) == second);
    screen.send(Event::Pasted(Some(first.into())));
    assert_eq!(script(&screen), first);
    screen.key("Undo", true);
    assert_eq!(script(&screen), second);
}
