#pragma once

#include <xapian.h>

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "indexer/index/document_maker.h"

namespace xppi {

struct IndexChanges {
  std::size_t added = 0;
  std::size_t updated = 0;
  std::size_t unchanged = 0;
  std::size_t deleted = 0;
};

/// Changes an index article by article, keeping one document for each. It commits now and then,
/// between articles; what it has not committed when it goes is undone.
class Editor {
 public:
  /// Records the tagging's lexicon as the index's.
  Editor(const std::filesystem::path& path, const Tagging& tagging);

  Xapian::WritableDatabase& database() { return database_; }
  const IndexChanges& changes() const { return changes_; }

  /// Adds the article, or merges it into the records that the index has of it. `document` is a
  /// DocumentMaker's for the article.
  void put(const Article& article, Xapian::Document document);

  /// Puts a new version of a document in its place.
  void replace(Xapian::docid number, const Xapian::Document& document);

  /// Removes the article that has this PMID.
  void remove(const std::string& pmid);
  void remove(Xapian::docid number);

  /// Hides a document that was written unchecked from put() and remove(), until it is admitted.
  void hold_back(Xapian::docid number) { held_back_.insert(number); }

  /// Merges a document that was held back into any other records of its article.
  void admit(Xapian::docid number);

  /// Commits, and brings the index's Columns up to date. The last call.
  void finish();

 private:
  struct Record {
    Xapian::docid number;
    Article article;
    std::string arrival;
  };

  std::vector<Record> records_of(const Article& article, Xapian::docid except = 0) const;
  void merge(const std::vector<Record>& records, const Article& article, Xapian::Document document);
  void commit_if_due(std::size_t work);

  std::filesystem::path path_;
  Xapian::WritableDatabase database_;
  DocumentMaker maker_;
  IndexChanges changes_;
  std::set<Xapian::docid> held_back_;
  std::size_t uncommitted_work_ = 0;
};

}  // namespace xppi
