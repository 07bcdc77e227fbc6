"""usage: serving.py DB UPDATE

Times the workbench's calls on an index, with one curator deciding and the queue learning. Then 16
clients work for a minute while `xppi index` adds the file UPDATE. The index is changed.

usage: serving.py --routes DB…

Times each route alone, with the decisions that lie beside each index, and prints a Markdown table.
Both are changed.
"""

import itertools
import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "workbench"))
from harness import Server, xppi  # noqa: E402

QUERIES = ["", "protein", "cells", "kinase", "binding domain", "apoptosis", "p53", "calmodulin",
           '"two hybrid"', "protein:TP53", "ubiquit*", "(actin OR tubulin) NOT yeast",
           "kinetochore spindle", "author:Wang", "organism:yeast transcription", "ferritin"]
CLIENTS = 16
SECONDS = 60
ARTICLES_A_RUN = 500


def work(server, dice, times):
    """One round of a curator's work. Another client may have decided the article first."""
    def timed(name, job):
        start = time.perf_counter()
        result = job()
        times[name].append(1000 * (time.perf_counter() - start))
        return result

    def next_article(query):
        hits = server.get("queue", q=query, limit=5)["hits"]
        return hits and server.get("article", id=dice.choice(hits)["id"], adapted=1)

    query = dice.choice(QUERIES)
    timed("search", lambda: server.get("search", q=query))
    timed("facets", lambda: server.get("facets", q=query))
    timed("next article in a query", lambda: next_article(query))
    article = timed("next article", lambda: next_article(""))
    body = '{"label": "%s"}' % dice.choice(["relevant", "relevant", "irrelevant"])
    reply = timed("decide", lambda: server.request("PUT", "/api/decision", body, id=article["id"]))
    assert reply.status in (200, 409), reply


def report(times):
    for name, own in times.items():
        print(f"  {name:24} {len(own):6} calls   median {statistics.median(own):6.1f} ms"
              f"   95th percentile {statistics.quantiles(own, n=20)[-1]:6.1f} ms")


def crowd(server, index, update):
    times = defaultdict(list)
    errors = []
    end = time.monotonic() + SECONDS

    def client(seed):
        dice = random.Random(seed)
        while time.monotonic() < end:
            try:
                work(server, dice, times)
            except Exception as error:
                errors.append(repr(error)[:200])

    lines = Path(update).read_text().splitlines(keepends=True)
    with ThreadPoolExecutor(CLIENTS) as pool:
        pool.map(client, range(CLIENTS))
        for runs in itertools.count(1):
            first = (runs - 1) * ARTICLES_A_RUN % len(lines)
            xppi("index", index, "-", stdin="".join(lines[first:first + ARTICLES_A_RUN]))
            if time.monotonic() > end:
                break
    print(f"{CLIENTS} clients during {runs} runs of index, with {len(errors)} errors",
          *Counter(errors).items(), sep="\n")
    report(times)
    return errors


def routes(server):
    """A call of each route. Those that change something come last, as they wake the learner."""
    server.queue_when_learned()
    article = server.get("search")["hits"][0]["id"]
    text = server.get("article", id=article)["passages"][1]["text"]
    numbers = itertools.count()

    def get(path, **parameters):
        return lambda: server.request("GET", path, **parameters)

    def post(path):
        return lambda: server.request(
            "POST", path, json.dumps({"id": f"new-{next(numbers)}", "abstract": text}))

    def decide():
        nonlocal revision
        revision = server.decide(article, "skipped", revision=revision)["revision"]

    revision = server.decision(article)["revision"]
    return {
        "the page": get("/"),
        "status": get("/api/status"),
        "search, a common word": get("/api/search", q="protein"),
        "search, all as CSV": get("/api/search", format="csv"),
        "facets, all, as kept": get("/api/facets", all=1),
        "facets, all, counted": get("/api/facets", all=1, since="1w"),
        "facets, a common word": get("/api/facets", q="protein"),
        "suggest": get("/api/suggest", text="p5"),
        "suggest, misspelt": get("/api/suggest", text="calmodullin"),
        "partners": get("/api/partners", protein="TP53"),
        "article": get("/api/article", id=article, adapted=1),
        "queue": get("/api/queue"),
        "queue, a common word": get("/api/queue", q="protein"),
        "decisions": get("/api/decisions"),
        "decisions, all as CSV": get("/api/decisions", format="csv"),
        "model": get("/api/model"),
        "annotate one": post("/api/annotate"),
        "decide": decide,
        "add one": post("/api/articles"),
    }


def time_routes(index):
    """Each route's median wall time and the server's mean CPU time, by name."""
    server = Server(index)
    process = Path(f"/proc/{server.process.pid}")

    def cpu_seconds():
        ticks = (process / "stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    try:
        column = {"Route": f"{server.get('status')['articles']} articles", "---": "---"}
        for name, call in routes(server).items():
            times, cpu = [], cpu_seconds()
            while len(times) < 3 or sum(times) < 0.5:
                start = time.perf_counter()
                reply = call()
                times.append(time.perf_counter() - start)
                assert reply is None or reply.status == 200, reply
            column[name] = (f"{1000 * statistics.median(times):.1f} ms, "
                            f"{1000 * (cpu_seconds() - cpu) / len(times):.1f} ms")
        peak = re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1]
        return column | {"Peak memory": f"{int(peak) // 1024} MB"}
    finally:
        server.kill()


def print_routes(indexes):
    columns = [time_routes(index) for index in indexes]
    for name in columns[0]:
        print("|", " | ".join([name, *(column[name] for column in columns)]), "|")


def main(index, update):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(index, "--decisions", f"{folder}/decisions")
        try:
            print(f"one client, {server.get('status')['articles']} articles")
            times = defaultdict(list)
            dice = random.Random(0)
            for _ in range(200):
                work(server, dice, times)
            report(times)
            return 1 if crowd(server, index, update) else 0
        finally:
            server.kill()


if __name__ == "__main__":
    sys.exit(print_routes(sys.argv[2:]) if sys.argv[1] == "--routes" else main(*sys.argv[1:]))
