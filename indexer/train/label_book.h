#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <string>
#include <vector>

#include "indexer/read/labels.h"
#include "plugin/article.h"

namespace xppi {

/// A label, and the number of the file that it is in.
struct FiledLabel : Label {
  std::uint32_t set = 0;
};

/// The labels of one or more files, found by any id of an article.
class LabelBook {
 public:
  /// Throws Error if a file cannot be read.
  explicit LabelBook(std::vector<std::string> paths);

  const std::vector<FiledLabel>& labels() const { return labels_; }

  /// The places in labels(), rising, of those that name the article.
  std::vector<std::size_t> find(const Article& article) const;

  /// Whether a label names the article by its PMID, PMCID or DOI, which no other can have.
  bool has_public_id(const Article& article) const;

  /// "123 (labels.tsv:7)"
  std::string cite(std::size_t label) const;

 private:
  std::vector<std::string> paths_;
  std::vector<FiledLabel> labels_;
  absl::flat_hash_map<std::string, std::vector<std::size_t>> by_id_;
};

}  // namespace xppi
