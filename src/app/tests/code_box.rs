//! The code box in focus.

use super::*;

#[test]
fn it_keeps_its_size_from_frame_to_frame() {
    for size in [[1280.0, 720.0], [390.0, 844.0]] {
        // Before the first frame, and in frames with no step, with one, and with the landing.
        let rects = [0.0, 0.04, 0.11, 0.91].map(|at| {
            let link = format!("scene=jump&fps=30&step=0.1&view=focus&lane=fixed&at={at}");
            Screen::open(&link, size).rect("code-fixed")
        });
        assert_eq!(rects, [rects[0]; 4]);
    }
}
