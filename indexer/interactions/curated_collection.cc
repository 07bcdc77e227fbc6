#include "indexer/interactions/curated_collection.h"

#include <algorithm>
#include <memory>
#include <set>

#include "indexer/read/fields/ids.h"
#include "plugin/proteins/recogniser.h"
#include "plugin/text/analyser.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

class CuratedReader {
 public:
  CuratedReader(const Bundle& model, const Lexicon& lexicon) : recogniser_(model, lexicon) {}

  CuratedArticle read(const Article& article, std::span<const CuratedPair> pairs) {
    const AnalysedText& text = analyser_.analyse(article);
    const Recognition recognition = recogniser_.recognise(article, text);
    return {article.id, collector_.collect(text, recognition), recognition, pairs};
  }

 private:
  Analyser analyser_;
  Recogniser recogniser_;
  EvidenceCollector collector_;
};

}  // namespace

CuratedCollection::CuratedCollection(const Intake& intake, const CuratedPairs& curated,
                                     const std::vector<std::string>& negatives, const Bundle& model,
                                     const Lexicon& lexicon) {
  std::set<std::string> seen(intake.excluded.begin(), intake.excluded.end());
  process_articles(intake, [&] {
    return [&, reader = std::make_shared<CuratedReader>(model, lexicon)](const Article& article,
                                                                         Sequence) -> Delivery {
      const std::vector<CuratedPair> pairs = pairs_of(article, curated);
      if (pairs.empty() && !is_listed_by_any_id(article, negatives)) return {};
      return [&, gold = reader->read(article, pairs)]() mutable {
        for (std::string& key : id_keys(article)) seen.insert(std::move(key));
        seen.insert(id_key(article.local_id));
        articles_.insert_or_assign(id_key(article.id), std::move(gold));
      };
    };
  });
  for (const auto& [key, pairs] : curated) {
    if (!seen.contains(key)) absent_.push_back(key);
  }
}

CuratedSet CuratedCollection::articles() const {
  CuratedSet set;
  for (const auto& [key, article] : articles_) set.push_back(&article);
  return set;
}

}  // namespace xppi
