#include "query/export/pubtator.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "indexer/read/fields/retraction.h"
#include "query/output/offsets.h"
#include "query/output/plain_text.h"

namespace xppi {
namespace {

/// With a space for each line end or tab, which keeps the offsets.
std::string flattened(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, absl::ascii_iscntrl, ' ');
  return line;
}

}  // namespace

void append_pubtator(const Article& article, const AnalysedText& text,
                     const Recognition& recognition, const Interactions& interactions,
                     std::string& out) {
  const auto to = std::back_inserter(out);
  std::string id = flattened(article.id);
  std::ranges::replace(id, '|', '_');
  // The format has no place for a retraction but the title. The mark moves every offset.
  const std::string mark =
      marked_title("", article.retracted && !is_retracted_title(article.title));

  fmt::format_to(to, "{0}|t|{1}\n{0}|a|", id, mark + flattened(article.title));
  const char* separator = "";
  for (const Passage& passage : text.passages) {
    if (passage.part == Part::title) continue;
    out.append(separator).append(flattened(passage.text));
    separator = " ";
  }
  out += '\n';

  std::vector<std::size_t> offsets = passage_offsets(text);
  for (std::size_t& offset : offsets) offset += mark.size();
  for (const MentionPlace& place : place_mentions(text, recognition)) {
    const std::string& gene = place.protein->gene_id;
    fmt::format_to(to, "{}\t{}\t{}\t{}\tGene\t{}\n", id, offsets[place.passage] + place.begin,
                   offsets[place.passage] + place.end, flattened(place.text),
                   gene.empty() ? "-" : gene);
  }
  for (const Pair& pair : interactions.pairs) {
    const std::string& a = recognition.proteins[pair.a].gene_id;
    const std::string& b = recognition.proteins[pair.b].gene_id;
    if (!a.empty() && !b.empty()) fmt::format_to(to, "{}\tBind\t{}\t{}\n", id, a, b);
  }
  out += '\n';
}

}  // namespace xppi
