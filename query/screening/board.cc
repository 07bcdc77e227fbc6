#include "query/screening/board.h"

#include <set>

#include "indexer/index/identity.h"
#include "plugin/schema/schema.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

ScoreColumn read_scores(Searcher& searcher) {
  const Xapian::Database& database = searcher.index().database();
  const bool stored = ScoreCache(searcher.scorer()).covers(database);
  ScoreColumn scores(database.get_lastdocid() + 1, kNoScore);
  const Xapian::valueno slot = stored ? slots::kScore : slots::kFeatures;
  for (auto at = database.valuestream_begin(slot); at != database.valuestream_end(slot); ++at) {
    const std::string value = *at;
    scores[at.get_docid()] = stored ? Xapian::sortable_unserialise(value)
                                    : searcher.scorer().score(Features::unpack(value));
  }
  return scores;
}

}  // namespace

std::vector<Xapian::docid> documents_of(const Xapian::Database& database, const Subject& subject) {
  if (!subject.pmid.empty() && subject.local_id.empty() &&
      documents_with_own_id(database, subject.pmid).empty()) {
    // A PMID that is nobody's own id settles the matter, which spares reading the article.
    std::vector<Xapian::docid> documents = documents_with_id(database, subject.pmid);
    if (!documents.empty()) return documents;
  }
  std::set<Xapian::docid> candidates;
  const auto add = [&](const auto& more) { candidates.insert(more.begin(), more.end()); };
  const Article article = subject.as_article();
  for (const std::string& key : id_keys(article)) add(documents_with_id(database, key));
  add(documents_with_own_key(database, own_key(article)));
  std::erase_if(candidates, [&](Xapian::docid number) {
    return !subject.is_same_article(Subject::of(stored_article(database.get_document(number))));
  });
  return {candidates.begin(), candidates.end()};
}

std::shared_ptr<const Board> BoardKeeper::board(Searcher& searcher) {
  const std::lock_guard lock(mutex_);
  const IndexVersion version = IndexVersion::of(searcher.index());
  const bool same_index = board_ && board_->version == version;
  if (same_index && board_->revision == decisions_.revision()) return board_;

  Board next = same_index ? *board_ : Board{version};
  if (!same_index) {
    next.scores = std::make_shared<const ScoreColumn>(read_scores(searcher));
    next.rulings.resize(next.scores->size());
  }
  for (const Decision& decision : decisions_.since(next.revision)) {
    for (const Xapian::docid number : documents_of(searcher.index().database(), decision.subject)) {
      next.rulings[number] = decision.ruling;
    }
    next.revision = decision.revision;
  }
  return board_ = std::make_shared<const Board>(std::move(next));
}

}  // namespace xppi
