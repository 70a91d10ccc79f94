name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          # A school computer may lack the Visual C++ runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - run: cargo test --locked --package kamni-cli --test cases --test usage
      - run: cargo build --locked --release --package kamni-cli --target "$TARGET"
        env:
          RUSTFLAGS: ${{ matrix.flags }}
      - name: Pack it with the manual, the examples, the man page and the completions
        run: |
          name=kamni-$TARGET
          mkdir -p dist "$name/completions"
          cp -r "target/$TARGET/release/kamni$SUFFIX" README*.md LICENSE-* THIRD-PARTY-NOTICES.txt docs examples "$name"
          if [[ $TARGET == *-musl ]]; then
            sudo apt-get update -qq && sudo apt-get install -y -qq musl
            cp /usr/share/doc/musl/copyright "$name/THIRD-PARTY-NOTICES-musl.txt"
          fi
          target/debug/kamni man --lang en > "$name/kamni.1"
          for shell in bash zsh fish powershell; do
            target/debug/kamni completions "$shell" --lang en > "$name/completions/kamni.${shell/powershell/ps1}"
          done
          if [ -n "$SUFFIX" ]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.target }}
          path: dist

  wheels:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: windows-latest, target: x64 }
          - { os: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --out dist
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links dist kamni
          python -c 'import kamni; assert kamni.solve(take="1,2", heaps=15).winner == "second"'
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  page-and-sources:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: python3 tools/notices.py --check
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: web/test
      - run: cargo package --locked
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - run: cp web/dist/kamni.html target/package/*.crate dist
      - uses: actions/upload-artifact@v7
        with:
          name: page-and-sources
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [program, wheels, page-and-sources]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
