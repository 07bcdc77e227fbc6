#include "query/export/bioc.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "query/output/offsets.h"

namespace xppi {
namespace {

/// By Part, as in NCBI's BioC articles from PubMed Central.
constexpr std::array<std::string_view, kPartNames.size()> kBiocSectionTypes = {
    "TITLE", "ABSTRACT", "INTRO", "METHODS", "RESULTS", "DISCUSS", "", "FIG"};

std::string_view bioc_passage_type(const Passage& passage) {
  if (is_summary(passage.part)) return name_of(passage.part);
  if (passage.part == Part::caption) return "fig_caption";
  return passage.heading ? "title_1" : "paragraph";
}

pugi::xml_node add_text_child(pugi::xml_node parent, const char* name, std::string_view text) {
  pugi::xml_node child = parent.append_child(name);
  child.text().set(text.data(), text.size());
  return child;
}

void add_infon(pugi::xml_node owner, const char* key, std::string_view value) {
  if (!value.empty()) add_text_child(owner, "infon", value).append_attribute("key") = key;
}

void add_bioc_annotation(pugi::xml_node passage, std::size_t number, const MentionPlace& place,
                         std::size_t passage_offset) {
  const Protein& protein = *place.protein;
  pugi::xml_node annotation = passage.append_child("annotation");
  annotation.append_attribute("id") = number;
  add_infon(annotation, "type", "Gene");
  add_infon(annotation, "identifier", protein.gene_id);
  add_infon(annotation, "uniprot", protein.uniprot);
  add_infon(annotation, "symbol", protein.symbol);
  add_infon(annotation, "taxid", protein.taxid);
  pugi::xml_node location = annotation.append_child("location");
  location.append_attribute("offset") = passage_offset + place.begin;
  location.append_attribute("length") = place.end - place.begin;
  add_text_child(annotation, "text", place.text);
}

void add_bioc_relation(pugi::xml_node document, std::size_t number, const Pair& pair,
                       const AnalysedText& text, const Recognition& recognition) {
  pugi::xml_node relation = document.append_child("relation");
  relation.append_attribute("id") = fmt::format("R{}", number).c_str();
  add_infon(relation, "type", "PPI");
  add_infon(relation, "score", fmt::format("{:.3g}", pair.score));
  add_infon(relation, "method", pair.method.id);
  add_infon(relation, "evidence", text.text_of(text.sentences[pair.sentence]));
  const auto& mentions = recognition.mentions;
  const auto first = std::ranges::lower_bound(mentions, pair.sentence, {}, &Mention::sentence);
  for (const auto& [role, protein] : {std::pair("a", pair.a), std::pair("b", pair.b)}) {
    pugi::xml_node node = relation.append_child("node");
    node.append_attribute("refid") =
        std::ranges::find(first, mentions.end(), protein, &Mention::protein) - mentions.begin();
    node.append_attribute("role") = role;
  }
}

}  // namespace

void append_bioc(const Article& article, const AnalysedText& text, const Recognition& recognition,
                 const Interactions& interactions, std::string& out) {
  pugi::xml_document xml;
  pugi::xml_node document = xml.append_child("document");
  add_text_child(document, "id", article.id);
  add_infon(document, "article-id_pmid", article.pmid);
  add_infon(document, "article-id_pmc", article.pmcid);
  add_infon(document, "article-id_doi", article.doi);
  if (article.retracted) add_infon(document, "retracted", "true");

  const std::vector<std::size_t> offsets = passage_offsets(text);
  const std::vector<MentionPlace> places = place_mentions(text, recognition);
  std::size_t next = 0;
  for (std::size_t at = 0; at < text.passages.size(); ++at) {
    const Passage& source = text.passages[at];
    const pugi::xml_node passage = document.append_child("passage");
    add_infon(passage, "type", bioc_passage_type(source));
    add_infon(passage, "section_type", kBiocSectionTypes[static_cast<std::size_t>(source.part)]);
    add_text_child(passage, "offset", std::to_string(offsets[at]));
    add_text_child(passage, "text", source.text);
    for (; next < places.size() && places[next].passage == at; ++next) {
      add_bioc_annotation(passage, next, places[next], offsets[at]);
    }
  }
  // The DTD demands a passage.
  if (text.passages.empty()) add_text_child(document.append_child("passage"), "offset", "0");
  for (std::size_t at = 0; at < interactions.pairs.size(); ++at) {
    add_bioc_relation(document, at, interactions.pairs[at], text, recognition);
  }
  std::ostringstream stream;
  document.print(stream, " ");
  // XML forbids U+FFFE and U+FFFF. Another character in their place keeps the offsets.
  out += absl::StrReplaceAll(stream.str(), {{"\uFFFE", "\uFFFD"}, {"\uFFFF", "\uFFFD"}});
}

}  // namespace xppi
