#!/usr/bin/env python3
"""Runs the surveys behind docs/win-rates.md, and rewrites that page's tables.

Each survey is kept as a checkpoint, so an interrupted run carries on and a finished survey is not
run again. To measure one afresh, delete its file. The figures come from the files alone.
"""

import argparse
import json
import math
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
MILLION = 1_000_000
FIRST_LONG_NUMBER = 10**19 + 1
DEFAULT_MEMORY_LIMIT = 512_000_000
SOME_UNKNOWN = 3

DEALS = {
    "open": 100 * MILLION,
    "scorpion": 10 * MILLION,
    "scorpion-ii": MILLION,
    "wasp": MILLION,
    "wasp-ii": MILLION,
    "three-blind-mice": MILLION,
}
WHEN_STUCK_DEALS = {"scorpion": MILLION, "scorpion-ii": MILLION, "wasp": 100_000, "wasp-ii": 100_000}
CERTIFIED_WHEN_STUCK = ("scorpion", "wasp")
LONG_DEALS = {"open": 10 * MILLION, "scorpion": MILLION, "wasp": MILLION}
BLIND_DEALS = {
    "scorpion": 10_000,
    "scorpion-ii": 2000,
    "three-blind-mice": 2000,
    "wasp": 1000,
    "russian-solitaire": 1000,
    "russian-spider": 50_000,
    "yukon": 1000,
}
ANY_OTHER_BLIND_DEALS = 50
CERTIFIED_WASP_DEALS = 20_000
CERTIFIED_WASP_STATES = "300000"
# Every game that DEALS does not name: the deals, the states for each, and whether losses are proved.
RELATIVES = {
    "russian-solitaire": (MILLION, 10 * MILLION, True),
    "russian-spider": (MILLION, 10 * MILLION, True),
    "yukon": (100_000, MILLION, False),
}
ANY_OTHER_RELATIVE = (2000, MILLION, False)
PUBLISHED = {
    "scorpion-in-place": "at least 12.8%",
    "scorpion-in-place-deal-when-stuck": "1 in 10",
    "wasp-in-place": "at least 77.9%",
}


class Survey(NamedTuple):
    name: str
    options: list
    count: int
    prefix: str = "ms"
    first: int = 1

    def deals(self, divisor):
        last = self.first + max(1, self.count // divisor) - 1
        return f"{self.prefix}{self.first}-{self.prefix}{last}"


def with_variants(game, variants, count):
    options = ["--game", game, *(f"--{variant}" for variant in variants)]
    return Survey("-".join([game, *variants]), options, count)


def main_surveys():
    for game, count in DEALS.items():
        yield with_variants(game, [], count)
        if game != "open":
            yield with_variants(game, ["in-place"], count)
        if game in WHEN_STUCK_DEALS:
            for variants in (["deal-when-stuck"], ["in-place", "deal-when-stuck"]):
                yield with_variants(game, variants, WHEN_STUCK_DEALS[game])


def certified_surveys():
    for name, options, *_ in main_surveys():
        if "--deal-when-stuck" in options and options[1] not in CERTIFIED_WHEN_STUCK:
            continue
        options, count = [*options, "--certify"], MILLION
        if name.startswith("wasp"):
            options, count = [*options, "--node-limit", CERTIFIED_WASP_STATES], CERTIFIED_WASP_DEALS
        yield Survey(f"{name}-certified", options, count)


def all_games(program):
    listed = subprocess.run([program, "games", "--format", "json"], stdout=subprocess.PIPE, check=True)
    return [entry["game"] for entry in json.loads(listed.stdout)]


def relative_surveys(games):
    for game in games:
        if game not in DEALS:
            count, states, is_certified = RELATIVES.get(game, ANY_OTHER_RELATIVE)
            options = ["--game", game, "--node-limit", str(states)] + ["--certify"] * is_certified
            yield Survey(game, options, count)


def scorpion_surveys():
    yield from main_surveys()
    yield from certified_surveys()
    for game, count in LONG_DEALS.items():
        yield Survey(f"{game}-long", ["--game", game], count, "", FIRST_LONG_NUMBER)


def blind_surveys(games):
    for game in games:
        if game != "open":
            options = ["--game", game, "--blind"] + ["--node-limit", str(MILLION)] * (game not in DEALS)
            yield Survey(f"{game}-blind", options, BLIND_DEALS.get(game, ANY_OTHER_BLIND_DEALS), "")


def run(survey, args):
    command = [args.program, "survey", *survey.options, "--deals", survey.deals(args.divide)]
    command += ["--checkpoint", str(args.results / f"{survey.name}.json")]
    if args.node_limit and "--node-limit" not in command:
        command += ["--node-limit", args.node_limit]
    print(f"== {survey.name}", flush=True)
    status = subprocess.run(command).returncode
    if status not in (0, SOME_UNKNOWN):
        sys.exit(status)


def finished_results(surveys, directory):
    results = {}
    for survey in surveys:
        path = directory / f"{survey.name}.json"
        result = json.loads(path.read_text()) if path.exists() else None
        if result and result["deals"] == [result["checkpoint"]["deals"]]:
            results[survey.name] = result
        else:
            print(f"note: {survey.name} is not finished, so it has no row", file=sys.stderr)
    return results


def total(result):
    return result["wins"] + result["losses"] + result["unknown"]


def interval(rate):
    """As the program prints it: rounded outward, with enough digits to show the width."""
    low, high = rate["low"] * 100, rate["high"] * 100
    digits = max(1, 1 - math.floor(math.log10(high - low)))
    scale = 10**digits
    low, high = math.floor(low * scale) / scale, math.ceil(high * scale) / scale
    return f"{low:.{digits}f}% to {high:.{digits}f}%"


def command(result):
    plan = result["checkpoint"]
    words = ["scorpion survey --game", result["game"]]
    words += ["--in-place"] * result["in_place"]
    words += ["--deal-when-stuck"] * result.get("deal_when_stuck", False)
    words += ["--blind"] * ("blind" in result) + ["--certify"] * ("certified" in result)
    words += ["--deals", plan["deals"]]
    if plan["node_limit"]:
        words += ["--node-limit", str(plan["node_limit"])]
    if plan["memory_limit"] != DEFAULT_MEMORY_LIMIT:
        words += ["--memory-limit", f"{plan['memory_limit']}B"]
    return f"`{' '.join(words)}`"


def rules(result):
    when_stuck = ", deal when stuck" * result.get("deal_when_stuck", False)
    return f"`{result['game']}`" + " in place" * result["in_place"] + when_stuck


def table(header, rows):
    if not rows:
        return "Not measured yet.\n"
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def rates_table(results):
    header = ["Game", "Win rate", "Published", "Deals", "Wins", "Unknown", "Seconds", "Command"]
    rows = []
    for name in (survey.name for survey in main_surveys() if survey.name in results):
        result = results[name]
        figures = [total(result), result["wins"], result["unknown"], round(result["seconds"])]
        rate = [interval(result["win_rate"]), PUBLISHED.get(name, "")]
        rows.append([rules(result), *rate, *(f"{figure:,}" for figure in figures), command(result)])
    return table(header, rows)


def relatives_table(results):
    header = ["Game", "Win rate", "Deals", "Wins", "Losses", "Unknown", "Seconds", "Command"]
    rows = []
    for result in (result for name, result in results.items() if name == result["game"] and name not in DEALS):
        figures = [total(result), result["wins"], result["losses"], result["unknown"], round(result["seconds"])]
        rows.append([rules(result), interval(result["win_rate"]), *(f"{figure:,}" for figure in figures), command(result)])
    return table(header, rows)


def certified_table(results):
    header = ["Game", "Deals", "Losses", "Certified", "Share", "Command"]
    rows = []
    for result in (result for result in results.values() if "certified" in result):
        losses, certified = result["losses"], result["certified"]
        # Rounded down, so that only all is shown as all.
        share = "all" if certified == losses else f"{certified * 10**6 // losses / 10**4:g}%"
        figures = (f"{figure:,}" for figure in [total(result), losses, certified])
        rows.append([rules(result), *figures, share, command(result)])
    return table(header, rows)


def numbers_table(results):
    header = ["Game", "Win rate, 20 digits", "Deals", "Overlaps the `ms` interval", "Command"]
    rows = []
    for game in (game for game in LONG_DEALS if {game, f"{game}-long"} <= results.keys()):
        result = results[f"{game}-long"]
        ms, long = results[game]["win_rate"], result["win_rate"]
        overlaps = "yes" if long["low"] <= ms["high"] and ms["low"] <= long["high"] else "no"
        rows.append([f"`{game}`", interval(long), f"{total(result):,}", overlaps, command(result)])
    return table(header, rows)


def blind_table(results):
    header = ["Game", "Win rate by hints", "Deals", "Winnable", "Won by hints", "By the simple player"]
    rows = []
    for result in (result for result in results.values() if "blind" in result):
        winnable = result["wins"] + result["unknown"]
        wins = (result[player]["wins"] for player in ("blind", "simple"))
        shares = (f"{won:,}" + (f" ({won / winnable:.0%})" if winnable else "") for won in wins)
        rate, deals = interval(result["blind"]["win_rate"]), result["checkpoint"]["deals"]
        rows.append([rules(result), rate, deals, f"{winnable:,}", *shares])
    return table(header, rows)


def rewrite(page, results):
    text = page.read_text(encoding="utf-8")
    tables = {
        "rates": rates_table,
        "relatives": relatives_table,
        "certified": certified_table,
        "numbers": numbers_table,
        "blind": blind_table,
    }
    for name, render in tables.items():
        block = re.compile(f"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
        text, found = block.subn(lambda match: f"{match[1]}\n{render(results)}\n{match[2]}", text)
        if not found:
            sys.exit(f"error: {page} has no <!-- {name} --> block")
    page.write_text(text, encoding="utf-8")


def main():
    names = ", ".join(survey.name for survey in scorpion_surveys())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SURVEY", help=f"only these of: {names}; any other game; GAME-blind; or the groups `relatives` and `blind`")
    parser.add_argument("--tables-only", action="store_true", help="run no survey")
    parser.add_argument("--divide", type=int, default=1, metavar="N", help="one Nth of the deals")
    parser.add_argument("--node-limit", metavar="N", help="passed to each survey that has none")
    parser.add_argument("--program", help="a built scorpion (default: build the release)")
    parser.add_argument("--results", type=Path, default=ROOT / "data/win-rates", metavar="DIR")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/win-rates.md", metavar="FILE")
    args = parser.parse_args()

    if not args.program:
        build = ["cargo", "build", "--release", "-p", "scorpion", "--target-dir", "target"]
        subprocess.run(build, cwd=ROOT, check=True)
        args.program = str(ROOT / "target/release/scorpion")
    games = all_games(args.program)
    groups = {"relatives": list(relative_surveys(games)), "blind": list(blind_surveys(games))}
    surveys = [*scorpion_surveys(), *groups["relatives"], *groups["blind"]]
    for name in set(args.names) - {*groups, *(survey.name for survey in surveys)}:
        parser.error(f"there is no survey {name}; see --help")

    if not args.tables_only:
        args.results.mkdir(parents=True, exist_ok=True)
        for survey in surveys:
            if not args.names or survey.name in args.names or any(survey in groups.get(name, []) for name in args.names):
                run(survey, args)
    rewrite(args.page, finished_results(surveys, args.results))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
