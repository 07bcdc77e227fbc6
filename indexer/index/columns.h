#pragma once

#include <xapian.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "plugin/store/file.h"

namespace xppi {

/// Each document's length and stored score in arrays, where Xapian needs a B-tree look-up for
/// either. They are a cache: a file beside the database, good for the one revision that it names.
class Columns {
 public:
  static constexpr const char* kFileName = "columns";
  static constexpr Xapian::docid kEnd = ~Xapian::docid{0};

  /// Nothing unless the folder has a file for this very revision of the database.
  static std::optional<Columns> open(const std::filesystem::path& folder,
                                     const Xapian::Database& database);

  /// Brings the file up to date with a database that has nothing uncommitted. Throws Error.
  static void update(const std::filesystem::path& folder, const Xapian::Database& database);

  /// Whether these say what the database does. Reads all of both.
  bool agree_with(const Xapian::Database& database) const;

  /// The ScoreCache::term() of tier 0 if every document has the same scorer's score, else empty.
  std::string_view scored_term() const { return scored_term_; }

  double score(Xapian::docid document) const { return scores_[document]; }
  Xapian::termcount length(Xapian::docid document) const { return lengths_[document]; }

  /// The first document from `start` on that scores `least` or more, or kEnd. `least` is from 0.
  Xapian::docid first_reaching(double least, std::size_t start) const {
    while (start < scores_.size()) {
      const std::size_t end = start - start % kBlock + kBlock;
      for (; start < end && block_bests_[start / kBlock] >= least; ++start) {
        if (scores_[start] >= least) return start;
      }
      start = end;
    }
    return kEnd;
  }

 private:
  static constexpr std::size_t kBlock = 32;

  Columns() = default;
  static std::string pack(const Xapian::Database& database);

  SharedBytes file_;
  std::string_view scored_term_;
  std::span<const double> block_bests_;
  std::span<const double> scores_;  ///< In whole blocks. Negative where there is no document.
  std::span<const Xapian::termcount> lengths_;
};

}  // namespace xppi
