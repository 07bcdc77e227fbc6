#include "plugin/scoring/best_sentences.h"

#include <algorithm>
#include <limits>

namespace xppi {
namespace {

bool is_in_introduction(const Features& features, std::size_t word) {
  const auto run = std::ranges::upper_bound(features.parts, word, {}, &PartEnd::end);
  return run != features.parts.end() && static_cast<Part>(run->part) == Part::introduction;
}

}  // namespace

std::array<std::span<const Word>, kBestSentences> best_sentences(const WeightTable& table,
                                                                 const Features& features) {
  const std::span<const Word> words = features.words;
  const std::size_t body = features.words_as_abstract().size();
  std::array<std::span<const Word>, kBestSentences> best;
  std::array<double, kBestSentences> margins{};
  margins.fill(-std::numeric_limits<double>::infinity());
  for (std::size_t begin = 0, end = 0; begin < words.size(); begin = end) {
    int proteins = 0;
    do {
      proteins += static_cast<int>(words[end].role() == Word::Role::opens_new_name);
    } while (++end < words.size() && !words[end].starts_sentence());
    if (begin >= body && (proteins < 2 || is_in_introduction(features, begin))) continue;
    const auto sentence = words.subspan(begin, end - begin);
    const double margin = table.margin({.words = sentence});
    const std::size_t worst = std::ranges::min_element(margins) - margins.begin();
    if (margin <= margins[worst]) continue;
    best[worst] = sentence;
    margins[worst] = margin;
  }
  return best;
}

}  // namespace xppi
