"""The parts of `build.py`. They are not in the wheel."""
