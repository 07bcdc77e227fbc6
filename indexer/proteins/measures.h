#pragma once

#include <cstddef>

#include "indexer/evaluate/measures.h"
#include "indexer/proteins/gold.h"
#include "plugin/lexicon/lexicon.h"
#include "plugin/store/bundle.h"

namespace xppi {

struct RecognitionMeasures {
  std::size_t articles = 0;
  Confusion mentions;
  Confusion gene_ids;        ///< Distinct ones for each article, in the corpora that give ids.
  Confusion human_gene_ids;  ///< Without the answers and the gold ids of other organisms.

  RecognitionMeasures& operator+=(const RecognitionMeasures& more);
};

/// Scores as BioCreative II did: a gold mention is found if it, or an alternative that overlaps it,
/// is proposed exactly; a proposal that is neither a mention nor an alternative is spurious.
Confusion match_mentions(const GoldArticle& gold, std::vector<TextRange> proposed);

/// One for each corpus, up to the last that has an article in `gold`.
std::vector<RecognitionMeasures> measure_recogniser(const Bundle& model, const Lexicon& lexicon,
                                                    const GoldSet& gold);

}  // namespace xppi
