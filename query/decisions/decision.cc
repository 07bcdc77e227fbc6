#include "query/decisions/decision.h"

#include <fmt/core.h>

#include <algorithm>

#include "indexer/index/identity.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/text.h"
#include "plugin/error.h"
#include "plugin/findings.h"
#include "plugin/text/identifiers.h"

namespace xppi {

Ruling ruling_named(std::string_view name) {
  const auto* const found = std::ranges::find(kRulingNames, name);
  if (found == kRulingNames.end()) {
    throw UsageError(fmt::format("\"{:.40}\" is not a label", name),
                     "give relevant, irrelevant, skipped or undecided");
  }
  return static_cast<Ruling>(found - kRulingNames.begin());
}

std::string pair_key(const Protein& a, const Protein& b) {
  std::array keys = {protein_key(a), protein_key(b)};
  std::ranges::sort(keys);
  return keys[0] + '+' + keys[1];
}

Subject Subject::of(const Article& article) {
  return {article.id,
          article.pmid,
          article.pmcid,
          article.doi,
          article.title.empty() ? one_line(article.abstract) : article.title,
          article.local_id};
}

Article Subject::as_article() const {
  return {.id = id, .pmid = pmid, .pmcid = pmcid, .doi = doi, .local_id = local_id, .title = title};
}

Subject Subject::settled() const {
  if (!has_public_id()) return *this;
  Article article = as_article();
  if (local_id.empty()) article.local_id = id;
  settle_id(article);
  return of(article);
}

std::vector<std::string> Subject::keys() const {
  const Article article = as_article();
  std::vector<std::string> keys = id_keys(article);
  if (std::string key = own_key(article); !key.empty()) keys.push_back(std::move(key));
  return keys;
}

bool Subject::is_same_article(const Subject& other) const {
  const std::vector<std::string> own = keys();
  if (std::ranges::find_first_of(own, other.keys()) == own.end()) return false;
  Article one = as_article();
  Article another = other.as_article();
  if (title.empty() || other.title.empty()) one.title = another.title = {};
  return !are_different_articles(one, another);
}

bool Decision::rejects(const Protein& a, const Protein& b) const {
  const auto mark = std::ranges::find(pairs, pair_key(a, b), &PairMark::key);
  return mark != pairs.end() && !mark->confirmed;
}

}  // namespace xppi
