#pragma once

#include <xapian.h>

#include <optional>
#include <string>
#include <vector>

#include "indexer/index/columns.h"
#include "indexer/index/stored_article.h"
#include "plugin/error.h"
#include "plugin/lexicon/lexicon.h"

namespace xppi {

std::vector<Xapian::docid> documents_with_term(const Xapian::Database& database,
                                               const std::string& term);

/// The documents that have this PMID, PMCID, DOI or other id. Two articles can share a DOI.
std::vector<Xapian::docid> documents_with_id(const Xapian::Database& database, std::string_view id);

/// The documents that have this own_key().
std::vector<Xapian::docid> documents_with_own_key(const Xapian::Database& database,
                                                  std::string_view key);

/// The documents whose own_key() starts with this id of their source's.
std::vector<Xapian::docid> documents_with_own_id(const Xapian::Database& database,
                                                 std::string_view id);

/// One index, or several read as one. Like a Xapian::Database, it is for one thread at a time.
class Index {
 public:
  struct Shard {
    std::string address;
    Xapian::Database database;
    bool is_remote;
  };

  /// The address is a folder, "tcp://host:port" for a xapian-tcpsrv, or several of them with commas
  /// between. Throws Error if one cannot be opened, or if they were tagged with different lexicons.
  explicit Index(const std::string& address);

  const Xapian::Database& database() const { return database_; }
  const std::vector<Shard>& shards() const { return shards_; }
  bool has_remote_shard() const;

  Xapian::doccount full_text_count() const { return full_text_count_; }

  /// Null unless the index is one local shard whose columns are up to date. Valid until refresh().
  const Columns* columns();

  /// The lexicon that the articles were tagged with.
  const Lexicon& lexicon();

  /// Catches up with what writers have committed.
  void refresh();

  /// Returns `job()`, and starts it again if a writer overtakes it.
  template <typename Job>
  auto read(Job job) {
    while (true) {
      try {
        return job();
      } catch (const Xapian::DatabaseModifiedError&) {
        refresh();
      } catch (const Xapian::NetworkError& error) {
        throw Error("a shard stopped answering: " + error.get_description());
      }
    }
  }

  /// The document with this id, if any. Throws Error if different articles have it.
  std::optional<Xapian::Document> find(std::string_view id) const;

 private:
  std::vector<Shard> shards_;
  Xapian::Database database_;
  std::string lexicon_name_;
  std::optional<Lexicon> lexicon_;
  std::optional<Columns> columns_;
  Xapian::doccount full_text_count_ = 0;
};

/// Reads an index's articles one by one, for unpack_article(), even while a writer changes it.
class StoredArticles {
 public:
  explicit StoredArticles(const std::string& address) : index_(address) {}

  /// Nothing at the end.
  std::optional<std::string> next();

 private:
  Index index_;
  Xapian::docid last_ = 0;
};

}  // namespace xppi
