#include "plugin/scoring/linear_scorer.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <tuple>

#include "plugin/scoring/best_sentences.h"
#include "plugin/store/bytes.h"

namespace xppi {
namespace {

/// Adds up the pulls that several tables found for the same trait.
void merge_repeats(std::vector<Contribution>& contributions) {
  const auto trait = [](const Contribution& one) {
    return std::tie(one.kind, one.first, one.second);
  };
  std::ranges::stable_sort(contributions, {}, trait);
  std::vector<Contribution> merged;
  for (const Contribution& one : contributions) {
    if (merged.empty() || trait(merged.back()) != trait(one)) {
      merged.push_back(one);
    } else {
      merged.back().weight += one.weight;
    }
  }
  contributions = std::move(merged);
}

/// The number of the sentence in which `passage`, a part of `words`, starts.
std::size_t first_sentence_of(std::span<const Word> passage, std::span<const Word> words) {
  if (passage.empty()) return 0;
  return std::count_if(words.data() + 1, passage.data() + 1, std::mem_fn(&Word::starts_sentence));
}

}  // namespace

const Blend& Calibration::weights_for(const Features& features) const {
  if (features.is_full_text()) return full_text;
  return features.words.size() == features.title().size() ? title : abstract;
}

double log_odds_of(const Blend& weights, const Blend& inputs) {
  return std::inner_product(weights.begin(), weights.end(), inputs.begin(), 0.0);
}

double probability_of(double log_odds) {
  constexpr double kSure = 9.2;
  const double excess = std::abs(log_odds) - kSure;
  if (excess > 0) log_odds = std::copysign(kSure + std::log1p(excess), log_odds);
  return 1 / (1 + std::exp(-log_odds));
}

std::string LinearScorer::pack(const Calibration& calibration, const PackedTables& tables,
                               std::string_view base) {
  ByteWriter writer;
  writer.value(calibration);
  for (const std::string& table : tables) writer.block(table);
  writer.block(base);
  return writer.take();
}

LinearScorer::LinearScorer(SharedBytes packed, int depth) : packed_(std::move(packed)) {
  ByteReader reader(packed_.bytes);
  calibration_ = reader.value<Calibration>();
  for (std::optional<WeightTable>& table : tables_) {
    if (const std::string_view bytes = reader.block(); !bytes.empty()) {
      table = WeightTable::unpack(bytes);
    }
  }
  if (const std::string_view bytes = reader.block(); !bytes.empty()) {
    if (depth == kMostBases) throw Error("the model's weights are corrupt");
    base_.reset(new LinearScorer({bytes, packed_.owner}, depth + 1));
  }
}

template <typename Visit>
void LinearScorer::for_each_table(const Features& features, Visit visit) const {
  // Without a table of full texts, their blend is that of abstracts, and knows no sentences.
  const bool reads_body =
      features.is_full_text() && tables_[static_cast<std::size_t>(View::full_text)];
  for (std::size_t place = 0; place < tables_.size(); ++place) {
    const std::optional<WeightTable>& table = tables_[place];
    if (!table) continue;
    if (kViews[place] == View::full_text) {
      if (reads_body) visit(place, *table, features, 1.0);
    } else if (kViews[place] == View::wording && reads_body) {
      for (const std::span<const Word> sentence : best_sentences(*table, features)) {
        visit(place, *table, Features{.words = sentence}, 1.0 / kBestSentences);
      }
    } else {
      visit(place, *table, features.as_abstract(), 1.0);
    }
  }
}

Blend LinearScorer::inputs(const Features& features) const {
  Blend found{};
  for_each_table(features, [&](std::size_t place, const WeightTable& table, const Features& read,
                               double share) { found[place] += share * table.margin(read); });
  if (base_) found[kBaseInBlend] = base_->log_odds(features);
  found[kConstantInBlend] = 1;
  return found;
}

double LinearScorer::log_odds(const Features& features) const {
  return log_odds_of(calibration_.weights_for(features), inputs(features));
}

void LinearScorer::add_pulls(const Features& features, double factor,
                             Explanation& explanation) const {
  const Blend& weights = calibration_.weights_for(features);
  for_each_table(features, [&](std::size_t place, const WeightTable& table, const Features& read,
                               double share) {
    table.explain(read, first_sentence_of(read.words, features.words),
                  factor * share * weights[place], explanation);
  });
  if (base_) base_->add_pulls(features, factor * weights[kBaseInBlend], explanation);
}

Explanation LinearScorer::explain(const Features& features) const {
  Explanation explanation;
  add_pulls(features, 1, explanation);
  merge_repeats(explanation.contributions);
  std::array<double, 2> sides{};
  for (const Contribution& one : explanation.contributions) sides[one.weight > 0] += one.weight;
  const double total = log_odds(features);
  explanation.figures = {{"log-odds", total},
                         {"prior", total - sides[0] - sides[1]},
                         {"for", sides[1]},
                         {"against", sides[0]}};
  return explanation;
}

}  // namespace xppi
