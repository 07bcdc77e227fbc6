#include "indexer/train/table_training.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "indexer/learn/dual_descent.h"

namespace xppi {
namespace {

struct Tally {
  std::array<std::uint32_t, 2> articles{};  ///< Irrelevant, then relevant.
  std::uint32_t last = ~0U;
  bool is_word = false;

  std::uint32_t total() const { return articles[0] + articles[1]; }
};

using Tallies = absl::flat_hash_map<std::uint64_t, Tally>;

/// Whether a word is a unit like µg, which some formats spell "mug" or "microg".
bool is_micro_unit(Key key) {
  static const auto kUnits = [] {
    absl::flat_hash_set<Key> keys;
    for (const std::string unit : {"g", "l", "m", "mol"}) {
      keys.insert(Word::key_of(combine_hashes(stable_hash("mu"), stable_hash(unit))));
      for (const char* micro : {"mu", "micro", "u"}) {
        keys.insert(Word::key_of(stable_hash(micro + unit)));
      }
    }
    return keys;
  }();
  return kUnits.contains(key);
}

Tallies count_traits(Examples examples, const TableRecipe& recipe) {
  const WeightSettings& settings = recipe.settings;
  // A trait that first turns up after this many others is too rare to earn a cell.
  constexpr std::size_t kMostTraits = 7'000'000;
  Tallies tallies;
  for (std::uint32_t at = 0; at < examples.size(); ++at) {
    const auto count = [&](const Trait& trait, std::size_t) {
      if (recipe.skips_micro_units && (is_micro_unit(trait.first) || is_micro_unit(trait.second))) {
        return;
      }
      const std::uint64_t hash = trait.hash();
      if (tallies.size() >= kMostTraits && !tallies.contains(hash)) return;
      Tally& tally = tallies[hash];
      tally.is_word = trait.kind == Contribution::Kind::word;
      if (std::exchange(tally.last, at) != at) ++tally.articles[examples[at].relevant];
    };
    for (const TraitGroup group : kTraitGroups) {
      if (!settings.reads(group)) continue;
      for_each_trait(examples[at].features, group, settings.with_gaps != 0, count);
    }
  }
  return tallies;
}

struct Candidate {
  double worth;
  std::uint64_t hash;
  std::uint8_t scale;
};

/// Gives the worthiest candidates a cell each.
std::vector<WeightCell> seat(std::vector<Candidate> candidates, std::size_t most_cells) {
  std::ranges::sort(candidates, std::greater(),
                    [](const Candidate& one) { return std::pair(one.worth, one.hash); });
  std::vector<WeightCell> cells(std::min(std::bit_ceil(4 * candidates.size() + 2), most_cells));
  const WeightTable table({}, cells);
  for (const Candidate& candidate : candidates) {
    const auto bucket =
        std::span(cells).subspan(table.bucket_of(candidate.hash), WeightTable::kBucketSize);
    const auto empty = std::ranges::find(bucket, 0, &WeightCell::scale);
    if (empty == bucket.end()) continue;
    *empty = {.check = WeightTable::check_of(candidate.hash), .scale = candidate.scale};
  }
  return cells;
}

/// Gives the most telling traits a cell each, with its scale.
std::vector<WeightCell> lay_out_cells(Examples examples, const TableRecipe& recipe) {
  constexpr double kScaleUnit = 32;
  constexpr double kUsualIdf = 4;
  constexpr std::size_t kTinySet = 20;
  const double relevant = count_relevant(examples);
  const double irrelevant = examples.size() - relevant;
  const double smoothing = 2.0 / examples.size();
  const std::uint32_t fewest = examples.size() < kTinySet ? 1 : recipe.fewest_articles;
  std::vector<Candidate> candidates;
  for (const auto& [hash, tally] : count_traits(examples, recipe)) {
    if (tally.total() < fewest) continue;
    const double log_ratio = std::log((tally.articles[1] / relevant + smoothing) /
                                      (tally.articles[0] / irrelevant + smoothing));
    const double idf = (1 + std::log((1.0 + examples.size()) / (1 + tally.total()))) / kUsualIdf;
    const double scale = std::pow(std::abs(log_ratio), recipe.contrast) *
                         std::pow(idf, recipe.rarity) * (tally.is_word ? recipe.word_scale : 1);
    candidates.push_back(
        {scale * scale * tally.total(), hash,
         static_cast<std::uint8_t>(std::clamp(scale * kScaleUnit + 0.5, 1.0, 255.0))});
  }
  return seat(std::move(candidates), recipe.most_cells);
}

/// The mean squared norm of a group, over some of the examples that have it.
float mean_square(Examples examples, std::span<const WeightCell> cells, WeightSettings settings,
                  std::size_t group) {
  constexpr std::size_t kSample = 300;
  // So large a padding makes the divisor a constant, which the length then undoes.
  constexpr float kHuge = 1e9;
  settings.lengths = {};
  settings.lengths[group] = kHuge;
  settings.paddings[group] = kHuge * kHuge;
  const WeightTable table(settings, cells);
  double squares = 0;
  double having = 0;
  for (const Example& example : examples.first(std::min(examples.size(), kSample))) {
    const std::span<const CellValue> values = table.vectorise(example.features);
    for (const CellValue& item : values) squares += item.value * item.value;
    having += values.empty() ? 0 : 1;
  }
  return squares / std::max(having, 1.0);
}

void store_weights(const LinearFit& fit, std::span<WeightCell> cells, WeightSettings& settings) {
  constexpr float kLargestRoot = 127;
  float largest = 1e-9;
  for (const float weight : fit.weights) largest = std::max(largest, std::abs(weight));
  settings.weight_unit = largest / (kLargestRoot * kLargestRoot);
  settings.bias = fit.bias;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const float weight = fit.weights[at] / settings.weight_unit;
    cells[at].root =
        static_cast<std::int8_t>(std::copysign(std::sqrt(std::abs(weight)) + 0.5F, weight));
  }
}

}  // namespace

std::string train_table(Examples examples, const TableRecipe& recipe,
                        std::span<const double> explained) {
  std::vector<WeightCell> cells = lay_out_cells(examples, recipe);
  WeightSettings settings = recipe.settings;
  for (std::size_t group = 0; group < kTraitGroups.size(); ++group) {
    settings.paddings[group] = recipe.padding * mean_square(examples, cells, settings, group);
  }
  const WeightTable untrained(settings, cells);
  std::vector<LabelledRow> rows;
  for (const Example& example : examples) {
    const std::span<const CellValue> values = untrained.vectorise(example.features);
    LabelledRow& row = rows.emplace_back(LabelledRow{.positive = example.relevant});
    row.values.reserve(values.size());
    for (const auto [cell, value] : values) row.values.push_back({cell, value});
  }
  const double share = 1.0 * count_relevant(examples) / examples.size();
  const LinearOptions options{.cost = recipe.cost,
                              .positive_weight = std::pow(0.5 / share, recipe.balance),
                              .negative_weight = std::pow(0.5 / (1 - share), recipe.balance),
                              .tolerance = 0.05};
  store_weights(explained.empty() ? fit_dual_svm(rows, cells.size(), options)
                                  : fit_dual_ridge(rows, explained, cells.size(), options),
                cells, settings);
  return WeightTable(settings, cells).pack();
}

std::string tabulate_citations(Examples examples) {
  constexpr std::size_t kMostCells = 1 << 18;
  absl::flat_hash_map<Key, int> citations;
  for (const Example& example : examples) {
    if (!example.relevant) continue;
    for (const CitedWork work : example.features.cited_works) ++citations[work.key];
  }
  if (citations.empty()) return {};
  std::vector<Candidate> candidates;
  for (const auto& [key, count] : citations) {
    candidates.push_back({std::log1p(count), Trait{Contribution::Kind::cited, key}.hash(), 1});
  }
  std::vector<WeightCell> cells = seat(candidates, kMostCells);
  WeightSettings settings;
  settings.lengths[static_cast<std::size_t>(TraitGroup::own_ids)] = 1;
  const WeightTable untrained(settings, cells);
  LinearFit fit{.weights = std::vector<float>(cells.size())};
  for (const Candidate& candidate : candidates) {
    const std::uint32_t cell = untrained.find(candidate.hash);
    if (cell == WeightTable::kNoCell) continue;
    fit.weights[cell] = std::max<float>(fit.weights[cell], candidate.worth);
  }
  store_weights(fit, cells, settings);
  return WeightTable(settings, cells).pack();
}

}  // namespace xppi
