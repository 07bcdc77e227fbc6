#include "indexer/read/syntax/bioc.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/outline.h"
#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

using Infons = BiocDocument::Infons;

/// From an unknown source, a shorter number is more likely a count than a PMID.
constexpr std::size_t kLikelyPmidDigits = 5;

std::string_view infon(const Infons& infons, std::string_view key) {
  const auto found = std::ranges::find(infons, key, &Infons::value_type::first);
  return found == infons.end() ? std::string_view() : found->second;
}

/// The number that ends "name_2" or "title_1", or 1.
std::size_t number_after_underscore(std::string_view key) {
  std::size_t number = 1;
  std::from_chars(key.data() + (key.rfind('_') + 1), key.data() + key.size(), number);
  return number;
}

/// From infons such as name_0 = "surname:Fields;given-names:S.", which come in any order.
std::vector<std::string> bioc_authors(const Infons& infons) {
  std::map<std::size_t, std::string> by_position;
  for (const auto& [key, value] : infons) {
    if (!key.starts_with("name_")) continue;
    std::map<std::string_view, std::string_view> parts;
    for (const std::string_view part : split(value, ";")) {
      parts[part.substr(0, part.find(':'))] = part.substr(part.find(':') + 1);
    }
    by_position[number_after_underscore(key)] =
        author_from_parts(parts["surname"], parts["given-names"]);
  }
  std::vector<std::string> authors;
  for (auto& [position, name] : by_position) add_item(authors, std::move(name));
  return authors.empty() ? authors_from_list(infon(infons, "authors")) : authors;
}

void add_bioc_metadata(Article& article, const Infons& infons) {
  for (const auto& [key, value] : infons) {
    add_id(article, key.starts_with("article-id_") ? key.substr(key.find('_') + 1) : key, value);
  }
  if (article.authors.empty()) article.authors = bioc_authors(infons);
  article.retracted |= infon(infons, "retracted") == "true";
  if (article.year == 0) article.year = year_in(infon(infons, "year"));
  // PubTator writes a whole citation: "Mol Cell. 2017 Jan 19;65(2):361-370. doi: ...".
  const std::string_view citation = infon(infons, "journal");
  for (const std::string_view journal :
       {infon(infons, "journal-title"),
        citation.substr(0, std::min(citation.find(';'), citation.find(". ")))}) {
    if (article.journal.empty()) article.journal = trimmed(journal);
  }
}

/// The document's id counts only where the infons leave its kind open.
void add_document_id(Article& article, std::string_view id, std::string_view written_source) {
  const std::string source = lowered(written_source);
  if (is_digits(id) && article.pmid.empty() && article.pmcid.empty()) {
    if (contains_any(source, {"pmc", "pubmed central"})) {
      // Some such files have PMIDs all the same. PMC is decades from numbers this high.
      const bool too_high = id.size() == 8 && id >= "20000000";
      add_id(article, too_high ? "pmid" : "pmc", id);
    } else if (contains_any(source, {"pubmed", "pubtator", "medline"}) ||
               id.size() >= kLikelyPmidDigits) {
      add_id(article, "pmid", id);
    }
  }
  add_own_id(article, id);
}

void add_bioc_reference(Article& article, const Infons& infons) {
  Reference reference{.authors = bioc_authors(infons), .year = year_in(infon(infons, "year"))};
  for (const auto& [key, value] : infons) {
    if (key.starts_with("pub-id_")) add_id(reference, key.substr(key.find('_') + 1), value);
  }
  add_reference(article, std::move(reference));
}

/// Sorts passages into the parts of an article by their types.
class PassageSorter {
 public:
  explicit PassageSorter(Article& article) : article_(article) {}

  void add(const BiocDocument::Passage& passage) {
    const std::string type = lowered(infon(passage.infons, "type"));
    const std::string_view section = infon(passage.infons, "section_type");
    if (type == "ref") {
      add_bioc_reference(article_, passage.infons);
    } else if (is_first_ && (type == "front" || type == "title" || section == "TITLE")) {
      add_bioc_metadata(article_, passage.infons);
      article_.title = passage.text;
    } else if (type.starts_with("abstract") || section == "ABSTRACT") {
      add_to_abstract(type, passage.text);
    } else if (type.ends_with("caption") || type.ends_with("caption_title")) {
      add_to_caption(passage, type);
    } else if (type.starts_with("title")) {
      outline_.open(number_after_underscore(type), passage.text, section);
    } else if (!starts_with_any(type, {"table", "footnote", "front"}) &&
               !is_one_of(section, {"ACK_FUND", "AUTH_CONT", "COMP_INT", "ABBR", "REVIEW_INFO"})) {
      outline_.add(passage.text);
    }
    is_first_ = false;
    previous_type_ = type;
  }

  void finish() {
    article_.sections = outline_.take();
    if (!digest_.text.empty()) article_.sections.push_back(std::move(digest_));
  }

 private:
  void add_to_abstract(std::string_view type, const std::string& text) {
    if (type.find("title") == type.npos) {
      add_labelled(digest_.title.empty() ? article_.abstract : digest_.text, label_, text);
      label_.clear();
    } else if (!article_.abstract.empty() && digest_.title.empty() &&
               contains_any(lowered(text), {"author summary", "digest", "synopsis"})) {
      digest_.title = text;
    } else {
      label_ = text;
    }
  }

  /// A caption's title and paragraphs are separate passages, which share an id if they have one.
  void add_to_caption(const BiocDocument::Passage& passage, std::string_view type) {
    if (passage.text.empty()) return;
    const std::string_view id = infon(passage.infons, "id");
    const bool follows_title =
        previous_type_.ends_with("title_caption") && type.find("title") == type.npos;
    if (!article_.captions.empty() && (id.empty() ? follows_title : id == caption_id_)) {
      article_.captions.back().append(" ").append(passage.text);
    } else {
      article_.captions.push_back(passage.text);
    }
    caption_id_ = id;
  }

  Article& article_;
  Outline outline_;
  Section digest_;
  std::string label_;
  std::string previous_type_;
  std::string_view caption_id_;
  bool is_first_ = true;
};

}  // namespace

Article article_from_bioc(const BiocDocument& document, std::string_view source) {
  Article article;
  PassageSorter sorter(article);
  for (const BiocDocument::Passage& passage : document.passages) sorter.add(passage);
  sorter.finish();
  add_bioc_metadata(article, document.infons);
  add_document_id(article, document.id, source);
  return article;
}

}  // namespace xppi
