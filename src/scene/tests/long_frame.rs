//! A long frame that does not fit in the run, in every scene.

use super::extremes;
use crate::run::Run;
use crate::run::keys::{HITCH, HITCH_AT};
use crate::sim::Track;
use crate::testing::{link, run, words};

/// Whether a long frame was asked for, and no frame of the recording is it.
pub fn never_came(run: &Run, track: &Track) -> bool {
    let mut starts = (1..track.frames.len()).map(|frame| track.frames.end(frame - 1));
    run.values.number(HITCH) > 0.0 && !starts.any(|start| start >= run.values.number(HITCH_AT))
}

fn notice(run: &Run) -> Option<String> {
    run.notices.iter().map(words).find(|notice| notice.contains("never comes"))
}

#[test]
fn every_scene_names_a_duration_that_shows_it() {
    for scene in crate::scene::SCENES.iter().map(|scene| scene.about().id) {
        for frames in
            ["hitchat=0.3", "hitchat=0.3&jitter=0.9", "hitchat=1.23&fps=7", "hitchat=1.23&jitter=0.9"]
        {
            let address = format!("scene={scene}&hitch=0.9&{frames}");
            let said = notice(&run(&format!("{address}&duration=1"))).unwrap_or_else(|| panic!("{address}"));
            let Some((_, rest)) = said.split_once("A duration of ") else {
                // Only there does a frame's length depend on what ran before it.
                assert_eq!(scene, "spiral", "{said}");
                continue;
            };
            let longer = run(&format!("{address}&duration={}", rest.split(' ').next().unwrap()));
            assert_eq!(notice(&longer), None, "{address}");
            assert!(
                longer.lanes.iter().flat_map(|lane| &lane.tracks).all(|track| !never_came(&longer, track))
            );
        }
    }
}

#[test]
fn the_duration_is_the_shortest_and_is_named_only_if_it_can_be_set() {
    let said = |pairs: &str| notice(&run(&format!("scene=engines&{pairs}"))).unwrap();
    assert_eq!(
        said("hitch=2"),
        "At 50 FPS the long frame would end after the run, so it never comes. A duration of 2.5 s shows it."
    );
    for pairs in ["hitchat=600", "frames=300,300,300"] {
        assert!(said(pairs).ends_with("Make it earlier or shorter."), "{pairs}");
    }
    assert_eq!(notice(&run("scene=engines&hitch=1.5")), None);
}

#[test]
fn the_notice_comes_exactly_when_the_frame_does_not() {
    for address in extremes::setups("tunnel", 60) {
        let run = link(&address).setup.start().unwrap().finish();
        let is_missed = run.lanes.iter().flat_map(|lane| &lane.tracks).any(|track| never_came(&run, track));
        assert_eq!(notice(&run).is_some(), is_missed, "{address}");
    }
}
