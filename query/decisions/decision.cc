#include "query/decisions/decision.h"

#include <fmt/core.h>

#include <algorithm>

#include "indexer/index/identity.h"
#include "indexer/read/fields/ids.h"
#include "plugin/error.h"
#include "plugin/findings.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

Article bare_article(const Subject& subject) {
  return {.id = subject.id, .pmid = subject.pmid, .pmcid = subject.pmcid, .doi = subject.doi};
}

/// Whether `later` is `earlier`, which had only an own id, with a public id gained.
bool has_gained_id(const Subject& earlier, const Subject& later) {
  return !earlier.has_public_id() && earlier.id == later.local_id && !earlier.title.empty() &&
         title_key({.title = earlier.title}) == title_key({.title = later.title});
}

}  // namespace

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
  return {article.id,  article.pmid,  article.pmcid,
          article.doi, article.title, xppi::has_public_id(article) ? article.local_id : ""};
}

Subject Subject::settled() const {
  if (!has_public_id()) return *this;
  Article article = bare_article(*this);
  article.title = title;
  article.local_id = local_id.empty() ? id : local_id;
  settle_id(article);
  return of(article);
}

std::vector<std::string> Subject::keys() const {
  std::vector<std::string> keys = id_keys(bare_article(*this));
  if (!local_id.empty()) keys.push_back(id_key(local_id));
  return keys;
}

bool Subject::is_same_article(const Subject& other) const {
  if (has_gained_id(*this, other) || has_gained_id(other, *this)) return true;
  const std::vector<std::string> own = id_keys(bare_article(*this));
  return std::ranges::find_first_of(own, id_keys(bare_article(other))) != own.end() &&
         !are_different_articles(bare_article(*this), bare_article(other));
}

bool Decision::rejects(const Protein& a, const Protein& b) const {
  const auto mark = std::ranges::find(pairs, pair_key(a, b), &PairMark::key);
  return mark != pairs.end() && !mark->confirmed;
}

}  // namespace xppi
