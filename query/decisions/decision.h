#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/article.h"
#include "plugin/proteins/annotation.h"

namespace xppi {

enum class Ruling : std::uint8_t { undecided, relevant, irrelevant, skipped };

inline constexpr std::array<std::string_view, 4> kRulingNames = {"undecided", "relevant",
                                                                 "irrelevant", "skipped"};

constexpr std::string_view name_of(Ruling ruling) {
  return kRulingNames[static_cast<std::size_t>(ruling)];
}

/// Whether a model can learn from it.
constexpr bool teaches(Ruling ruling) {
  return ruling == Ruling::relevant || ruling == Ruling::irrelevant;
}

/// Throws UsageError unless the name is one of kRulingNames.
Ruling ruling_named(std::string_view name);

/// A curator's word on one of an article's pairs.
struct PairMark {
  std::string key;   ///< See pair_key().
  std::string name;  ///< "TP53–MDM2"
  bool confirmed = false;

  bool operator==(const PairMark&) const = default;
};

/// "g4193+g7157", in whichever order the proteins come.
std::string pair_key(const Protein& a, const Protein& b);

/// Names an article without reference to any index.
struct Subject {
  std::string id;
  std::string pmid;
  std::string pmcid;
  std::string doi;
  std::string title;
  std::string local_id;

  /// An article with no title is known by its abstract.
  static Subject of(const Article& article);
  Article as_article() const;

  /// With `id` as an Article has it. An own id that stood there becomes the local id.
  Subject settled() const;

  bool has_public_id() const { return !pmid.empty() || !pmcid.empty() || !doi.empty(); }

  /// The id_key() of each id, and the own_key().
  std::vector<std::string> keys() const;

  /// Whether the two share a key, and an index would take them for one article. One with no title,
  /// such as a bare label's, is judged by its ids alone.
  bool is_same_article(const Subject& other) const;
};

inline constexpr std::size_t kMaxNoteBytes = 10'000;
inline constexpr std::size_t kMaxCuratorBytes = 200;

/// All that curators say of an article, as one of them last left it.
struct Decision {
  Subject subject;
  Ruling ruling = Ruling::undecided;
  std::string note;  ///< One line.
  std::vector<PairMark> pairs;
  std::string curator;
  std::time_t time = 0;
  std::int64_t revision = 0;  ///< Rises with each change to any decision, from 1.

  bool says_the_same(const Decision& other) const {
    return ruling == other.ruling && note == other.note && pairs == other.pairs;
  }

  /// Whether it says nothing, as after an undo.
  bool is_blank() const { return says_the_same({}); }

  bool rejects(const Protein& a, const Protein& b) const;
};

}  // namespace xppi
