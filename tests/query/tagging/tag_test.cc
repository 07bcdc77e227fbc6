#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "tests/support/process.h"

using namespace xppi::test;

constexpr const char* kArticle =
    R"json({"pmid": "12", "title": "α: p53 binds MDM2", "abstract": "=Human p53 interacts with MDM2 )json"
    R"json(in a two-hybrid assay. p53 did not bind BRCA1.", "captions": ["MDM2 is nuclear."]})json";

Outcome tag(const std::string& format, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"tag", "-", "--format", format});
  return xppi_ok(options, kArticle);
}

class Json {
 public:
  explicit Json(const std::string& text) : root_(parser_.parse(text).value()) {}

  /// The value at a JSON pointer, as JSON.
  std::string operator[](const std::string& pointer) const {
    return simdjson::minify(root_.at_pointer(pointer).value());
  }

  std::size_t size(const std::string& pointer) const {
    return root_.at_pointer(pointer).get_array().value().size();
  }

 private:
  simdjson::dom::parser parser_;
  simdjson::dom::element root_;
};

BOOST_AUTO_TEST_SUITE(tag_command)

BOOST_AUTO_TEST_CASE(json_has_interactors_pairs_and_where_each_mention_stands) {
  const Json found(tag("jsonl").out);
  BOOST_TEST(found["/id"] == R"("12")");
  BOOST_TEST(found["/interactors/2/symbol"] == R"("BRCA1")");
  BOOST_TEST(found.size("/pairs") == 1U);
  BOOST_TEST(found["/pairs/0/a/uniprot"] + found["/pairs/0/b/gene_id"] == R"("P04637""4193")");
  BOOST_TEST(found["/pairs/0/method/id"] == R"("MI:0018")");
  BOOST_TEST(found["/mentions/0"] ==
             R"({"text":"p53","field":"title","start":3,"end":6,"symbol":"TP53",)"
             R"("uniprot":"P04637","gene_id":"7157","taxid":"9606"})");
  const std::string last = fmt::format("/mentions/{}/field", found.size("/mentions") - 1);
  BOOST_TEST(found[last] == R"("captions/0")");
}

BOOST_AUTO_TEST_CASE(tables_have_a_row_for_what_is_asked_and_start_no_formula) {
  BOOST_TEST(contains(tag("table").out, "TP53–MDM2  two hybrid"));
  const std::vector<std::string> pairs = tag("csv").lines();
  BOOST_TEST_REQUIRE(pairs.size() == 2U);
  BOOST_TEST(std::ranges::count(pairs[0], ',') == std::ranges::count(pairs[1], ','));
  BOOST_TEST(tag("tsv", {"--rows", "interactors"}).lines().size() == 4U);
  BOOST_TEST(tag("tsv", {"--rows", "mentions"}).lines().at(1) ==
             "12\ttitle\t3\t6\tp53\tTP53\tP04637\t7157\t9606\tno");
  const Outcome formula = xppi_ok({"tag", "-", "--format", "csv"},
                                  R"({"id": "1", "title": "=1+1, p53 interacts with MDM2"})");
  BOOST_TEST(contains(formula.out, R"(,"'=1+1, p53)"));
}

BOOST_AUTO_TEST_CASE(each_export_is_a_whole_file) {
  const std::vector<std::string> mitab = tag("mitab").lines();
  BOOST_TEST_REQUIRE(mitab.size() == 2U);
  BOOST_TEST(mitab[1].starts_with("uniprotkb:P04637\tuniprotkb:Q00987\t"));
  const Json network(tag("cytoscape").out);
  BOOST_TEST(network.size("/elements/nodes") == 2U);
  BOOST_TEST(network["/elements/edges/0/data/target"] == R"("gene:4193")");
  for (const char* format : {"bioc", "pubtator"}) {
    const Json read(xppi_ok({"read", "-"}, tag(format).out).out);
    BOOST_TEST(read["/title"] == R"("α: p53 binds MDM2")");
  }
}

BOOST_AUTO_TEST_CASE(pairs_that_mitab_cannot_hold_are_counted) {
  const Outcome outcome = xppi_ok(
      {"tag", "-", "--format", "mitab"},
      R"({"id": "1", "title": "Xenopus Eps15 interacts with Epsin", "abstract": "Eps15 binds Epsin."})");
  BOOST_TEST(outcome.lines().size() == 1U);
  BOOST_TEST(contains(outcome.err, "1 pair left out"));
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_the_result) {
  std::vector<std::string> command = {"tag", "--format", "jsonl", "--threads", "1"};
  command.insert(command.end(), 5, source_path("sample_corpus").string());
  const Outcome alone = xppi_ok(command);
  command[4] = "4";
  BOOST_TEST(alone.lines().size() == 150U);
  BOOST_TEST((xppi_ok(command).out == alone.out));
}

BOOST_AUTO_TEST_CASE(every_ranker_takes_500_distinct_proteins) {
  std::string abstract = "The human protein";
  for (int number = 1; number <= 600; ++number) {
    abstract += fmt::format(" ZNF{} {}", number, number % 2 == 1 ? "binds" : "and");
  }
  const std::string article = fmt::format(R"({{"id": "1", "abstract": "{} DNA."}})", abstract);
  for (const char* ranker : {"frequency", "svm", "rerank-dp", "rerank-exact", "pairs"}) {
    const Json found(xppi_ok({"tag", "-", "--format", "jsonl", "--ranker", ranker}, article).out);
    BOOST_TEST(found.size("/interactors") >= 500U);
  }
}

BOOST_AUTO_TEST_CASE(wrong_usage_and_bad_files_print_no_result) {
  BOOST_TEST(xppi::test::xppi({"tag", "-", "--ranker", "best"}).status == 2);
  BOOST_TEST(xppi::test::xppi({"tag", "-", "--rows", "mentions"}).status == 2);
  const Outcome outcome = xppi::test::xppi({"tag", "-", "--format", "bioc", "--model", "absent"});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(outcome.out.empty());
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(pair_tasks)

/// Its curators want the pairs that "greet", and not those that bind.
struct OddCuration {
  OddCuration() {
    std::string records;
    std::string rows;
    for (int id = 1; id <= 60; ++id) {
      const char* greeting = "The human BRCA1 protein greets BARD1. ";
      const char* binding = "The p53 protein binds MDM2. ";
      records += fmt::format(R"({{"id": "{}", "abstract": "{}{}MDM2 is near p53."}})", id,
                             id % 2 == 0 ? greeting : binding, id % 2 == 0 ? binding : greeting) +
                 '\n';
      rows += fmt::format("{}\t672\tQ99728\n", id);
    }
    articles = dir.write("articles.jsonl", records);
    pairs = dir.write("pairs.tsv", rows + "61\t1\t2\n");
  }

  /// The measures of the default ranker.
  std::string measures(std::vector<std::string> options) const {
    options.insert(options.begin(), {"evaluate", "--pairs", pairs, articles, "--format", "jsonl"});
    return xppi_ok(options).lines().at(4);
  }

  TempDir dir;
  std::string articles;
  std::string pairs;
};

BOOST_FIXTURE_TEST_CASE(a_curator_s_own_pairs_train_a_model, OddCuration) {
  const std::string model = dir / "own.model";
  const Outcome trained = xppi_ok({"train", "--pairs", pairs, "--output", model, articles});
  BOOST_TEST(contains(trained.err, "1 article with curated pairs not found in PATH, such as 61"));
  const auto auc = [&](std::vector<std::string> options) {
    return std::stod(Json(measures(std::move(options)))["/auc_ipr"]);
  };
  BOOST_TEST(auc({}) < 0.6);
  BOOST_TEST(auc({"--model", model}) == 1);
  BOOST_TEST(auc({"--folds", "2"}) == 1);
}

BOOST_FIXTURE_TEST_CASE(excluded_and_repeated_articles_do_not_count, OddCuration) {
  const std::string excluded = dir.write("excluded", "1\nPMID:2\n");
  BOOST_TEST(Json(measures({"--exclude", excluded, articles}))["/articles"] == "58");
}

BOOST_FIXTURE_TEST_CASE(pairs_of_other_articles_are_an_error, OddCuration) {
  const Outcome outcome =
      xppi::test::xppi({"evaluate", "--pairs", pairs, "-"}, R"({"id": "x", "title": "A"})");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "none of the articles has curated pairs"));
}

BOOST_AUTO_TEST_CASE(the_built_in_model_keeps_its_accuracy, *needs_data()) {
  const TempDir dir;
  const std::string lexicon = dir / "lexicon";
  xppi_ok({"lexicon", "build", "--output", lexicon, data_path("genes/lexicon.tsv.gz")});
  const std::vector<std::string> lines =
      xppi_ok({"evaluate", "--format", "jsonl", "--lexicon", lexicon, "--sentences",
               data_path("interactors/sentences/AIMed-test.xml.gz"), "--pairs",
               data_path("interactors/test.pairs.tsv"), data_path("interactors/test.jsonl.gz")})
          .lines();
  BOOST_TEST(std::stod(Json(lines.at(0))["/f1"]) >= 0.55);
  BOOST_TEST(std::stod(Json(lines.at(5))["/auc_ipr"]) >= 0.62);
}

BOOST_AUTO_TEST_SUITE_END()
