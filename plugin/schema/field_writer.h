#pragma once

#include <xapian.h>

#include <memory>

#include "plugin/annotator.h"
#include "plugin/schema/score_cache.h"

namespace xppi {

/// Adds an article's fields to a Xapian document. Keep one for each thread.
class FieldWriter {
 public:
  /// The stored scores are `scorer`'s: by default, those of the model's default scorer.
  explicit FieldWriter(const Model& model = Model::builtin(), Lexicon lexicon = Lexicon::builtin(),
                       std::shared_ptr<const Scorer> scorer = nullptr);

  /// Adds all that the extension classes read: features, a score, proteins and citations. For a
  /// host that indexes the text in its own way.
  void add_ppi_fields(const Article& article, Xapian::Document& document);

  /// Adds those, and the article's words, ids, authors, journal, year and MeSH headings.
  void add_all_fields(const Article& article, Xapian::Document& document);

 private:
  void add_annotation(const Article& article, const Annotation& annotation,
                      Xapian::Document& document) const;

  Annotator annotator_;
  std::shared_ptr<const Scorer> scorer_;
  ScoreCache scores_;
};

}  // namespace xppi
