"""Drives Chromium through a curator's week."""

import json
import shutil
import unittest

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from harness import ServedSample, eventually, xppi

MARKUP = "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script>"
ABSTRACT = "We show by two-hybrid assays that the zyxomatic protein BRCA1 interacts with BARD1."


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    # Chromium cannot start its sandbox as root, which CI is. It opens only our own page.
    for flag in ["headless=new", "no-sandbox", "disable-gpu", "disable-dev-shm-usage",
                 "disable-background-networking", "disable-component-update",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "window-size=1280,900"]:
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Page(ServedSample):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.browser.get("about:blank")
        faults = self.browser.get_log("browser")
        self.assertEqual([fault for fault in faults if fault["source"] != "network"], [])

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, text=""):
        """Waits for an element that shows the text."""
        def found():
            try:
                return next((one for one in self.all(selector) if text in one.text), None)
            except StaleElementReferenceException:
                return None
        return eventually(found, 30)

    def open(self, view):
        self.browser.get(f"{self.server.url}#/{view}")
        self.find(f"main[data-view={view.split('?')[0]}]:not([aria-busy])")

    def press(self, *keys):
        eventually(lambda: not self.all("[aria-busy]"))
        ActionChains(self.browser).send_keys(*keys).perform()

    def shown(self):
        return self.browser.execute_script("return document.querySelector('.reading')?.dataset.id")

    def decide(self, key):
        """Returns the id of the article, once the next is shown."""
        article = eventually(self.shown)
        self.press(key)
        eventually(lambda: self.shown() != article)
        return article

    def download(self, selector, name):
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.folder)})
        self.find(selector).click()
        path = self.folder / name
        return eventually(lambda: path.exists() and path.read_bytes())

    def test_search_read_and_go_back_by_keyboard(self):
        self.open("search")
        self.press("/", "mdm2")
        self.find("#suggestions li:first-child", "MDM2")
        self.press(Keys.ARROW_DOWN, Keys.ENTER, Keys.ENTER)
        expected = self.server.get("search", q="protein:MDM2")
        self.find(".summary", f"{expected['total']} article")
        self.press("j", Keys.ENTER)
        self.assertEqual(eventually(self.shown), expected["hits"][0]["id"])
        self.find(".text mark.evidence")
        self.find(".text a.protein[title=MDM2]").click()
        self.assertEqual(self.find(".popover a", "UniProt").get_attribute("href"),
                         "https://www.uniprot.org/uniprotkb/Q00987")
        self.browser.back()
        self.assertEqual(self.find("#query").get_attribute("value"), "protein:MDM2")

    def test_a_facet_narrows_and_a_bad_query_is_explained(self):
        self.open("search")
        journal = self.server.get("facets")["journals"][0]
        self.find("a.facet", journal["name"][:10]).click()
        self.find(".filter")
        self.assertEqual(len(self.all(".hit")), journal["articles"])
        self.open("search?q=p53+year:soon")
        self.find("[role=alert]", "not a year")

    def test_decide_undo_and_review(self):
        self.open("queue")
        first = self.shown()
        self.press("1")
        self.find(".marks .relevant[aria-pressed=true]")
        self.press("n", "risky, is it?", Keys.ENTER)
        decided = [self.decide(key) for key in "ris"]
        self.assertEqual([self.server.decision(one)["label"] for one in decided],
                         ["relevant", "irrelevant", "skipped"])
        self.assertEqual(self.server.decision(first)["note"], "risky, is it?")
        self.assertTrue(self.server.decision(first)["pairs"][0]["confirmed"])
        self.find(".tally", "2 of 30 decided")
        self.assertTrue(self.download("#save-model", "adapted.model"))

        for article in decided[:0:-1]:
            self.press("u")
            eventually(lambda: self.server.decision(article)["label"] == "undecided")
            self.assertEqual(self.shown(), article)
        self.find(".tally", "1 of 30 decided")

        self.open("decisions")
        self.find(".decided .segments .irrelevant").click()
        self.find(".segments .irrelevant[aria-pressed=true]")
        self.assertEqual(self.server.decision(first)["label"], "irrelevant")

    def test_rows_of_two_tables_with_one_id_are_decided_apart(self):
        for title in ["Cats", "Dogs"]:
            xppi("index", self.index, "-", stdin=f"id,title,abstract\n1,{title},On zyx.\n")
        self.open("queue?q=zyx")
        self.press("r")
        self.find(".tally", "1 of 2 decided")
        self.press("i")
        self.find(".empty", "Nothing is left")
        decided = self.server.get("decisions")["articles"]
        self.assertEqual({one["title"] for one in decided}, {"Cats", "Dogs"})

    def test_learning_does_not_move_the_article_being_read(self):
        best = [hit["id"] for hit in self.server.get("queue", limit=30)["hits"]]
        self.server.decide(best[-1], "relevant")
        self.open(f"queue?at={best[1]}")
        self.decide("i")
        reading = self.shown()
        self.find(".learning", "Learned from 2 decisions")
        self.assertEqual(self.shown(), reading)
        self.browser.refresh()
        self.assertEqual(eventually(self.shown), reading)

    def test_another_curators_decision_is_shown_before_it_is_replaced(self):
        self.open("queue")
        article = self.shown()
        self.server.decide(article, "irrelevant", curator="Ada", note="a review")
        self.press("r")
        self.find("[role=alert]", "irrelevant with the note “a review” by Ada")
        self.assertEqual(self.server.decision(article)["label"], "irrelevant")
        self.find("[role=alert] button", "Save mine").click()
        eventually(lambda: self.shown() != article)
        self.assertEqual(self.server.decision(article)["label"], "relevant")

    def test_a_failed_save_is_seen_and_can_be_tried_again(self):
        self.open("queue")
        article = self.shown()
        decisions = self.folder / "papers.db.decisions"
        moved = decisions.rename(self.folder / "moved")
        self.press("r")
        self.find("[role=alert]", "Not saved")
        self.assertEqual((self.shown(), self.all(".decide [aria-pressed=true]")), (article, []))
        moved.rename(decisions)
        self.find("[role=alert] button", "Try again").click()
        self.find(".tally", "1 relevant")

    def test_upload_note_and_export_keep_markup_as_text(self):
        upload = self.folder / "week.jsonl"
        upload.write_text(json.dumps({"pmid": "77", "title": MARKUP, "abstract": ABSTRACT}))
        self.open("add")
        self.find("#file").send_keys(str(upload))
        self.find(".uploads", "1 article added")
        self.open("queue?q=zyxomatic")
        self.press("n", "=1+1 " + MARKUP, Keys.ENTER)
        self.decide("r")
        self.find(".empty", "Nothing is left")
        for view, selector in [("search?q=zyxomatic&all=true", ".hit"), ("article?id=77", "h1"),
                               ("article?id=77", ".event"), ("decisions", ".decided .note")]:
            self.open(view)
            self.find(selector, MARKUP)
            self.assertEqual(self.all("main img, main script"), [])
        table = self.download("[data-format=csv]", "decisions.csv").decode()
        self.assertRegex(table, "\n77,relevant,.*\"'=1\\+1 <img")
        self.assertIn(b"TY  - JOUR", self.download("[data-format=ris]", "decided.ris"))
        self.assertIn(b"pubmed:77", self.download("[data-format=mitab]", "decided.mitab.txt"))

    def test_a_pasted_abstract_is_scored(self):
        self.open("add")
        self.find("#abstract").send_keys(ABSTRACT)
        self.find("#score").click()
        self.assertIn("BARD1", self.find(".pair", "BRCA1").text)

    def test_an_edge_leads_to_its_evidence(self):
        last = self.server.get("partners", protein="TP53")["partners"][-1]
        self.open("protein?name=TP53")
        self.find(f".edge[aria-label^='TP53–{last['symbol'] or last['name']}:']").send_keys("\n")
        self.assertIn("edge=", self.browser.current_url)
        self.browser.refresh()
        self.find(".evidence-list", last["evidence"][0]["sentence"])

    def test_a_shared_server_asks_for_its_token_and_a_name(self):
        shared = self.serve("--token", "a-long-enough-secret")
        self.browser.get(f"{shared.url}#/queue")
        self.find("dialog[open] input").send_keys("a-long-enough-secret\n")
        article = eventually(self.shown)
        self.press("r")
        self.find("dialog[open] input").send_keys("Grace\n")
        eventually(lambda: self.server.decision(article)["curator"] == "Grace")

    def test_no_view_is_wider_than_a_phone(self):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.server.decide("990000001", "relevant", note="x" * 200)
        for view in ["search", "queue", "article?id=990000001", "protein?name=TP53", "decisions",
                     "add"]:
            self.open(view)
            width = self.browser.execute_script("return document.documentElement.scrollWidth")
            self.assertLessEqual(width, 360, view)


if __name__ == "__main__":
    unittest.main()
