"""The API, against the command and against its own description."""

import fcntl
import gzip
import json
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import jsonschema
import yaml

from harness import ROOT, SAMPLE, ServedSample, Server, eventually, json_lines, xppi

ABSTRACT = ("We show by yeast two-hybrid screening that BRCA1 interacts with BARD1. "
            "The zyxomatic complex is stable in the nucleus.")


def as_json_schema(node):
    """Spells OpenAPI's `nullable` as JSON Schema does."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {key: as_json_schema(value) for key, value in node.items()}
    return {**schema, "type": [schema["type"], "null"]} if schema.get("nullable") else schema


DESCRIPTION = as_json_schema(yaml.safe_load((ROOT / "docs/openapi.yaml").read_text()))


class CheckedServer(Server):
    """Checks each JSON reply against the description."""

    def call(self, method, name, /, body=None, status=200, **parameters):
        content = super().call(method, name, body, status, **parameters)
        if isinstance(content, dict) and "format" not in parameters:
            reply = (DESCRIPTION["paths"][f"/{name}"][method.lower()]["responses"]["200"]
                     if status == 200 else DESCRIPTION["components"]["responses"]["Failure"])
            schema = reply["content"]["application/json"]["schema"]
            jsonschema.Draft4Validator({"allOf": [schema], **DESCRIPTION}).validate(content)
        return content


def ids(hits):
    return [hit["id"] for hit in hits]


class Api(ServedSample):
    server_class = CheckedServer

    def test_the_description_names_each_parameter_of_each_call(self):
        self.assertIn(b"openapi:", self.server.request("GET", "/openapi.yaml").body)
        shared = DESCRIPTION["components"]["parameters"]
        for path, calls in DESCRIPTION["paths"].items():
            (method, call), = calls.items()
            names = [shared.get(one.get("$ref", "").split("/")[-1], one)["name"]
                     for one in call.get("parameters", [])]
            hint = self.server.call(method.upper(), path[1:], status=400, misspelt=1)["hint"]
            self.assertEqual((hint or "").split()[2:], names, path)

    def test_search_gives_what_the_command_does(self):
        found = self.server.get("search", q="p53", all="true", rank="text", offset=1, limit=3)
        self.assertEqual(len(found["hits"]), 3)
        for hit in found["hits"]:
            self.assertEqual(hit.pop("decision")["label"], "undecided")
        self.assertEqual(found["hits"], json_lines("search", self.index, "p53", "--all", "--rank",
                                                   "text", "--offset", 1, "--limit", 3))
        for form in ["csv", "ris", "mitab"]:
            self.assertEqual(self.server.get("search", format=form).decode().replace("\r", ""),
                             xppi("search", self.index, "--limit", 0, "--format", form).stdout)

    def test_a_bad_query_is_shown_its_place_in_characters(self):
        self.assertEqual(self.server.get("search", 400, q="κB year:x")["offset"],
                         self.server.get("search", 400, q="kB year:x")["offset"])
        self.server.get("search", 400, limit=201)
        self.server.get("search", 400, q=b"\xff")
        self.server.get("article", 404, id="1")

    def test_each_facet_leads_to_as_many_articles_as_it_says(self):
        for kind, values in self.server.get("facets", all=1).items():
            self.assertTrue(values, kind)
            for value in values:
                self.assertEqual(self.server.get("search", q=value["query"], all=1)["total"],
                                 value["articles"], value)

    def test_facets_follow_the_index(self):
        before = self.server.get("facets", all=1)["years"]
        self.add(id="old", title="Early work", year=1901)
        self.assertEqual(self.server.get("facets", all=1)["years"],
                         [{"name": "1901", "query": "year:1901", "articles": 1}, *before])
        self.assertNotEqual(self.server.get("facets")["years"][0]["name"], "1901")

    def test_proteins_are_suggested(self):
        self.assertEqual(self.server.get("suggest", text="tp5")["proteins"][0]["symbol"], "TP53")
        self.assertTrue(self.server.get("partners", 404, protein="TP53X")["choices"])

    def test_marks_lie_on_their_words(self):
        self.add(id="greek", title="𝛂 and κ", abstract="Naïve 𝛂-cells were used. " + ABSTRACT)
        abstract = self.server.get("article", id="greek")["passages"][1]
        marked = {(mark["kind"], abstract["text"][mark["start"]:mark["end"]])
                  for mark in abstract["marks"]}
        self.assertLessEqual({("protein", "BRCA1"), ("protein", "BARD1"),
                              ("evidence", ABSTRACT.split(" The")[0])}, marked)
        self.assertIn("two-hybrid", dict(marked)["method"])

    def test_annotation_gives_what_the_commands_do_and_stores_nothing(self):
        for path in [SAMPLE / "pubmed.xml", SAMPLE / "jats/PMC990000009.nxml"]:
            articles = self.server.call("POST", "annotate", gzip.compress(path.read_bytes()))
            for ours, scored, tagged in zip(articles["articles"], json_lines("classify", path),
                                            json_lines("tag", path), strict=True):
                del tagged["mentions"]
                self.assertEqual(ours, ours | scored | tagged)
        form = {"Content-Type": "application/x-www-form-urlencoded"}  # As curl sends it.
        plain = self.server.call("POST", "annotate", ABSTRACT * 100, headers=form)["articles"][0]
        self.assertEqual({plain["pairs"][0][side]["symbol"] for side in "ab"}, {"BRCA1", "BARD1"})
        self.assertEqual(self.server.get("status")["articles"], 30)

    def test_an_upload_is_indexed_and_its_faults_are_told(self):
        lines = json.dumps({"id": "new", "abstract": ABSTRACT}) + "\n{broken\n"
        report = self.server.call("POST", "articles", lines, name="week/12.jsonl")
        self.assertEqual((report["added"], report["rejected"]), (1, 1))
        self.assertRegex(report["remarks"][0]["error"], "^12.jsonl:2: ")
        self.assertEqual(ids(self.server.get("queue", q="zyxomatic")["hits"]), ["new"])
        self.server.call("POST", "articles", b"\x00\x01\x02", 422)
        with open(self.index / "iamxppi") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.server.call("POST", "articles", lines, 503)

    def test_it_follows_an_index_that_is_updated_deleted_and_rebuilt(self):
        first = self.server.get("queue")["hits"][0]["id"]
        self.server.decide(first, "relevant")
        self.add(id="nightly", abstract=ABSTRACT)
        self.assertEqual(ids(self.server.get("search", q="zyxomatic", all=1)["hits"]), ["nightly"])
        xppi("reindex", self.index)
        self.assertEqual(self.server.get("queue")["counts"]["undecided"], 30)
        shutil.rmtree(self.index)
        self.assertIn("no index", self.server.get("queue", 500)["error"])
        xppi("index", self.index, "-",
             stdin="".join(reversed(xppi("read", SAMPLE).stdout.splitlines(keepends=True))))
        left = ids(self.server.get("queue", limit=200)["hits"])
        self.assertEqual((len(left), first in left), (29, False))

    def test_a_decision_follows_an_article_that_gains_an_id(self):
        self.add(doi="10.5555/Late", abstract=ABSTRACT)
        self.server.decide("10.5555/late", "relevant", note="preprint")
        self.add(pmid="77", doi="10.5555/LATE", abstract=ABSTRACT)
        self.assertEqual(self.server.decision("77")["note"], "preprint")
        self.assertEqual(self.server.get("queue", q="zyxomatic")["hits"], [])
        self.add(pmid="78", doi="10.5555/late", title="Another article under that DOI")
        self.server.decide("77", "irrelevant", revision=self.server.decision("77")["revision"])
        self.assertEqual(self.server.get("decisions")["total"], 1)

    def test_a_decision_on_an_own_id_outlives_the_gain_of_a_public_one(self):
        title = "αCatenin* and “NF-κB”: a zyxomatic (AND \"odd\") study of Su(H) in null embryos"
        record = f"TY  - JOUR\nTI  - {title}\nAN  - WOS:000071234\n%sER  - \n"
        xppi("index", self.index, "-", stdin=record % "")
        self.add(id="a1", title="Zyxomatic rows")
        for own in ["WOS:000071234", "a1"]:
            self.server.decide(own, "relevant", note=own)
        xppi("delete", self.index, "WOS:000071234")
        xppi("index", self.index, "-", stdin=record % "DO  - 10.5555/late\n")
        self.add(id="a1", pmid="77", title="Zyxomatic rows.")
        self.add(id="a1", pmid="78", title="Zyxomatic rows of another table")
        self.assertEqual(self.server.decision("10.5555/late")["note"], "WOS:000071234")
        self.assertEqual(ids(self.server.get("queue", q="zyxomatic")["hits"]), ["78"])
        self.server.decide("77", "irrelevant", revision=self.server.decision("77")["revision"])
        restarted = self.serve()
        self.assertEqual(ids(restarted.get("decisions")["articles"]), ["77", "WOS:000071234"])
        self.assertEqual(ids(restarted.get("queue", q="zyxomatic")["hits"]), ["78"])

    def test_a_row_number_shares_no_decision_with_another_table_or_a_pmid(self):
        def queue(server):
            return {hit["title"]: hit["handle"] for hit in server.get("queue", q="zyx")["hits"]}
        xppi("index", self.index, "-", stdin="id,title,abstract\n7,First,On zyx.\n")
        self.server.decide("7", "relevant")
        xppi("index", self.index, "-", stdin="id,title,abstract\n7,Second,On zyx.\n")
        self.add(pmid="7", title="Third", abstract="On zyx.")
        self.assertEqual(set(queue(self.server)), {"Second", "Third"})
        self.server.decide("7", "irrelevant")
        second = queue(self.server)["Second"]
        self.server.decide(second, "skipped")
        export = xppi("decisions", self.index).stdout
        xppi("decisions", self.index, "--decisions", self.folder / "copy", "--import", "-",
             stdin=export)
        xppi("delete", self.index, second)
        copy = self.serve("--decisions", self.folder / "copy")
        self.assertEqual({one["title"]: one["decision"]["label"]
                          for one in copy.get("decisions")["articles"]},
                         {"First": "relevant", "Second": "skipped", "Third": "irrelevant"})
        self.assertEqual(copy.get("queue", q="zyx")["counts"]["relevant"], 1)
        copy.decide(second, "relevant", revision=3)

    def test_evidence_leads_to_its_own_row_of_two_with_one_id(self):
        for title in ["First", "Second"]:
            table = f"id,title,abstract\n1,{title},PALB2 binds BARD1 in a two-hybrid assay.\n"
            xppi("index", self.index, "-", stdin=table)
        [partner] = self.server.get("partners", protein="PALB2", all="true")["partners"]
        self.assertEqual({one["title"]: self.server.get("article", id=one["handle"])["title"]
                          for one in partner["evidence"]}, {"First": "First", "Second": "Second"})

    def test_a_decision_can_be_changed_after_its_article_is_deleted(self):
        saved = self.server.decide("990000001", "relevant")
        xppi("delete", self.index, "990000001")
        self.server.decide("990000001", "irrelevant", revision=saved["revision"])
        reply = self.server.request("GET", "/api/decisions", format="ris")
        self.assertIn("1 article left out", reply.headers["Xppi-Omissions"])

    def test_of_curators_who_decide_at_once_one_wins_and_the_others_are_told(self):
        servers = [self.server, self.serve()]
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda at: servers[at % 2].request(
                "PUT", "/api/decision", json.dumps({"label": "relevant", "curator": f"c{at}"}),
                id="990000001"), range(8)))
        self.assertEqual(sorted(reply.status for reply in replies), [200] + [409] * 7)
        self.assertEqual(len({reply.body["decision"]["curator"] for reply in replies}), 1)

    def test_a_malformed_decision_is_refused(self):
        self.server.decide("990000001", "maybe", 400)
        self.server.decide("990000001", "relevant", 400, notes="misspelt")
        self.server.decide("990000001", "relevant", 400, note="x" * 10_001)
        self.server.decide("1", "relevant", 404)
        self.assertEqual(self.server.get("decisions")["total"], 0)

    def test_a_rejected_pair_leaves_partners_and_downloads(self):
        self.add(pmid="77", abstract=ABSTRACT.replace("BRCA1", "PALB2"))

        def traces():
            partners = self.server.get("partners", protein="PALB2", all=1)["partners"]
            mitab = self.server.get("search", q="zyxomatic", all=1, format="mitab")
            return len(partners), mitab.count(b"pubmed:77")

        self.assertEqual(traces(), (1, 1))
        key, = self.server.get("article", id="77")["pair_keys"]
        self.server.decide("77", "relevant", pairs=[{"key": key, "confirmed": False}])
        self.assertEqual(traces(), (0, 0))

    def test_the_queue_learns_and_its_model_serves_the_command(self):
        before = self.server.get("queue", limit=200)["hits"]
        self.assertEqual(ids(before), ids(json_lines("search", self.index, "--all", "--limit", 0)))
        self.server.get("model", 404)
        self.assertAlmostEqual(self.server.get("queue")["relevant_left"],
                               sum(hit["score"] for hit in before))
        # This curator wants the opposite of what the built-in model finds.
        for hit in before[:16:2] + before[18::2]:
            self.server.decide(hit["id"], "irrelevant" if hit in before[:16] else "relevant")
        self.server.decide(before[1]["id"], "skipped")
        queue = self.server.queue_when_learned(limit=200)
        self.assertEqual(queue["learning"], {"examples": 14, "busy": False, "failure": None})
        self.assertEqual(queue["counts"],
                         {"undecided": 15, "relevant": 6, "irrelevant": 8, "skipped": 1})
        self.assertGreater(ids(queue["hits"]).index(before[3]["id"]), 0)
        self.assertEqual(ids(self.server.get("queue", skipped=1)["hits"]), [before[1]["id"]])

        (self.folder / "adapted").write_bytes(self.server.get("model"))
        scores = {hit["id"]: hit["score"] for hit in json_lines(
            "search", self.index, "--all", "--limit", 0, "--model", self.folder / "adapted")}
        for hit in queue["hits"]:
            self.assertEqual(hit["score"], scores[hit["id"]])

    def test_imported_decisions_reach_a_running_server_and_the_export_trains(self):
        self.server.decide("990000030", "skipped", note="later")
        labels = "".join((SAMPLE / "labels.tsv").read_text().splitlines(keepends=True)[:20])
        xppi("decisions", self.index, "--import", "-", stdin=labels)
        eventually(lambda: self.server.get("status")["learning"]["examples"] == 20)
        (self.folder / "export").write_text(xppi("decisions", self.index).stdout)
        (self.folder / "labels").write_text(labels)
        for name in ["export", "labels"]:
            xppi("train", "--labels", self.folder / name, "--output", self.folder / f"{name}.model",
                 self.index)
        self.assertEqual(json_lines("classify", SAMPLE, "--model", self.folder / "export.model"),
                         json_lines("classify", SAMPLE, "--model", self.folder / "labels.model"))

    def test_other_sites_are_kept_out(self):
        for headers in [{"Host": "other.example"}, {"Origin": "http://other.example"},
                        {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]:
            self.server.decide("990000001", "relevant", 403, headers=headers)
        self.assertEqual(self.server.get("decisions")["total"], 0)
        self.server.get("status", headers={"Origin": self.server.url.rstrip("/")})
        page = self.server.request("GET", "/")
        self.assertIn("default-src 'none'", page.headers["Content-Security-Policy"])

    def test_a_token_is_checked(self):
        guarded = self.serve("--token", "a-long-enough-secret")
        guarded.get("status", 401)
        guarded.get("status", 401, headers={"Authorization": "Bearer a-long-enough-secre"})
        guarded.get("status", headers={"Authorization": "Bearer a-long-enough-secret"})

    def test_limits_are_kept(self):
        too_much = b" " * (self.server.get("status")["limits"]["body_bytes"] + 1)
        self.server.call("POST", "annotate", too_much, 413)
        self.server.call("POST", "annotate", iter([too_much]), 413)  # In chunks, of no set length.
        self.server.call("POST", "annotate", '{"id": "a", "title": "b"}\n' * 201, 413)
        self.server.get("search", 414, q="a" * 9000)
        self.server.call("POST", "search", status=405)

    def test_a_port_that_is_taken_is_refused(self):
        port = urlsplit(self.server.url).port
        self.assertIn("--port", xppi("serve", self.index, "--port", port, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
