#include "query/output/explained_hit.h"

#include <fmt/core.h>

#include <map>

#include "plugin/schema/schema.h"

namespace xppi {

namespace {

/// No term holds a local id, so this reads every article.
Xapian::Document find_by_local_id(const Index& index, std::string_view id) {
  constexpr Xapian::doccount kMostRead = 50'000;
  const Xapian::Database& database = index.database();
  const std::string absent = fmt::format("no article has the id {}", id);
  if (database.get_doccount() > kMostRead || index.has_remote_shard()) {
    throw Error(absent,
                "in a large or remote index, a table's own id finds only an article with no PMID, "
                "PMCID or DOI");
  }
  std::map<std::string, Xapian::Document> owners;
  for (auto at = database.postlist_begin(""); at != Xapian::PostingIterator(); ++at) {
    const Xapian::Document document = database.get_document(*at);
    const Article article = stored_article(document);
    if (!id.empty() && article.local_id == id) owners[article.id] = document;
  }
  if (owners.empty()) throw Error(absent);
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
