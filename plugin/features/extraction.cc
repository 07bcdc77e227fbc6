#include "plugin/features/extraction.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "plugin/features/citations.h"
#include "plugin/features/words.h"
#include "plugin/text/names.h"

namespace xppi {
namespace {

Key mesh_key(std::string_view heading) {
  return static_cast<Key>(combine_hashes(stable_hash(name_key(heading)), 'M'));
}

std::uint32_t count_proteins(const AnalysedText& text, const Recognition& recognition) {
  std::vector<bool> counted(recognition.proteins.size());
  for (const Mention& mention : recognition.mentions) {
    const Part part = text.part_of(text.sentences[mention.sentence]);
    if (is_summary(part) || part == Part::caption) counted[mention.protein] = true;
  }
  return std::ranges::count(counted, true);
}

/// Gives each word, in reading order, its place in a protein's name.
class RoleFinder {
 public:
  explicit RoleFinder(const Recognition& recognition)
      : rest_(recognition.mentions), last_sentences_(recognition.proteins.size(), kNever) {}

  Word::Role role_of(const WordSpan& word) {
    auto role = word.first < named_until_ ? Word::Role::inside_name : Word::Role::plain;
    for (; !rest_.empty() && rest_.front().first < word.last; rest_ = rest_.subspan(1)) {
      const Mention& mention = rest_.front();
      const bool known =
          std::exchange(last_sentences_[mention.protein], mention.sentence) == mention.sentence;
      role = std::max(role, known ? Word::Role::opens_name : Word::Role::opens_new_name);
      named_until_ = std::max(named_until_, mention.last);
    }
    return role;
  }

 private:
  static constexpr auto kNever = std::numeric_limits<std::uint32_t>::max();

  std::span<const Mention> rest_;
  std::vector<std::uint32_t> last_sentences_;
  std::uint32_t named_until_ = 0;
};

}  // namespace

std::string extract_features(const Article& article, const AnalysedText& text,
                             const Recognition& recognition) {
  std::vector<Word> words;
  words.reserve(text.tokens.size());
  std::vector<PartEnd> parts;
  RoleFinder roles(recognition);
  for (const Sentence& sentence : text.sentences) {
    std::uint32_t start = Word::kStartsSentence;
    for_each_word(text, sentence, [&](const WordSpan& word) {
      words.emplace_back(word.key, roles.role_of(word), word.marks | std::exchange(start, 0));
    });
    const auto part = static_cast<std::uint32_t>(text.part_of(sentence));
    if (parts.empty() || parts.back().part != part) parts.push_back({part, 0});
    parts.back().end = words.size();
  }

  std::vector<Key> mesh(article.mesh.size());
  std::ranges::transform(article.mesh, mesh.begin(), mesh_key);
  const Citations citations = citations_of(article);
  const Features features{.protein_count = count_proteins(text, recognition),
                          .parts = parts,
                          .words = words,
                          .mesh = mesh,
                          .own_authors = citations.own_authors,
                          .cited_works = citations.works,
                          .cited_authors = citations.authors,
                          .own_ids = citations.own_ids};
  return features.pack();
}

void add_spelling(Spellings& spellings, Key key, std::string_view spelling) {
  const auto [entry, added] = spellings.try_emplace(key, spelling);
  std::string& kept = entry->second;
  if (!added &&
      std::pair(spelling.size(), spelling) < std::pair(kept.size(), std::string_view(kept))) {
    kept = spelling;
  }
}

void add_spellings(const Spellings& others, Spellings& spellings) {
  for (const auto& [key, spelling] : others) add_spelling(spellings, key, spelling);
}

void add_spellings(const Article& article, const AnalysedText& text, Spellings& spellings) {
  std::string spelling;
  const auto offer = [&](Key key, std::uint32_t first, std::uint32_t last) {
    spelling.clear();
    for (std::uint32_t at = first; at < last; ++at) spelling += text.tokens[at].form->folded;
    add_spelling(spellings, key, spelling);
  };
  for (const Sentence& sentence : text.sentences) {
    WordSpan whole{};
    for_each_word(text, sentence, [&](const WordSpan& word) {
      offer(word.key, word.first, word.last);
      if ((whole.marks & Word::kJoinsNext) == 0) {
        whole = word;
      } else {
        whole = {Word::join(whole.key, word.key), word.marks, whole.first, word.last};
        offer(whole.key, whole.first, whole.last);
      }
    });
  }
  for (const std::string& heading : article.mesh)
    add_spelling(spellings, mesh_key(heading), heading);
  citations_of(article, &spellings);
}

}  // namespace xppi
