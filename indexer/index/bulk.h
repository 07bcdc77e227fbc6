#pragma once

#include <filesystem>
#include <vector>

#include "indexer/index/editor.h"
#include "indexer/index/folder.h"
#include "indexer/pipeline/pipeline.h"

/// Filling a blank index. Xapian writes a small new database far faster than it adds to a large
/// one, so each thread writes small ones. They are compacted into one, in which repeated articles
/// are then merged, with the result that adding them one by one would have had.
namespace xppi {

struct ShardSizes {
  /// Of all its documents. Xapian keeps them in a tree, and is fastest while that fits the cache.
  std::size_t terms = 50'000;
  std::size_t in_a_join = 64;
};

struct IndexingReport {
  ReadCounts read;
  IndexChanges changes;
};

/// Until this returns, the index stays blank.
IndexingReport fill_from_articles(const LockedFolder& folder, const Intake& intake,
                                  const Tagging& tagging, ShardSizes sizes = {});

/// The same, from other indexes. Where they differ on an article, later ones count as newer.
IndexChanges fill_from_indexes(const LockedFolder& folder, const Xapian::Database& sources,
                               const Tagging& tagging);

}  // namespace xppi
