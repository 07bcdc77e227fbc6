// Tables with row ids of their own, in training and in an index.

#include <fmt/core.h>

#include "tests/support/process.h"

namespace xppi::test {
namespace {

BOOST_AUTO_TEST_CASE(labels_find_row_ids_unless_two_articles_share_one) {
  std::string table = "record_id,title,abstract,doi\n";
  std::string labels = "record_id,label\n";
  for (int row = 1; row <= 40; ++row) {
    table += fmt::format("{0},Study {0},{1},{2}\n", row,
                         row % 2 == 0 ? "MDM2 binds p53 in vitro." : "Birds sing at dawn.",
                         row % 3 == 0 ? fmt::format("10.5555/{}", row) : "");
    labels += fmt::format("{},{:d}\n", row, row % 2 == 0);
  }
  const TempDir dir;
  std::vector<std::string> command = {"train",    "--labels",    dir.write("labels.csv", labels),
                                      "--output", dir / "model", dir.write("table.csv", table)};
  BOOST_TEST(contains(xppi_ok(command).err, "40 labelled"));

  command.push_back(dir.write("other.csv",
                              "id,pmid,title,abstract\n1,,Another,Text.\n"
                              ",2,In PubMed,Text.\n4,,STUDY 4.,The same again.\n"));
  const Outcome outcome = xppi(command);
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "38 labelled, 1 repeated"), outcome.err);
  BOOST_TEST(contains(outcome.err, "labels.csv:2) names different articles"), outcome.err);
  BOOST_TEST(contains(outcome.err, "labels.csv:3) names different articles"), outcome.err);
}

BOOST_AUTO_TEST_CASE(an_own_id_still_names_an_article_that_has_a_public_one) {
  const TempDir dir;
  const std::string table = dir.write(
      "table.csv",
      "id,doi,title,abstract\na1,10.5555/1,First,MDM2 binds p53.\na2,10.5555/2,Second,Text.\n"
      "a3,10.5555/3,Third,Words.\na3,10.5555/4,Fourth,More.\n");
  xppi_ok({"index", dir / "db", table});
  BOOST_TEST(xppi_ok({"show", dir / "db", "a2"}).out.starts_with("Second"));
  BOOST_TEST(contains(xppi({"show", dir / "db", "a3"}).err, "several articles"));
  BOOST_TEST(contains(xppi({"show", dir / "db", "a4"}).err, "no article"));

  const std::string labels = dir.write("labels", "10.5555/1,1\n10.5555/2,0\n10.5555/3,0\n");
  BOOST_TEST(contains(
      xppi_ok({"evaluate", "--labels", labels, "--exclude", dir.write("ids", "a2"), table}).err,
      "2 labelled"));
  const std::string pairs = dir.write("pairs", "a1,7157,4193\n");
  BOOST_TEST(xppi_ok({"evaluate", "--pairs", pairs, table}).err == "");
}

BOOST_AUTO_TEST_CASE(an_index_neither_merges_row_ids_nor_takes_them_for_pmids) {
  const TempDir dir;
  const std::string index = dir / "db";
  dir.write("in/a.csv", "id,title,abstract\n1,First,Old.\n");
  dir.write("in/b.csv", "id,title,abstract\n1,Second,Text.\n");
  dir.write("in/c.csv", "pmid,title,abstract\n1,Third,Text.\n");
  xppi_ok({"index", index, dir / "in"});
  BOOST_TEST(xppi_ok({"read", index}).lines().size() == 3U);

  xppi_ok({"index", index, "-"}, "id,title,abstract\n1,First.,Revised.\n");
  xppi_ok({"index", index, "-"},
          "<PubmedArticleSet><DeleteCitation><PMID>1</PMID></DeleteCitation></PubmedArticleSet>");
  xppi_ok({"reindex", index});
  xppi_ok({"check", index});
  BOOST_TEST(xppi_ok({"read", index}).out ==
             "{\"id\":\"1\",\"local_id\":\"1\",\"title\":\"First.\",\"abstract\":\"Revised.\"}\n"
             "{\"id\":\"1\",\"local_id\":\"1\",\"title\":\"Second\",\"abstract\":\"Text.\"}\n");
}

}  // namespace
}  // namespace xppi::test
