"""Writes THIRD-PARTY-NOTICES.txt. With `--check`, only fails if it lists other packages than are shipped."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICES = ROOT / "THIRD-PARTY-NOTICES.txt"
WORKSPACES = [ROOT, ROOT / "crates/kamni-python"]
TOOL, TOOL_VERSION = "cargo-bundle-licenses", "5.0.0"
# Licence files that the tool overlooks.
OVERLOOKED = {"encoding_rs": ["LICENSE-MIT", "LICENSE-WHATWG"], "type-map": ["LICENSE-APACHE"]}
# Crates under MIT that have no licence file. They get the standard text, in their authors' names.
TEXTLESS = {"docx-rs"}
# npm packages with no licence file, and the shipped source whose opening comment gives the terms.
HEADED = {"brotli": "dec/decode.js"}
RULE = "=" * 80
OPENING = """\
Third-party notices

Kamni's program, page and Python package each hold some of the packages below.
Each group of packages is followed by its licence. Where a package offers a
choice of licences, one is enough. tools/notices.py writes this file.

All three also hold the Rust standard library, copyright The Rust Project
Developers, under Apache-2.0. Its Unicode tables are copyright Unicode, Inc.,
under Unicode-3.0. Both texts are below.
"""


def run(*command: str | Path, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def shipped_crates(workspace: Path) -> set[str]:
    """The name and version of each crate that is linked in on any system."""
    flags = "--locked --workspace --edges normal,no-proc-macro --target all --prefix none"
    tree = run("cargo", "tree", *flags.split(), folder=workspace)
    crates = re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE)
    return {f"{name} {version}" for name, version in crates if name.split("-")[0] != "kamni"}


def shipped_modules() -> dict[str, Path]:
    """The same for the page's npm packages, with their folders."""
    packages = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    return {
        f"{path.rpartition('node_modules/')[2]} {package['version']}": ROOT / "web" / path
        for path, package in packages.items()
        if path and not package.get("dev")
    }


def bundle(workspace: Path) -> Any:
    """The licences that the tool finds, by crate."""
    home = ROOT / "target/notices"
    run("cargo", "install", "--quiet", "--locked", "--debug", "--root", home, f"{TOOL}@{TOOL_VERSION}")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.json")
        flags = ["--format", "json", "--prefer", "MIT", "--output", str(found)]
        run(home / "bin" / TOOL, "bundle-licenses", *flags, folder=workspace)
        crates = json.loads(found.read_bytes())["third_party_libraries"]
    return {f"{crate['package_name']} {crate['package_version']}": crate["licenses"] for crate in crates}


def crate_licences(workspace: Path) -> Iterator[tuple[str, str]]:
    metadata = json.loads(run("cargo", "metadata", "--locked", "--format-version=1", folder=workspace))
    packages = {f"{package['name']} {package['version']}": package for package in metadata["packages"]}
    found = bundle(workspace)
    for crate in sorted(shipped_crates(workspace)):
        package = packages[crate]
        terms, folder = package["license"], Path(package["manifest_path"]).parent
        texts = [licence["text"] for licence in found[crate] if licence["text"] != "NOT FOUND"]
        if package["name"] in OVERLOOKED:
            texts = [(folder / name).read_text("utf-8") for name in OVERLOOKED[package["name"]]]
        elif package["name"] in TEXTLESS:
            standard = (ROOT / "LICENSE-MIT").read_text("utf-8")
            grant = standard[standard.index("Permission is hereby granted") :]
            texts = [f"Copyright (c) {', '.join(package['authors'])}\n\n{grant}"]
        elif "AND" in terms and len(texts) < len(found[crate]):
            texts = []
        elif not texts and "Apache-2.0" in terms:
            # This licence names no holder, so any copy of it will do.
            texts = [(ROOT / "LICENSE-APACHE").read_text("utf-8")]
        if not texts:
            sys.exit(f"{crate} is under {terms}, but a text is missing. Name its files in OVERLOOKED.")
        yield from ((f"{crate} ({terms})", text) for text in texts)


def module_licences() -> Iterator[tuple[str, str]]:
    run("npm", "ci", "--no-audit", "--no-fund", folder=ROOT / "web")
    for module, folder in shipped_modules().items():
        terms = json.loads((folder / "package.json").read_bytes())["license"]
        name = module.split()[0]
        if name in HEADED:
            header = (folder / HEADED[name]).read_text("utf-8").partition("*/")[0].removeprefix("/*")
            yield f"{module} ({terms}; its decoder is under Apache-2.0)", header
        else:
            yield f"{module} ({terms})", (folder / "LICENSE").read_text("utf-8")


def write() -> None:
    licences = [each for workspace in WORKSPACES for each in crate_licences(workspace)]
    # Texts that differ only in layout stand once.
    holders: defaultdict[str, set[str]] = defaultdict(set)
    layouts: dict[str, str] = {}
    for package, text in sorted([*licences, *module_licences()]):
        tidy = "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")
        holders[layouts.setdefault(" ".join(text.split()), tidy)].add(f"Package: {package}\n")
    groups = [f"{RULE}\n{''.join(sorted(packages))}\n{text}\n" for text, packages in holders.items()]
    NOTICES.write_bytes("\n".join([OPENING, *groups]).encode())


def check() -> None:
    listed = set(re.findall(r"^Package: (\S+ \S+)", NOTICES.read_text("utf-8"), re.MULTILINE))
    shipped = set(shipped_modules()).union(*map(shipped_crates, WORKSPACES))
    if listed != shipped:
        changed = ", ".join(sorted(listed ^ shipped))
        sys.exit(f"{NOTICES.name} is out of date for {changed}. Run: python3 tools/notices.py")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        write()
    check()
