#pragma once

#include <xapian.h>

#include <cstddef>
#include <string>
#include <vector>

#include "plugin/scoring/scorer.h"

namespace xppi {

/// One scorer's scores, as documents store them. The score is in a value slot. A document also has
/// a term for each tier that its score reaches, so the matcher can skip all that are below one.
/// The terms hold the scorer's fingerprint, which tells whose scores they are.
class ScoreCache {
 public:
  explicit ScoreCache(const Scorer& scorer);

  /// For a document that has no stored score.
  void store(double score, Xapian::Document& document) const;

  /// Takes away any scorer's stored score.
  static void remove(Xapian::Document& document);

  /// Whether every document that has Features has this scorer's score. Never for a scorer without a
  /// fingerprint, whose scores cannot be told from another's.
  bool covers(const Xapian::Database& database) const;

  /// The highest tier that holds every document with this score or more. Tier 0 holds all.
  std::size_t tier_of(double score) const;
  double floor(std::size_t tier) const { return floors_[tier]; }
  std::string term(std::size_t tier) const { return stem_ + static_cast<char>('0' + tier); }

  /// Matches the documents with this score or more, using stock Xapian alone.
  Xapian::Query at_least(double score) const;

 private:
  std::vector<double> floors_;  ///< Rising. The scorer's threshold is one of them.
  std::string stem_;
  bool has_fingerprint_;
};

}  // namespace xppi
