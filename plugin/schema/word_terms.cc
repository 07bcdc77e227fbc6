#include "plugin/schema/word_terms.h"

#include <utility>

#include "plugin/schema/compounds.h"
#include "plugin/schema/schema.h"

namespace xppi {
namespace {

/// In words. Keeps phrases, and words that are near one another, within one passage.
constexpr Xapian::termpos kPassageGap = 200;

/// Calls `visit(part, tokens from the word to its sentence's end, position)` for each word.
template <typename Visit>
void for_each_word(const AnalysedText& text, Visit visit) {
  Xapian::termpos place = 0;
  std::uint32_t passage = 0;
  for (const Sentence& sentence : text.sentences) {
    if (std::exchange(passage, sentence.passage) != sentence.passage) place += kPassageGap;
    const Part part = text.part_of(sentence);
    for (auto tokens = text.tokens_of(sentence); !tokens.empty(); tokens = tokens.subspan(1)) {
      if (!tokens.front().form->is_alphanumeric()) continue;
      visit(part, tokens, ++place * (is_summary(part) ? 1 : kBodyStride));
    }
  }
}

void add_part_marks(const AnalysedText& text, Xapian::Document& document) {
  Part marked = Part::title;
  std::string mark;
  for_each_word(text, [&](Part part, std::span<const Token>, Xapian::termpos position) {
    if (is_summary(part)) return;
    if (std::exchange(marked, part) != part) mark = part_mark(part);
    document.add_posting(mark, position + 1, 0);
  });
}

}  // namespace

std::string_view word_prefix(Part part) {
  if (!is_summary(part)) return prefixes::kText;
  return part == Part::title ? prefixes::kTitle : prefixes::kAbstract;
}

std::string part_mark(Part part) { return make_term(prefixes::kPartMark, name_of(part)); }

void add_word_terms(const AnalysedText& text, bool is_full_text, Xapian::Document& document) {
  // First, while the document has few terms to search among.
  if (is_full_text) add_part_marks(text, document);
  for_each_word(text, [&](Part part, std::span<const Token> tokens, Xapian::termpos position) {
    const auto add = [&](std::string_view word, bool has_position) {
      const std::string term = make_term(word_prefix(part), word);
      has_position ? document.add_posting(term, position) : document.add_term(term);
      if (part == Part::title || (part == Part::abstract && is_full_text))
        document.add_term(make_term(prefixes::kText, word));
    };
    add(tokens.front().form->stem, true);
    if (const Compound compound = compound_at(tokens)) add(compound.text(), !is_summary(part));
  });
}

}  // namespace xppi
