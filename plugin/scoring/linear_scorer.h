#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "plugin/scoring/weight_table.h"
#include "plugin/store/file.h"

/// The default scorer: linear models of the summary and of the full text, calibrated together.
namespace xppi {

/// The tables of a scorer, in order.
enum class View : std::uint8_t {
  wording,    ///< How the abstract, or a full text's best sentences, put things: nearby words.
  topic,      ///< What the abstract is about: which words, headings and citations it has at all.
  full_text,  ///< The words and phrases of the whole text.
  cited,      ///< How many of the relevant training articles cite this one.
};

inline constexpr std::array kViews = {View::wording, View::topic, View::full_text, View::cited};

/// Packed WeightTables, one for each View. Any may be empty.
using PackedTables = std::array<std::string, kViews.size()>;

/// The numbers whose weighted sum is the log-odds of relevance, or their weights: the margin of
/// each View, the log-odds of the model that was adapted, and 1.
using Blend = std::array<double, kViews.size() + 2>;

inline constexpr std::size_t kBaseInBlend = kViews.size();
inline constexpr std::size_t kConstantInBlend = kBaseInBlend + 1;

double log_odds_of(const Blend& weights, const Blend& inputs);

/// The logistic function. Beyond one in 10,000 it flattens more slowly, so scores never tie at 1.
double probability_of(double log_odds);

/// Titles alone, abstracts and full texts are calibrated apart, so that their scores compare.
struct Calibration {
  Blend title{};
  Blend abstract{};
  Blend full_text{};
  double threshold = 0.5;

  const Blend& weights_for(const Features& features) const;
};

class LinearScorer final : public Scorer {
 public:
  /// `base` is a packed LinearScorer, or empty.
  static std::string pack(const Calibration& calibration, const PackedTables& tables,
                          std::string_view base);

  /// Takes no time: the weights are used where they lie. Throws Error if they are corrupt.
  explicit LinearScorer(SharedBytes packed) : LinearScorer(std::move(packed), 0) {}

  /// How many times over a model may be adapted.
  static constexpr int kMostBases = 8;
  int bases() const { return base_ ? base_->bases() + 1 : 0; }

  std::string_view packed() const { return packed_.bytes; }
  Blend inputs(const Features& features) const;
  double log_odds(const Features& features) const;
  double threshold() const override { return calibration_.threshold; }
  Explanation explain(const Features& features) const override;

 private:
  LinearScorer(SharedBytes packed, int depth);

  double score_text(const Features& features) const override {
    return probability_of(log_odds(features));
  }

  /// Calls `visit(place in a Blend, table, what it reads, share)` for each table that applies.
  /// A table that reads several texts has a share of its place for each.
  template <typename Visit>
  void for_each_table(const Features& features, Visit visit) const;
  void add_pulls(const Features& features, double factor, Explanation& explanation) const;

  SharedBytes packed_;
  Calibration calibration_;
  std::array<std::optional<WeightTable>, kViews.size()> tables_;
  std::unique_ptr<const LinearScorer> base_;
};

}  // namespace xppi
