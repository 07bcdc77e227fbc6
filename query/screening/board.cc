#include "query/screening/board.h"

#include <absl/strings/str_replace.h>

#include <set>

#include "plugin/schema/schema.h"

#include "query/search/query_error.h"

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

/// The documents whose title starts with the same words, and perhaps others.
std::vector<Xapian::docid> documents_titled(Index& index, const std::string& title) {
  constexpr std::size_t kEnoughBytes = 60;
  const std::string words =
      absl::StrReplaceAll(title.substr(0, title.find(' ', kEnoughBytes)),
                          {{"\"", " "}, {"“", " "}, {"”", " "}, {"„", " "}, {"*", " "}});
  Xapian::Enquire enquire(index.database());
  enquire.set_weighting_scheme(Xapian::BoolWeight());
  try {
    enquire.set_query(compile_query(index, "title:\"" + words + '"').query);
  } catch (const QueryError&) {
    return {};  // It has no words, or one past the limits of a query.
  }
  const Xapian::MSet matches = enquire.get_mset(0, index.database().get_doccount());
  return {matches.begin(), matches.end()};
}

}  // namespace

std::vector<Xapian::docid> documents_of(Index& index, const Subject& subject) {
  const Xapian::Database& database = index.database();
  if (!subject.pmid.empty() && subject.local_id.empty()) {
    // A PMID settles the matter, which spares reading the article.
    std::vector<Xapian::docid> documents = documents_with_id(database, subject.pmid);
    if (!documents.empty()) return documents;
  }
  std::set<Xapian::docid> candidates;
  const auto add = [&](const auto& more) { candidates.insert(more.begin(), more.end()); };
  for (const std::string& key : subject.keys()) add(documents_with_id(database, key));
  // Once an article has a public id, no term holds its own.
  if (!subject.has_public_id() && !subject.title.empty())
    add(documents_titled(index, subject.title));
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
    for (const Xapian::docid number : documents_of(searcher.index(), decision.subject)) {
      next.rulings[number] = decision.ruling;
    }
    next.revision = decision.revision;
  }
  return board_ = std::make_shared<const Board>(std::move(next));
}

}  // namespace xppi
