#include "indexer/read/format.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "formats.h"
#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

std::filesystem::path name_when_unpacked(const std::filesystem::path& path) {
  const std::filesystem::path name = lowered(path.filename().native());
  return is_one_of(name.extension().native(), {".gz", ".bz2", ".xz"}) ? name.stem() : name;
}

bool is_text_name(const std::filesystem::path& name) {
  return is_one_of(name.extension().native(), {"", ".txt", ".text"});
}

/// Such a file is prose, and may quote any format.
bool is_documentation(const std::filesystem::path& name) {
  const std::string stem = name.stem();
  return (is_text_name(name) || name.extension() == ".md") &&
         (starts_with_any(stem, {"readme", "read_me", "license", "licence"}) ||
          is_one_of(stem,
                    {"copying", "copyright", "notice", "changelog", "manifest", "notes", "todo"}));
}

}  // namespace

Reader reader_for(Input& input, const std::string& path) {
  const std::filesystem::path name = name_when_unpacked(path);
  if (is_documentation(name)) return {};
  auto known = std::to_array(formats::kAll);
  std::ranges::stable_sort(known, {}, &Format::place);
  for (const Format* format : known) {
    if (format->needs_text_name && !is_text_name(name)) continue;
    if (Reader reader = format->open(input)) return reader;
  }
  return {};
}

bool promises_articles(const std::string& path) {
  return is_one_of(
      name_when_unpacked(path).extension().native(),
      {".xml", ".nxml", ".json", ".jsonl", ".ndjson", ".ris", ".nbib", ".tar", ".tgz", ".zip"});
}

}  // namespace xppi
