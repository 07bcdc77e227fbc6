#include "indexer/index/identity.h"

#include <fmt/core.h>

#include "indexer/read/fields/ids.h"
#include "plugin/store/hash.h"
#include "plugin/text/identifiers.h"

namespace xppi {

bool are_different_articles(const Article& a, const Article& b) {
  for (const auto id : {&Article::pmid, &Article::pmcid, &Article::doi}) {
    if (!(a.*id).empty() && !(b.*id).empty()) return id_key(a.*id) != id_key(b.*id);
  }
  const bool may_be_chance =
      has_public_id(a) != has_public_id(b) || a.id == a.local_id || b.id == b.local_id;
  return may_be_chance && title_key(a) != title_key(b);
}

std::string own_key(const Article& article) {
  const std::string& id = has_public_id(article) ? article.local_id : article.id;
  const std::string title = id.empty() ? "" : title_key(article);
  if (title.empty()) return {};
  return fmt::format("{}{}{:08x}", id, kOwnKeyMark, stable_hash(title) >> 32);
}

std::string handle_of(const Article& article) {
  const std::string key = article.id == article.local_id ? own_key(article) : "";
  return key.empty() ? article.id : key;
}

Article merge_records(const Article& older, Article newer) {
  if (newer.sections.empty() && !older.sections.empty() && !older.references.empty()) {
    newer.references.clear();
  }
  const auto fill = [&](auto... members) {
    const auto fill_one = [](auto& own, const auto& other) {
      if (own.empty()) own = other;
    };
    (fill_one(newer.*members, older.*members), ...);
  };
  fill(&Article::pmid, &Article::pmcid, &Article::doi, &Article::local_id, &Article::title,
       &Article::abstract, &Article::authors, &Article::journal, &Article::journal_abbreviation,
       &Article::mesh, &Article::sections, &Article::captions, &Article::references);
  if (newer.year == 0) newer.year = older.year;
  newer.retracted |= older.retracted;
  settle_id(newer);
  return newer;
}

}  // namespace xppi
