#include "plugin/features/features.h"

#include <algorithm>

#include "plugin/store/bytes.h"

namespace xppi {
namespace {

/// A few paragraphs under an abstract, as in a letter or an erratum, read like an abstract.
constexpr std::size_t kFewestBodyWords = 600;

std::span<const Word> words_up_to(const Features& features, Part last) {
  std::size_t size = 0;
  for (const auto [part, end] : features.parts) {
    if (static_cast<Part>(part) > last) break;
    size = end;
  }
  return features.words.first(std::min(size, features.words.size()));
}

}  // namespace

Features Features::unpack(std::string_view packed) {
  ByteReader reader(packed);
  const Features features{.protein_count = reader.value<std::uint32_t>(),
                          .parts = reader.array<PartEnd>(),
                          .words = reader.array<Word>(),
                          .mesh = reader.array<Key>(),
                          .own_authors = reader.array<Key>(),
                          .cited_works = reader.array<CitedWork>(),
                          .cited_authors = reader.array<Key>(),
                          .own_ids = reader.array<Key>()};
  std::uint32_t begin = 0;
  for (const auto [part, end] : features.parts) {
    if (part >= kPartNames.size() || end < begin || end > features.words.size()) {
      throw Error("an article's stored features are corrupt");
    }
    begin = end;
  }
  return features;
}

std::string Features::pack() const {
  ByteWriter writer;
  writer.value(protein_count);
  writer.array(parts);
  writer.array(words);
  writer.array(mesh);
  writer.array(own_authors);
  writer.array(cited_works);
  writer.array(cited_authors);
  writer.array(own_ids);
  return writer.take();
}

std::span<const Word> Features::title() const { return words_up_to(*this, Part::title); }

std::span<const Word> Features::summary() const { return words_up_to(*this, Part::abstract); }

bool Features::is_full_text() const { return words.size() - summary().size() >= kFewestBodyWords; }

std::span<const Word> Features::words_as_abstract() const {
  if (!is_full_text()) return words;
  constexpr std::size_t kLongestTitle = 50;
  constexpr std::size_t kUsualAbstract = 250;
  return summary().size() > kLongestTitle ? summary() : words.first(kUsualAbstract);
}

Features Features::as_abstract() const {
  Features cut = *this;
  cut.words = words_as_abstract();
  return cut;
}

Features Features::as_title() const { return {.parts = parts, .words = title()}; }

}  // namespace xppi
