//! The crates that go into the wasm, as cargo knows them, and their licences.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Crate {
    pub name: String,
    pub folder: PathBuf,
    /// Name, version, licence and authors.
    credit: String,
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// All that the app depends on, but for what only tests or builds it.
pub fn in_wasm() -> Result<Vec<Crate>> {
    let cargo = std::env::var("CARGO").unwrap_or_else(|_| "cargo".into());
    let arguments =
        ["metadata", "--locked", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"];
    let output = Command::new(cargo).args(arguments).output().context("cannot run cargo metadata")?;
    ensure!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let (mut waiting, mut reached) = (vec![&metadata["resolve"]["root"]], BTreeSet::new());
    while let Some(id) = waiting.pop() {
        if !reached.insert(id.as_str()) {
            continue;
        }
        let node = items(&metadata["resolve"]["nodes"]).find(|node| node["id"] == *id);
        let is_linked =
            |dependency: &&Value| items(&dependency["dep_kinds"]).any(|kind| kind["kind"].is_null());
        waiting.extend(
            node.into_iter()
                .flat_map(|node| items(&node["deps"]))
                .filter(is_linked)
                .map(|dependency| &dependency["pkg"]),
        );
    }
    let describe = |package: &Value| {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|field| package[field].as_str().unwrap_or_default());
        let authors: Vec<_> = items(&package["authors"]).filter_map(Value::as_str).collect();
        Crate {
            name: name.to_owned(),
            folder: Path::new(manifest).with_file_name(""),
            credit: format!("{name} {version} ({licence}) {}", authors.join(", ")).trim_end().to_owned(),
        }
    };
    Ok(items(&metadata["packages"])
        .filter(|package| reached.contains(&package["id"].as_str()) && !package["source"].is_null())
        .map(describe)
        .collect())
}

/// Each text once, under the crates that have it. A crate that ships none is listed under the app's own two.
pub fn licences(crates: &[Crate]) -> Result<String> {
    let mut users = BTreeMap::<String, Vec<&str>>::new();
    for (folder, credit) in crates
        .iter()
        .map(|each| (each.folder.as_path(), each.credit.as_str()))
        .chain([(Path::new("."), "Timestep Lab (MIT OR Apache-2.0)")])
    {
        let own = licence_files(folder)?;
        for path in if own.is_empty() { licence_files(Path::new("."))? } else { own } {
            users.entry(std::fs::read_to_string(path)?.trim().to_owned()).or_default().push(credit);
        }
    }
    let rule = "=".repeat(78);
    Ok(users
        .iter()
        .map(|(text, credits)| format!("{rule}\n{}\n{rule}\n\n{text}\n\n", credits.join("\n")))
        .collect::<Vec<_>>()
        .concat())
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_licence = |path: &PathBuf| {
        path.is_file()
            && path.file_name().is_some_and(|name| {
                ["LICEN", "COPYING", "UNLICEN", "NOTICE"]
                    .iter()
                    .any(|start| name.to_string_lossy().to_uppercase().starts_with(start))
            })
    };
    Ok(std::fs::read_dir(folder)?.filter_map(|entry| Some(entry.ok()?.path())).filter(is_licence).collect())
}
