//! Writes the triangles of screens to files, for looking at them without a window.

use super::*;
use std::io::Write;

/// `SHOTS` has a line for each: the file, the width, the height, and a link with `@id` or `@key:NAME` steps.
#[test]
#[ignore = "a tool"]
fn write_screens() {
    for line in std::env::var("SHOTS").unwrap().lines() {
        let [file, width, height, rest] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut steps = rest.split('@');
        let mut screen =
            Screen::open(steps.next().unwrap(), [width.parse().unwrap(), height.parse().unwrap()]);
        for step in steps {
            match step.split_once(':') {
                Some(("key", name)) => screen.key(name, true),
                Some(("wait", seconds)) => screen.wait(seconds.parse().unwrap()),
                _ => match step.split_once('=') {
                    Some((id, text)) => screen.enter(id, text),
                    None => screen.activate(step),
                },
            }
            screen.settle();
        }
        let scale = screen.context.pixels_per_point();
        let meshes = screen.context.tessellate(screen.shapes.clone(), scale);
        let atlas = screen.context.fonts(|fonts| fonts.image());
        let mut out =
            vec![screen.host.size.x, screen.host.height, atlas.size[0] as f32, atlas.size[1] as f32];
        out.extend(&atlas.pixels);
        for clipped in meshes {
            let egui::epaint::Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for index in mesh.indices {
                let vertex = mesh.vertices[index as usize];
                out.extend([vertex.pos.x * scale, vertex.pos.y * scale, vertex.uv.x, vertex.uv.y]);
                out.extend(vertex.color.to_array().map(f32::from));
            }
        }
        let mut file = std::io::BufWriter::new(std::fs::File::create(file).unwrap());
        for number in out {
            file.write_all(&number.to_le_bytes()).unwrap();
        }
    }
}
