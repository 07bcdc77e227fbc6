// JATS and the NLM DTDs before it, as PubMed Central and publishers write them.

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/xml_reader.h"
#include "indexer/read/syntax/xml_text.h"

namespace xppi {
namespace {

using pugi::xml_node;

Role jats_role(xml_node node) {
  static const auto kRoles = [] {
    absl::flat_hash_map<std::string_view, Role> roles;
    const auto assign = [&](Role role, std::string_view names) {
      for (const std::string_view name : split(names, " ")) roles[name] = role;
    };
    assign(Role::section, "sec app app-group boxed-text");
    assign(Role::block,
           "p title break hr list-item term def disp-quote disp-formula preformat code statement "
           "speech verse-line attrib caption");
    assign(Role::hidden,
           "label object-id annotation annotation-xml alt-text long-desc inline-graphic fn "
           "contrib-group");
    assign(Role::aside,
           "fig fig-group table-wrap table-wrap-group table array graphic media ref-list ack "
           "supplementary-material fn-group glossary notes sec-meta permissions kwd-group");
    return roles;
  }();
  const std::string_view name = node.name();
  if (name == "xref") return attribute_of(node, "ref-type") == "bibr" ? Role::word : Role::phrase;
  if (name == "tex-math") {
    const bool is_redundant = is_named(node.parent(), {"alternatives"}) ||
                              contains_any(node.child_value(), {"\\documentclass"});
    return is_redundant ? Role::hidden : Role::phrase;
  }
  // eLife ends abstracts and captions with a paragraph that only gives their DOI.
  if (name == "p" && std::string_view(node.first_child().child_value()) == "DOI:") {
    return Role::aside;
  }
  const auto found = kRoles.find(name);
  return found == kRoles.end() ? Role::phrase : found->second;
}

/// Titles and names carry marks that point to footnotes.
Role jats_title_role(xml_node node) {
  return is_named(node, {"xref"}) ? Role::hidden : jats_role(node);
}

Role spaced_role(xml_node) { return Role::spaced; }

constexpr SectionMarkup kJatsSections = {jats_role, "title", "sec-type"};

std::string jats_name(xml_node name) {
  if (is_named(name, {"name-alternatives", "collab-alternatives"})) {
    return jats_name(first_below(name, {"name", "string-name", "collab"}));
  }
  if (is_named(name, {"collab"})) return line_of(name, jats_title_role);
  if (!name.child("surname")) return author_from_name(text_of(name));
  return author_from_parts(text_of(name.child("surname")), text_of(name.child("given-names")));
}

/// Adds the people and groups that are children of the node.
void add_jats_names(xml_node node, std::vector<std::string>& authors) {
  for (const xml_node child : node) {
    if (is_named(child,
                 {"name", "string-name", "collab", "name-alternatives", "collab-alternatives"})) {
      add_item(authors, jats_name(child));
    } else if (is_named(child, {"person-group"}) &&
               is_one_of(attribute_of(child, "person-group-type"), {"", "author", "allauthors"})) {
      add_jats_names(child, authors);
    }
  }
}

int jats_year(xml_node meta) {
  // PubMed cites the year of the issue, where there is one.
  int any_year = 0;
  for (const xml_node date : meta.children("pub-date")) {
    const int year = year_in(text_of(date.child("year") ? date.child("year") : date));
    const std::string_view type =
        date.attribute("pub-type").as_string(date.attribute("date-type").value());
    if (year != 0 && (is_one_of(type, {"ppub", "epub-ppub"}) ||
                      attribute_of(date, "publication-format") == "print")) {
      return year;
    }
    if (any_year == 0 || (year != 0 && year < any_year)) any_year = year;
  }
  if (any_year != 0) return any_year;
  for_each_below(meta, {"date", "copyright-year"}, [&](xml_node date) {
    any_year = std::max(any_year, year_in(text_of(date.child("year") ? date.child("year") : date)));
  });
  return any_year;
}

bool is_retracted(xml_node root) {
  if (attribute_of(root, "article-type") == "retraction") return false;
  const xml_node meta = root.child("front").child("article-meta");
  bool marked = meta.find_child_by_attribute("related-article", "related-article-type",
                                             "retraction-forward") ||
                meta.child("history").find_child_by_attribute("date", "date-type", "retracted");
  for_each_below(meta, {"custom-meta"}, [&](xml_node custom) {
    marked |= text_of(custom.child("meta-name")) == "is-retracted" &&
              text_of(custom.child("meta-value")) == "yes";
  });
  return marked;
}

void add_jats_front(Article& article, xml_node front) {
  const xml_node meta = front.child("article-meta");
  for (const xml_node id : meta.children("article-id")) {
    add_id(article, attribute_of(id, "pub-id-type"), text_of(id));
  }

  const xml_node titles = meta.child("title-group");
  article.title = with_subtitle(line_of(titles.child("article-title"), jats_title_role),
                                line_of(titles.child("subtitle"), jats_title_role));
  for (const xml_node group : meta.children("contrib-group")) {
    for_each_below(group, {"contrib"}, [&](xml_node contributor) {
      if (is_one_of(lowered(attribute_of(contributor, "contrib-type")), {"", "author"})) {
        add_jats_names(contributor, article.authors);
      }
    });
  }
  const xml_node journal = front.child("journal-meta");
  article.journal = text_of(first_below(journal, {"journal-title"}));
  article.journal_abbreviation =
      text_of(journal.find_child_by_attribute("journal-id", "journal-id-type", "nlm-ta"));
  if (article.journal.empty()) article.journal = article.journal_abbreviation;
  article.year = jats_year(meta);
}

/// The first abstract with no special purpose is the abstract. Digests and the like are sections.
void add_jats_abstracts(Article& article, xml_node meta, Outline& outline) {
  xml_node main = meta.find_child([](xml_node node) {
    return is_named(node, {"abstract"}) && !node.attribute("abstract-type");
  });
  if (!main) main = meta.child("abstract");
  add_abstract(main, kJatsSections, article.abstract);
  for (const xml_node other : meta.children("abstract")) {
    if (other == main) continue;
    std::string text;
    for (const xml_node paragraph : other) {
      if (is_named(paragraph, {"p", "sec"})) add_paragraph(text, text_of(paragraph, jats_role));
    }
    if (text.empty()) continue;
    const std::string title = line_of(other.child("title"), jats_role);
    outline.open(1, title.empty() ? "Summary" : title);
    outline.add(text);
  }
}

/// The abstracts of a meeting may be the sub-articles of one that has no text of its own.
void add_collected_abstracts(xml_node root, Outline& outline) {
  for (const xml_node part : root.children("sub-article")) {
    if (!is_one_of(attribute_of(part, "article-type"), {"", "abstract", "meeting-abstract"}))
      continue;
    outline.open(1, line_of(first_below(part, {"article-title"}), jats_title_role));
    for_each_below(part, {"abstract", "body"},
                   [&](xml_node text) { outline.add(text_of(text, jats_role)); });
  }
}

void add_citation(Reference& reference, xml_node citation) {
  if (reference.authors.empty()) add_jats_names(citation, reference.authors);
  if (reference.year == 0) reference.year = year_in(text_of(first_below(citation, {"year"})));
  for_each_below(citation, {"pub-id", "object-id", "ext-link", "uri"}, [&](xml_node id) {
    const std::string_view kind =
        id.attribute("pub-id-type").as_string(id.attribute("ext-link-type").value());
    for (const std::string& value : {text_of(id), one_line(attribute_of(id, "xlink:href"))}) {
      add_id(reference, kind, value);
      add_evident_id(reference, value);
    }
  });
  if (!first_below(citation, {"year"}))
    add_citation_text(reference, text_of(citation, spaced_role));
}

/// A <ref> may cite several works, each on its own or in several spellings.
void add_jats_references(Article& article, xml_node ref) {
  const auto add_work = [&](xml_node work, bool has_spellings) {
    Reference reference;
    if (has_spellings) {
      for (const xml_node spelling : work) add_citation(reference, spelling);
    } else {
      add_citation(reference, work);
    }
    add_reference(article, std::move(reference));
  };
  if ((ref.child("element-citation") || ref.child("nlm-citation")) &&
      (ref.child("mixed-citation") || ref.child("citation"))) {
    return add_work(ref, true);
  }
  for_each_below(
      ref,
      {"citation", "nlm-citation", "element-citation", "mixed-citation", "citation-alternatives"},
      [&](xml_node work) { add_work(work, is_named(work, {"citation-alternatives"})); });
}

void parse_jats(xml_node root, std::vector<Record>& records) {
  if (!is_named(root, {"article"})) {
    throw Error("the server sent an error in place of an article: " + line_of(root) +
                one_line(attribute_of(root, "error")));
  }
  Article article;
  add_jats_front(article, root.child("front"));
  article.retracted = is_retracted(root);
  Outline outline;
  add_sections(root.child("body"), kJatsSections, outline);
  add_sections(root.child("back"), kJatsSections, outline);
  add_jats_abstracts(article, root.child("front").child("article-meta"), outline);
  if (article.abstract.empty() && !root.child("body")) add_collected_abstracts(root, outline);
  article.sections = outline.take();
  for (const xml_node part : root) {
    if (!is_named(part, {"body", "back", "floats-group", "floats-wrap"})) continue;
    for_each_below(part, {"fig", "table-wrap", "ref"}, [&](xml_node found) {
      if (is_named(found, {"ref"})) return add_jats_references(article, found);
      add_item(article.captions, line_of(found.child("caption"), jats_role));
    });
  }
  add_own_id(article, text_of(root.child("front").child("article-meta").child("article-id")));
  records.emplace_back(std::move(article));
}

Reader open_jats(Input& input) {
  const bool is_article = has_element(input, {"article"}) &&
                          (has_element(input, {"front"}) || has_element(input, {"sec"}));
  if (!is_article && !has_element(input, {"pmc-articleset"})) return {};
  return xml_reader({"article", "error", "Reply"}, parse_jats);
}

}  // namespace

const Format formats::jats = {.place = 40, .open = open_jats};

}  // namespace xppi
