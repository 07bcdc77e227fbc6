#pragma once

#include <xapian.h>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace xppi {

struct Weighed {
  double weight;
  Xapian::docid document;
};

/// Weights that differ by this share are equal, since the order in which a weight is added up
/// changes with pruning and from shard to shard.
inline constexpr double kRounding = 1e-12;

inline bool ties_with(Weighed hit, Weighed heavier) {
  return hit.weight >= heavier.weight * (1 - kRounding);
}

/// Finds the best documents of one search.
class HitRanking {
 public:
  virtual ~HitRanking() = default;

  /// Up to `wanted` documents, by falling weight. If there are more, they are all that tie with the
  /// last of those.
  virtual std::vector<Weighed> top(std::size_t wanted) = 0;

  /// The article id of the hit at this rank in the latest top().
  virtual std::string id_at(std::size_t rank) const = 0;
};

/// Any query, run by Xapian.
class MatcherRanking final : public HitRanking {
 public:
  explicit MatcherRanking(const Xapian::Enquire& enquire) : enquire_(enquire) {}

  std::vector<Weighed> top(std::size_t wanted) override;
  std::string id_at(std::size_t rank) const override;

 private:
  Xapian::Enquire enquire_;
  Xapian::MSet hits_;
};

/// The documents of the ranks from `first` up to `last`: by weight, and equal ones by id.
/// It asks for `spare` more hits, to see where a tie ends.
std::vector<Xapian::docid> page_of(HitRanking& ranking, std::size_t first, std::size_t last,
                                   std::size_t spare);

}  // namespace xppi
