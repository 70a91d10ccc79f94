"""What the wheel holds besides the code."""

from importlib.metadata import distribution


def test_the_wheel_holds_the_third_party_notices() -> None:
    notices = distribution("kamni").read_text("licenses/THIRD-PARTY-NOTICES.txt") or ""
    assert "Package: pyo3 " in notices
