#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "indexer/train/example.h"
#include "plugin/scoring/weight_table.h"

namespace xppi {

/// How to train one WeightTable.
struct TableRecipe {
  WeightSettings settings;  ///< Training fills in the paddings, the weight unit and the bias.
  std::size_t most_cells = 0;
  std::uint32_t fewest_articles = 2;  ///< That a trait must occur in, but for tiny sets.
  double contrast = 0.5;              ///< A trait's scale is its absolute log-ratio to this power.
  double rarity = 0;                  ///< It is also its inverse document frequency to this power.
  double word_scale = 1;              ///< Of single words, which are few beside the pairs.
  double padding = 0;                 ///< As a share of the mean squared norm.
  double cost = 1;                    ///< C: higher fits the examples more closely.
  double balance = 0;  ///< From 0, every article weighs the same, to 1, every class does.
  bool skips_micro_units = false;  ///< Whose spelling tells the file format of a full text.
};

/// A packed WeightTable: an SVM on traits that are scaled by their naive Bayes log-ratio, after
/// Wang and Manning (2012). Both classes must be present. Given the margin that another table has
/// `explained` of each example, it is a ridge regression of the rest instead.
std::string train_table(Examples examples, const TableRecipe& recipe,
                        std::span<const double> explained = {});

/// A packed WeightTable whose margin is log(1 + n) for an article that n of the relevant examples
/// cite, as in snowballing. Empty if they cite nothing.
std::string tabulate_citations(Examples examples);

}  // namespace xppi
