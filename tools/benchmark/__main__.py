import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

from tools.benchmark import report
from tools.benchmark.rounds import Bench

parser = argparse.ArgumentParser(prog="make bench", description="See docs/performance.md.")
parser.add_argument("--rounds", type=int, default=9)
parser.add_argument("--chart", type=Path, help="write the chart to this SVG file")
options = parser.parse_args()

with ExitStack() as stack:
    bench = Bench(stack)
    print("warming up", file=sys.stderr)
    bench.round()
    rounds = []
    for number in range(1, options.rounds + 1):
        print(f"round {number} of {options.rounds}", file=sys.stderr)
        rounds.append(bench.round())
print(report.tables(rounds))
if options.chart:
    options.chart.write_text(report.chart(rounds))
