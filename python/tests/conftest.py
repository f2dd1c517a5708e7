import json
import subprocess
import sys

import pytest


@pytest.fixture
def command():
    """Runs the package's own command, and returns its lines of JSON."""

    def run(arguments, text=""):
        words = [sys.executable, "-m", "gridsolve", *arguments.split(), "--json"]
        output = subprocess.run(words, input=text, text=True, capture_output=True, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run
