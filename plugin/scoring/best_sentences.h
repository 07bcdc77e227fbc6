#pragma once

#include <array>
#include <span>

#include "plugin/scoring/weight_table.h"

namespace xppi {

inline constexpr std::size_t kBestSentences = 6;

/// The sentences of a full text that a table of abstracts likes best, in no order; empty ones if
/// there are too few. In the body it reads only those that name two proteins, which finds as much
/// sooner, and skips the introduction, which tells of others' work.
std::array<std::span<const Word>, kBestSentences> best_sentences(const WeightTable& table,
                                                                 const Features& features);

}  // namespace xppi
