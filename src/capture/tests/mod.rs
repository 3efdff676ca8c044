mod strangers;

use super::*;
use crate::testing::{assert_near, seeded, words};
use proptest::prelude::*;

/// In microseconds.
const TIMES: [u64; 10] = [16_700, 16_500, 33_400, 16_650, 8_125, 250_250, 16_700, 17_010, 15_990, 16_725];

fn read_with(bytes: &[u8], answers: Answers, piece: usize) -> Result<Capture, Failure> {
    let mut reader = Reader::new(answers);
    for bytes in bytes.chunks(piece) {
        reader.feed(bytes)?;
    }
    reader.finish()
}

fn read(text: &str) -> Result<Capture, Failure> {
    read_with(text.as_bytes(), Answers::default(), 1 << 20)
}

fn micros(capture: &Capture) -> Vec<u64> {
    capture.streams[0].times.nanoseconds().iter().map(|time| (time + 500) / 1000).collect()
}

/// `row` gets a frame's number, its length and its end, in milliseconds.
fn file(head: &str, row: impl Fn(usize, f64, f64) -> String) -> String {
    let end = |index: usize| TIMES[..=index].iter().sum::<u64>() as f64 / 1000.0;
    let rows = TIMES
        .iter()
        .enumerate()
        .map(|(index, time)| row(index + 1, *time as f64 / 1000.0, end(index)) + "\n");
    head.to_owned() + &rows.collect::<String>()
}

fn samples() -> Vec<(Option<&'static str>, String)> {
    let stream = "Application,ProcessID,SwapChainAddress";
    let compositor = "dwm.exe,4,0xB,16.667,16.667\n".repeat(2);
    let unreal = "EVENTS,MaxFrameTime,FrameTime,GameThreadTime\n";
    let mango = "os,cpu,gpu\nLinux,Some CPU 8,Some GPU\nfps,frametime,cpu_load,elapsed\n";
    vec![
        (
            Some("PresentMon"),
            file(&format!("{stream},Dropped,MsBetweenPresents\n"), |n, ms, _| {
                format!("{compositor}game.exe,7,0xA,{},{ms:.3}", n % 2)
            }),
        ),
        (
            Some("PresentMon"),
            file(&format!("{stream},FrameTime,CPUBusy,CPUWait\n"), |_, ms, _| {
                format!("game.exe,7,0xA,{ms:.3},1.5,NA")
            }),
        ),
        (
            Some("PresentMon"),
            file(&format!("{stream},CPUBusy,CPUWait\n"), |_, ms, _| {
                format!("game.exe,7,0xA,{:.3},1.500", ms - 1.5)
            }),
        ),
        (
            Some("CapFrameX"),
            file(
                &format!("//GameName=game.exe\n//Comment=a, b; 1,5\n{stream},MsBetweenPresents\n"),
                |_, ms, _| format!("game.exe,7,0xA,{ms:.3}"),
            ),
        ),
        (
            Some("OCAT"),
            file(&format!("{stream},MsBetweenPresents,Motherboard\n"), |n, ms, _| {
                format!("game.exe,7,0xA,{ms:.3}{}", if n == 1 { ",Board" } else { "" })
            }),
        ),
        (
            Some("FrameView"),
            file(&format!("{stream},MsBetweenPresents,GPU0Clk(MHz)\n"), |_, ms, _| {
                format!("game.exe,7,0xA,{ms:.3},1800")
            }),
        ),
        (
            Some("MangoHud"),
            file(mango, |_, ms, end| format!("{:.1},{ms:.3},12,{:.0}", 1000.0 / ms, end * 1e6)),
        ),
        (
            Some("MangoHud"),
            file(mango, |_, ms, end| format!("{:.1},{:.0},12,{:.0}", 1000.0 / ms, ms * 1000.0, end * 1e6)),
        ),
        (
            Some("FRAPS"),
            file("Frame, Time (ms)\n    1,     0.000\n", |n, _, end| format!("{:5},{end:10.3}", n + 1)),
        ),
        (
            Some("Unreal"),
            file(unreal, |_, ms, _| format!(",999,{ms:.3},4.2"))
                + unreal
                + "[HasHeaderRowAtEnd],1,[commandline],\" -a=\"b,5\n",
        ),
        (
            Some("FRAPS"),
            file("Time (ms),Frame,Note\nms,,\n0.000,1,a\n", |n, _, end| format!("{end:.3},{},a", n + 1)),
        ),
        (None, file("", |_, ms, _| format!("{ms:.3}"))),
        (None, file("", |_, ms, _| format!("{ms:.3}").replace('1', "１").replace('.', "．"))),
        (None, file("", |_, ms, _| format!("{:.6}", ms / 1000.0))),
        (None, file("", |_, ms, _| format!("dt: {:.6}", ms / 1000.0))),
        (None, file("", |n, ms, _| format!("[12:00:{n:02}] Frame {n}: {ms:.3} ms"))),
        (None, file("frame,time,delta_ms,enemies\n", |n, ms, end| format!("{n},{end:.3},{ms:.3},{}", n % 3))),
        (None, file("deltaTime (us)\n", |_, ms, _| format!("{:.0}", ms * 1000.0))),
    ]
}

#[test]
fn every_tools_file_gives_the_same_frames_however_it_was_saved() {
    for (tool, clean) in samples() {
        let utf16 = |unit: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{clean}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
        };
        let last = clean.lines().last().unwrap();
        let variants = [
            ("clean", clean.clone().into_bytes()),
            ("CRLF and a mark", format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")).into()),
            ("no last line end", clean.trim_end().into()),
            ("semicolons", clean.replace(',', ";").replace('.', ",").replace(",exe", ".exe").into()),
            ("tabs", clean.replace(',', "\t").into()),
            (
                "capitals",
                clean
                    .to_uppercase()
                    .replace("GAMEN", "GameN")
                    .replace("GameNAME", "GameName")
                    .replace("HASHEADERROWATEND", "HasHeaderRowAtEnd")
                    .into(),
            ),
            ("title rows", format!("My capture\nRecorded on 2026-03-04, run 2\n\n{clean}").into()),
            ("UTF-16", utf16(u16::to_le_bytes)),
            ("UTF-16, big end first", utf16(u16::to_be_bytes)),
            (
                "cut off",
                format!("{clean}{}", last.chars().take(last.chars().count() / 2).collect::<String>()).into(),
            ),
        ];
        // A whole number that has lost digits is still a number.
        for (how, bytes) in variants.iter().filter(|(how, _)| *how != "cut off" || !clean.contains("(us)")) {
            for piece in [1, 7, 1 << 20] {
                let capture = read_with(bytes, Answers::default(), piece)
                    .unwrap_or_else(|failure| panic!("{how}: {failure:?}\n{clean}"));
                assert_eq!((capture.tool, micros(&capture)), (tool, TIMES.to_vec()), "{how}\n{clean}");
                assert_eq!(capture.sampled_every, None);
            }
        }
    }
}

#[test]
fn a_list_on_one_line_is_read_too() {
    for text in ["16.7, 33.4, 8", "16,7; 33,4; 8\n", "[0.0167,0.0334,0.008]"] {
        assert_eq!(micros(&read(text).unwrap()), [16_700, 33_400, 8000], "{text}");
    }
}

#[test]
fn what_is_ambiguous_is_asked_and_the_answer_settles_it() {
    for (text, doubt, answer) in [
        (file("a,b\n", |_, ms, _| format!("{:.3},{ms:.3}", ms / 2.0)), Doubt::Column, "B"),
        (file("", |_, ms, _| format!("{:.0}", ms * 1000.0)), Doubt::Unit, "us"),
        (file("0.000\n", |_, _, end| format!("{end:.3}")), Doubt::Values, "timestamps"),
    ] {
        let Err(Failure::Asks(question)) = read(&text) else { panic!("nothing was asked of {text}") };
        assert_eq!(question.doubt, doubt);
        let mut answers = Answers::default();
        answers[doubt as usize] = Some(answer.to_owned());
        assert_eq!(micros(&read_with(text.as_bytes(), answers, 99).unwrap()), TIMES);
    }
}

#[test]
fn skipped_rows_and_samples_are_told() {
    let capture =
        read("Application,MsBetweenPresents,x\ng,10.0,1\ng,NA,1\ng,0,1\ng,-3,1\ng,9e9,1\ng,30.0,1\ng,1")
            .unwrap();
    assert_eq!(capture.skipped, [("no-number", 1), ("not-positive", 2), ("too-long", 1), ("cut-off", 1)]);
    assert_eq!(words(&capture.remarks()[1]), "Rows skipped, with a time of 0 or less: 2.");
    let sampled =
        read(&file("fps,frametime,cpu_load,elapsed\n", |n, _, _| format!("60,16.7,3,{n}00000000"))).unwrap();
    assert_eq!(sampled.sampled_every, Some(0.1));
}

#[test]
fn a_missing_timestamp_makes_no_long_frame() {
    assert_eq!(micros(&read("Frame,Time (ms)\n1,0\n2,10\n3,NA\n4,30\n5,40\n").unwrap()), [10_000; 2]);
}

#[test]
fn a_process_is_found_by_name_id_or_number() {
    let capture = read(&samples()[0].1).unwrap();
    assert_eq!(
        ["DWM", "4", "#2", "game.exe", "#3"].map(|typed| capture.stream_named(typed)),
        [Some(1), Some(1), Some(1), Some(0), None]
    );
}

#[test]
fn the_figures_are_of_the_whole_stream() {
    let figures = read(&("10\n".repeat(150) + "50\n30\n" + &"10\n".repeat(48))).unwrap().streams[0].figures();
    assert_eq!((figures.count, figures.worst_ms, figures.worst_at), (200, 50.0, 1.5));
    assert_near(figures.mean_ms, 10.3, 1e-9);
    assert_near(figures.low_fps, 25.0, 1e-9);
}

#[test]
fn what_is_no_capture_is_refused() {
    for text in ["", "\n\n", "hello\nworld\n", "Application,MsBetweenPresents\n", &"x".repeat(3 << 20)] {
        assert!(
            matches!(read(text), Err(Failure::Refused(why)) if words(&why).starts_with("No frame times"))
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_file_never_panics(which in 0..samples().len(), edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..12)) {
        let mut bytes = samples().swap_remove(which).1.into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(capture) = read_with(&bytes, Answers::default(), 64) {
            prop_assert!(capture.streams.iter().all(|stream| stream.figures().mean_ms > 0.0));
        }
    }
}
