#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "plugin/scoring/traits.h"

namespace xppi {

/// One trained trait. An empty cell has scale 0.
struct WeightCell {
  std::uint16_t check = 0;  ///< Bits of the trait's hash that its place does not tell.
  std::int8_t root = 0;     ///< The signed square root of the weight, which spares small ones.
  std::uint8_t scale = 0;   ///< How much the trait tells the classes apart.

  int weight() const { return root * std::abs(root); }
};

/// How a table turns traits into numbers, and those into a margin.
struct WeightSettings {
  std::uint32_t with_gaps = 0;       ///< See for_each_text_trait().
  std::uint32_t counts_repeats = 0;  ///< By the square root of their number; else as one.
  std::array<float, kTraitGroups.size()> lengths{};  ///< Of each group's vector; 0 leaves it out.
  /// Added to each group's squared norm, so that a few traits do not weigh as much as many.
  std::array<float, kTraitGroups.size()> paddings{};
  float weight_unit = 0;
  float bias = 0;

  bool reads(TraitGroup group) const { return lengths[static_cast<std::size_t>(group)] != 0; }
};

/// A cell of the table, and the article's value for it.
struct CellValue {
  std::uint32_t cell;
  float value;
};

/// A linear model over hashed traits, used where its bytes lie. A trait is in one of the two cells
/// of its bucket or not at all, so a look-up reads one cache line.
class WeightTable {
 public:
  static constexpr std::size_t kBucketSize = 2;
  static constexpr std::uint32_t kNoCell = ~0U;

  /// Views the cells. Throws Error unless their number is a power of two, and at least a bucket.
  WeightTable(const WeightSettings& settings, std::span<const WeightCell> cells);

  static WeightTable unpack(std::string_view packed);
  std::string pack() const;

  static std::uint16_t check_of(std::uint64_t hash) { return hash >> 48; }
  std::uint32_t bucket_of(std::uint64_t hash) const { return hash & (cells_.size() - kBucketSize); }

  /// The cell of a trait, or kNoCell.
  std::uint32_t find(std::uint64_t hash) const;

  /// The article's traits that are in the table. Valid until this thread's next call.
  std::span<const CellValue> vectorise(const Features& features) const;

  double margin(const Features& features) const;

  /// Adds each trait's and each sentence's part of the margin, times `factor`. The words of
  /// `features` start in the article's sentence number `first_sentence`.
  void explain(const Features& features, std::size_t first_sentence, double factor,
               Explanation& explanation) const;

 private:
  void add_group(std::span<const std::uint64_t> hashes, TraitGroup group,
                 std::vector<CellValue>& values) const;

  WeightSettings settings_;
  std::span<const WeightCell> cells_;
};

}  // namespace xppi
