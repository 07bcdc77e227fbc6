#include "plugin/interactions/profile.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numeric>
#include <tuple>

namespace xppi {
namespace {

// Names and wording count for less than the measures, as there is far more of them to overfit.
constexpr float kNameValue = 0.7F;
constexpr float kWordingValue = 0.2F;
constexpr float kMostWordingGain = 3;

/// log(1 + count)
float damped(float count) { return std::log(1 + count); }

float flag(bool holds) { return holds ? 1 : 0; }

/// Appends measures, each with its position for a key.
void add_measures(Clues& clues, std::initializer_list<float> measures) {
  for (const float measure : measures) {
    clues.push_back({static_cast<std::uint32_t>(clues.size()), measure});
  }
}

float mentions_in(const ProteinUse& use, Part part) {
  return static_cast<float>(use.mentions_in[static_cast<std::size_t>(part)]);
}

float summary_mentions(const ProteinUse& use) {
  return mentions_in(use, Part::title) + mentions_in(use, Part::abstract);
}

void add_summary_measures(const Evidence& evidence, const ProteinUse& use, float most,
                          Clues& clues) {
  const float count = summary_mentions(use);
  const float present = flag(count > 0);
  const auto length = static_cast<float>(std::max(evidence.summary_sentences, 1U));
  add_measures(clues,
               {present, flag(count == 1), damped(count), count / most,
                flag(mentions_in(use, Part::title) > 0),
                present * static_cast<float>(use.first_sentence) / length,
                static_cast<float>(use.last_summary_sentence) / length,
                present * flag(use.last_summary_sentence + 1 == evidence.summary_sentences)});
}

void add_body_measures(const ProteinUse& use, float most, Clues& clues) {
  const auto count = static_cast<float>(use.mentions);
  add_measures(clues, {1, flag(summary_mentions(use) > 0), damped(count), std::sqrt(count / most),
                       damped(use.patterns), damped(use.with_method)});
  for (const Part part :
       {Part::introduction, Part::methods, Part::results, Part::discussion, Part::caption}) {
    add_measures(clues, {damped(mentions_in(use, part))});
  }
}

}  // namespace

Order order_by_frequency(const Evidence& evidence) {
  Order order(evidence.proteins.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [&](std::uint32_t protein) {
    const ProteinUse& use = evidence.proteins[protein];
    // Proteins are numbered by first mention.
    return std::tuple(use.mentions, use.patterns, mentions_in(use, Part::results), ~protein);
  });
  return order;
}

std::vector<Clues> profile_proteins(const Evidence& evidence) {
  float most = 1;
  float most_in_summary = 1;
  float in_summary = 0;
  for (const ProteinUse& use : evidence.proteins) {
    most = std::max(most, static_cast<float>(use.mentions));
    most_in_summary = std::max(most_in_summary, summary_mentions(use));
    in_summary += flag(summary_mentions(use) > 0);
  }

  std::vector<Clues> profiles(evidence.proteins.size());
  const Order order = order_by_frequency(evidence);
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
    const ProteinUse& use = evidence.proteins[order[rank]];
    Clues& clues = profiles[order[rank]];
    clues.reserve(32 + 10 * use.mentions);
    const auto count = static_cast<float>(std::max(use.mentions, 1U));
    add_measures(clues, {damped(rank), flag(rank < 2), damped(in_summary), flag(use.patterns > 0),
                         static_cast<float>(use.patterns) / count, flag(use.with_method > 0),
                         flag(use.identified && !use.of_main_organism), flag(use.named_by_symbol),
                         flag(use.named_in_words)});
    add_summary_measures(evidence, use, most_in_summary, clues);
    if (evidence.has_full_text()) add_body_measures(use, most, clues);
    clues.push_back({use.name_key, kNameValue});
  }

  for (std::size_t at = 0; at < evidence.mentions.size(); ++at) {
    const std::uint32_t protein = evidence.mentions[at].protein;
    const auto count = static_cast<float>(evidence.proteins[protein].mentions);
    const float value = kWordingValue * std::min(std::sqrt(count), kMostWordingGain) / count;
    for (const Clue& clue : evidence[evidence.contexts[at]]) {
      profiles[protein].push_back({clue.key, value});
    }
  }
  return profiles;
}

void Appraisal::Totals::add(const PairSupport& pair) {
  stated.add(pair.stated);
  curated.add(pair.curated);
  stated_in_summary.add(pair.stated_in_summary);
  stated_as_binding.add(pair.stated_as_binding);
  ++pairs;
}

Appraisal::Appraisal(const Evidence& evidence, const ClueWeights& stated,
                     const ClueWeights& curated, const ClueWeights& svm)
    : evidence_(&evidence),
      pairs_(support_pairs(evidence, stated, curated)),
      of_protein_(evidence.proteins.size()) {
  svm_margins_.reserve(evidence.proteins.size());
  for (const Clues& profile : profile_proteins(evidence)) {
    best_svm_margin_ = std::max(best_svm_margin_, svm_margins_.emplace_back(svm.margin(profile)));
  }
  for (const PairSupport& pair : pairs_) {
    of_article_.add(pair);
    of_protein_[pair.a].add(pair);
    if (pair.b != pair.a) of_protein_[pair.b].add(pair);
  }
}

void Appraisal::weigh_pairs(const ClueWeights& weights) {
  Clues clues;
  clues.reserve(kProfileWeights);
  pair_margins_.reserve(pairs_.size());
  for (const PairSupport& pair : pairs_) {
    profile_pair(pair, clues);
    const float margin = pair_margins_.emplace_back(weights.margin(clues));
    const PooledMargins pooled{margin, logistic(margin)};
    of_article_.weighed.add(pooled);
    of_protein_[pair.a].weighed.add(pooled);
    if (pair.b != pair.a) of_protein_[pair.b].weighed.add(pooled);
  }
}

void Appraisal::profile_pair(const PairSupport& pair, Clues& clues) const {
  const auto [weaker, stronger] = std::minmax(svm_margins_[pair.a], svm_margins_[pair.b]);
  const auto [lesser, greater] =
      std::minmax(of_protein_[pair.a].curated.best, of_protein_[pair.b].curated.best);
  const float stated = damped(pair.stated.expected);
  const float curated = damped(pair.curated.expected);
  const float self = flag(pair.a == pair.b);
  const ProteinUse& a = evidence_->proteins[pair.a];
  const ProteinUse& b = evidence_->proteins[pair.b];
  clues.clear();
  add_measures(clues, {pair.stated.best,
                       stated,
                       pair.curated.best,
                       curated,
                       damped(pair.sentences),
                       flag(pair.in_title),
                       flag(pair.method != nullptr),
                       weaker,
                       stronger,
                       best_svm_margin_,
                       lesser,
                       greater,
                       of_article_.curated.best,
                       damped(of_article_.curated.expected),
                       self,
                       self * pair.stated.best,
                       self * stated,
                       self * weaker,
                       damped(pair.stated_as_binding.expected),
                       logistic(pair.stated_as_binding.best),
                       flag(a.identified && b.identified && a.organism_key != b.organism_key)});
  if (evidence_->has_full_text()) {
    add_measures(clues, {1, stated, curated, damped(pair.stated_in_summary.expected), weaker});
  }
}

void Appraisal::profile_interactor(std::uint32_t protein, Clues& clues) const {
  const Totals& own = of_protein_[protein];
  const float svm = svm_margins_[protein];
  const float likeliest = logistic(own.weighed.best);
  clues.clear();
  add_measures(clues,
               {svm, best_svm_margin_, own.weighed.best, likeliest, damped(own.weighed.expected),
                own.stated.best, damped(own.stated.expected), own.curated.best, damped(own.pairs),
                flag(own.pairs == 0), flag(own.pairs == 0) * svm, of_article_.weighed.best,
                damped(of_article_.weighed.expected)});
  if (evidence_->has_full_text()) {
    add_measures(clues, {1, svm, likeliest, damped(own.stated.expected)});
  }
}

void Appraisal::profile_report(Clues& clues) const {
  float patterns = 0;
  float with_method = 0;
  for (const ProteinUse& use : evidence_->proteins) {
    patterns += static_cast<float>(use.patterns);
    with_method += static_cast<float>(use.with_method);
  }
  const PooledMargins& summary = of_article_.stated_in_summary;
  const std::initializer_list<float> whole = {1,
                                              damped(patterns),
                                              damped(with_method),
                                              damped(evidence_->mentions.size()),
                                              damped(of_article_.stated.expected),
                                              damped(of_article_.stated_as_binding.expected),
                                              damped(of_article_.pairs)};
  clues.clear();
  add_measures(clues, {summary.best, logistic(summary.best), damped(summary.expected),
                       logistic(of_article_.stated_as_binding.best)});
  add_measures(clues, whole);
  if (evidence_->has_full_text()) add_measures(clues, whole);
}

}  // namespace xppi
