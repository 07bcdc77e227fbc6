// PubTator: "123|t|Title", "123|a|Abstract", then lines of annotations, which are not text.

#include "formats.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/outline.h"
#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

struct PubtatorLine {
  std::string_view id;  ///< Empty unless the line holds text.
  std::string_view type;
  std::string_view text;
};

PubtatorLine pubtator_line(std::string_view line) {
  const std::size_t first = line.find_first_of("|\t ");
  if (first == line.npos || line[first] != '|') return {};
  const std::size_t second = line.find('|', first + 1);
  if (second == line.npos) return {};
  return {line.substr(0, first), line.substr(first + 1, second - first - 1),
          line.substr(second + 1)};
}

bool cut_pubtator(Input& input, Piece& piece) {
  for (std::string id; !input.peek().empty();) {
    const std::string_view ahead = input.peek_line();
    const PubtatorLine line = pubtator_line(ahead);
    if (!id.empty() && !line.id.empty() && (line.id != id || line.type == "t")) break;
    if (!line.id.empty()) id = line.id;
    const bool is_annotation = line.id.empty() && ahead.find('\t') != ahead.npos;
    input.advance_line(is_annotation || trimmed(ahead).empty() ? nullptr : &piece);
  }
  return piece.line != 0;
}

void parse_pubtator(std::string_view text, std::vector<Record>& records) {
  Article article;
  Outline outline;
  std::string_view id;
  for_each_line(text, [&](std::string_view written) {
    const PubtatorLine line = pubtator_line(written);
    if (line.id.empty()) {
      throw Error("the record has a line that is neither \"id|type|text\" nor an annotation");
    }
    id = line.id;
    if (line.type == "t") {
      article.title = one_line(line.text);
    } else if (line.type == "a") {
      add_paragraph(article.abstract, one_line(line.text));
    } else {
      outline.add(one_line(line.text));
    }
  });
  article.sections = outline.take();
  add_id(article, "pmid", id);
  add_own_id(article, id);
  records.emplace_back(std::move(article));
}

Reader open_pubtator(Input& input) {
  const PubtatorLine first = pubtator_line(trimmed(input.head()));
  if (first.id.empty() || !is_one_of(first.type, {"t", "a"})) return {};
  return {.cut = cut_pubtator, .parse = parse_pubtator, .may_be_windows_text = true};
}

}  // namespace

const Format formats::pubtator = {.place = 80, .open = open_pubtator};

}  // namespace xppi
