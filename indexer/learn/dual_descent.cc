#include "indexer/learn/dual_descent.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "plugin/store/hash.h"

namespace xppi {
namespace {

/// An SVM is a ridge regression whose alphas cannot fall below 0, so that a row beyond its label
/// costs nothing.
LinearFit descend(std::span<const LabelledRow> rows, std::span<const double> offsets,
                  double least_alpha, std::size_t columns, const LinearOptions& options) {
  constexpr int kMostPasses = 100;
  LinearFit fit{.weights = std::vector<float>(columns)};
  std::vector<double> alphas(rows.size());
  std::vector<double> squares(rows.size(), 1);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    for (const SparseValue& item : rows[at].values) squares[at] += item.value * item.value;
  }
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  for (int pass = 0; pass < kMostPasses; ++pass) {
    std::ranges::sort(order, {}, [&](std::size_t at) { return combine_hashes(at, pass); });
    double steepest = 0;
    for (const std::size_t at : order) {
      const auto& [values, positive] = rows[at];
      const double sign = positive ? 1 : -1;
      const double ridge =
          0.5 / (options.cost * (positive ? options.positive_weight : options.negative_weight));
      const double gradient = sign * (fit.margin(values) + offsets[at]) - 1 + ridge * alphas[at];
      if (alphas[at] == least_alpha && gradient >= 0) continue;
      steepest = std::max(steepest, std::abs(gradient));
      const double change = std::max(-gradient / (squares[at] + ridge), least_alpha - alphas[at]);
      alphas[at] += change;
      const auto step = static_cast<float>(sign * change);
      for (const auto [column, value] : values) fit.weights[column] += step * value;
      fit.bias += step;
    }
    if (steepest < options.tolerance) break;
  }
  return fit;
}

}  // namespace

LinearFit fit_dual_svm(std::span<const LabelledRow> rows, std::size_t columns,
                       const LinearOptions& options) {
  return descend(rows, std::vector<double>(rows.size()), 0, columns, options);
}

LinearFit fit_dual_ridge(std::span<const LabelledRow> rows, std::span<const double> offsets,
                         std::size_t columns, const LinearOptions& options) {
  return descend(rows, offsets, -std::numeric_limits<double>::infinity(), columns, options);
}

}  // namespace xppi
