//! Runs the app in macroquad's loop, drawing only when something has changed.

use crate::app::App;
use crate::session::Platform;
use crate::view::install_fonts;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

/// On a desktop this returns when the window is closed; in a browser, at once.
pub fn open(
    title: String,
    icon: Option<miniquad::conf::Icon>,
    mut platform: impl Platform + 'static,
    start: impl FnOnce(&mut dyn Platform) -> App + 'static,
) {
    let window = miniquad::conf::Conf {
        window_title: title,
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        icon,
        platform: miniquad::conf::Platform { blocking_event_loop: true, ..Default::default() },
        ..Default::default()
    };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    macroquad::Window::from_config(
        Conf { miniquad_conf: window, update_on: Some(any_input), ..Conf::default() },
        async move {
            egui_macroquad::cfg(|context| {
                install_fonts(context);
                context.options_mut(|options| options.zoom_with_keyboard = false);
            });
            let mut app = start(&mut platform);
            loop {
                egui_macroquad::cfg(|context| app.set_scale(context, platform.surroundings()));
                egui_macroquad::ui(|context| app.frame(context, &mut platform));
                macroquad::window::clear_background(
                    app.background(platform.surroundings()).to_array().into(),
                );
                egui_macroquad::draw();
                platform.drawn();
                egui_macroquad::cfg(|context| {
                    if context.has_requested_repaint() {
                        miniquad::window::schedule_update();
                    }
                });
                macroquad::window::next_frame().await;
            }
        },
    );
}
