#pragma once

#include <xapian.h>

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "query/decisions/store.h"
#include "query/screening/live_index.h"

namespace xppi {

/// A score for each docid; kNoScore where there is no document.
using ScoreColumn = std::vector<double>;
inline constexpr double kNoScore = -1;

/// The documents that are this article: one or none, unless the subject has only a shared DOI, or
/// the index has it both with and without a public id. Call it inside Index::read().
std::vector<Xapian::docid> documents_of(const Xapian::Database& database, const Subject& subject);

/// One version of an index, laid out by docid so that the queue need not read it.
struct Board {
  IndexVersion version;
  std::shared_ptr<const ScoreColumn> scores;  ///< The Searcher's.
  std::int64_t revision = 0;                  ///< Of the decisions.
  std::vector<Ruling> rulings;
};

/// Keeps a Board up to date, for any number of threads.
class BoardKeeper {
 public:
  explicit BoardKeeper(const DecisionStore& decisions) : decisions_(decisions) {}

  /// For the version that the searcher sees. Call it inside Index::read().
  std::shared_ptr<const Board> board(Searcher& searcher);

 private:
  const DecisionStore& decisions_;
  std::mutex mutex_;
  std::shared_ptr<const Board> board_;
};

}  // namespace xppi
