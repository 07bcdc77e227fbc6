#pragma once

#include <xapian.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "indexer/index/index.h"
#include "plugin/findings.h"
#include "plugin/schema/score_cache.h"
#include "plugin/text/analyser.h"
#include "query/search/compile.h"
#include "query/search/snippet.h"

namespace xppi {

class ColumnRanking;

enum class Rank : std::uint8_t {
  ppi,    ///< By score.
  text,   ///< By BM25, or if the query has proteins and no words, by how surely they interact.
  blend,  ///< By both.
};

inline constexpr std::array<std::string_view, 3> kRankNames = {"ppi", "text", "blend"};

/// In a blend, the whole range of the score is worth this much BM25: about one rare word.
inline constexpr double kScoreInBm25 = 8;

/// Which articles are wanted.
struct Selection {
  std::string query;                 ///< Blank for every article.
  bool all = false;                  ///< Also those that score under the threshold.
  std::optional<std::time_t> since;  ///< Only those that came into the index then or later.
};

struct Page {
  Rank rank = Rank::blend;
  std::size_t offset = 0;
  std::size_t limit = 20;
  std::size_t snippet_bytes = 240;  ///< 0 for no snippets.
  bool exhaustive = false;          ///< Takes no short cut, which must change nothing but the time.
};

struct Hit {
  Article article;
  double score;
  bool relevant;
  Findings findings;
  std::time_t arrival;
  /// What the query's words matched, else the evidence for the best pair (of its protein, if any).
  Snippet snippet;
};

struct HitCounts {
  std::size_t shown;
  std::size_t hidden;  ///< By the threshold.
  bool hidden_is_estimate = false;
};

/// Searches an index with one scorer, for one thread. Equal hits come in the order of their ids.
/// Its methods throw QueryError for a bad query, and Error if a shard is dead, or is remote and
/// stores another scorer's scores.
class Searcher {
 public:
  Searcher(Index& index, std::shared_ptr<const Scorer> scorer, double threshold);

  std::vector<Hit> search(const Selection& selection, const Page& page = {});

  /// The same, one hit at a time, for a page of any size.
  void search(const Selection& selection, const Page& page, const std::function<void(Hit)>& take);

  /// Exact up to 200,000 matches. Past that, the hidden ones may be estimated, and an article
  /// counts once for each shard that has it.
  HitCounts count(const Selection& selection);

  /// Whether searches read stored scores. If not, they compute them, which takes longer.
  bool uses_stored_scores() const;

  Index& index() { return index_; }
  const Scorer& scorer() const { return *scorer_; }
  double threshold() const { return threshold_; }

  // The rest are steps for other kinds of search. Call them inside Index::read().

  /// The page's documents, for a caller that needs less than whole Hits.
  std::vector<Xapian::docid> rank(const CompiledQuery& query, const Selection& selection,
                                  const Page& page) const;
  Hit hit(const Xapian::Document& document) const;
  double score(const Xapian::Document& document) const;

  /// A Document's own docid is that in its shard; this one is that in the whole index.
  using Visit = std::function<void(const Xapian::Document&, Xapian::docid)>;

  /// Visits every selected article once, in no order. `query` stands in for the selection's.
  void for_each(const Xapian::Query& query, const Selection& selection, const Visit& visit) const;

 private:
  Snippet snippet(const Hit& hit, const CompiledQuery& query, std::size_t most_bytes);
  std::size_t count_matches(const Xapian::Query& query, const Selection& selection) const;
  std::optional<std::size_t> estimate_if_many(const Xapian::Query& query,
                                              const Selection& selection) const;
  Xapian::Enquire enquire(const Xapian::Query& query, const Selection& selection) const;
  Xapian::Enquire weighed(const CompiledQuery& query, const Selection& selection, Rank rank) const;
  std::optional<ColumnRanking> by_columns(const CompiledQuery& query, const Selection& selection,
                                          Rank rank) const;
  Xapian::Query scores(const Selection& selection) const;
  Xapian::Query filtered(const Xapian::Query& query, const Selection& selection) const;

  Index& index_;
  std::shared_ptr<const Scorer> scorer_;
  double threshold_;
  ScoreCache cache_;
  Analyser analyser_;
};

}  // namespace xppi
