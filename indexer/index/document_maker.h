#pragma once

#include <memory>
#include <string>

#include "indexer/index/identity.h"
#include "indexer/index/stored_article.h"
#include "plugin/schema/field_writer.h"
#include "plugin/schema/schema.h"

namespace xppi {

/// What articles are tagged and scored with.
struct Tagging {
  Model model;
  Lexicon lexicon;
  std::shared_ptr<const Scorer> scorer;
};

/// Makes an index's documents. Keep one for each thread.
class DocumentMaker {
 public:
  explicit DocumentMaker(const Tagging& tagging)
      : fields_(tagging.model, tagging.lexicon, tagging.scorer) {}

  Xapian::Document make(const Article& article, const std::string& arrival) {
    Xapian::Document document;
    fields_.add_all_fields(article, document);
    if (const std::string key = own_key(article); !key.empty()) {
      document.add_boolean_term(make_term(prefixes::kOwnKey, key));
      document.add_value(slots::kId, handle_of(article));
    }
    document.add_value(slots::kArrival, arrival);
    store_article(article, document);
    return document;
  }

 private:
  FieldWriter fields_;
};

}  // namespace xppi
