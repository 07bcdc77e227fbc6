#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plugin/article.h"

namespace xppi {

/// Takes an id whose kind the source names: "pmid", "pubmed", "pmc", "pmcid" or "doi", in any case.
/// Other kinds and malformed ids are passed over, and the first id of each kind stays. But an
/// article holds a malformed DOI until a good one comes, for take_malformed_doi() to find.
void add_id(Article& article, std::string_view kind, std::string_view id);
void add_id(Reference& reference, std::string_view kind, std::string_view id);

/// Removes and returns the article's DOI if that is malformed. Call it before settle_id().
std::string take_malformed_doi(Article& article);

/// Takes an id or address that shows its own kind. A bare number does not.
void add_evident_id(Article& article, std::string_view id);
void add_evident_id(Reference& reference, std::string_view id);

/// Takes the source's own id, if it can be trusted to name no other article anywhere. A row number
/// or short key cannot, and only tells apart records that say too little. Call it last.
void add_own_id(Article& article, std::string_view id);

/// Takes the id that a user gave a record, whatever it looks like, since labels name it so.
void add_given_id(Article& article, std::string_view id);

/// Takes the DOI and year, where they are still unknown, from a citation that is only text.
void add_citation_text(Reference& reference, std::string_view citation);

/// Adds a reference, unless nothing is known of it.
void add_reference(Article& article, Reference reference);

inline bool has_public_id(const Article& article) {
  return !article.pmid.empty() || !article.pmcid.empty() || !article.doi.empty();
}

/// Whether a user's list, as sorted id_key()s, has one of the article's ids, or its local one.
bool is_listed_by_any_id(const Article& article, const std::vector<std::string>& keys);

/// Tells apart articles that share nothing but a source's own id, such as a row number: the title,
/// or else the abstract, without case, spaces and punctuation.
std::string title_key(const Article& article);

/// Sets `id` as Article describes it; with no id of any kind, to one made from the content.
/// Throws Error if there is no content either. Clears a `local_id` that is one of the public ids.
void settle_id(Article& article);

}  // namespace xppi
