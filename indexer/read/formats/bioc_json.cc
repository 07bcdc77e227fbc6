// BioC as JSON: a collection, a list of collections, PubTator3's wrapper, or bare documents.

#include "formats.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/bioc.h"
#include "indexer/read/syntax/json.h"
#include "indexer/read/syntax/json_cutter.h"

namespace xppi {
namespace {

BiocDocument::Infons infons_in_json(const JsonValue& owner) {
  BiocDocument::Infons infons;
  owner["infons"].for_each_member([&](std::string_view key, const JsonValue& value) {
    if (value.is_scalar()) infons.emplace_back(key, one_line(value.scalar()));
  });
  return infons;
}

BiocDocument document_in_json(const JsonValue& root) {
  BiocDocument document{one_line(root["id"].scalar()), infons_in_json(root)};
  for (const char* kind : {"pmid", "pmcid"})
    document.infons.emplace_back(kind, root[kind].scalar());
  root["passages"].for_each_item([&](const JsonValue& passage) {
    std::string text = passage["text"].scalar();
    if (text.empty()) {
      passage["sentences"].for_each_item(
          [&](const JsonValue& sentence) { text.append(sentence["text"].scalar()).append(" "); });
    }
    document.passages.push_back({infons_in_json(passage), one_line(text)});
  });
  return document;
}

Reader open_bioc_json(Input& input) {
  const std::string_view head = trimmed(input.head());
  const bool is_wrapped = !after_key(head, "PubTator3").empty();
  const std::string_view documents = after_key(head, "documents");
  if (!starts_with_any(head, {"{", "["}) ||
      (!is_wrapped && documents.empty() && after_key(head, "passages").empty())) {
    return {};
  }
  const std::string_view rest = after_key(head.substr(0, head.size() - documents.size()), "source");
  std::string source(is_wrapped ? "PubTator" : rest.substr(0, rest.find('"', 1)));
  return {
      is_wrapped || !documents.empty() ? json_list_cutter({"documents", "PubTator3"})
                                       : json_cutter(head),
      [source = std::move(source)](std::string_view text, std::vector<Record>& records) {
        records.emplace_back(article_from_bioc(document_in_json(JsonValue::parse(text)), source));
      }};
}

}  // namespace

const Format formats::bioc_json = {.place = 60, .open = open_bioc_json};

}  // namespace xppi
