#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "plugin/article.h"
#include "plugin/store/hash.h"

namespace xppi {

/// The hash that stands for a word, a MeSH heading, a cited work or an author.
using Key = std::uint32_t;

/// A word's stem and marks, in four bytes. "two-hybrid" is two Words, the first joined to the
/// next; "IL-2" and "NF-κB" are one.
class Word {
 public:
  enum class Role : std::uint32_t {
    plain,
    inside_name,  ///< Continues a protein's name.
    opens_name,   ///< Starts the name of a protein that the sentence has named before.
    opens_new_name,
  };

  static constexpr std::uint32_t kStartsSentence = 1 << 2;
  static constexpr std::uint32_t kJoinsNext = 1 << 3;
  static constexpr std::uint32_t kStopWord = 1 << 4;

  /// The key that stands for the name of any protein.
  static constexpr Key kAnyProtein = 1 << 5;

  Word(Key key, Role role, std::uint32_t marks)
      : bits_(key | static_cast<std::uint32_t>(role) | marks) {}

  /// Words keep 27 bits of their hash.
  static constexpr Key key_of(std::uint64_t hash) { return static_cast<Key>(hash) & ~Key{31}; }

  /// The key of two joined words as one.
  static constexpr Key join(Key left, Key right) { return key_of(combine_hashes(left, right)); }

  Key key() const { return key_of(bits_); }
  Role role() const { return static_cast<Role>(bits_ & 3); }
  bool starts_sentence() const { return (bits_ & kStartsSentence) != 0; }
  bool joins_next() const { return (bits_ & kJoinsNext) != 0; }
  bool is_stop_word() const { return (bits_ & kStopWord) != 0; }

 private:
  std::uint32_t bits_;
};

/// A cited work: by its best id, and by its DOI too if that is another one, else 0.
struct CitedWork {
  Key key;
  Key alias;
};

/// Where a run of words from one part of the article ends.
struct PartEnd {
  std::uint32_t part;
  std::uint32_t end;
};

/// All that any scorer needs of an article, whatever its model. It views packed bytes, which an
/// index keeps in a value slot and which refer to nothing outside themselves.
struct Features {
  /// The distinct proteins in the title, the abstract and the captions.
  std::uint32_t protein_count = 0;
  std::span<const PartEnd> parts;
  std::span<const Word> words;
  std::span<const Key> mesh;
  std::span<const Key> own_authors;
  std::span<const CitedWork> cited_works;
  /// For each reference, each of its authors alone and with the year.
  std::span<const Key> cited_authors;
  /// The keys by which other articles would cite this one.
  std::span<const Key> own_ids;

  /// Views the result of pack(). Throws Error if the bytes are something else.
  static Features unpack(std::string_view packed);
  std::string pack() const;

  std::span<const Word> title() const;

  /// The words of the title and the abstract.
  std::span<const Word> summary() const;

  /// Whether there is enough text beyond the abstract for the statistics of full texts to hold.
  bool is_full_text() const;

  /// What a model of abstracts reads: the summary, or the opening of a text that has no abstract.
  std::span<const Word> words_as_abstract() const;

  /// The article cut down to words_as_abstract(), or to its title with nothing else.
  Features as_abstract() const;
  Features as_title() const;
};

/// Calls `visit(key, is_stop_word)` for each word, with hyphenated words whole.
template <typename Visit>
void for_each_whole_word(std::span<const Word> words, Visit visit) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    Key key = words[at].key();
    bool stop_word = words[at].is_stop_word();
    while (words[at].joins_next() && at + 1 < words.size()) [[unlikely]] {
        key = Word::join(key, words[++at].key());
        stop_word = false;
      }
    visit(key, stop_word);
  }
}

}  // namespace xppi
