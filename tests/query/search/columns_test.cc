#include "indexer/index/check.h"
#include "plugin/match/score_source.h"
#include "query/search/column_ranking.h"
#include "tests/support/collection.h"
#include "tests/support/random_articles.h"

namespace xppi::test {
namespace {

/// Abstracts and full texts, with gaps where some were deleted.
struct Mixed : Collection {
  std::mt19937 random{11};
  std::filesystem::path file = std::filesystem::path(path) / Columns::kFileName;

  Mixed() {
    std::vector<Article> articles = random_articles(400, 5);
    std::vector<std::string> doomed;
    for (Article& article : articles) {
      for (std::size_t left = random() % 4; left > 0; --left) {
        article.sections.push_back(
            {static_cast<Part>(2 + random() % 5), "", random_text(random, 30)});
      }
      if (random() % 8 == 0) doomed.push_back(article.id);
    }
    add(json_lines(articles));
    delete_articles(path, doomed);
  }

  std::string random_words() {
    std::string words;
    for (std::size_t left = random() % 4; left > 0; --left) {
      const std::string& word = random_word(random);
      if (word == "and" || word == "two-hybrid") continue;
      const std::string forms[] = {word, word, word, "title:" + word, "tiab:" + word, "bin*"};
      words += (random() % 40 == 0 ? "absent" : forms[random() % std::size(forms)]) + ' ';
    }
    return words;
  }

  void check_against_exhaustive(int rounds) {
    Index index(path);
    Searcher searcher = searcher_of(index);
    std::size_t hits = 0;
    for (int round = 0; round < rounds; ++round) {
      const Selection selection{random_words(), random() % 2 == 0};
      Page page{static_cast<Rank>(round % 3), random() % 3, 1 + random() % 20, 0};
      const std::vector<Hit> found = searcher.search(selection, page);
      hits += found.size();
      page.exhaustive = true;
      BOOST_TEST(listing(found) == listing(searcher.search(selection, page)), selection.query);
      page = {.limit = 999, .snippet_bytes = 0, .exhaustive = true};
      const auto listed = [&](bool all) {
        return searcher.rank(compile_query(index, selection.query), {.all = all}, page).size();
      };
      const HitCounts counts = searcher.count(selection);
      BOOST_TEST(counts.shown == listed(selection.all), selection.query);
      BOOST_TEST(counts.shown + counts.hidden == listed(true), selection.query);
    }
    BOOST_TEST(hits > 2 * rounds);
  }
};

BOOST_FIXTURE_TEST_CASE(columns_give_the_weights_that_the_matcher_does, Mixed) {
  Index index(path);
  BOOST_REQUIRE(index.columns() != nullptr);
  const auto scorer = Model::builtin().scorer();
  BOOST_TEST(index.columns()->scored_term() == ScoreCache(*scorer).term(0));
  for (int round = 0; round < 200; ++round) {
    const std::string words = random_words() + "protein";
    const Xapian::Query text = compile_query(index, words).query;
    const std::optional<PlainWords> plain = plain_words_of(text);
    BOOST_REQUIRE_MESSAGE(plain, words);
    Xapian::Enquire enquire(index.database());
    enquire.set_query(ScoreSource::query(scorer) & text / 8);
    const std::vector<Weighed> expected = MatcherRanking(enquire).top(10);
    std::vector<Weighed> found =
        ColumnRanking(index.database(), *index.columns(), *plain, {0.125, 1, 0}).top(10);
    found.resize(std::min<std::size_t>(found.size(), 10));
    const auto same = [](Weighed a, Weighed b) { return std::abs(a.weight - b.weight) < 1e-12; };
    BOOST_TEST(std::ranges::equal(found, expected, same), words);
  }
  check_against_exhaustive(300);
}

BOOST_AUTO_TEST_CASE(a_long_tie_is_cut_by_id) {
  std::vector<Article> articles = random_articles(150, 14);
  for (Article& article : articles) {
    article.title = std::stoi(article.id) % 30 == 0 ? "The kinase binds p53" : "The kinase";
    article.abstract.clear();
  }
  std::shuffle(articles.begin(), articles.end(), std::mt19937(15));
  const Collection collection;
  collection.add(json_lines(articles));
  Index index(collection.path);
  std::string ids;
  for (const Hit& hit : searcher_of(index).search({"kinase", true}, {.limit = 8})) {
    ids += hit.article.id + ' ';
  }
  BOOST_TEST(ids == "120 150 30 60 90 1 10 100 ");
}

BOOST_FIXTURE_TEST_CASE(columns_of_another_revision_or_scorer_are_not_used, Mixed) {
  Xapian::WritableDatabase(path).delete_document(*Xapian::Database(path).postlist_begin("protein"));
  BOOST_TEST(Index(path).columns() == nullptr);
  check_against_exhaustive(30);

  add(R"({"pmid":"9000","title":"The kinase binds p53"})", {.scorer = ScorerKind::vtt});
  BOOST_TEST(Index(path).columns()->scored_term().empty());
  check_against_exhaustive(30);

  rescore_index(path, {.scorer = ScorerKind::vtt});
  check_against_exhaustive(30);
}

BOOST_FIXTURE_TEST_CASE(broken_columns_are_made_again_or_reported, Mixed) {
  std::string bytes = read_file(file);
  std::filesystem::resize_file(file, bytes.size() / 2);
  check_against_exhaustive(30);
  rescore_index(path);
  BOOST_TEST((read_file(file) == bytes));
  BOOST_TEST(check_index(path).empty());

  bytes[bytes.size() / 2] ^= 1;
  replace_file(file, bytes);
  BOOST_TEST(check_index(path).size() == 1);
}

}  // namespace
}  // namespace xppi::test
