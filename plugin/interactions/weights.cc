#include "plugin/interactions/weights.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "plugin/store/bytes.h"

namespace xppi {

ClueWeights::ClueWeights(SharedBytes stored) : stored_(std::move(stored)) {
  ByteReader reader(stored_.bytes);
  step_ = reader.value<float>();
  bias_ = reader.value<float>();
  table_ = reader.array<std::int16_t>();
  // Far above any trained value, and low enough that no margin overflows.
  constexpr float kLargest = 1e3;
  if (!std::has_single_bit(table_.size()) || !(std::abs(step_) + std::abs(bias_) < kLargest)) {
    throw Error("the model's interaction weights are corrupt", "train the model again");
  }
}

std::string ClueWeights::encode(std::span<const float> weights, float bias) {
  float largest = 1;
  for (const float weight : weights) largest = std::max(largest, std::abs(weight));
  const float step = largest / std::numeric_limits<std::int16_t>::max();
  std::vector<std::int16_t> table(weights.size());
  std::ranges::transform(weights, table.begin(), [&](float weight) {
    return static_cast<std::int16_t>(std::lround(weight / step));
  });
  ByteWriter writer;
  writer.value(step);
  writer.value(bias);
  writer.array(table);
  return writer.take();
}

float logistic(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace xppi
