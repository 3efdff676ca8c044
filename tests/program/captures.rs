use super::*;

const CAPTURE: &[u8] = b"Application,ProcessID,MsBetweenPresents\n\
    game.exe,7,100\ndwm.exe,4,50\ngame.exe,7,NA\ndwm.exe,4,50\ngame.exe,7,300\ndwm.exe,4,50\ngame.exe,7,200\ndwm.exe,4,50\n";

#[test]
fn a_capture_drives_the_run_and_its_link_repeats_that() {
    let file = scratch_file("capture.csv", CAPTURE);
    let report = json(&["run", "v0=2&accel=0", "--frames", &file]);
    let capture = &report["capture"];
    assert_eq!(
        (&capture["frames"], &capture["mean_ms"], &capture["process"]),
        (&3.into(), &200.0.into(), &"game.exe".into())
    );
    assert_eq!(
        (&capture["skipped"]["no-number"], &report["lanes"]["delta"]["time"]),
        (&1.into(), &0.6.into())
    );
    assert_eq!(json(&["run", report["link"].as_str().unwrap()])["lanes"], report["lanes"]);

    let later = json(&["run", "duration=0.4", "--frames", &file, "--from", "0,1"]);
    assert_eq!((&later["capture"]["frames"], &later["lanes"]["delta"]["time"]), (&3.into(), &0.3.into()));
    assert_eq!(json(&["run", "--frames", &file, "--process", "dwm"])["capture"]["frames"], 4);
    assert!(complaint(&["run", "--frames", &file, "--process", "other"], 2).contains("#1: game.exe (7)"));
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    let file = scratch_file("micros.txt", b"16000\n17000\n15000\n");
    assert!(complaint(&["run", "--frames", &file], 2).contains("--unit us: microseconds"));
    assert_eq!(json(&["run", "--frames", &file, "--unit", "us"])["capture"]["mean_ms"], 16.0);
    assert!(complaint(&["run", "--unit", "us"], 2).contains("--frames"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = scratch_file("huge.csv", b"");
    std::fs::File::options().write(true).open(&file).unwrap().set_len((512 << 20) + 1).unwrap();
    assert!(complaint(&["run", "--frames", &file], 2).contains("up to 512 MB"));
    std::fs::write(&file, "5\n".repeat(10_000_001)).unwrap();
    assert!(complaint(&["run", "--frames", &file], 2).contains("up to 10 million frames"));
}
