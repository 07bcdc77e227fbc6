#pragma once

#include <xapian.h>

#include <optional>
#include <string>
#include <vector>

#include "indexer/index/columns.h"
#include "query/search/paging.h"

namespace xppi {

/// Words that a hit must all have. Each is any of its terms, weighed as one.
using PlainWords = std::vector<std::vector<std::string>>;

/// The query's words if it is nothing else, and none for one that matches all.
std::optional<PlainWords> plain_words_of(const Xapian::Query& query);

/// A hit's weight is `text` times BM25 plus `score` times its score, which is `least` or more.
struct Blending {
  double text;
  double score;
  double least;
};

/// The commonest searches, ranked as the matcher would from posting lists and Columns alone.
/// The database is one shard, and outlives this object, as the columns do.
class ColumnRanking final : public HitRanking {
 public:
  ColumnRanking(const Xapian::Database& database, const Columns& columns, PlainWords words,
                Blending blending)
      : database_(database), columns_(columns), words_(std::move(words)), blending_(blending) {}

  std::vector<Weighed> top(std::size_t wanted) override;
  std::string id_at(std::size_t rank) const override;

  /// How many documents have the words and the least score, and how many only the words.
  std::pair<std::size_t, std::size_t> count() const;

 private:
  const Xapian::Database& database_;
  const Columns& columns_;
  PlainWords words_;
  Blending blending_;
  std::vector<Weighed> hits_;
};

}  // namespace xppi
