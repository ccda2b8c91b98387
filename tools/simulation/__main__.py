"""Prints a Markdown table of steps for each second of CPU, in rounds that alternate."""

from random import Random
from statistics import median
from time import process_time

from tools.simulation.subjects import Subject, pairs

ROUNDS = 9
SECONDS = 0.5  # of CPU, for one subject in one round


def rate(subject: Subject, rng: Random) -> float:
    steps, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        steps += subject.play(rng)
    return steps / spent


def row(ours: Subject, peer: Subject) -> str:
    rng = Random(0)
    rates: dict[Subject, list[float]] = {ours: [], peer: []}
    for number in range(1 + ROUNDS):
        for subject in (ours, peer) if number % 2 else (peer, ours):
            rates[subject].append(rate(subject, rng))
    our_rates, peer_rates = rates[ours][1:], rates[peer][1:]  # the first round warms up
    ratios = [one / other for one, other in zip(our_rates, peer_rates, strict=True)]
    return (
        f"| {ours.name} | {median(our_rates):,.0f} | {peer.name} | {median(peer_rates):,.0f} "
        f"| {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}) |"
    )


print("| Random play | Steps a second | Beside | Steps a second | Ratio: median (range) |")
print("|---|---:|---|---:|---:|")
for pair in pairs():
    print(row(*pair), flush=True)
