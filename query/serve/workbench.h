#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "query/decisions/store.h"
#include "query/screening/learner.h"
#include "query/serve/facet_cache.h"

namespace xppi::serve {

struct Settings {
  std::filesystem::path index;
  std::filesystem::path decisions;
  Model model = Model::builtin();
  ScorerKind scorer_kind = ScorerKind::standard;
  std::shared_ptr<const Scorer> scorer;
  double threshold = 0;
  std::string curator;  ///< For a decision that names none.
};

/// All that requests share. Any thread may use any part.
struct Workbench {
  /// Throws Error if the index or the decisions cannot be opened.
  explicit Workbench(Settings given)
      : settings(std::move(given)),
        index(settings.index, settings.scorer, settings.threshold),
        decisions(settings.decisions),
        boards(decisions),
        learner(index, boards, settings.model) {}

  /// Returns `job(searcher)`, and starts it again if a writer overtakes it.
  template <typename Job>
  auto read(Job job) {
    const LiveIndex::Loan searcher = index.borrow();
    return searcher->index().read([&] { return job(*searcher); });
  }

  const Settings settings;
  LiveIndex index;
  DecisionStore decisions;
  BoardKeeper boards;
  Learner learner;
  FacetCache facets;
};

}  // namespace xppi::serve
