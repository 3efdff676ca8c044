#!/usr/bin/env bash
# Builds, serves and tests Timestep Lab, installing what is missing.
set -euo pipefail
cd "$(dirname "$0")"

readonly WASM=wasm32-unknown-unknown
readonly TARGET_DIR=${CARGO_TARGET_DIR:-target}

usage() {
  cat <<'END'
usage: ./build.sh [COMMAND]

  (none)        build the site into dist/
  serve [PORT]  build it, and serve it on this machine (port 8000)
  package       build it, and zip it for upload as timestep-lab-web.zip
  test          run the linters and all tests
  lint          run the linters alone
  engines       record what real Godot, pygame and Chromium make of the test scripts
  bench         measure size, speed and memory (see docs/performance.md)
  demo          record the README's animation, docs/demo.gif
  fuzz [SECS]   fuzz each parser for this long (600)
END
}

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

has_wasm_target() {
  has rustc && compgen -G "$(rustc --print target-libdir --target $WASM)/libstd-*" >/dev/null
}

need_wasm_target() {
  has_wasm_target && return
  has rustup && rustup target add $WASM && has_wasm_target && return
  if has micromamba; then
    local toolchain
    toolchain=$(mkdir -p "$TARGET_DIR" && cd "$TARGET_DIR" && pwd)/toolchain
    [ -x "$toolchain/bin/cargo" ] ||
      micromamba create -y -p "$toolchain" -c conda-forge rust=1.96.0 rust-std-$WASM=1.96.0
    export PATH=$toolchain/bin:$PATH
  fi
  has_wasm_target || fail "Rust's $WASM target is missing. Install Rust with rustup (https://rustup.rs) and run this again."
}

# Installs Debian packages where that is possible, and otherwise says what to install.
install_packages() {
  has apt-get || fail "the tests need these, or your system's equals: $*"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

need_linters() {
  local missing=()
  has shellcheck || missing+=(shellcheck)
  has node || missing+=(nodejs)
  has npm || missing+=(npm)
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || npm ci --prefix web --no-audit --no-fund
}

need_browsers_and_display() {
  local missing=() package
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || missing+=(chromium)
  if [ "$(uname)" = Linux ]; then
    has Xvfb || missing+=(xvfb)
    has firefox-esr || has firefox || missing+=(firefox-esr)
    has WebKitWebDriver || missing+=(webkit2gtk-driver)
    has xclip || missing+=(xclip)
    has xdotool || missing+=(xdotool)
    for package in libgl1 libgl1-mesa-dri libxi6 libxkbcommon0; do
      ! has dpkg-query || dpkg-query -W -f '${Status}' $package 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
  fi
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

# The printed rules and loops are compiled and run.
need_compilers() {
  local missing=()
  has g++ || missing+=(g++)
  has python3 || missing+=(python3)
  has javac || missing+=(default-jdk-headless)
  { has mcs && has mono; } || missing+=(mono-mcs)
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

# The tests have built it already, with more features than `cargo run` would reuse.
lab() {
  if [ -n "${TIMESTEP_LAB:-}" ]; then "$TIMESTEP_LAB" "$@"; else cargo run --quiet --locked -- "$@"; fi
}

packer() {
  cargo run --quiet --locked --package packer -- "$@"
}

# SITE, the address at which dist/ will be published, lets other sites show a preview of a guide's page.
build() {
  need_wasm_target
  cargo build --locked --profile web --target $WASM --package timestep-lab --package timestep-lab-checker
  rm -rf dist
  lab run --format svg >"$TARGET_DIR/first-screen.svg"
  packer pack "$TARGET_DIR/$WASM/web/timestep-lab.wasm" "$TARGET_DIR/first-screen.svg" dist
  lab guide dist/guide ${SITE:+--site "$SITE"}
}

lint() {
  need_wasm_target
  need_linters
  cargo fmt --all --check
  rustfmt --check --edition 2024 fuzz/targets/*.rs
  cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
  cargo clippy --locked --package timestep-lab --package timestep-lab-checker --package baseline --target $WASM -- -D warnings
  shellcheck build.sh .ci/run tests/engines/*/record
  npm run --prefix web --silent lint
}

run_tests() {
  lint
  need_browsers_and_display
  need_compilers
  # One by one, so that the packer's crates are built as `build` needs them, and only once.
  cargo test --locked
  cargo test --locked --package packer
  TIMESTEP_LAB=$(cd "$TARGET_DIR" && pwd)/debug/timestep-lab
  export TIMESTEP_LAB
  build
  npm test --prefix web
}

# Godot 4 is not installed here: its recorder says where to get it.
engines() {
  need_linters
  need_browsers_and_display
  need_compilers
  [ -n "${GODOT3:-}" ] || has godot3-server || install_packages godot3-server
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
  local recorder
  for recorder in tests/engines/*/record; do
    "$recorder"
  done
  cargo test --locked --lib script::host
  cargo test --locked --test program godot
}

bench() {
  need_linters
  need_browsers_and_display
  build
  cargo build --locked --profile web --target $WASM --package baseline
  packer pack "$TARGET_DIR/$WASM/web/baseline.wasm" /dev/null "$TARGET_DIR/baseline"
  cargo bench --locked --quiet --features harness --bench interpreter
  cargo bench --locked --quiet --features harness --bench checker
  cargo bench --locked --quiet --features harness --bench grades
  node web/bench/checker.js benches/scripts/*
  node web/bench/measure.js "$TARGET_DIR/baseline"
}

demo() {
  need_linters
  need_browsers_and_display
  build
  node web/bench/demo.js dist docs/demo.gif
}

# The crate has no unsafe code for a sanitizer to check, and without one a stable compiler will do.
fuzz() {
  cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz
  local target
  for target in link rule lesson answers capture script grammar; do
    mkdir -p fuzz/corpus/$target
    # Scripts are the seeds of their grammars too.
    cargo fuzz run --sanitizer none $target fuzz/corpus/$target "fuzz/cases/${target/grammar/script}" -- -max_total_time="$1" -timeout=120
  done
}

case ${1:-build} in
  build) build ;;
  serve)
    build
    packer serve dist "${2:-8000}"
    ;;
  package)
    build
    packer zip dist timestep-lab-web.zip
    ;;
  test) run_tests ;;
  engines) engines ;;
  bench) bench ;;
  demo) demo ;;
  fuzz) fuzz "${2:-600}" ;;
  lint) lint ;;
  -h | --help | help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
