#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "plugin/text/token.h"
#include "query/search/text_query.h"

namespace xppi {

/// A piece of an article's text, and the byte ranges in it that a query matched, in order.
struct Snippet {
  std::string text;
  std::vector<std::pair<std::size_t, std::size_t>> highlights;

  /// The text with `open` and `close` around each highlight.
  std::string marked(std::string_view open, std::string_view close) const;
};

/// From the sentence that matches the most patterns, outside the title if there is one. Its text
/// is empty if none matches any. It is cut to about `most_bytes`.
Snippet make_snippet(const AnalysedText& text, std::span<const TextPattern> patterns,
                     std::size_t most_bytes);

}  // namespace xppi
