#include "indexer/train/label_book.h"

#include <fmt/core.h>

#include <set>

#include "plugin/text/identifiers.h"

namespace xppi {

LabelBook::LabelBook(std::vector<std::string> paths) : paths_(std::move(paths)) {
  for (std::uint32_t set = 0; set < paths_.size(); ++set) {
    for (Label& label : read_labels(paths_[set])) {
      by_id_[id_key(label.id)].push_back(labels_.size());
      labels_.push_back({std::move(label), set});
    }
  }
}

std::vector<std::size_t> LabelBook::find(const Article& article) const {
  std::set<std::size_t> found;
  const auto look_up = [&](const std::string& key) {
    if (const auto entry = by_id_.find(key); entry != by_id_.end()) {
      found.insert(entry->second.begin(), entry->second.end());
    }
  };
  for (const std::string& key : id_keys(article)) look_up(key);
  if (found.empty() && !article.local_id.empty()) look_up(id_key(article.local_id));
  return {found.begin(), found.end()};
}

bool LabelBook::has_public_id(const Article& article) const {
  return by_id_.contains(article.pmid) || by_id_.contains(id_key(article.pmcid)) ||
         by_id_.contains(id_key(article.doi));
}

std::string LabelBook::cite(std::size_t label) const {
  const FiledLabel& cited = labels_[label];
  return fmt::format("{} ({}:{})", cited.id, paths_[cited.set], cited.line);
}

}  // namespace xppi
