#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "plugin/store/file.h"

namespace xppi {

/// One fact about a protein or a pair. The key is a hash, or a small number for a fact that must
/// not share its weight with another such.
struct Clue {
  std::uint32_t key;
  float value;
};

using Clues = std::vector<Clue>;

/// A linear model over clues: a table of 16-bit weights, indexed by the low bits of the key and
/// read where it lies. Copies are cheap.
class ClueWeights {
 public:
  /// Throws Error unless the bytes are what encode() returns.
  explicit ClueWeights(SharedBytes stored);

  /// The number of weights must be a power of two.
  static std::string encode(std::span<const float> weights, float bias);

  float margin(std::span<const Clue> clues) const {
    const std::size_t mask = table_.size() - 1;
    float sum = 0;
    for (const auto [key, value] : clues) sum += table_[key & mask] * value;
    return bias_ + step_ * sum;
  }

 private:
  SharedBytes stored_;
  std::span<const std::int16_t> table_;
  float step_;
  float bias_;
};

/// The probability that has these log-odds.
float logistic(float log_odds);

}  // namespace xppi
