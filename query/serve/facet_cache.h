#pragma once

#include <map>
#include <mutex>

#include "query/screening/live_index.h"
#include "query/search/facets.h"

namespace xppi::serve {

/// Keeps the facets of the blank query until the index changes. The page opens with them, and they
/// take longest to count. Any thread may call it.
class FacetCache {
 public:
  Facets count(Searcher& searcher, const Selection& selection) {
    if (!selection.query.empty() || selection.since) return count_facets(searcher, selection);
    const std::lock_guard lock(mutex_);
    const IndexVersion version = IndexVersion::of(searcher.index());
    auto& [counted_in, facets] = by_all_[selection.all];
    if (counted_in != version) facets = count_facets(searcher, selection);
    counted_in = version;
    return facets;
  }

 private:
  std::mutex mutex_;
  std::map<bool, std::pair<IndexVersion, Facets>> by_all_;
};

}  // namespace xppi::serve
