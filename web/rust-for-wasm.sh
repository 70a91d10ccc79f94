# Sourced by the page's scripts: puts on the path a Rust that builds for WebAssembly, installing one if it must.

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

conda_rust=${XDG_CACHE_HOME:-$HOME/.cache}/kamni/rust-wasm
if ! has_wasm_target && [ ! -x "$conda_rust/bin/rustc" ] && command -v rustup >/dev/null; then
  rustup target add wasm32-unknown-unknown || echo "rustup could not add the target; trying conda-forge" >&2
fi
if ! has_wasm_target; then
  if [ ! -x "$conda_rust/bin/rustc" ] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge \
      rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  fi
  PATH=$conda_rust/bin:$PATH
fi
if ! has_wasm_target; then
  echo "Rust's WebAssembly target is missing. Run: rustup target add wasm32-unknown-unknown" >&2
  exit 1
fi
