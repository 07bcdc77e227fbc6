#include "indexer/index/check.h"
#include "indexer/index/index.h"
#include "tests/support/collection.h"
#include "tests/support/random_articles.h"

namespace xppi::test {
namespace {

Article article_at(const Collection& collection, std::string_view id) {
  const auto document = Index(collection.path).find(id);
  BOOST_REQUIRE_MESSAGE(document, "no article " << id);
  return stored_article(*document);
}

std::size_t size_of(const Collection& collection) {
  return Index(collection.path).database().get_doccount();
}

std::string deletion_of(const std::string& pmid) {
  return "<PubmedArticleSet><DeleteCitation><PMID>" + pmid +
         "</PMID></DeleteCitation></PubmedArticleSet>";
}

BOOST_FIXTURE_TEST_CASE(a_revision_replaces_and_a_repeat_changes_nothing, Collection) {
  add(R"({"pmid":"1","title":"Old words","doi":"10.1/typo"})");
  BOOST_TEST(add(R"({"pmid":"1","title":"New words","doi":"10.1/right"})").updated == 1);
  BOOST_TEST(add(R"({"pmid":"1","title":"New words","doi":"10.1/right"})").unchanged == 1);
  Index index(path);
  BOOST_TEST(searcher_of(index).count({"old OR doi:10.1/typo", true}).shown == 0);
  BOOST_TEST(searcher_of(index).count({"new", true}).shown == 1);
  BOOST_TEST(add(deletion_of("1")).deleted == 1);
  BOOST_TEST(size_of(*this) == 0);
}

BOOST_FIXTURE_TEST_CASE(records_of_one_article_enrich_each_other, Collection) {
  add(R"({"pmid":"1","title":"T","mesh":["Yeasts"],"retracted":true}
{"doi":"10.1/A","title":"T","sections":[{"kind":"results","text":"Body."}],"references":[{"pmid":"9"}]})");
  BOOST_TEST(size_of(*this) == 2);
  add(R"({"pmid":"1","doi":"10.1/a","title":"Revised","references":[{"pmid":"8"}]})");
  BOOST_TEST(size_of(*this) == 1);
  const Article merged = article_at(*this, "10.1/A");
  BOOST_TEST((merged.id == "1" && merged.title == "Revised" && merged.retracted));
  BOOST_TEST((merged.mesh.size() == 1 && merged.sections.size() == 1));
  BOOST_TEST(merged.references.at(0).pmid == "9");
}

BOOST_FIXTURE_TEST_CASE(different_articles_stay_apart, Collection) {
  add(R"({"pmid":"1","doi":"10.1/supplement","title":"Same"}
{"pmid":"2","doi":"10.1/supplement","title":"Same"}
{"pmcid":"PMC1","title":"Same"})");
  BOOST_TEST(size_of(*this) == 3);
  BOOST_CHECK_THROW(delete_articles(path, {"1", "10.1/supplement"}), Error);
  add(R"({"doi":"10.1/supplement","title":"Whose?"})");
  BOOST_TEST(size_of(*this) == 4);
  BOOST_TEST(delete_articles(path, {"pmc1", "77"}).unknown_ids == std::vector<std::string>{"77"});
  BOOST_TEST(article_at(*this, "1").title == "Same");
}

BOOST_FIXTURE_TEST_CASE(an_own_id_names_an_article_but_a_row_number_does_not, Collection) {
  add(R"({"id":"a1","title":"Old"})");
  BOOST_TEST(add(R"({"id":"a1","title":"New"})").updated == 1);
  add("id,title,abstract\n1,Cats,On cats.\n");
  BOOST_TEST(add("id,title,abstract\n1,Dogs,On dogs.\n").added == 1);
  BOOST_CHECK_THROW(delete_articles(path, {"1"}), Error);
  BOOST_TEST(reindex(path) == 3);
  BOOST_TEST(check_index(path).empty());
}

BOOST_AUTO_TEST_CASE(a_row_that_gains_a_public_id_stays_one_article) {
  const std::vector<std::string> tables = {
      "id,title,abstract\n1,Cats,On cats.\n2,Rats,On rats.\n",
      "id,doi,title,abstract\n1,10.1/cats,CATS.,Revised.\n2,10.1/dogs,Dogs,On dogs.\n"};
  const Collection at_once;
  const Collection in_steps;
  for (const std::string& table : tables) in_steps.add(table);
  index_articles(at_once.path, {{at_once.folder.write("a.csv", tables[0]),
                                 at_once.folder.write("b.csv", tables[1])}});
  BOOST_TEST(size_of(in_steps) == 3);
  BOOST_TEST(article_at(in_steps, "10.1/cats").abstract == "Revised.");
  BOOST_TEST(contents(at_once.path) == contents(in_steps.path));
  BOOST_TEST(in_steps.add(tables[0]).added == 0);
  BOOST_TEST(
      in_steps.add("{\"id\":\"r9\",\"pmid\":\"55\"}\n{\"id\":\"r9\",\"doi\":\"10.1/x\"}").added ==
      2);
}

BOOST_AUTO_TEST_CASE(rows_of_two_shards_are_copies_only_if_their_titles_agree) {
  const Collection first;
  const Collection second;
  first.add("id,title,abstract\n1,Cats,On pets.\n2,Rats,On pets.\n");
  second.add("id,title,abstract\n1,Dogs,On pets.\n2,Rats,On pets.\n");
  Index both(first.path + "," + second.path);
  BOOST_TEST(searcher_of(both).search({"pets", true}, {}).size() == 3);
}

BOOST_AUTO_TEST_CASE(a_fresh_build_equals_updates_one_by_one) {
  std::mt19937 random(5);
  for (int round = 0; round < 4; ++round) {
    const Collection at_once;
    const Collection in_steps;
    in_steps.add(R"({"pmid":"999","title":"First"})");
    std::vector<std::string> files = {in_steps.folder / "input"};
    for (int step = 0; step < 60; ++step) {
      const std::string number = std::to_string(1 + random() % 12);
      Article article{.title = random_text(random, 2)};
      if (random() % 2 == 0) article.pmid = number;
      if (random() % 2 == 0) article.pmcid = "PMC" + number;
      if (random() % 2 == 0 || article.pmid.empty()) article.doi = "10.1/" + number;
      if (random() % 3 == 0) article.sections = {{Part::results, "", random_text(random, 5)}};
      files.push_back(at_once.folder.write(
          std::to_string(step), random() % 8 == 0 ? deletion_of(number) : to_json(article)));
    }
    index_articles(at_once.path, {files});
    index_articles(in_steps.path, {files});
    BOOST_TEST(contents(at_once.path) == contents(in_steps.path));
    BOOST_TEST(check_index(at_once.path).empty());
  }
}

BOOST_AUTO_TEST_CASE(merging_rescoring_and_reindexing_keep_every_article) {
  const std::vector<Article> articles = random_articles(60, 6);
  const Collection whole, first, second, merged;
  whole.add(json_lines(articles));
  first.add(json_lines(std::span(articles).first(40)));
  second.add(json_lines(std::span(articles).last(30)), {.scorer = ScorerKind::cnc});
  const std::string expected = contents(whole.path);
  BOOST_TEST(merge_indexes(merged.path, {first.path, second.path}).added == 60);
  BOOST_TEST(merge_indexes(first.path, {second.path}).added == 20);
  BOOST_TEST(contents(first.path) == expected);
  BOOST_TEST(contents(merged.path) == expected);
  BOOST_TEST(rescore_index(merged.path) == 20);
  BOOST_TEST(rescore_index(merged.path) == 0);
  BOOST_TEST(contents(merged.path) == expected);
  BOOST_TEST(reindex(merged.path) == 60);
  BOOST_TEST(contents(merged.path) == expected);
  BOOST_TEST(check_index(merged.path).empty());
}

}  // namespace
}  // namespace xppi::test
