#include "plugin/interactions/evidence.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "plugin/interactions/denial.h"
#include "plugin/interactions/wording.h"
#include "plugin/lexicon/name_keys.h"
#include "plugin/store/hash.h"

namespace xppi {
namespace {

/// Appends clues through `describe`, and returns where they lie.
template <typename Describe>
ClueRange record_clues(Clues& clues, Describe describe) {
  const auto begin = static_cast<std::uint32_t>(clues.size());
  describe();
  return {begin, static_cast<std::uint32_t>(clues.size())};
}

/// Whether a word of binding is between two steps or next to either: "A can associate", "binds to
/// A".
bool near_binding(const Sketch& sketch, int first, int second) {
  for (int at = first - 2; at <= second + 2; ++at) {
    if (names_binding(sketch.step(at).cue)) return true;
  }
  return false;
}

void note_identity(const Protein& protein, ProteinUse& use) {
  std::string name;
  std::string symbol;
  keep_alphanumerics(protein.name, name);
  keep_alphanumerics(protein.symbol, symbol);
  use.name_key = stable_hash(name);
  use.organism_key = stable_hash(protein.taxid);
  use.named_by_symbol = name == symbol;
  use.named_in_words = protein.name.find(' ') != std::string::npos;
  use.identified = !protein.gene_id.empty() || !protein.uniprot.empty();
}

/// The key of the organism with the most mentions.
std::uint32_t main_organism(std::span<const ProteinUse> uses) {
  std::map<std::uint32_t, std::uint32_t> mentions;
  for (const ProteinUse& use : uses) {
    if (use.identified) mentions[use.organism_key] += use.mentions;
  }
  const auto most = std::ranges::max_element(mentions, {}, [](auto& item) { return item.second; });
  return most == mentions.end() ? 0 : most->first;
}

}  // namespace

const Evidence& EvidenceCollector::collect(const AnalysedText& text,
                                           const Recognition& recognition) {
  evidence_.proteins.assign(recognition.proteins.size(), {});
  evidence_.mentions = recognition.mentions;
  evidence_.contexts.clear();
  evidence_.statements.clear();
  evidence_.clues.clear();
  evidence_.sentences = static_cast<std::uint32_t>(text.sentences.size());
  evidence_.summary_sentences = static_cast<std::uint32_t>(std::ranges::count_if(
      text.sentences,
      [&](const Sentence& sentence) { return is_summary(text.part_of(sentence)); }));

  sketch_.attach(text);
  for_each_sentence(recognition.mentions, [&](std::span<const Mention> mentions) {
    const Sentence& sentence = text.sentences[mentions[0].sentence];
    sketch_.build(sentence, mentions);
    add_mentions(text.part_of(sentence));
    add_statements(text.part_of(sentence));
  });

  for (std::size_t at = 0; at < evidence_.proteins.size(); ++at) {
    note_identity(recognition.proteins[at], evidence_.proteins[at]);
  }
  const std::uint32_t organism = main_organism(evidence_.proteins);
  for (ProteinUse& use : evidence_.proteins) {
    use.of_main_organism = use.identified && use.organism_key == organism;
  }
  return evidence_;
}

void EvidenceCollector::add_mentions(Part part) {
  for (std::size_t at = 0; at < sketch_.mentions().size(); ++at) {
    const Mention& mention = sketch_.mentions()[at];
    ProteinUse& use = evidence_.proteins[mention.protein];
    if (use.mentions++ == 0) use.first_sentence = mention.sentence;
    if (is_summary(part)) use.last_summary_sentence = mention.sentence;
    ++use.mentions_in[static_cast<std::size_t>(part)];
    use.patterns += near_binding(sketch_, sketch_.slot(at).step, sketch_.slot(at).step);
    use.with_method += sketch_.method() != nullptr;
    evidence_.contexts.push_back(
        record_clues(evidence_.clues, [&] { describe_mention(sketch_, at, evidence_.clues); }));
  }
}

void EvidenceCollector::add_statements(Part part) {
  const std::span<const Mention> mentions = sketch_.mentions();
  Clues& clues = evidence_.clues;
  const auto add = [&](std::size_t first, std::size_t second, bool says_binding, auto describe) {
    const auto [a, b] = std::minmax(mentions[first].protein, mentions[second].protein);
    evidence_.statements.push_back({a, b, mentions[first].sentence, record_clues(clues, describe),
                                    part, says_binding, sketch_.method()});
  };

  for (std::size_t first = 0; first < mentions.size(); ++first) {
    if (evidence_.statements.size() >= Evidence::kMostStatements) return;
    const int step = sketch_.slot(first).step;
    const int cue = self_binding_step(sketch_, first);
    if (cue >= 0 && !is_denied(sketch_, std::min(step, cue), std::max(step, cue))) {
      add(first, first, sketch_.step(cue).cue == Cue::self_binding,
          [&] { describe_self_binding(sketch_, first, cue, clues); });
    }
    for (std::size_t second = first + 1;
         second < mentions.size() && within_reach(sketch_, first, second); ++second) {
      if (mentions[first].protein == mentions[second].protein ||
          is_denied(sketch_, step, sketch_.slot(second).step)) {
        continue;
      }
      add(first, second, near_binding(sketch_, step, sketch_.slot(second).step),
          [&] { describe_pair(sketch_, first, second, clues); });
    }
  }
}

}  // namespace xppi
