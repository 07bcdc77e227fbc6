#include "formats.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/bioc.h"
#include "indexer/read/syntax/xml_reader.h"
#include "indexer/read/syntax/xml_text.h"

namespace xppi {
namespace {

BiocDocument::Infons infons_in_xml(pugi::xml_node owner) {
  BiocDocument::Infons infons;
  for (const pugi::xml_node infon : owner.children("infon")) {
    infons.emplace_back(attribute_of(infon, "key"), text_of(infon));
  }
  return infons;
}

BiocDocument document_in_xml(pugi::xml_node root) {
  BiocDocument document{text_of(root.child("id")), infons_in_xml(root)};
  for (const pugi::xml_node passage : root.children("passage")) {
    std::string text = text_of(passage.child("text"));
    if (text.empty()) {
      for (const pugi::xml_node sentence : passage.children("sentence")) {
        text.append(text_of(sentence.child("text"))).append(" ");
      }
      text = one_line(text);
    }
    document.passages.push_back({infons_in_xml(passage), std::move(text)});
  }
  return document;
}

Reader open_bioc_xml(Input& input) {
  if (!has_element(input, {"passage"}) &&
      !(has_element(input, {"collection"}) && has_element(input, {"key"}))) {
    return {};
  }
  const std::string_view header = input.head().substr(0, input.head().find("<document"));
  const std::string_view rest = header.substr(std::min(header.find("<source>"), header.size()));
  return xml_reader({"document"}, [source = std::string(rest.substr(0, rest.find("</")))](
                                      pugi::xml_node root, std::vector<Record>& records) {
    records.emplace_back(article_from_bioc(document_in_xml(root), source));
  });
}

}  // namespace

const Format formats::bioc_xml = {.place = 50, .open = open_bioc_xml};

}  // namespace xppi
