#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "plugin/scoring/scorer.h"

/// What the default scorer sees in an article.
namespace xppi {

/// A word, two words, a MeSH heading or a citation.
struct Trait {
  Contribution::Kind kind;
  Key first;
  Key second = 0;

  std::uint64_t hash() const {
    return combine_hashes(std::uint64_t{first} << 32 | second, static_cast<std::uint64_t>(kind));
  }
};

/// Each group of traits is normalised apart, so that a short title is not drowned by a long text
/// and a missing group leaves the others as they are.
enum class TraitGroup : std::uint8_t { text, title, mesh, citations, experiments, own_ids };

inline constexpr std::array kTraitGroups = {TraitGroup::text,        TraitGroup::title,
                                            TraitGroup::mesh,        TraitGroup::citations,
                                            TraitGroup::experiments, TraitGroup::own_ids};

inline constexpr std::size_t kNoSentence = SIZE_MAX;

/// The last few words of a sentence.
class RecentWords {
 public:
  static constexpr std::size_t kSize = 3;

  /// 0 if the sentence has no word that far back.
  Key back(std::size_t distance) const { return keys_[distance - 1]; }
  void push(Key key) { keys_ = {key, keys_[0], keys_[1]}; }

 private:
  std::array<Key, kSize> keys_{};
};

/// Calls `visit(trait, sentence)` for each word and each two adjacent words and, if `with_gaps`,
/// for two words up to three apart: as they stand, and unordered without the stop words. In all
/// but single words, every protein's name is the same placeholder.
template <typename Visit>
void for_each_text_trait(std::span<const Word> words, bool with_gaps, Visit visit) {
  using enum Contribution::Kind;
  RecentWords all;
  RecentWords content;
  std::size_t sentence = 0;
  for (const Word& one : words) {
    if (one.starts_sentence() && &one != words.data()) {
      all = content = {};
      ++sentence;
    }
    if (!one.is_stop_word()) visit(Trait{word, one.key()}, sentence);
    if (one.role() == Word::Role::inside_name) continue;
    const Key key = one.role() == Word::Role::plain ? one.key() : Word::kAnyProtein;
    if (all.back(1) != 0) visit(Trait{phrase, all.back(1), key}, sentence);
    for (std::size_t distance = 1; with_gaps && distance <= RecentWords::kSize; ++distance) {
      if (const Key other = all.back(distance); other != 0) {
        visit(Trait{sequence, other, key}, sentence);
      }
      if (const Key other = content.back(distance); other != 0 && !one.is_stop_word()) {
        visit(Trait{pair, std::min(other, key), std::max(other, key)}, sentence);
      }
    }
    all.push(key);
    if (!one.is_stop_word()) content.push(key);
  }
}

/// The same for each word of the methods and the captions, which tell what was done and not merely
/// discussed.
template <typename Visit>
void for_each_experiment_word(const Features& features, Visit visit) {
  std::size_t at = 0;
  std::size_t sentence = 0;
  for (const auto [number, end] : features.parts) {
    const auto part = static_cast<Part>(number);
    const bool wanted = part == Part::methods || part == Part::caption;
    for (; at < std::min<std::size_t>(end, features.words.size()); ++at) {
      const Word one = features.words[at];
      sentence += static_cast<int>(one.starts_sentence() && at != 0);
      if (wanted && !one.is_stop_word()) {
        visit(Trait{Contribution::Kind::experiment_word, one.key()}, sentence);
      }
    }
  }
}

/// The same for any group. Traits that are in no sentence are given kNoSentence.
template <typename Visit>
void for_each_trait(const Features& features, TraitGroup group, bool with_gaps, Visit visit) {
  using enum Contribution::Kind;
  switch (group) {
    case TraitGroup::text:
      for_each_text_trait(features.words, with_gaps, visit);
      break;
    case TraitGroup::title:
      for (const Word one : features.title()) {
        if (!one.is_stop_word()) visit(Trait{title_word, one.key()}, 0);
      }
      break;
    case TraitGroup::mesh:
      for (const Key heading : features.mesh) visit(Trait{mesh, heading}, kNoSentence);
      break;
    case TraitGroup::citations:
      for (const CitedWork work : features.cited_works)
        visit(Trait{citation, work.key}, kNoSentence);
      break;
    case TraitGroup::experiments:
      for_each_experiment_word(features, visit);
      break;
    case TraitGroup::own_ids:
      for (const Key id : features.own_ids) visit(Trait{cited, id}, kNoSentence);
      break;
  }
}

}  // namespace xppi
