#include "indexer/interactions/sentence_corpus.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "indexer/read/input/file_walker.h"
#include "indexer/read/lines.h"
#include "indexer/read/syntax/xml_text.h"
#include "plugin/error.h"
#include "plugin/interactions/denial.h"
#include "plugin/interactions/wording.h"
#include "plugin/text/analyser.h"

namespace xppi {
namespace {

/// The corpora have at most 25; the number of pairs grows as its square.
constexpr std::size_t kMostSentenceEntities = 200;

struct GoldEntity {
  std::string_view id;
  Mention mention;
};

/// The tokens that an entity touches. Of one in pieces, "65-71,82-87", the first piece stands for
/// the whole.
Mention locate_entity(pugi::xml_node entity, const AnalysedText& text,
                      std::span<const std::size_t> starts) {
  const std::string offsets(attribute_of(entity, "charOffset"));
  const std::string piece = offsets.substr(0, offsets.find(','));
  const std::size_t dash = piece.find('-');
  std::size_t begin = 0;
  std::size_t end = 0;
  if (dash != std::string::npos && absl::SimpleAtoi(piece.substr(0, dash), &begin) &&
      absl::SimpleAtoi(piece.substr(dash + 1), &end) && begin <= end && end < starts.size()) {
    // Releases differ in whether the end is inclusive. The entity's text tells.
    const std::size_t length = character_starts(attribute_of(entity, "text")).size() - 1;
    if (end - begin + 1 == length && end + 1 < starts.size()) ++end;
    const auto first = std::ranges::upper_bound(text.tokens, starts[begin], {}, &Token::end);
    const auto last = std::ranges::lower_bound(text.tokens, starts[end], {}, &Token::begin);
    if (first < last) {
      return {0, static_cast<std::uint32_t>(first - text.tokens.begin()),
              static_cast<std::uint32_t>(last - text.tokens.begin())};
    }
  }
  throw Error(fmt::format("entity '{}' has charOffset '{}', which marks no text in its sentence",
                          attribute_of(entity, "id"), offsets));
}

/// In reading order. Entities of the same name are the same protein.
std::vector<GoldEntity> entities_of(pugi::xml_node sentence, const AnalysedText& text) {
  const std::vector<std::size_t> starts = character_starts(attribute_of(sentence, "text"));
  absl::flat_hash_map<std::string, std::uint32_t> proteins;
  std::vector<GoldEntity> entities;
  for (const pugi::xml_node node : sentence.children("entity")) {
    if (entities.size() == kMostSentenceEntities) {
      throw Error(fmt::format("sentence '{}' has more than {} entities",
                              attribute_of(sentence, "id"), kMostSentenceEntities));
    }
    Mention mention = locate_entity(node, text, starts);
    std::string name;
    for (auto at = mention.first; at < mention.last; ++at) name += text.tokens[at].form->folded;
    mention.protein = proteins.emplace(name, proteins.size()).first->second;
    entities.push_back({attribute_of(node, "id"), mention});
  }
  std::ranges::stable_sort(entities, {}, [](const GoldEntity& entity) {
    return std::pair(entity.mention.first, entity.mention.last);
  });
  return entities;
}

/// As indexes into the entities, the lower first.
std::set<std::pair<std::size_t, std::size_t>> interactions_of(
    pugi::xml_node sentence, std::span<const GoldEntity> entities) {
  std::set<std::pair<std::size_t, std::size_t>> interactions;
  for (const pugi::xml_node node : sentence.children()) {
    const bool marked = is_named(node, {"pair"}) && node.attribute("interaction").as_bool();
    if (!marked && !is_named(node, {"interaction"})) continue;
    const auto index_of = [&](const char* side) -> std::size_t {
      const auto found = std::ranges::find(entities, attribute_of(node, side), &GoldEntity::id);
      if (found != entities.end()) return found - entities.begin();
      throw Error(fmt::format("sentence '{}' has no entity '{}'", attribute_of(sentence, "id"),
                              attribute_of(node, side)));
    };
    interactions.insert(std::minmax({index_of("e1"), index_of("e2")}));
  }
  return interactions;
}

void add_sentence_pairs(pugi::xml_node sentence, std::uint32_t document, Analyser& analyser,
                        Sketch& sketch, std::vector<SentencePair>& pairs) {
  const AnalysedText& text = analyser.analyse(attribute_of(sentence, "text"));
  const std::vector<GoldEntity> entities = entities_of(sentence, text);
  if (entities.size() < 2) return;
  const auto interactions = interactions_of(sentence, entities);
  std::vector<Mention> mentions(entities.size());
  std::ranges::transform(entities, mentions.begin(), &GoldEntity::mention);
  sketch.attach(text);
  sketch.build({0, 0, static_cast<std::uint32_t>(text.tokens.size())}, mentions);
  for (std::size_t first = 0; first < mentions.size(); ++first) {
    for (std::size_t second = first + 1; second < mentions.size(); ++second) {
      SentencePair& pair = pairs.emplace_back();
      pair.denied = is_denied(sketch, sketch.slot(first).step, sketch.slot(second).step);
      pair.interacts = interactions.contains({first, second});
      pair.document = document;
      if (within_reach(sketch, first, second)) describe_pair(sketch, first, second, pair.wording);
    }
  }
}

std::vector<SentencePair> sentence_pairs_in(Input& input,
                                            const std::vector<std::string>& left_out) {
  Piece file;
  while (!file.too_large && !input.peek().empty()) input.advance(input.peek().size(), &file);
  if (file.too_large) {
    throw Error(fmt::format("it is larger than {} MB", kMaxRecordBytes / kMegabyte),
                "split the corpus into several files");
  }
  pugi::xml_document xml;
  const pugi::xml_parse_result parsed =
      xml.load_buffer(file.text.data(), file.text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) throw Error(fmt::format("{} at byte {}", parsed.description(), parsed.offset));

  std::vector<SentencePair> pairs;
  Analyser analyser;
  Sketch sketch;
  std::uint32_t number = 0;
  for (const pugi::xml_node document : xml.child("corpus").children("document")) {
    if (std::ranges::binary_search(left_out, attribute_of(document, "origId")) ||
        std::ranges::binary_search(left_out, attribute_of(document, "PMID"))) {
      continue;
    }
    for (const pugi::xml_node sentence : document.children("sentence")) {
      add_sentence_pairs(sentence, number, analyser, sketch, pairs);
    }
    ++number;
  }
  if (pairs.empty()) {
    throw Error("it has no sentence with two entities",
                "expected <corpus><document><sentence text=…><entity charOffset=…>");
  }
  return pairs;
}

}  // namespace

std::vector<SentenceCorpus> read_sentence_corpora(const std::vector<std::string>& paths,
                                                  const std::vector<std::string>& left_out) {
  std::vector<SentenceCorpus> corpora;
  FileWalker files(paths);
  try {
    while (Input* input = files.next()) {
      corpora.push_back({files.place(), sentence_pairs_in(*input, left_out)});
    }
  } catch (const Error& error) {
    throw Error(files.place() + ": " + error.what(), error.hint());
  }
  if (corpora.empty()) throw Error("no file of annotated sentences was found");
  return corpora;
}

}  // namespace xppi
