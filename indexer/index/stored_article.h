#pragma once

#include <xapian.h>

#include <string_view>

#include "plugin/article.h"

/// The whole article, as a document keeps it: JSON in a Zstandard frame, in slots::kArticle. Xapian
/// would compress a document's data itself, but far more slowly, so that is left empty.
namespace xppi {

void store_article(const Article& article, Xapian::Document& document);

/// From that value, or from the document. Both throw Error if it is damaged.
Article unpack_article(std::string_view frame);
Article stored_article(const Xapian::Document& document);

}  // namespace xppi
