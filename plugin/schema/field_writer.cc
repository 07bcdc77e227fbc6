#include "plugin/schema/field_writer.h"

#include <map>

#include "plugin/findings.h"
#include "plugin/match/interactor_weight.h"
#include "plugin/schema/schema.h"
#include "plugin/schema/word_terms.h"
#include "plugin/text/identifiers.h"
#include "plugin/text/names.h"

namespace xppi {
namespace {

void add_filter(Xapian::Document& document, std::string_view prefix, std::string_view text) {
  if (!text.empty()) document.add_boolean_term(make_term(prefix, text));
}

bool has_body(const Article& article) {
  return !article.sections.empty() || !article.captions.empty();
}

void add_catalogue(const Article& article, Xapian::Document& document) {
  for (const std::string& key : id_keys(article)) add_filter(document, prefixes::kId, key);
  for (const std::string& author : article.authors) {
    const AuthorKey key = author_key(author);
    document.add_boolean_term(author_term(key.surname, key.initials));
  }
  for (const std::string& heading : article.mesh) {
    add_filter(document, prefixes::kMesh, name_key(heading));
  }
  add_filter(document, prefixes::kJournal, name_key(article.journal));
  add_filter(document, prefixes::kJournal, name_key(article.journal_abbreviation));
  if (article.retracted) add_filter(document, prefixes::kFlag, "retracted");
  if (has_body(article)) add_filter(document, prefixes::kFlag, "fulltext");
  if (article.year > 0) {
    add_filter(document, prefixes::kYear, std::to_string(article.year));
    document.add_value(slots::kYear, std::to_string(article.year));
  }
  document.add_value(slots::kId, article.id);
  document.add_value(slots::kJournal,
                     article.journal.empty() ? article.journal_abbreviation : article.journal);
}

void add_proteins(const Findings& findings, Xapian::Document& document) {
  // Proteins without ids can share a name. The first is the surest.
  std::map<std::string, float> scores;
  for (const auto& [protein, score] : findings.interactors) {
    scores.emplace(make_term(prefixes::kProtein, protein_key(protein)), score);
    add_filter(document, prefixes::kOrganism, protein.taxid);
  }
  for (const auto& [term, score] : scores) document.add_term(term, InteractorWeight::wdf_of(score));
  if (!scores.empty()) document.add_value(slots::kFindings, findings.pack());
}

}  // namespace

FieldWriter::FieldWriter(const Model& model, Lexicon lexicon, std::shared_ptr<const Scorer> scorer)
    : annotator_(model, std::move(lexicon)),
      scorer_(scorer ? std::move(scorer) : model.scorer()),
      scores_(*scorer_) {}

void FieldWriter::add_ppi_fields(const Article& article, Xapian::Document& document) {
  add_annotation(article, annotator_.annotate(article), document);
}

void FieldWriter::add_all_fields(const Article& article, Xapian::Document& document) {
  const Annotation annotation = annotator_.annotate(article);
  add_word_terms(annotation.text, has_body(article), document);
  add_catalogue(article, document);
  add_annotation(article, annotation, document);
}

void FieldWriter::add_annotation(const Article& article, const Annotation& annotation,
                                 Xapian::Document& document) const {
  document.add_value(slots::kFeatures, annotation.packed_features);
  scores_.store(scorer_->score(annotation.features()), document);
  add_proteins(Findings::of(annotation), document);
  for (const Reference& reference : article.references) {
    for (const std::string* id : {&reference.pmid, &reference.doi, &reference.id}) {
      if (!id->empty()) add_filter(document, prefixes::kCites, id_key(*id));
    }
  }
}

}  // namespace xppi
