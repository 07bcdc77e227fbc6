#include "indexer/index/bulk.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

#include "indexer/index/arrival.h"
#include "indexer/index/index.h"

namespace xppi {
namespace {

namespace fs = std::filesystem;

/// Shards are of no use after a crash, so nothing needs to be safe from one.
constexpr int kShardFlags = Xapian::DB_CREATE | Xapian::DB_BACKEND_GLASS | Xapian::DB_NO_SYNC;
constexpr int kShardBlockBytes = 1 << 14;

/// Compacts databases into a new one, and removes them.
void join(const std::vector<fs::path>& shards, const fs::path& joined) {
  Xapian::Database all;
  for (const fs::path& shard : shards) all.add_database(Xapian::Database(shard));
  all.compact(joined);
  all.close();
  for (const fs::path& shard : shards) fs::remove_all(shard);
}

/// One thread's shards. It writes each in one go, so that tagging and Xapian do not push one
/// another out of the cache. Whenever it has many of one size it joins them, so few are ever open.
class ShardWriter {
 public:
  ShardWriter(std::string stem, const Tagging& tagging, ShardSizes sizes)
      : stem_(std::move(stem)), maker_(tagging), sizes_(sizes) {}

  void add(const Article& article, const std::string& arrival) {
    waiting_terms_ += waiting_.emplace_back(maker_.make(article, arrival)).termlist_count();
    if (waiting_terms_ < sizes_.terms) return;
    flush();
    for (std::size_t level = 0; levels_[level].size() == sizes_.in_a_join; ++level) {
      const std::vector<fs::path> full = std::exchange(levels_[level], {});
      join(full, new_shard(level + 1));
    }
  }

  void flush() {
    if (waiting_.empty()) return;
    Xapian::WritableDatabase shard(new_shard(0), kShardFlags, kShardBlockBytes);
    for (Xapian::Document& document : waiting_) shard.add_document(std::exchange(document, {}));
    shard.commit();
    waiting_.clear();
    waiting_terms_ = 0;
  }

  void list_shards(std::vector<fs::path>& shards) const {
    for (const auto& [level, paths] : levels_)
      shards.insert(shards.end(), paths.begin(), paths.end());
  }

 private:
  fs::path new_shard(std::size_t level) {
    return levels_[level].emplace_back(fmt::format("{}-{}", stem_, made_++));
  }

  std::string stem_;
  DocumentMaker maker_;
  ShardSizes sizes_;
  std::vector<Xapian::Document> waiting_;
  std::size_t waiting_terms_ = 0;
  std::map<std::size_t, std::vector<fs::path>> levels_;
  std::size_t made_ = 0;
};

std::vector<Xapian::docid> documents_sharing_ids(const Xapian::Database& database) {
  std::vector<Xapian::docid> documents;
  for (const std::string_view kind : {prefixes::kId, prefixes::kOwnKey}) {
    const std::string prefix(kind);
    for (auto term = database.allterms_begin(prefix); term != database.allterms_end(); ++term) {
      if (term.get_termfreq() == 1) continue;
      std::ranges::copy(documents_with_term(database, *term), std::back_inserter(documents));
    }
  }
  return documents;
}

/// Deletion notices by arrival.
using Deletions = std::map<std::string, std::string>;

/// Goes through the records that affect one another, and the deletions, in order of arrival.
void replay(Editor& editor, const Deletions& deletions) {
  const Xapian::Database& database = editor.database();
  std::map<std::string, Xapian::docid> events;
  const auto hold_back = [&](const std::vector<Xapian::docid>& numbers) {
    for (const Xapian::docid number : numbers) {
      editor.hold_back(number);
      events.emplace(database.get_document(number).get_value(slots::kArrival), number);
    }
  };
  hold_back(documents_sharing_ids(database));
  for (const auto& [arrival, pmid] : deletions) {
    hold_back(documents_with_id(database, pmid));
    events.emplace(arrival, 0);
  }
  for (const auto& [arrival, number] : events) {
    number == 0 ? editor.remove(deletions.at(arrival)) : editor.admit(number);
  }
}

/// Calls `settle` to merge the repeated articles of a joined database, and publishes it.
IndexChanges finish(const LockedFolder& folder, const fs::path& joined, const Tagging& tagging,
                    const std::function<void(Editor&)>& settle) {
  IndexChanges changes;
  {
    Editor editor(joined, tagging);
    const std::size_t records = editor.database().get_doccount();
    settle(editor);
    editor.finish();
    changes = editor.changes();
    changes.added = records - changes.updated - changes.unchanged;
  }
  folder.publish(joined);
  return changes;
}

}  // namespace

IndexingReport fill_from_articles(const LockedFolder& folder, const Intake& intake,
                                  const Tagging& tagging, ShardSizes sizes) {
  const fs::path workshop = folder.workshop();
  const std::time_t now = std::time(nullptr);
  std::mutex mutex;
  std::deque<ShardWriter> writers;
  Deletions deletions;
  const auto make_worker = [&]() -> Worker {
    const std::scoped_lock lock(mutex);
    ShardWriter& writer =
        writers.emplace_back(workshop / std::to_string(writers.size()), tagging, sizes);
    return [&writer, now](const Article& article, Sequence sequence) {
      writer.add(article, arrival_value(now, sequence));
      return Delivery();
    };
  };
  const ReadCounts read =
      process_articles(intake, make_worker, [&](const Deletion& deletion, Sequence sequence) {
        deletions.emplace(arrival_value(now, sequence), deletion.pmid);
      });
  if (read.articles == 0) return {read};

  for_each_in_parallel(writers.size(), [&](std::size_t number) { writers[number].flush(); });
  std::vector<fs::path> shards;
  for (const ShardWriter& writer : writers) writer.list_shards(shards);
  const fs::path joined = workshop / "joined";
  join(shards, joined);
  return {read,
          finish(folder, joined, tagging, [&](Editor& editor) { replay(editor, deletions); })};
}

IndexChanges fill_from_indexes(const LockedFolder& folder, const Xapian::Database& sources,
                               const Tagging& tagging) {
  const fs::path joined = folder.workshop() / "joined";
  Xapian::Database(sources).compact(joined);
  return finish(folder, joined, tagging, [](Editor& editor) {
    const std::vector<Xapian::docid> sharing = documents_sharing_ids(editor.database());
    const std::set<Xapian::docid> in_order(sharing.begin(), sharing.end());
    for (const Xapian::docid number : in_order) editor.hold_back(number);
    for (const Xapian::docid number : in_order) editor.admit(number);
  });
}

}  // namespace xppi
