#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "plugin/article.h"

namespace xppi {

/// What BioC's XML and JSON both spell, less the annotations. All text is tidy.
struct BiocDocument {
  using Infons = std::vector<std::pair<std::string, std::string>>;

  struct Passage {
    Infons infons;
    std::string text;
  };

  std::string id;
  Infons infons;
  std::vector<Passage> passages;
};

/// `source` is that of the collection, which may say what kind of id a bare number is.
Article article_from_bioc(const BiocDocument& document, std::string_view source);

}  // namespace xppi
