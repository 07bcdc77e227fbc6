// Our own format: one article on each line, as `xppi read` prints it, or the same in a list.

#include "formats.h"
#include "indexer/read/article_json.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/json_cutter.h"

namespace xppi {
namespace {

Reader open_json_lines(Input& input) {
  const std::string_view head = trimmed(input.head());
  const std::string_view inside = trimmed(head.substr(head.starts_with('[') ? 1 : 0));
  // A damaged first line must not hide the rest.
  const std::string_view second_line = trimmed(head.substr(head.find('\n') + 1));
  if (!starts_with_any(inside, {"{", "]"}) && !second_line.starts_with("{\"")) return {};
  return {json_cutter(head), [](std::string_view text, std::vector<Record>& records) {
            records.emplace_back(unsettled_article_from_json(text));
          }};
}

}  // namespace

const Format formats::json_lines = {.place = 70, .open = open_json_lines};

}  // namespace xppi
