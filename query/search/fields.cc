#include "query/search/fields.h"

#include <array>

#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

using enum FieldKind;

constexpr auto kFields = std::to_array<Field>({
    {"", "all|all fields|tw|text word", text, kAllParts},
    {"title", "ti|title", text, only(Part::title)},
    {"abstract", "ab|abstract", text, only(Part::abstract)},
    {"tiab", "tiab|title/abstract", text, only(Part::title) | only(Part::abstract)},
    {"introduction", "", text, only(Part::introduction)},
    {"methods", "", text, only(Part::methods)},
    {"results", "", text, only(Part::results)},
    {"discussion", "", text, only(Part::discussion)},
    {"caption", "", text, only(Part::caption)},
    {"author", "au|author|auth", author},
    {"journal", "ta|journal|jour", journal},
    {"mesh", "mh|mesh|mesh terms|mh:noexp|mesh:noexp", mesh},
    {"year", "dp|pdat|publication date|date - publication", year},
    {"id", "pmid|uid|pmc|pmcid|doi|aid|lid", id},
    {"pmid", "", id},
    {"pmcid", "", id},
    {"doi", "", id},
    {"cites", "", cites},
    {"protein", "", protein},
    {"organism", "", organism},
    {"is", "", flag},
});

}  // namespace

std::span<const Field> search_fields() { return kFields; }

const Field* field_named(std::string_view name) {
  for (const Field& field : kFields) {
    if (!name.empty() && field.name == lowered(name)) return &field;
  }
  return nullptr;
}

const Field* field_tagged(std::string_view tag) {
  if (tag.empty() || tag.find('|') != std::string_view::npos) return nullptr;
  for (const Field& field : kFields) {
    const std::string tags = '|' + std::string(field.tags) + '|';
    if (tags.find('|' + lowered(tag) + '|') != std::string::npos) return &field;
  }
  return nullptr;
}

std::string list_field_names() {
  std::string list;
  for (const Field& field : kFields) {
    if (!field.name.empty()) list.append(list.empty() ? "" : " ").append(field.name) += ':';
  }
  return list;
}

std::string list_field_tags() {
  std::string list;
  for (const Field& field : kFields) {
    const std::string_view tag = field.tags.substr(0, field.tags.find('|'));
    if (!tag.empty()) list.append(list.empty() ? "[" : " [").append(tag) += ']';
  }
  return list;
}

}  // namespace xppi
