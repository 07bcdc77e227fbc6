#pragma once

#include <xapian.h>

#include <cstddef>
#include <string>
#include <vector>

#include "indexer/index/index.h"
#include "query/search/syntax.h"

namespace xppi {

/// Words in a row that a query looks for; each is any of some stems.
struct TextPattern {
  std::vector<std::vector<std::string>> stems;
  PartSet parts;
};

/// The most terms that the wildcards of one query may stand for.
inline constexpr std::size_t kMaxExpansion = 50'000;

/// Turns words, phrases and wildcards into queries over the parts of articles. Throws QueryError.
class TextQueries {
 public:
  explicit TextQueries(const Index& index);

  Xapian::Query value(const QueryNode& node);
  Xapian::Query near(const QueryNode& node);

  /// What the queries so far look for. A caller drops those of words that must be absent.
  std::vector<TextPattern>& patterns() { return patterns_; }

  /// Whether any of the queries so far has a phrase or a NEAR in it.
  bool uses_positions() const { return uses_positions_; }

  /// A query for each distinct word of the patterns.
  std::vector<Xapian::Query> single_words() const;

 private:
  struct Spelling {
    TextPattern pattern;
    /// Terms that stand for several of the pieces: the compounds that the text must have.
    std::vector<std::string> compounds;
    /// Terms that match it whole.
    std::vector<std::string> whole;
    bool needs_positions = true;
  };

  /// Those under which every word of the parts is, and for a part of the body, other words too.
  std::vector<std::string_view> prefixes_of(PartSet parts) const;

  /// Any of the texts under those prefixes, weighed as one term.
  Xapian::Query any_term(const std::vector<std::string>& texts, PartSet parts) const;

  /// Any of the texts, in those very parts.
  Xapian::Query whole_word(const std::vector<std::string>& texts, PartSet parts);

  Spelling spell(const QueryNode& node);
  std::vector<std::string> completions(const std::string& start, const QueryNode& node);

  const Xapian::Database& database_;
  PartSet present_parts_;
  bool has_only_full_texts_;
  std::vector<TextPattern> patterns_;
  std::size_t expansion_ = 0;
  bool uses_positions_ = false;
};

}  // namespace xppi
