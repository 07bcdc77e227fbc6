#include "indexer/proteins/measures.h"

#include <algorithm>

#include "plugin/proteins/organisms.h"
#include "plugin/proteins/recogniser.h"
#include "plugin/text/analyser.h"

namespace xppi {
namespace {

void operator+=(Confusion& sum, const Confusion& more) {
  sum.true_positives += more.true_positives;
  sum.false_positives += more.false_positives;
  sum.false_negatives += more.false_negatives;
}

Confusion match_gene_ids(const GoldArticle& gold, const Recognition& recognition, bool only_human) {
  std::vector<std::uint32_t> ids = gold.gene_ids();
  if (only_human)
    std::erase_if(ids,
                  [&](std::uint32_t id) { return std::ranges::count(gold.not_human, id) > 0; });
  Confusion counts;
  for (const Protein& protein : recognition.proteins) {
    if (protein.gene_id.empty() || (only_human && protein.taxid != std::to_string(kHuman)))
      continue;
    ++(std::ranges::binary_search(ids, std::stoul(protein.gene_id)) ? counts.true_positives
                                                                    : counts.false_positives);
  }
  counts.false_negatives = ids.size() - counts.true_positives;
  return counts;
}

}  // namespace

RecognitionMeasures& RecognitionMeasures::operator+=(const RecognitionMeasures& more) {
  articles += more.articles;
  mentions += more.mentions;
  gene_ids += more.gene_ids;
  human_gene_ids += more.human_gene_ids;
  return *this;
}

Confusion match_mentions(const GoldArticle& gold, std::vector<TextRange> proposed) {
  std::ranges::sort(proposed);
  proposed.erase(std::unique(proposed.begin(), proposed.end()), proposed.end());
  const auto is_proposed = [&](TextRange range) {
    return std::ranges::binary_search(proposed, range);
  };
  Confusion counts;
  for (const GoldMention& mention : gold.mentions) {
    const bool found =
        is_proposed(mention.range) || std::ranges::any_of(gold.alternatives, [&](TextRange other) {
          return other.overlaps(mention.range) && is_proposed(other);
        });
    ++(found ? counts.true_positives : counts.false_negatives);
  }
  counts.false_positives = std::ranges::count_if(proposed, [&](TextRange range) {
    return std::ranges::count(gold.mentions, range, &GoldMention::range) +
               std::ranges::count(gold.alternatives, range) ==
           0;
  });
  return counts;
}

std::vector<RecognitionMeasures> measure_recogniser(const Bundle& model, const Lexicon& lexicon,
                                                    const GoldSet& gold) {
  Analyser analyser;
  Recogniser recogniser(model, lexicon);
  std::vector<RecognitionMeasures> corpora;
  for (const GoldArticle* article : gold) {
    const GoldArticle& answer = *article;
    corpora.resize(std::max(corpora.size(), answer.corpus + 1));
    RecognitionMeasures& measures = corpora[answer.corpus];
    ++measures.articles;
    const AnalysedText& text = analyser.analyse(answer.article);
    const Recognition recognition = recogniser.recognise(answer.article, text);
    std::vector<TextRange> proposed;
    // Corpora mark "GST" and "lacZ" like any other gene's name.
    for (const auto* mentions : {&recognition.mentions, &recognition.incidental}) {
      for (const Mention& mention : *mentions)
        proposed.push_back(answer.range_of(text, mention.sentence, mention.first, mention.last));
    }
    measures.mentions += match_mentions(answer, std::move(proposed));
    if (!answer.has_ids) continue;
    measures.gene_ids += match_gene_ids(answer, recognition, false);
    measures.human_gene_ids += match_gene_ids(answer, recognition, true);
  }
  return corpora;
}

}  // namespace xppi
