#include "query/search/text_query.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "plugin/schema/compounds.h"
#include "plugin/schema/schema.h"
#include "plugin/schema/word_terms.h"
#include "plugin/text/analyser.h"
#include "query/search/query_error.h"

namespace xppi {
namespace {

using Xapian::Query;

constexpr std::size_t kShortestWildcard = 2;

/// The index has stems, and "phosphorylat*" must find "phosphoryl". So a wildcard also stands for
/// the stem of its text with the rest of any ending that the stemmer takes off.
constexpr auto kEndings = std::to_array<std::string_view>(
    {"ational", "ization", "ations", "ation",  "ating", "ated",  "ator", "ative", "ances",
     "ences",   "ement",   "ment",   "ically", "ility", "ities", "ity",  "izing", "ized",
     "izer",    "able",    "ible",   "ant",    "ent",   "ency",  "ing",  "ions",  "ism",
     "ive",     "ous",     "ness",   "ers",    "ies",   "ed",    "es",   "al",    "y"});

Query combine(Query::op operation, const std::vector<Query>& queries,
              Xapian::termcount window = 0) {
  return {operation, queries.begin(), queries.end(), window};
}

constexpr PartSet kSummary = only(Part::title) | only(Part::abstract);
constexpr PartSet kBody = kAllParts & ~kSummary;

bool splits_body(PartSet parts) { return (parts & kBody) != 0 && (parts & kBody) != kBody; }

Query terms_under(std::string_view prefix, const std::vector<std::string>& texts) {
  std::vector<Query> terms;
  terms.reserve(texts.size());
  for (const std::string& text : texts) terms.emplace_back(make_term(prefix, text));
  return combine(Query::OP_OR, terms);
}

Query marks_of(PartSet parts) {
  Query marks;
  for (std::size_t number = 0; number < kPartNames.size(); ++number) {
    const auto part = static_cast<Part>(number);
    if ((parts & kBody & only(part)) != 0) marks |= Query(part_mark(part));
  }
  return marks;
}

/// A phrase or a neighbourhood of `window` words, within any one part.
Query positional(Query::op operation, const TextPattern& pattern, Xapian::termcount window) {
  const auto words_under = [&](std::string_view prefix) {
    std::vector<Query> words;
    for (const auto& stems : pattern.stems) words.push_back(terms_under(prefix, stems));
    return words;
  };
  Query anywhere;
  for (const Part part : {Part::title, Part::abstract}) {
    if ((pattern.parts & only(part)) != 0)
      anywhere |= combine(operation, words_under(word_prefix(part)), window);
  }
  if ((pattern.parts & kBody) == 0) return anywhere;
  std::vector<Query> words = words_under(prefixes::kText);
  window = kBodyStride * (window - 1) + 1;
  if (splits_body(pattern.parts)) {
    // Only an even distance parts two words, so the mark's place lets in no further one.
    words.push_back(marks_of(pattern.parts));
    ++window;
  }
  return anywhere | combine(operation, words, window);
}

}  // namespace

TextQueries::TextQueries(const Index& index)
    : database_(index.database()),
      present_parts_(index.full_text_count() > 0 ? kAllParts : kSummary),
      has_only_full_texts_(index.full_text_count() == database_.get_doccount()) {}

std::vector<std::string_view> TextQueries::prefixes_of(PartSet parts) const {
  if (parts == kAllParts && has_only_full_texts_) return {prefixes::kText};
  if (parts == kAllParts) return {prefixes::kAbstract, prefixes::kText};
  std::vector<std::string_view> list;
  for (const Part part : {Part::title, Part::abstract}) {
    if ((parts & only(part)) != 0) list.push_back(word_prefix(part));
  }
  if ((parts & kBody) != 0) list.push_back(prefixes::kText);
  return list;
}

Query TextQueries::any_term(const std::vector<std::string>& texts, PartSet parts) const {
  std::vector<Query> terms;
  for (const std::string_view prefix : prefixes_of(parts)) {
    for (const std::string& text : texts) terms.emplace_back(make_term(prefix, text));
  }
  return combine(Query::OP_SYNONYM, terms);
}

Query TextQueries::whole_word(const std::vector<std::string>& texts, PartSet parts) {
  if (!splits_body(parts)) return any_term(texts, parts);
  uses_positions_ = true;
  return positional(Query::OP_PHRASE, {{texts}, parts}, 1);
}

std::vector<std::string> TextQueries::completions(const std::string& start, const QueryNode& node) {
  std::set<std::string> stems = {start};
  for (const std::string_view prefix : prefixes_of(node.field->parts)) {
    const std::string first = make_term(prefix, start);
    for (auto term = database_.allterms_begin(first); term != database_.allterms_end(); ++term) {
      if (stems.insert((*term).substr(prefix.size())).second && ++expansion_ > kMaxExpansion) {
        throw QueryError(node.offset, fmt::format("wildcards match over {} words", kMaxExpansion),
                         "give more letters before the *");
      }
    }
  }
  Analyser stemmer;
  const auto add_stem = [&](const std::string& word) {
    const std::vector<Token>& tokens = stemmer.analyse(word).tokens;
    if (tokens.size() == 1) stems.insert(tokens[0].form->stem);
  };
  add_stem(start);
  for (const std::string_view ending : kEndings) {
    // At least four letters must come before the ending, or "rat*" would find "r".
    for (std::size_t typed = 1; typed <= ending.size() && typed + 4 <= start.size(); ++typed) {
      if (start.ends_with(ending.substr(0, typed)))
        add_stem(start + std::string(ending.substr(typed)));
    }
  }
  return {stems.begin(), stems.end()};
}

TextQueries::Spelling TextQueries::spell(const QueryNode& node) {
  thread_local Analyser analyser;  // Making one takes longer than the rest of a short query.
  const std::span<const Token> tokens = analyser.analyse(node.text).tokens;
  const auto is_star = [&](std::size_t at) {
    return at < tokens.size() && tokens[at].form->folded == "*";
  };
  Spelling spelling{.pattern = {.parts = node.field->parts & present_parts_}};
  std::vector<std::string> joined;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Form& form = *tokens[at].form;
    if (is_star(at)) {
      const bool ends_word = at + 1 == tokens.size() || tokens[at + 1].spaced;
      const bool follows_word = !tokens[at].spaced && tokens[at - 1].form->is_alphanumeric() &&
                                tokens[at].begin >= kShortestWildcard;
      if (ends_word && follows_word) continue;
      throw QueryError(node.offset, "a * must end a word of two characters or more");
    }
    if (!form.is_alphanumeric()) continue;
    spelling.pattern.stems.push_back(is_star(at + 1) ? completions(form.folded, node)
                                                     : std::vector{form.stem});
    if (const Compound compound = compound_at(tokens.subspan(at))) {
      const bool open_ended = is_star(at + (tokens[at + 1].form == compound.right ? 2 : 3));
      joined = open_ended ? completions(compound.left->folded + compound.right->folded, node)
                          : std::vector{compound.text()};
      if (compound.is_numbered() && !open_ended) spelling.compounds.push_back(compound.text());
      spelling.needs_positions = !compound.is_numbered();
    }
  }
  const std::size_t pieces = spelling.pattern.stems.size();
  if (pieces == 0) throw QueryError(node.offset, "there is no word to search for here");
  spelling.whole = pieces == 1   ? spelling.pattern.stems[0]
                   : pieces == 2 ? joined
                                 : std::vector<std::string>();
  if (pieces != 2) spelling.needs_positions = pieces > 2;
  patterns_.push_back(spelling.pattern);
  if (pieces == 2 && !joined.empty()) patterns_.push_back({{joined}, node.field->parts});
  return spelling;
}

Query TextQueries::value(const QueryNode& node) {
  const Spelling spelling = spell(node);
  const PartSet parts = spelling.pattern.parts;
  if (!spelling.needs_positions) return whole_word(spelling.whole, parts);
  uses_positions_ = true;
  Query phrase = positional(Query::OP_PHRASE, spelling.pattern, spelling.pattern.stems.size());
  for (const std::string& compound : spelling.compounds) {
    phrase = Query(Query::OP_FILTER, phrase, any_term({compound}, parts));
  }
  if (spelling.whole.empty()) return phrase;
  return phrase | whole_word(spelling.whole, parts);
}

std::vector<Query> TextQueries::single_words() const {
  std::set<std::pair<std::vector<std::string>, PartSet>> seen;
  std::vector<Query> words;
  for (const auto& [places, parts] : patterns_) {
    for (const std::vector<std::string>& stems : places) {
      if (seen.emplace(stems, parts).second) words.push_back(any_term(stems, parts));
    }
  }
  return words;
}

Query TextQueries::near(const QueryNode& node) {
  uses_positions_ = true;
  TextPattern all_words{.parts = kAllParts};
  std::vector<Query> conditions;
  for (const QueryNode& child : node.children) {
    if (child.kind != QueryNode::Kind::value || child.field->kind != FieldKind::text) {
      throw QueryError(child.offset, "NEAR joins words and phrases only");
    }
    const TextPattern own = spell(child).pattern;
    all_words.stems.insert(all_words.stems.end(), own.stems.begin(), own.stems.end());
    all_words.parts &= child.field->parts;
    conditions.push_back(value(child));
  }
  if (all_words.parts == 0) throw QueryError(node.offset, "NEAR cannot join different fields");
  return {Query::OP_FILTER, combine(Query::OP_AND, conditions),
          positional(Query::OP_NEAR, all_words, node.distance + all_words.stems.size())};
}

}  // namespace xppi
