//! Writes `dist/`.

use crate::bindings;
use crate::bundle::Bundle;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

/// Gzipped, everything that the browser fetches before the first frame.
const FIRST_LOAD_LIMIT_BYTES: usize = 800_000;

fn read(path: &str) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

fn source(name: &str) -> Result<String> {
    read(&format!("web/src/{}", name.trim_start_matches("./")))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub fn pack(wasm: &Path, folder: &Path) -> Result<()> {
    let bindings = bindings::generate(wasm)?;
    let load = |specifier: &str| {
        if specifier == "bindings" { Ok(bindings.module.clone()) } else { source(specifier) }
    };
    let script = bindings.miniquad.clone() + &without_comments(&Bundle::of("./app.js", &load)?);
    ensure!(!script.to_lowercase().contains("</script"), "the script would end its own element");

    // A cache must never pair one release's script with another's wasm.
    let mut hasher = DefaultHasher::new();
    (&script, &bindings.wasm).hash(&mut hasher);
    let version = format!("{:08x}", hasher.finish() as u32);
    let index = page(
        "index.html",
        &format!(
            r#"<link id="wasm" rel="preload" as="fetch" crossorigin href="timestep-lab.wasm?{version}" />"#
        ),
        &format!(r#"<script src="timestep-lab.js?{version}"></script>"#),
    )?;
    let inlined = BASE64_STANDARD.encode(&bindings.wasm);
    let single = page(
        "index.html",
        "",
        &format!(
            "<script id=\"wasm-inline\" type=\"text/plain\">{inlined}</script>\n<script>\n{script}</script>"
        ),
    )?;

    let first_load = [
        ("index.html", index.as_bytes()),
        ("timestep-lab.js", script.as_bytes()),
        ("timestep-lab.wasm", &bindings.wasm),
    ];
    let licences = read("assets/fonts/LICENSE.txt")?;
    let (embed, course) = (source("embed.js")?, page("course.html", "", "")?);
    let others = [
        ("embed.js", embed.as_bytes()),
        ("course.html", course.as_bytes()),
        ("timestep-lab.html", single.as_bytes()),
        ("LICENSE-fonts.txt", licences.as_bytes()),
    ];
    std::fs::create_dir_all(folder)?;
    for (name, bytes) in first_load.iter().chain(&others) {
        std::fs::write(folder.join(name), bytes).with_context(|| format!("cannot write {name}"))?;
    }

    let size = first_load.iter().map(|(_, bytes)| Ok(gzip(bytes)?.len())).sum::<Result<usize>>()?;
    println!("Wrote {}. The first load is {} KB gzipped.", folder.display(), size.div_ceil(1000));
    ensure!(size <= FIRST_LOAD_LIMIT_BYTES, "that is over the limit of {} KB", FIRST_LOAD_LIMIT_BYTES / 1000);
    Ok(())
}

/// Drops whole lines of comment, and indents. No script here has a string that spans lines.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &&str| {
        line.starts_with("//") || line.starts_with('*') || (line.starts_with("/*") && !line.contains("*/ "))
    };
    script
        .lines()
        .map(str::trim_start)
        .filter(|line| !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Fills the template: `{{@name}}` with a part of the page, and `{{id}}` with a message.
fn page(template: &str, preload: &str, scripts: &str) -> Result<String> {
    let messages = read("assets/i18n/en/interface.ftl")?;
    let template = source(template)?;
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").context("a {{ is never closed")?;
        page += &match name {
            "@preload" => preload.to_owned(),
            "@scripts" => scripts.to_owned(),
            "@style" => source("style.css")?,
            "@failure" => source("failure.js")?,
            "@icon" => format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(source("icon.svg")?)),
            id => {
                let words = messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
                words
                    .with_context(|| format!("no message {id}"))?
                    .replace('&', "&amp;")
                    .replace('<', "&lt;")
                    .replace('"', "&quot;")
            }
        };
        page += rest;
    }
    Ok(page)
}
