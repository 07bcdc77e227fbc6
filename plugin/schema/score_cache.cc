#include "plugin/schema/score_cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "plugin/schema/schema.h"

namespace xppi {

ScoreCache::ScoreCache(const Scorer& scorer)
    : floors_{0, 0.05, 0.15, scorer.threshold()},
      stem_(fmt::format("{}{:016x}", prefixes::kScore, scorer.fingerprint())),
      has_fingerprint_(scorer.fingerprint() != 0) {
  // Each pair of tiers halves the distance to 1, so the tiers are finest where the top hits are.
  constexpr int kHalvings = 14;
  for (int halvings = 0; halvings < kHalvings; ++halvings) {
    floors_.push_back(1 - std::ldexp(0.75, -halvings));
    floors_.push_back(1 - std::ldexp(0.5, -halvings));
  }
  std::ranges::sort(floors_);
}

void ScoreCache::store(double score, Xapian::Document& document) const {
  document.add_value(slots::kScore, Xapian::sortable_serialise(score));
  for (std::size_t tier = tier_of(score) + 1; tier-- > 0;) document.add_boolean_term(term(tier));
}

void ScoreCache::remove(Xapian::Document& document) {
  std::vector<std::string> stale;
  Xapian::TermIterator at = document.termlist_begin();
  at.skip_to(std::string(prefixes::kScore));
  for (; at != document.termlist_end() && (*at).starts_with(prefixes::kScore); ++at) {
    stale.push_back(*at);
  }
  for (const std::string& name : stale) document.remove_term(name);
  document.remove_value(slots::kScore);
}

bool ScoreCache::covers(const Xapian::Database& database) const {
  return has_fingerprint_ &&
         database.get_termfreq(term(0)) == database.get_value_freq(slots::kFeatures);
}

std::size_t ScoreCache::tier_of(double score) const {
  return std::upper_bound(floors_.begin() + 1, floors_.end(), score) - floors_.begin() - 1;
}

Xapian::Query ScoreCache::at_least(double score) const {
  const std::size_t tier = tier_of(score);
  Xapian::Query in_tier(term(tier));
  if (floors_[tier] >= score) return in_tier;
  return in_tier & Xapian::Query(Xapian::Query::OP_VALUE_GE, slots::kScore,
                                 Xapian::sortable_serialise(score));
}

}  // namespace xppi
