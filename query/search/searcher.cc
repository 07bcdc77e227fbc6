#include "query/search/searcher.h"

#include <fmt/core.h>

#include <algorithm>

#include "indexer/index/arrival.h"
#include "plugin/match/interactor_spy.h"
#include "plugin/match/interactor_weight.h"
#include "plugin/match/relevance_decider.h"
#include "plugin/match/score_source.h"
#include "plugin/schema/schema.h"
#include "query/search/column_ranking.h"

namespace xppi {
namespace {

using Xapian::Query;

constexpr std::size_t kMostCounted = 200'000;

class VisitingSpy final : public Xapian::MatchSpy {
 public:
  explicit VisitingSpy(Searcher::Visit visit) : visit_(std::move(visit)) {}
  void operator()(const Xapian::Document& document, double /*weight*/) override {
    visit_(document, document.get_docid());
  }

 private:
  Searcher::Visit visit_;
};

std::string best_evidence(const Findings& findings, const std::vector<std::string>& proteins) {
  const auto is_wanted = [&](std::uint32_t interactor) {
    return std::ranges::count(proteins, protein_key(findings.interactors[interactor].protein)) > 0;
  };
  for (const Findings::Pair& pair : findings.pairs) {
    if (is_wanted(pair.a) || is_wanted(pair.b)) return pair.evidence;
  }
  return findings.pairs.empty() ? "" : findings.pairs.front().evidence;
}

}  // namespace

Searcher::Searcher(Index& index, std::shared_ptr<const Scorer> scorer, double threshold)
    : index_(index), scorer_(std::move(scorer)), threshold_(threshold), cache_(*scorer_) {}

bool Searcher::uses_stored_scores() const {
  return index_.read([&] { return cache_.covers(index_.database()); });
}

Xapian::Enquire Searcher::enquire(const Query& query, const Selection& selection) const {
  for (const Index::Shard& shard : index_.shards()) {
    if (index_.has_remote_shard() && !cache_.covers(shard.database)) {
      throw Error(fmt::format("{} stores the scores of another model or scorer", shard.address),
                  "a search with remote shards needs stored scores: run 'xppi rescore' on it");
    }
  }
  Xapian::Enquire enquire(index_.database());
  enquire.set_weighting_scheme(Xapian::BoolWeight());
  if (index_.shards().size() > 1) enquire.set_collapse_key(slots::kId);
  enquire.set_query(selection.since ? Query(Query::OP_FILTER, query,
                                            Query(Query::OP_VALUE_GE, slots::kArrival,
                                                  arrival_value(*selection.since)))
                                    : query);
  return enquire;
}

Query Searcher::filtered(const Query& query, const Selection& selection) const {
  if (selection.all) return query;
  Query relevant = cache_.covers(index_.database()) ? cache_.at_least(threshold_)
                                                    : ScoreSource::query(scorer_, threshold_);
  if (query.get_type() == Query::LEAF_MATCH_ALL) return 0 * relevant;
  return {Query::OP_FILTER, query, relevant};
}

Query Searcher::scores(const Selection& selection) const {
  if (!index_.has_remote_shard())
    return ScoreSource::query(scorer_, selection.all ? 0 : threshold_);
  // A stock server knows no class of ours.
  return filtered(Query((new Xapian::ValueWeightPostingSource(slots::kScore))->release()),
                  selection);
}

Xapian::Enquire Searcher::weighed(const CompiledQuery& compiled, const Selection& selection,
                                  Rank rank) const {
  const bool by_proteins = compiled.words.empty() && !compiled.proteins.empty();
  const bool has_weight = by_proteins || !compiled.words.empty();
  // A stock server can give the wdf itself as the weight, which is InteractorWeight's but for
  // scale.
  const bool by_wdf = by_proteins && index_.has_remote_shard();
  const Query text = by_wdf ? compiled.query / InteractorWeight::kLevels : compiled.query;

  Query query = scores(selection);
  if (has_weight && rank == Rank::text) {
    query = filtered(text, selection);
  } else if (has_weight && rank == Rank::blend) {
    // Among proteins, the score only orders the articles of one level.
    query &= by_proteins ? text * InteractorWeight::kLevels : text / kScoreInBm25;
  } else if (!compiled.is_blank) {
    query = Query(Query::OP_FILTER, query, text);
  }

  Xapian::Enquire ranking = enquire(query, selection);
  if (by_wdf) {
    ranking.set_weighting_scheme(Xapian::TfIdfWeight("nnn"));
  } else if (by_proteins) {
    ranking.set_weighting_scheme(InteractorWeight());
  } else {
    ranking.set_weighting_scheme(Xapian::BM25Weight());
  }
  return ranking;
}

std::optional<ColumnRanking> Searcher::by_columns(const CompiledQuery& compiled,
                                                  const Selection& selection, Rank rank) const {
  if (selection.since || !compiled.proteins.empty()) return std::nullopt;
  const Columns* columns = index_.columns();
  if (columns == nullptr || columns->scored_term() != cache_.term(0)) return std::nullopt;
  std::optional<PlainWords> words = plain_words_of(compiled.query);
  if (!words) return std::nullopt;
  if (words->empty()) rank = Rank::ppi;
  const Blending blending{.text = rank == Rank::ppi ? 0 : 1 / kScoreInBm25,
                          .score = rank == Rank::text ? 0.0 : 1.0,
                          .least = selection.all ? 0 : std::max(threshold_, 0.0)};
  return ColumnRanking(index_.database(), *columns, std::move(*words), blending);
}

std::vector<Xapian::docid> Searcher::rank(const CompiledQuery& compiled, const Selection& selection,
                                          const Page& page) const {
  constexpr std::size_t kSpareHits = 3;
  const std::size_t all = index_.database().get_doccount();
  const std::size_t first = std::min(page.offset, all);
  const std::size_t last = first + std::min(page.limit, all - first);
  if (auto fast = page.exhaustive ? std::nullopt : by_columns(compiled, selection, page.rank)) {
    return page_of(*fast, first, last, kSpareHits);
  }
  MatcherRanking matcher(weighed(compiled, selection, page.rank));
  return page_of(matcher, first, last, page.exhaustive ? all : kSpareHits);
}

double Searcher::score(const Xapian::Document& document) const {
  return cache_.covers(index_.database())
             ? Xapian::sortable_unserialise(document.get_value(slots::kScore))
             : score_of(document, *scorer_);
}

Hit Searcher::hit(const Xapian::Document& document) const {
  const double own_score = score(document);
  return {stored_article(document), own_score, own_score >= threshold_, findings_of(document),
          arrival_time(document.get_value(slots::kArrival))};
}

Snippet Searcher::snippet(const Hit& hit, const CompiledQuery& query, std::size_t most_bytes) {
  Snippet found;
  if (!query.words.empty())
    found = make_snippet(analyser_.analyse(hit.article), query.words, most_bytes);
  if (found.text.empty()) found.text = best_evidence(hit.findings, query.proteins);
  return found;
}

void Searcher::search(const Selection& selection, const Page& page,
                      const std::function<void(Hit)>& take) {
  CompiledQuery compiled;
  const std::vector<Xapian::docid> ranked = index_.read([&] {
    compiled = compile_query(index_, selection.query);
    return rank(compiled, selection, page);
  });
  for (const Xapian::docid number : ranked) {
    std::optional<Hit> next;
    try {
      next = index_.read([&] { return hit(index_.database().get_document(number)); });
    } catch (const Xapian::DocNotFoundError&) {
      continue;  // A writer has deleted it since it was ranked.
    }
    if (page.snippet_bytes != 0) next->snippet = snippet(*next, compiled, page.snippet_bytes);
    take(std::move(*next));
  }
}

std::vector<Hit> Searcher::search(const Selection& selection, const Page& page) {
  std::vector<Hit> hits;
  search(selection, page, [&](Hit next) { hits.push_back(std::move(next)); });
  return hits;
}

std::size_t Searcher::count_matches(const Query& query, const Selection& selection) const {
  const Xapian::doccount all = index_.database().get_doccount();
  Xapian::Enquire copies = enquire(query, selection);
  copies.set_collapse_key(Xapian::BAD_VALUENO);
  // For a single term, the bounds meet without a look at any document.
  Xapian::MSet matches = copies.get_mset(0, 0);
  if (matches.get_matches_lower_bound() != matches.get_matches_upper_bound()) {
    matches = copies.get_mset(0, 1, all);
  }
  const std::size_t count = matches.get_matches_estimated();
  // Xapian only estimates how many of them are copies of one article, unless it lists them all.
  if (index_.shards().size() == 1 || count > kMostCounted) return count;
  return enquire(query, selection).get_mset(0, all).size();
}

std::optional<std::size_t> Searcher::estimate_if_many(const Query& query,
                                                      const Selection& selection) const {
  const Xapian::Database& database = index_.database();
  Xapian::Enquire matches = enquire(query, selection);
  if (index_.shards().size() > 1 || index_.has_remote_shard()) return std::nullopt;
  const Xapian::MSet bounds = matches.get_mset(0, 0);
  if (bounds.get_matches_lower_bound() == bounds.get_matches_upper_bound() ||
      bounds.get_matches_lower_bound() < kMostCounted) {
    return std::nullopt;
  }
  // Matches come in the order of their docids, so the place of one tells how dense they are.
  constexpr Xapian::doccount kSample = 20'000;
  const double density = 1.0 * kSample / *matches.get_mset(kSample - 1, 1).begin();
  return std::clamp<std::size_t>(density * database.get_lastdocid(),
                                 bounds.get_matches_lower_bound(),
                                 bounds.get_matches_upper_bound());
}

HitCounts Searcher::count(const Selection& selection) {
  return index_.read([&]() -> HitCounts {
    const CompiledQuery compiled = compile_query(index_, selection.query);
    // Xapian knows the size of the whole queue without counting.
    if (const auto fast = by_columns(compiled, selection, Rank::ppi); fast && !compiled.is_blank) {
      const auto [shown, hidden] = fast->count();
      return {shown, hidden};
    }
    const Query& query = compiled.query;
    const std::size_t shown = count_matches(filtered(query, selection), selection);
    if (selection.all) return {shown, 0};
    const std::optional<std::size_t> estimate = estimate_if_many(query, selection);
    const std::size_t matching = estimate ? *estimate : count_matches(query, selection);
    return {shown, matching - std::min(matching, shown), estimate.has_value()};
  });
}

void Searcher::for_each(const Query& query, const Selection& selection, const Visit& visit) const {
  Xapian::Enquire matches = enquire(filtered(query, selection), selection);
  const Xapian::doccount all = index_.database().get_doccount();
  if (index_.shards().size() == 1 && !index_.has_remote_shard()) {
    VisitingSpy spy(visit);
    matches.add_matchspy(&spy);
    matches.get_mset(0, 1, all);
    return;
  }
  // A spy cannot run on a server, and would see an article once for each shard that has it.
  const Xapian::MSet documents = matches.get_mset(0, all);
  for (auto at = documents.begin(); at != documents.end(); ++at) visit(at.get_document(), *at);
}

}  // namespace xppi
