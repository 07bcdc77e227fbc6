#include <map>

#include "plugin/xppi.h"
#include "tests/support/files.h"
#include "tests/support/random_articles.h"

namespace xppi::test {
namespace {

using Xapian::Query;

/// A host's database, in which every seventh document is no article.
struct Host {
  Xapian::WritableDatabase database{"", Xapian::DB_BACKEND_INMEMORY};
  std::shared_ptr<const Scorer> scorer = Model::builtin().scorer();
  std::vector<Article> articles = random_articles(120, 1);
  std::map<Xapian::docid, const Article*> by_document;

  Host() {
    FieldWriter fields;
    for (const Article& article : articles) {
      if (database.get_doccount() % 7 == 0) database.add_document({});
      Xapian::Document document;
      fields.add_all_fields(article, document);
      by_document[database.add_document(document)] = &article;
    }
  }

  Xapian::Enquire enquire(const Query& query) const {
    Xapian::Enquire result(database);
    result.set_query(query);
    return result;
  }
};

BOOST_FIXTURE_TEST_CASE(source_gives_the_scorers_scores_stored_or_not, Host) {
  Annotator annotator;
  for (const ScorerKind kind : {ScorerKind::standard, ScorerKind::fusion, ScorerKind::cnc}) {
    const auto other = Model::builtin().scorer(kind);
    BOOST_TEST(ScoreCache(*other).covers(database) == (kind == ScorerKind::standard));
    const Xapian::MSet hits = enquire(ScoreSource::query(other, 0, 4)).get_mset(0, 1000);
    BOOST_TEST(hits.size() == articles.size());
    for (auto hit = hits.begin(); hit != hits.end(); ++hit) {
      const Annotation annotation = annotator.annotate(*by_document.at(*hit));
      BOOST_TEST(hit.get_weight() == 4 * other->score(annotation.features()));
    }
  }
}

/// A host's own scorer.
struct Constant : Scorer {
  double value;

  explicit Constant(double given) : value(given) {}
  double score_text(const Features& /*features*/) const override { return value; }
  Explanation explain(const Features& /*features*/) const override { return {}; }
};

BOOST_AUTO_TEST_CASE(a_hosts_scorer_is_not_given_the_stored_scores_of_another) {
  Xapian::WritableDatabase database("", Xapian::DB_BACKEND_INMEMORY);
  Xapian::Document document;
  FieldWriter(Model::builtin(), Lexicon::builtin(), std::make_shared<Constant>(0.25))
      .add_ppi_fields({.title = "MDM2 binds p53"}, document);
  database.add_document(document);
  Xapian::Enquire enquire(database);
  enquire.set_query(ScoreSource::query(std::make_shared<Constant>(0.75)));
  BOOST_TEST(enquire.get_mset(0, 1)[0].get_weight() == 0.75);
}

BOOST_FIXTURE_TEST_CASE(decider_and_source_and_tiers_filter_alike, Host) {
  const Xapian::MSet all = enquire(ScoreSource::query(scorer)).get_mset(0, 1000);
  for (const Xapian::doccount rank : {0, 10, 60, 110}) {
    const double threshold = all[rank].get_weight();
    const RelevanceDecider decider(scorer, threshold);
    const auto decided = enquire(Query("")).get_mset(0, 1000, 0, nullptr, &decider).size();
    BOOST_TEST(decided > rank);
    BOOST_TEST(decided < articles.size());
    BOOST_TEST(enquire(ScoreSource::query(scorer, threshold)).get_mset(0, 1000).size() == decided);
    BOOST_TEST(enquire(ScoreCache(*scorer).at_least(threshold)).get_mset(0, 1000).size() ==
               decided);
  }
}

BOOST_FIXTURE_TEST_CASE(weight_ranks_by_the_interactors_score, Host) {
  Xapian::Enquire ranking = enquire(ProteinField()("p53"));
  ranking.set_weighting_scheme(InteractorWeight());
  const Xapian::MSet hits = ranking.get_mset(0, 1000);
  BOOST_REQUIRE(hits.size() > 20);
  BOOST_TEST(hits[0].get_weight() > hits.back().get_weight());
  for (auto hit = hits.begin(); hit != hits.end(); ++hit) {
    double expected = -1;
    for (const auto& [protein, score] : findings_of(hit.get_document()).interactors) {
      if (protein.symbol == "TP53") expected = score;
    }
    BOOST_TEST(std::abs(hit.get_weight() - expected) <= 1.5 / InteractorWeight::kLevels);
  }
}

BOOST_FIXTURE_TEST_CASE(spy_totals_every_hit_though_the_source_prunes, Host) {
  Xapian::Enquire ranking = enquire(ScoreSource::query(scorer));
  InteractorSpy spy;
  spy.count_all(ranking);
  const std::vector<InteractorTotal> top = spy.top(3);
  BOOST_REQUIRE(top.size() == 3);
  BOOST_TEST(top[0].score >= top[1].score);
  for (const InteractorTotal& total : top) {
    BOOST_TEST(total.articles == enquire(protein_query(total.protein)).get_mset(0, 1000).size());
  }
}

}  // namespace
}  // namespace xppi::test
