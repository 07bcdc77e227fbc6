#pragma once

#include <string>

#include "plugin/article.h"

namespace xppi {

/// Whether ids show two records to be different articles. The PMID decides if both have one, since
/// PubMed corrects DOIs and several of its records can share one; then the PMCID; then the DOI.
/// Where ids may agree by chance, the titles decide: two tables may both have a row "1".
bool are_different_articles(const Article& a, const Article& b);

/// Parts the own id from the rest of an own key.
inline constexpr char kOwnKeyMark = '~';

/// The source's own id and a hash of the title, as in "17~9c41d07e"; "" if either is missing. It
/// tells apart row 17 of two tables, and stays the same when a record gains a public id.
std::string own_key(const Article& article);

/// What names the article among those of any source: its id, or for a table's row its own key.
std::string handle_of(const Article& article);

/// One article from two records of it. The newer wins wherever it says anything, but a full text
/// keeps its references against a bare abstract's, and a retraction stands.
Article merge_records(const Article& older, Article newer);

}  // namespace xppi
