#include <algorithm>
#include <set>

#include "query/output/plain_text.h"
#include "tests/support/process.h"

namespace xppi::test {
namespace {

struct Sample {
  TempDir folder;
  std::string corpus = source_path("sample_corpus");
  std::string index = folder / "db";
  Outcome indexed = xppi_ok({"index", index, corpus});
};

/// The id and score of each row of TSV.
std::set<std::string> scores_in(const Outcome& outcome) {
  std::set<std::string> rows;
  for (const std::string& line : outcome.lines())
    rows.insert(line.substr(0, line.find('\t', line.find('\t') + 1)));
  return rows;
}

BOOST_FIXTURE_TEST_CASE(the_index_is_an_ordinary_database_of_the_articles, Sample) {
  BOOST_TEST(contains(indexed.err, "30 added"));
  BOOST_TEST(Process({"xapian-check", index}).wait().status == 0);
  BOOST_TEST(contains(xppi_ok({"info", index, "--format", "jsonl"}).out, R"("articles":30,)"));
  BOOST_TEST(std::ranges::is_permutation(xppi_ok({"read", index}).lines(),
                                         xppi_ok({"read", corpus}).lines()));
}

BOOST_FIXTURE_TEST_CASE(search_gives_the_scores_of_classify_under_any_model, Sample) {
  const std::string model = folder / "own.model";
  xppi_ok({"train", "--labels", corpus + "/labels.tsv", "--output", model, index});
  std::set<std::set<std::string>> results;
  for (const auto& [option, value] : {std::pair<std::string, std::string>("--scorer", "default"),
                                      {"--scorer", "cnc"},
                                      {"--scorer", "fusion"},
                                      {"--model", model}}) {
    const auto searched = scores_in(
        xppi_ok({"search", index, "--all", "--limit", "0", "--format", "tsv", option, value}));
    BOOST_TEST(searched ==
               scores_in(xppi_ok({"classify", corpus, "--format", "tsv", option, value})));
    results.insert(searched);
  }
  BOOST_TEST(results.size() == 4);
}

BOOST_FIXTURE_TEST_CASE(the_table_fits_and_tells_what_it_leaves_out, Sample) {
  const Outcome outcome = Process({"env", "COLUMNS=60", xppi_path(), "search", index, "p53",
                                   "--limit", "2", "--offset", "1"})
                              .wait();
  BOOST_TEST(contains(outcome.err, "2–3 of "));
  BOOST_TEST(contains(outcome.err, "the filter hid"));
  BOOST_TEST(contains(outcome.out, "[p53]"));
  for (const std::string& line : outcome.lines()) BOOST_TEST(display_width(line) <= 60);
}

BOOST_FIXTURE_TEST_CASE(a_retraction_shows_everywhere, Sample) {
  BOOST_TEST(contains(xppi_ok({"search", index, "990000018", "--all"}).out, "[RETRACTED]"));
  BOOST_TEST(contains(xppi_ok({"partners", index, "EP300", "--all"}).out, "[RETRACTED]"));
  for (const char* command : {"classify", "tag"}) {
    BOOST_TEST(contains(xppi_ok({command, corpus}).out, "[RETRACTED] p300"), command);
    BOOST_TEST(contains(xppi_ok({command, corpus, "--format", "jsonl"}).out, "\"retracted\":true"),
               command);
  }
  const std::string retracted =
      xppi_ok({"search", index, "990000018", "--all", "--format", "ris"}).out;
  const std::string sound = xppi_ok({"search", index, "990000001", "--format", "ris"}).out;
  for (const auto& [format, mark] : {std::pair("tsv", "\tyes\n"),
                                     {"csv", ",yes\n"},
                                     {"mitab", "|caution:retracted publication|"},
                                     {"cytoscape", R"("retracted":true)"},
                                     {"bioc", R"("retracted">true<)"},
                                     {"pubtator", "|t|[RETRACTED] p300"}}) {
    BOOST_TEST(contains(xppi_ok({"tag", "-", "--format", format}, retracted).out, mark), format);
    BOOST_TEST(!contains(xppi_ok({"tag", "-", "--format", format}, sound).out, mark), format);
  }
  for (const char* format : {"bioc", "pubtator"}) {
    const std::string exported = xppi_ok({"tag", "-", "--format", format}, retracted).out;
    BOOST_TEST(contains(xppi_ok({"read", "-"}, exported).out, R"("retracted":true)"), format);
  }
  BOOST_TEST(
      contains(xppi_ok({"tag", "-", "--format", "pubtator"}, retracted).out, "\t12\t16\tp300\t"));
  for (const auto& [command, about] : {std::pair("search", "990000018"), {"partners", "EP300"}}) {
    BOOST_TEST(contains(xppi_ok({command, index, about, "--all", "--format", "mitab"}).out,
                        "caution:retracted"),
               command);
  }
  const std::string shown = xppi_ok({"show", index, "990000018"}).out;
  BOOST_TEST((contains(shown, "[RETRACTED]") && contains(shown, "threshold")));
}

BOOST_FIXTURE_TEST_CASE(since_lists_what_is_new, Sample) {
  BOOST_TEST(
      xppi_ok({"search", index, "--all", "--since", "1d", "--limit", "0", "--format", "pmid"})
          .lines()
          .size() == 30);
  BOOST_TEST(
      xppi_ok({"search", index, "--all", "--since", "2999-01-01", "--format", "pmid"}).out.empty());
  BOOST_TEST(xppi({"search", index, "--since", "01/02/03"}).status == 2);
}

BOOST_FIXTURE_TEST_CASE(text_stays_text_in_exports, Sample) {
  xppi_ok({"index", index, "-"}, R"({"pmid":"7","title":"=SUM(A1), \u001b[2J zebra"})");
  BOOST_TEST(contains(xppi_ok({"search", index, "zebra", "--all", "--format", "csv"}).out,
                      "\"'=SUM(A1),"));
  BOOST_TEST(!contains(xppi_ok({"search", index, "zebra", "--all"}).out, "\033"));
  BOOST_TEST(
      contains(xppi_ok({"search", index, "zebra", "--all", "--format", "ris"}).out, "ER  -"));
}

BOOST_FIXTURE_TEST_CASE(exit_status_tells_bad_input_from_bad_usage, Sample) {
  const std::string file =
      folder.write("bad.jsonl", "{\"pmid\":\"7\",\"title\":\"Good\"}\n{\"pmid\":\n");
  const Outcome rejected = xppi({"index", index, file});
  BOOST_TEST((rejected.status == 1 && contains(rejected.err, "bad.jsonl:2")));
  BOOST_TEST(contains(rejected.err, "1 rejected: 1 added"));
  const Outcome malformed = xppi({"search", index, "p53 NOT mdm2)"});
  BOOST_TEST((malformed.status == 2 && contains(malformed.err, "mdm2)\n              ^")));
  BOOST_TEST(xppi({"search", index, "--limit", "-1"}).status == 2);
  BOOST_TEST(xppi({"show", index, "404"}).status == 1);
}

BOOST_FIXTURE_TEST_CASE(an_index_keeps_the_lexicon_that_it_was_tagged_with, Sample) {
  const std::string lexicon = folder / "own.lexicon";
  xppi_ok({"lexicon", "build", "--output", lexicon, source_path("tests/fixtures/lexicon.tsv")});
  BOOST_TEST(contains(xppi({"index", index, corpus, "--lexicon", lexicon}).err, "another lexicon"));
  const std::vector<std::string> search = {"search", index, "protein:guardian", "--format", "pmid"};
  BOOST_TEST(xppi_ok(search).out.empty());
  xppi_ok({"reindex", index, "--lexicon", lexicon});
  std::filesystem::remove(lexicon);
  BOOST_TEST(contains(xppi_ok(search).out, "990000001"));
}

BOOST_AUTO_TEST_CASE(every_command_has_an_example) {
  std::size_t commands = 0;
  const std::vector<std::string> lines = xppi_ok({"--help"}).lines();
  for (auto line = std::ranges::find(lines, "Subcommands:") + 1; !line->empty();
       ++line, ++commands) {
    const std::string name = line->substr(2, line->find(' ', 2) - 2);
    BOOST_TEST(contains(xppi_ok({name, "--help"}).out, "Example:\n  xppi " + name), name);
  }
  BOOST_TEST(commands >= 15);
}

}  // namespace
}  // namespace xppi::test
