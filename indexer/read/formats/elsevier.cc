// Elsevier's full-text XML, bare or as its article retrieval API wraps it.

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/xml_reader.h"
#include "indexer/read/syntax/xml_text.h"

namespace xppi {
namespace {

using pugi::xml_node;

Role elsevier_role(xml_node node) {
  if (is_named(node, {"section", "sections", "appendices", "abstract-sec"})) return Role::section;
  if (is_named(node,
               {"para", "simple-para", "section-title", "list-item", "def-term", "display"})) {
    return Role::block;
  }
  if (is_named(node, {"hsp", "vsp", "br"})) return Role::spaced;
  if (is_named(node, {"label", "footnote", "alt-text"})) return Role::hidden;
  if (is_named(node, {"figure", "table", "e-component", "acknowledgment", "nomenclature",
                      "conflict-of-interest"})) {
    return Role::aside;
  }
  return is_named(node, {"cross-ref", "cross-refs"}) ? Role::word : Role::phrase;
}

/// Titles and names carry marks that point to footnotes.
Role elsevier_title_role(xml_node node) {
  return is_named(node, {"cross-ref", "cross-refs"}) ? Role::hidden : elsevier_role(node);
}

constexpr SectionMarkup kElsevierSections = {elsevier_role, "section-title", "role"};

void add_elsevier_authors(xml_node group, std::vector<std::string>& authors) {
  for (const xml_node author : group) {
    if (is_named(author, {"author"})) {
      add_item(authors, author_from_parts(text_of(author.child("surname")),
                                          text_of(author.child("given-name"))));
    } else if (is_named(author, {"collaboration"})) {
      add_item(authors, line_of(author.child("text") ? author.child("text") : author));
    }
  }
}

void add_elsevier_reference(Article& article, xml_node citation) {
  Reference reference{.year = year_in(text_of(first_below(citation, {"date"})))};
  add_elsevier_authors(citation.child("contribution").child("authors"), reference.authors);
  for_each_below(citation, {"doi", "inter-ref"}, [&](xml_node id) {
    add_evident_id(reference, text_of(id));
    add_evident_id(reference, attribute_of(id, "xlink:href"));
  });
  add_citation_text(reference, text_of(citation.child("textref")));
  add_reference(article, std::move(reference));
}

void add_elsevier_item(Article& article, xml_node item) {
  const xml_node info = item.child("item-info");
  add_id(article, "doi", text_of(info.child("doi")));
  article.retracted = attribute_of(item, "docsubtype") == "ret";
  article.year = year_in(attribute_of(info.child("copyright"), "year"));
  const xml_node head = item.find_child([](xml_node node) {
    return is_named(node, {"head", "simple-head", "book-review-head"});
  });
  article.title = with_subtitle(line_of(head.child("title"), elsevier_title_role),
                                line_of(head.child("subtitle"), elsevier_title_role));
  for (const xml_node group : head.children("author-group")) {
    add_elsevier_authors(group, article.authors);
  }
  for (const xml_node abstract : head.children("abstract")) {
    // The others are highlights, pictures and translations.
    if (article.abstract.empty() && is_one_of(attribute_of(abstract, "class"), {"", "author"})) {
      add_abstract(abstract, kElsevierSections, article.abstract);
    }
  }
  Outline outline;
  for (const xml_node part : item.child("body")) {
    if (elsevier_role(part) == Role::section) add_sections(part, kElsevierSections, outline);
  }
  article.sections = outline.take();
  for_each_below(item, {"caption", "reference", "other-ref"}, [&](xml_node node) {
    if (!is_named(node, {"caption"})) return add_elsevier_reference(article, node);
    if (is_named(node.parent(), {"figure", "table"})) {
      add_item(article.captions, line_of(node, elsevier_role));
    }
  });
}

/// The API adds the journal and date, and for some articles has nothing else but scanned text.
void add_core_data(Article& article, xml_node response) {
  const xml_node core = response.child("coredata");
  add_id(article, "pmid", text_of(response.child("pubmed-id")));
  add_id(article, "doi", text_of(core.child("doi")));
  article.journal = text_of(core.child("publicationName"));
  if (const int year = year_in(core.child_value("coverDate")); year != 0) article.year = year;
  if (article.title.empty()) article.title = text_of(core.child("title"));
  if (article.abstract.empty()) article.abstract = text_of(core.child("description"));
  if (article.authors.empty()) {
    for (const xml_node name : core.children("creator")) {
      add_item(article.authors, author_from_name(text_of(name)));
    }
  }
  if (article.sections.empty()) {
    std::string scanned = text_of(first_below(response, {"rawtext"}));
    if (!scanned.empty()) article.sections.push_back({.text = std::move(scanned)});
  }
}

void parse_elsevier(xml_node root, std::vector<Record>& records) {
  Article article;
  const xml_node info = first_below(root, {"item-info"});
  add_elsevier_item(article, info.parent());
  if (root.child("coredata")) add_core_data(article, root);
  add_own_id(article, text_of(info.child("pii")));
  records.emplace_back(std::move(article));
}

Reader open_elsevier(Input& input) {
  if (!has_element(input, {"item-info", "full-text-retrieval-response"})) return {};
  return xml_reader({"full-text-retrieval-response", "article", "converted-article",
                     "simple-article", "book-review", "exam"},
                    parse_elsevier);
}

}  // namespace

const Format formats::elsevier = {.place = 20, .open = open_elsevier};

}  // namespace xppi
