#include "query/output/explained_hit.h"

#include <fmt/core.h>

#include <map>

#include "plugin/schema/schema.h"

namespace xppi {

namespace {

Xapian::Document find_by_local_id(const Index& index, std::string_view id) {
  std::map<std::string, Xapian::Document> owners;
  for (const Xapian::docid number : documents_with_own_id(index.database(), id)) {
    const Xapian::Document document = index.database().get_document(number);
    if (const Article article = stored_article(document); article.local_id == id)
      owners[article.id] = document;
  }
  if (owners.empty()) throw Error(fmt::format("no article has the id {}", id));
  if (owners.size() == 1) return owners.begin()->second;
  throw Error(fmt::format("several articles have the id {}, such as {} and {}", id,
                          owners.begin()->first, owners.rbegin()->first));
}

}  // namespace

ExplainedHit explain_article(Searcher& searcher, const Model& model, std::string_view id) {
  Index& index = searcher.index();
  return index.read([&] {
    std::optional<Xapian::Document> document = index.find(id);
    if (!document) document = find_by_local_id(index, id);
    ExplainedHit explained{searcher.hit(*document)};
    Annotator annotator(model, index.lexicon());
    Annotation annotation = annotator.annotate(explained.hit.article);
    annotation.packed_features = document->get_value(slots::kFeatures);
    explained.reasons = explain_score(explained.hit.article, annotation, searcher.scorer());
    return explained;
  });
}

}  // namespace xppi
