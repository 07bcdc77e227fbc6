#include "indexer/index/upkeep.h"

#include <fmt/core.h>

#include <set>

#include "indexer/index/arrival.h"
#include "indexer/index/identity.h"
#include "indexer/index/index.h"
#include "indexer/index/metadata.h"
#include "plugin/match/relevance_decider.h"

namespace xppi {
namespace {

using enum LockedFolder::Absent;

Tagging tagging_of(const UpkeepOptions& options, const Xapian::Database& database) {
  return {options.model, options.lexicon ? *options.lexicon : stored_lexicon(database),
          options.model.scorer(options.scorer)};
}

/// The same, for a job that leaves some articles tagged as they are.
Tagging matching_tagging(const UpkeepOptions& options, const std::string& index) {
  const Xapian::Database database = open_index_folder(index);
  Tagging tagging = tagging_of(options, database);
  if (database.get_doccount() != 0 && lexicon_name(database) != lexicon_name(tagging.lexicon)) {
    throw Error(fmt::format("{} was tagged with another lexicon", index),
                "change it first with: xppi reindex DB --lexicon FILE");
  }
  return tagging;
}

/// Makes documents on all threads, and hands each to `take` in input order.
template <typename Take>
std::function<Worker()> document_workers(const Tagging& tagging, Take take) {
  return [&tagging, take, now = std::time(nullptr)]() -> Worker {
    const auto maker = std::make_shared<DocumentMaker>(tagging);
    return [=](const Article& article, Sequence sequence) -> Delivery {
      return [take, &article, document = maker->make(article, arrival_value(now, sequence))] {
        take(article, document);
      };
    };
  };
}

/// The stored articles of an index. One that cannot be read is a fault of the index.
Intake stored_intake(const std::string& index, const UpkeepOptions& options) {
  const std::size_t all = open_index_folder(index).get_doccount();
  return {
      .paths = {index},
      .on_rejection =
          [](const Rejection& bad) { throw Error(fmt::format("{}: {}", bad.place, bad.cause)); },
      .on_progress =
          [&options, all](const ReadCounts& counts) { options.on_progress(counts.articles, all); }};
}

/// Gives a remade document the arrival of the one that it is made from, and returns that one.
Xapian::docid keep_arrival(const Xapian::Database& source, const Article& article,
                           Xapian::Document& document) {
  for (const Xapian::docid number : documents_with_id(source, article.id)) {
    const Xapian::Document stored = source.get_document(number);
    if (stored.get_value(slots::kId) != handle_of(article) ||
        are_different_articles(stored_article(stored), article))
      continue;
    document.add_value(slots::kArrival, stored.get_value(slots::kArrival));
    return number;
  }
  throw Error(fmt::format("the index is damaged: article {} is not under its id", article.id));
}

}  // namespace

IndexingReport index_articles(const std::string& index, const Intake& intake,
                              const UpkeepOptions& options) {
  const LockedFolder folder(index, create, options.on_wait);
  const Tagging tagging = matching_tagging(options, index);
  if (folder.is_blank()) return fill_from_articles(folder, intake, tagging);

  Editor editor(index, tagging);
  const auto put = [&](const Article& article, const Xapian::Document& document) {
    editor.put(article, document);
  };
  const ReadCounts read =
      process_articles(intake, document_workers(tagging, put),
                       [&](const Deletion& deletion, Sequence) { editor.remove(deletion.pmid); });
  editor.finish();
  return {read, editor.changes()};
}

DeletionReport delete_articles(const std::string& index, const std::vector<std::string>& ids,
                               const UpkeepOptions& options) {
  const LockedFolder folder(index, refuse, options.on_wait);
  std::vector<std::string> unknown;
  std::set<Xapian::docid> doomed;
  const Index before(index);
  for (const std::string& id : ids) {
    if (const std::optional<Xapian::Document> document = before.find(id)) {
      doomed.insert(document->get_docid());
    } else {
      unknown.push_back(id);
    }
  }
  if (doomed.empty()) return {doomed.size(), unknown};
  Editor editor(index, matching_tagging(options, index));
  for (const Xapian::docid number : doomed) editor.remove(number);
  editor.finish();
  return {doomed.size(), unknown};
}

std::size_t rescore_index(const std::string& index, const UpkeepOptions& options) {
  const LockedFolder folder(index, refuse, options.on_wait);
  if (folder.is_blank()) return 0;
  const Tagging tagging = matching_tagging(options, index);
  Editor editor(index, tagging);
  const ScoreCache cache(*tagging.scorer);
  Xapian::Enquire enquire(editor.database());
  enquire.set_weighting_scheme(Xapian::BoolWeight());
  enquire.set_query({Xapian::Query::OP_AND_NOT, Xapian::Query(""), cache.at_least(0)});
  const Xapian::MSet stale = enquire.get_mset(0, editor.database().get_doccount());
  for (auto at = stale.begin(); at != stale.end(); ++at) {
    Xapian::Document document = editor.database().get_document(*at);
    ScoreCache::remove(document);
    cache.store(score_of(document, *tagging.scorer), document);
    editor.replace(*at, document);
    options.on_progress(at.get_rank(), stale.size());
  }
  editor.finish();
  return stale.size();
}

std::size_t reindex(const std::string& index, const UpkeepOptions& options) {
  const LockedFolder folder(index, refuse, options.on_wait);
  const Tagging tagging = tagging_of(options, open_index_folder(index));
  Editor editor(index, tagging);
  set_half_reindexed(editor.database(), true);
  const auto replace = [&](const Article& article, Xapian::Document document) {
    const Xapian::docid number = keep_arrival(editor.database(), article, document);
    editor.replace(number, document);
  };
  const ReadCounts read =
      process_articles(stored_intake(index, options), document_workers(tagging, replace));
  set_half_reindexed(editor.database(), false);
  editor.finish();
  return read.articles;
}

IndexChanges merge_indexes(const std::string& index, const std::vector<std::string>& sources,
                           const UpkeepOptions& given_options) {
  UpkeepOptions options = given_options;
  Xapian::Database all;
  for (const std::string& source : sources) {
    const Xapian::Database database = open_index_folder(source);
    if (std::filesystem::exists(index) && std::filesystem::equivalent(index, source)) {
      throw UsageError(fmt::format("{} cannot be merged into itself", index));
    }
    if (database.get_doccount() == 0) continue;
    if (!options.lexicon) options.lexicon = stored_lexicon(database);
    matching_tagging(options, source);
    all.add_database(database);
  }
  const LockedFolder folder(index, create, options.on_wait);
  if (all.get_doccount() == 0) return {};
  const Tagging tagging = matching_tagging(options, index);
  if (folder.is_blank()) return fill_from_indexes(folder, all, tagging);

  Editor editor(index, tagging);
  for (const std::string& source : sources) {
    Index origin(source);
    const auto put = [&](const Article& article, Xapian::Document document) {
      origin.read([&] { return keep_arrival(origin.database(), article, document); });
      editor.put(article, document);
    };
    process_articles(stored_intake(source, options), document_workers(tagging, put));
  }
  editor.finish();
  return editor.changes();
}

}  // namespace xppi
