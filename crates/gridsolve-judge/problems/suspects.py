#!/usr/bin/env python3
"""Prints how often `stress` has a faulty line among its suspects, and the CPU time that it takes.

Usage: suspects.py FOLDER [NAME...]; GRIDSOLVE names the program, by default target/release/gridsolve.
FOLDER has sources whose names start with `mayan` or `stake`, and a lines.tsv with the columns `file` and `lines`, such
as `mayan-3.cpp` and `27,28`. A source that is not listed is taken to be right, and must get no suspect.
"""

import csv
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

GRIDSOLVE = os.environ.get("GRIDSOLVE", str(Path(__file__).resolve().parents[3] / "target/release/gridsolve"))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def stress(source: Path) -> tuple[list[int], bool, float]:
    """The suspect lines, whether an edit is shown, and the CPU time of the whole command."""
    before = cpu_seconds()
    with tempfile.TemporaryDirectory() as scratch:
        game = "mayan" if source.name.startswith("mayan") else "stake"
        command = [GRIDSOLVE, game, "stress", "--json", "--seed", "1", "--save", f"{scratch}/failure.in", str(source)]
        output = subprocess.run(command, check=False, stdout=subprocess.PIPE).stdout
    suspects = json.loads(output)["suspects"]
    has_edit = any(suspect["edit"] for suspect in suspects)
    return [suspect["line"] for suspect in suspects], has_edit, cpu_seconds() - before


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    with (folder / "lines.tsv").open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        faulty = {row["file"]: set(map(int, row["lines"].split(","))) for row in rows}
    every_name = sorted(path.name for game in ["mayan", "stake"] for path in folder.glob(f"{game}*.c*"))
    counts = dict.fromkeys(["wrong programs", "among the suspects", "first suspect", "with an edit"], 0)
    accused_though_right = []
    times = []
    for name in sys.argv[2:] or every_name:
        lines, has_edit, seconds = stress(folder / name)
        times.append(seconds)
        if name in faulty:
            is_hit = not faulty[name].isdisjoint(lines)
            for label, holds in zip(counts, [True, is_hit, not faulty[name].isdisjoint(lines[:1]), has_edit]):
                counts[label] += holds
            result = "hit" if is_hit else "MISSED"
        else:
            accused_though_right += [name] if lines else []
            result = "ACCUSED" if lines else "right"
        print(f"{name:24} {result:8} {seconds:5.1f} s  {'edit' if has_edit else '':4}  {lines}", flush=True)
    for label, count in counts.items():
        print(f"{label}: {count} ({count / max(counts['wrong programs'], 1):.0%})")
    print(f"CPU time: median {sorted(times)[len(times) // 2]:.1f} s, most {max(times):.1f} s")
    sys.exit(f"right programs with suspects: {accused_though_right}" if accused_though_right else None)


if __name__ == "__main__":
    main()
