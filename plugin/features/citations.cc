#include "plugin/features/citations.h"

#include <fmt/core.h>

#include "plugin/text/identifiers.h"
#include "plugin/text/names.h"

namespace xppi {
namespace {

std::uint64_t author_hash(std::string_view author) {
  AuthorKey key = author_key(author);
  std::erase(key.surname, ' ');
  return combine_hashes(stable_hash(key.surname), stable_hash(key.initials.substr(0, 1)));
}

}  // namespace

Citations citations_of(const Article& article, Spellings* spellings) {
  const auto named = [&](std::uint64_t hash, std::string_view name, int year = 0) {
    const auto key = static_cast<Key>(year == 0 ? hash : combine_hashes(hash, year));
    if (spellings != nullptr) {
      add_spelling(*spellings, key,
                   year == 0 ? std::string(name) : fmt::format("{} {}", name, year));
    }
    return key;
  };
  const auto work = [&](const std::string& id) { return named(stable_hash(id_key(id)), id); };

  Citations citations;
  for (const std::string& key : id_keys(article)) {
    citations.own_ids.push_back(named(stable_hash(key), key));
  }
  for (const std::string& author : article.authors) {
    citations.own_authors.push_back(named(author_hash(author), author));
  }
  for (const Reference& reference : article.references) {
    if (!reference.pmid.empty()) {
      citations.works.push_back(
          {work(reference.pmid), reference.doi.empty() ? 0 : work(reference.doi)});
    } else if (!reference.doi.empty() || !reference.id.empty()) {
      citations.works.push_back({work(reference.doi.empty() ? reference.id : reference.doi), 0});
    }
    for (const std::string& author : reference.authors) {
      const std::uint64_t hash = author_hash(author);
      citations.authors.push_back(named(hash, author));
      if (reference.year != 0) citations.authors.push_back(named(hash, author, reference.year));
    }
  }
  return citations;
}

}  // namespace xppi
