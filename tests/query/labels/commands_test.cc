// train, classify, evaluate and drift, as users run them.

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

#include "tests/support/process.h"

namespace xppi::test {
namespace {

/// The number after a key in a line of JSON.
double figure(const std::string& json, const std::string& key) {
  const std::size_t at = json.find('"' + key + "\":");
  BOOST_TEST_REQUIRE(at != std::string::npos, json);
  return std::stod(json.substr(at + key.size() + 3));
}

/// Articles in a shared jargon, each with one of two words of its own.
std::string invented(int first_id, int count, const std::array<const char*, 2>& words) {
  std::mt19937 random(first_id);
  std::string lines;
  for (int id = first_id; id < first_id + count; ++id) {
    std::string text = words[id % 2];
    for (int word = 0; word < 20; ++word) text += fmt::format(" w{}", random() % 200);
    lines += fmt::format("{{\"id\":\"{}\",\"title\":\"Study\",\"abstract\":\"{}\"}}\n", id, text);
  }
  return lines;
}

struct Sample {
  TempDir dir;
  std::string corpus = source_path("sample_corpus");
  std::string labels = source_path("sample_corpus/labels.tsv");
  std::string model = dir / "my.model";

  std::string odd_labels(int count) const {
    std::string lines;
    for (int id = 1; id <= count; ++id) lines += fmt::format("{}\t{}\n", id, id % 2);
    return dir.write("odd.tsv", lines);
  }
};

BOOST_FIXTURE_TEST_SUITE(label_commands, Sample)

BOOST_AUTO_TEST_CASE(classify_gives_one_result_for_each_article_in_input_order) {
  const std::string input =
      R"({"id":"9","title":"Yeast two-hybrid assays show that MDM2 interacts with p53"}
{"id":"2","title":"=Hip fractures in the elderly"}
{"id":"9","title":"The same id again"})";
  const auto lines = xppi_ok({"classify", "--format", "jsonl", "-"}, input).lines();
  BOOST_TEST_REQUIRE(lines.size() == 3U);
  BOOST_TEST((lines[0].starts_with(R"({"id":"9","title":"Yeast)") && lines[0].ends_with("true}")));
  BOOST_TEST((lines[1].starts_with(R"({"id":"2")") && lines[1].ends_with("false}")));
  const Outcome table = xppi_ok({"classify", "--format", "csv", "--threshold", "0", "-"}, input);
  BOOST_TEST(table.lines()[0] == "id,score,relevant,title");
  BOOST_TEST(table.lines()[2].ends_with(",yes,'=Hip fractures in the elderly"));
  BOOST_TEST(xppi({"classify", "--recall", "95", "-"}, input).status == 2);
}

BOOST_AUTO_TEST_CASE(a_model_learns_another_topic_and_tells_how) {
  const Outcome trained = xppi_ok({"train", "--labels", odd_labels(40), "--output", model, "-"},
                                  invented(1, 40, {"basalt", "heron"}));
  BOOST_TEST(contains(trained.out, "AUC iP/R"));
  const auto lines = xppi_ok({"classify", "--model", model, "--format", "jsonl", "-"},
                             invented(100, 2, {"basalt", "heron"}))
                         .lines();
  BOOST_TEST(figure(lines.at(0), "score") < figure(lines.at(1), "score"));
  BOOST_TEST(contains(xppi_ok({"info", model}).out, "heron"));
}

BOOST_AUTO_TEST_CASE(the_model_depends_on_neither_order_nor_threads) {
  xppi_ok({"train", "--labels", labels, "--output", model, corpus});
  std::vector<std::string> articles = xppi_ok({"read", corpus}).lines();
  std::vector<std::string> rows = Outcome{.out = read_file(labels)}.lines();
  std::ranges::reverse(articles);
  std::ranges::reverse(rows);
  xppi_ok(
      {"train", "--threads", "1", "--labels", dir.write("reversed.tsv", absl::StrJoin(rows, "\n")),
       "--output", dir / "other.model", "-"},
      absl::StrJoin(articles, "\n"));
  BOOST_TEST((read_file(model) == read_file(dir / "other.model")));
}

BOOST_AUTO_TEST_CASE(unmatched_and_conflicting_labels_are_told_with_their_lines) {
  const std::string faulty = dir.write("faulty.tsv", read_file(labels) + "777\t1\n990000001\t0\n");
  const Outcome outcome = xppi({"train", "--labels", faulty, "--output", model, corpus});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "no article matches 1 label: 777 (" + faulty + ":31)"),
             outcome.err);
  BOOST_TEST(contains(outcome.err, ":1) is 1, but 990000001 (" + faulty + ":32) is 0"),
             outcome.err);
  BOOST_TEST(std::filesystem::exists(model));
}

BOOST_AUTO_TEST_CASE(too_few_labels_are_an_error_that_says_what_is_needed) {
  for (const char* few :
       {"990000001\t1\n990000002\t1\n", "990000001\t1\n990000003\t0\n", "5\t1\n"}) {
    const Outcome outcome =
        xppi({"train", "--labels", dir.write("few.tsv", few), "--output", model, corpus});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, "at least 2 relevant and 2 irrelevant"), outcome.err);
    BOOST_TEST(!std::filesystem::exists(model));
  }
}

BOOST_AUTO_TEST_CASE(cross_validation_finds_nothing_in_labels_that_mean_nothing) {
  const auto area = [&](const std::array<const char*, 2>& words) {
    return figure(xppi_ok({"evaluate", "--folds", "4", "--scorer", "default", "--format", "jsonl",
                           "--labels", odd_labels(200), "-"},
                          invented(1, 200, words))
                      .out,
                  "auc_roc");
  };
  BOOST_TEST(std::abs(area({"field", "field"}) - 0.5) < 0.15);
  BOOST_TEST(area({"basalt", "heron"}) > 0.95);
}

BOOST_AUTO_TEST_CASE(the_papers_ten_runs_make_one_table) {
  const auto lines = xppi_ok({"evaluate", "--presets", "--folds", "2", "--format", "tsv",
                              "--labels", labels, corpus})
                         .lines();
  BOOST_TEST_REQUIRE(lines.size() == 11U);
  BOOST_TEST((lines[1].starts_with("vtt-1\t") && lines[10].starts_with("cnc-5\t")));
  BOOST_TEST(xppi({"evaluate", "--scorer", "vtt-1", "--labels", labels, corpus}).status == 2);
}

BOOST_AUTO_TEST_CASE(our_own_results_measure_the_same_as_another_tools_ranking) {
  const std::string results = dir / "results.tsv";
  const std::string ours = xppi_ok({"evaluate", "--scorer", "cnc", "--format", "jsonl",
                                    "--biocreative", results, "--labels", labels, corpus})
                               .out;
  const std::string theirs =
      xppi_ok({"evaluate", "--format", "jsonl", "--ranking", results, "--labels", labels}).out;
  BOOST_TEST(ours.substr(ours.find(',')) == theirs.substr(theirs.find(',')));
  BOOST_TEST(figure(ours, "auc_ipr_low") < figure(ours, "auc_ipr"));
  BOOST_TEST(figure(ours, "auc_ipr_high") > figure(ours, "auc_ipr"));
}

BOOST_AUTO_TEST_CASE(a_ranking_may_be_ids_or_scores_and_what_it_lacks_counts_zero) {
  const auto measure = [&](const char* ranking) {
    return xppi({"evaluate", "--format", "jsonl", "--labels", odd_labels(8), "--ranking",
                 dir.write("ranking.csv", ranking)});
  };
  const Outcome ids = measure("1\n2\n3\n99\n");
  BOOST_TEST(figure(ids.out, "auc_ipr") == 0.4167);
  BOOST_TEST(contains(ids.err, "1 row with no label ignored; 5 labelled articles not ranked"));
  BOOST_TEST(figure(measure("Score;PMID\r\n0,2;3\r\n0,9;1\r\n0,6;2\r\n").out, "auc_ipr") == 0.4167);
  BOOST_TEST(figure(measure("3\tF\t1\t0.9\n2\tfalse\t2\t0.6\n1\tT\t1\t0.7\n").out, "auc_ipr") ==
             0.4167);
  BOOST_TEST(contains(measure("1,0.5\n2,high\n").err, "ranking.csv:2: \"high\" is not a number"));
  BOOST_TEST(contains(measure("1\n2\n1\n").err, "ranking.csv:3: 1 is ranked twice"));
}

BOOST_AUTO_TEST_CASE(the_report_has_every_plot_and_shows_markup_as_text) {
  const std::string report = dir / "report.html";
  xppi_ok(
      {"evaluate", "--report", report, "--labels", labels, "--labels", odd_labels(1), corpus, "-"},
      R"({"id":"1","title":"Hip fractures","abstract":"Falls at age <script>80 & over"})");
  const std::string html = read_file(report);
  for (const char* part : {"Precision against recall", "Calibration", "feature plane",
                           "decision surface", "Protein counts", "&lt;script&gt;80 &amp; over"}) {
    BOOST_TEST(contains(html, part), part);
  }
  BOOST_TEST((!contains(html, "<script") && !contains(html, "nan,")));
}

BOOST_AUTO_TEST_CASE(drift_names_the_words_that_moved_and_sees_none_in_more_of_the_same) {
  const std::string training = dir.write("old.jsonl", invented(1, 200, {"basalt", "shale"}));
  BOOST_TEST(xppi_ok({"drift", training, "-"}, invented(500, 200, {"basalt", "shale"}))
                 .out.starts_with("No drift"));
  BOOST_TEST(xppi_ok({"drift", training, training}).out.starts_with("No drift"));
  const auto lines =
      xppi_ok({"drift", training, "-"}, invented(500, 200, {"heron", "heron"})).lines();
  BOOST_TEST(lines.at(0).starts_with("The new articles have drifted"));
  BOOST_TEST(lines.at(3).starts_with("heron"));
  BOOST_TEST(
      contains(xppi({"drift", training, "-"}, invented(1, 3, {"a", "b"})).err, "at least 10"));
}

BOOST_AUTO_TEST_CASE(the_built_in_model_ranks_the_test_abstracts_well, *needs_data()) {
  const auto lines = xppi_ok({"evaluate", "--scorer", "default", "--scorer", "vtt", "--format",
                              "jsonl", "--labels", data_path("abstracts/test.labels.tsv"),
                              data_path("abstracts/test.jsonl.gz")})
                         .lines();
  BOOST_TEST(figure(lines.at(0), "auc_ipr") >= 0.73);
  BOOST_TEST(figure(lines.at(0), "mcc") >= 0.58);
  BOOST_TEST(figure(lines.at(1), "auc_ipr") >= 0.56);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace xppi::test
