// TEI, as GROBID makes it from a PDF.

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/xml_reader.h"
#include "indexer/read/syntax/xml_text.h"

namespace xppi {
namespace {

using pugi::xml_node;

Role tei_role(xml_node node) {
  if (is_named(node, {"div"})) return Role::section;
  if (is_named(node, {"p", "head", "item", "formula"})) return Role::block;
  if (is_named(node, {"s", "lb"})) return Role::spaced;
  if (is_named(node, {"figure", "table", "listBibl"})) return Role::aside;
  if (is_named(node, {"note", "label"})) return Role::hidden;
  return attribute_of(node, "type") == "bibr" ? Role::word : Role::phrase;
}

constexpr SectionMarkup kTeiSections = {tei_role, "head", "type"};

/// Below any numbered section.
constexpr std::size_t kUnnumberedLevel = 9;

/// Takes what an article and a reference share from a <biblStruct>.
template <typename Work>
void add_bibliographic(Work& work, xml_node description) {
  const xml_node analytic = description.child("analytic");
  for (const xml_node author :
       (analytic.child("author") ? analytic : description.child("monogr")).children("author")) {
    const xml_node name = author.child("persName");
    std::string given_names;
    for (const xml_node given : name.children("forename")) given_names += text_of(given) + " ";
    add_item(work.authors, author_from_parts(text_of(name.child("surname")), given_names));
  }
  for_each_below(description, {"idno", "date"}, [&](xml_node node) {
    if (is_named(node, {"idno"})) return add_id(work, attribute_of(node, "type"), text_of(node));
    if (work.year == 0) work.year = year_in(node.attribute("when").as_string(node.child_value()));
  });
}

/// GROBID does not nest sections. Their numbers tell their levels, or else their names do.
void add_tei_division(xml_node division, Outline& outline) {
  const xml_node head = division.child("head");
  std::string title = line_of(head, tei_role);
  std::size_t level = split(attribute_of(head, "n"), ".").size();
  if (level == 0) level = is_standard_heading(title) ? 1 : kUnnumberedLevel;
  if (!title.empty()) outline.open(level, std::move(title));
  add_sections(division, kTeiSections, outline, level + 1);
}

void parse_tei(xml_node root, std::vector<Record>& records) {
  const xml_node header = root.child("teiHeader");
  const xml_node file = header.child("fileDesc");
  const xml_node description = file.child("sourceDesc").child("biblStruct");
  Article article;
  article.title = line_of(file.child("titleStmt").child("title"), tei_role);
  add_bibliographic(article, description);
  if (article.year == 0) {
    article.year = year_in(attribute_of(file.child("publicationStmt").child("date"), "when"));
  }
  for (const xml_node title : description.child("monogr").children("title")) {
    const bool is_short = attribute_of(title, "type") == "abbrev";
    (is_short ? article.journal_abbreviation : article.journal) = text_of(title);
  }
  add_abstract(header.child("profileDesc").child("abstract"), kTeiSections, article.abstract);

  const xml_node text = root.child("text");
  Outline outline;
  for (const xml_node part : text.child("body")) {
    if (is_named(part, {"div"})) add_tei_division(part, outline);
    if (is_named(part, {"p"})) outline.add(text_of(part, tei_role));
  }
  outline.close(1);
  for (const xml_node annex : text.child("back").children("div")) {
    if (attribute_of(annex, "type") != "annex") continue;
    for (const xml_node division : annex.children("div")) add_tei_division(division, outline);
  }
  article.sections = outline.take();
  for_each_below(text, {"figDesc", "biblStruct"}, [&](xml_node node) {
    if (is_named(node, {"figDesc"})) return add_item(article.captions, line_of(node, tei_role));
    Reference reference;
    add_bibliographic(reference, node);
    add_reference(article, std::move(reference));
  });
  records.emplace_back(std::move(article));
}

Reader open_tei(Input& input) {
  if (!has_element(input, {"TEI"})) return {};
  return xml_reader({"TEI"}, parse_tei);
}

}  // namespace

const Format formats::tei = {.place = 30, .open = open_tei};

}  // namespace xppi
