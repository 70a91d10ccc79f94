"""The package in its process: optional libraries, stubs, threads and Ctrl-C."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import kamni


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)


def test_no_other_library_is_needed():
    run = python("""
import sys
sys.modules.update(dict.fromkeys(["numpy", "pandas", "polars", "dask", "typing_extensions"]))
import kamni
print(kamni.segment([1, 2.5]).sum, kamni.row([1, 2]).margin, kamni.solve(take=1, heaps=2).winner)
""")
    assert (run.stdout, run.stderr) == ("3.5 3 second\n", "")


def test_the_stubs_ship_and_name_all_that_is_native():
    folder = Path(kamni.__file__).parent
    stubbed = re.findall(r"^(?:def |class )?(\w+)[(:]", (folder / "_native.pyi").read_text(), re.MULTILINE)
    assert set(stubbed) == {name for name in dir(kamni._native) if not name.startswith("_")}
    assert (folder / "py.typed").exists()


def test_the_version_is_the_librarys():
    assert f'\nversion = "{kamni.__version__}"' in Path("Cargo.toml").read_text()


@pytest.mark.parametrize(
    "endless",
    [
        "kamni.solve(move='x - k for k in 1..x if k % 7 != 3, +1 if x == 5', heaps=10**6, max_steps=10**15)",
        "kamni.row(range(10**6), take_from='ends', line=True, max_steps=10**15, max_memory=10**12)",
        "kamni.segment(range(10**15))",
        "kamni.solve_game(0, lambda _: itertools.repeat(0))",
    ],
)
def test_another_thread_runs_and_ctrl_c_stops_the_work(endless):
    """The timer's thread can raise the signal only if the work has let go of the GIL."""
    run = python(f"""
import itertools, signal, threading, kamni
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [{signal.SIGINT.value}]).start()
try:
    {endless}
except KeyboardInterrupt:
    print("stopped")
""")
    assert (run.stdout, run.stderr) == ("stopped\n", "")
