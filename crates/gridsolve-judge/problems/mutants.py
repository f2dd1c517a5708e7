"""Holds an ICPC package to mutants of its solution and of its inputs. `.ci/problems` runs it."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

MUTATED_INPUTS = 300


def diagnose_mutants(gridsolve: str, game: str, package: Path, scratch: Path) -> list[str]:
    """Grades the solution and its mutants, prints how each is diagnosed, and returns the complaints.

    Every mutant must fail. It may stay unnamed, but a name must be one of those on its first line in mutants.txt.
    """
    texts = Path(__file__).parent / game
    solution = (texts / "solution.cpp").read_text()
    (scratch / "right.cpp").write_text(solution)
    true_names: dict[str, set[str]] = {}
    for entry in (texts / "mutants.txt").read_text().split("\n\n"):
        first_line, right, wrong = entry.splitlines()
        names = first_line.split()
        true_names[names[0]] = set(names)
        (scratch / f"{names[0]}.cpp").write_text(solution.replace(right, wrong))

    command = [gridsolve, game, "grade", "--json", "--tests", str(package / "data"), str(scratch)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = {row["student"]: row for row in map(json.loads, output.splitlines())}
    complaints = [] if rows["right"]["status"] == "passed" else [f"the solution is {rows['right']['status']}"]
    counts = dict.fromkeys(["named rightly", "unnamed", "named wrongly", "not failed"], 0)
    for name, allowed in true_names.items():
        row = rows[name]
        named = row["misreadings"]
        if row["status"] != "failed":
            result = "not failed"
            complaints.append(f"{name} is {row['status']}")
        elif not allowed.issuperset(named):
            result = "named wrongly"
            complaints.append(f"{name} is named {', '.join(named)}")
        else:
            result = "named rightly" if named else "unnamed"
        counts[result] += 1
        print(f"{name:32} {row['score']:3}  {result:14} {', '.join(named)}".rstrip())
    print(f"{game}: {len(true_names)} mutants:", ", ".join(f"{count} {result}" for result, count in counts.items()))
    return complaints


def disagreements(gridsolve: str, game: str, package: Path, scratch: Path) -> list[str]:
    """The inputs, each one character away from a test, on which the two validators differ."""
    validator = scratch / "validator"
    subprocess.run(["g++", "-o", str(validator), str(package / "input_validators/validator.cpp")], check=True)
    tests = [path.read_text() for path in sorted(package.glob("data/*/*.in"))]
    dice = random.Random(1)
    complaints = []
    for _ in range(MUTATED_INPUTS):
        text = dice.choice(tests)
        at = dice.randrange(len(text) + 1)
        text = text[:at] + dice.choice(["", *"0123689. \n\r-"]) + text[at + dice.randrange(2) :]
        commands = [[str(validator)], [gridsolve, game, "validate", "--kattis"]]
        runs = [subprocess.run(command, input=text.encode(), capture_output=True, check=False) for command in commands]
        if runs[0].returncode != runs[1].returncode:
            complaints.append(f"the validators differ on {text!r}")
    return complaints


def main() -> None:
    gridsolve, game, package = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        checks = [disagreements, diagnose_mutants]
        complaints = [found for check in checks for found in check(gridsolve, game, Path(package), Path(scratch))]
    sys.exit("\n".join(complaints) or None)


if __name__ == "__main__":
    main()
