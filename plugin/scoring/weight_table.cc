#include "plugin/scoring/weight_table.h"

#include <absl/container/flat_hash_map.h>

#include <bit>
#include <cmath>

#include "plugin/store/bytes.h"

namespace xppi {

WeightTable::WeightTable(const WeightSettings& settings, std::span<const WeightCell> cells)
    : settings_(settings), cells_(cells) {
  if (cells.size() < kBucketSize || !std::has_single_bit(cells.size())) {
    throw Error("the model's weights are corrupt");
  }
}

WeightTable WeightTable::unpack(std::string_view packed) {
  ByteReader reader(packed);
  const auto settings = reader.value<WeightSettings>();
  return {settings, reader.array<WeightCell>()};
}

std::string WeightTable::pack() const {
  ByteWriter writer;
  writer.value(settings_);
  writer.array(cells_);
  return writer.take();
}

std::uint32_t WeightTable::find(std::uint64_t hash) const {
  const std::uint32_t bucket = bucket_of(hash);
  const std::uint32_t cell = bucket + static_cast<int>(cells_[bucket].check != check_of(hash));
  // All ones for a miss, without a branch: no processor can predict which traits are known.
  return cell | -static_cast<std::uint32_t>(cells_[cell].check != check_of(hash));
}

void WeightTable::add_group(std::span<const std::uint64_t> hashes, TraitGroup group,
                            std::vector<CellValue>& values) const {
  constexpr std::uint8_t kMostRepeats = 255;
  thread_local std::vector<std::uint8_t> all_counts;  // All 0 between calls.
  if (all_counts.size() < cells_.size()) all_counts.resize(cells_.size());
  std::uint8_t* const counts = all_counts.data();

  const std::size_t first = values.size();
  values.resize(first + hashes.size());
  CellValue* const begin = values.data() + first;
  CellValue* found = begin;
  for (const std::uint64_t hash : hashes) {
    found->cell = find(hash);
    found += static_cast<int>(found->cell != kNoCell);
  }
  CellValue* end = begin;
  for (const CellValue* hit = begin; hit != found; ++hit) {
    const std::uint8_t count = counts[end->cell = hit->cell];
    counts[end->cell] = count + static_cast<int>(count < kMostRepeats);
    end += static_cast<int>(count == 0);
  }

  static const auto kRoots = [] {
    std::array<float, kMostRepeats + 1> roots{};
    for (std::size_t count = 0; count < roots.size(); ++count) roots[count] = std::sqrt(count);
    return roots;
  }();
  const std::uint8_t most = settings_.counts_repeats != 0 ? kMostRepeats : 1;
  float squares = settings_.paddings[static_cast<std::size_t>(group)];
  for (auto& [cell, value] : std::span(begin, end)) {
    value = cells_[cell].scale * kRoots[std::min(std::exchange(counts[cell], 0), most)];
    squares += value * value;
  }
  const float factor =
      settings_.lengths[static_cast<std::size_t>(group)] / std::sqrt(std::max(squares, 1.F));
  for (CellValue& item : std::span(begin, end)) item.value *= factor;
  values.resize(end - values.data());
}

std::span<const CellValue> WeightTable::vectorise(const Features& features) const {
  constexpr std::size_t kMostTraitsOfAWord = 2 + 2 * RecentWords::kSize;
  thread_local std::vector<CellValue> values;
  thread_local std::vector<std::uint64_t> hashes;
  values.clear();
  const std::size_t room = features.words.size() * kMostTraitsOfAWord + features.mesh.size() +
                           features.cited_works.size() + features.own_ids.size();
  if (hashes.size() < room) hashes.resize(room);
  for (const TraitGroup group : kTraitGroups) {
    if (!settings_.reads(group)) continue;
    std::uint64_t* end = hashes.data();
    for_each_trait(features, group, settings_.with_gaps != 0, [&](const Trait& trait, std::size_t) {
      __builtin_prefetch(&cells_[bucket_of(*end++ = trait.hash())]);
    });
    add_group({hashes.data(), end}, group, values);
  }
  return values;
}

double WeightTable::margin(const Features& features) const {
  double sum = 0;
  for (const auto [cell, value] : vectorise(features)) sum += cells_[cell].weight() * value;
  return settings_.bias + settings_.weight_unit * sum;
}

void WeightTable::explain(const Features& features, std::size_t first_sentence, double factor,
                          Explanation& explanation) const {
  struct Pull {
    double weight = 0;
    std::vector<std::size_t> sentences;
    bool listed = false;
  };
  absl::flat_hash_map<std::uint32_t, Pull> pulls;
  for (const auto [cell, value] : vectorise(features)) {
    pulls[cell].weight += factor * settings_.weight_unit * cells_[cell].weight() * value;
  }
  std::vector<const Pull*> in_order;
  for (const TraitGroup group : kTraitGroups) {
    if (!settings_.reads(group)) continue;
    for_each_trait(
        features, group, settings_.with_gaps != 0, [&](const Trait& trait, std::size_t sentence) {
          const auto found = pulls.find(find(trait.hash()));
          if (found == pulls.end()) return;
          Pull& pull = found->second;
          if (sentence != kNoSentence) pull.sentences.push_back(first_sentence + sentence);
          if (std::exchange(pull.listed, true)) return;
          explanation.contributions.push_back({trait.kind, trait.first, trait.second, pull.weight});
          in_order.push_back(&pull);
        });
  }
  for (const Pull* pull : in_order) {
    for (const std::size_t sentence : pull->sentences) {
      if (explanation.sentences.size() <= sentence) explanation.sentences.resize(sentence + 1);
      explanation.sentences[sentence] += pull->weight / pull->sentences.size();
    }
  }
}

}  // namespace xppi
