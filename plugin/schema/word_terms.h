#pragma once

#include <xapian.h>

#include <string>
#include <string_view>

#include "plugin/text/token.h"

/// How words lie in a document.
///
/// The title's and the abstract's stems have a prefix each, and consecutive positions. Under
/// prefixes::kText is every stem, but for those of an abstract that has no body. So a word is two
/// posting lists, or among full texts one, however many sections they have.
///
/// Under kText only the body's words have positions. They take every other one, and each is
/// followed by the mark of its Part. So even a stock server can keep a phrase to one part: it ends
/// in a mark.
namespace xppi {

inline constexpr Xapian::termpos kBodyStride = 2;

std::string_view word_prefix(Part part);
std::string part_mark(Part part);

/// Adds the text's stems and Compounds.
void add_word_terms(const AnalysedText& text, bool is_full_text, Xapian::Document& document);

}  // namespace xppi
