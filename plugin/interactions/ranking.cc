#include "plugin/interactions/ranking.h"

#include <algorithm>
#include <numeric>

#include "plugin/interactions/profile.h"
#include "plugin/interactions/rerank.h"

namespace xppi {
namespace {

// Curated pairs say nothing about a name without ids, so the models never see one. Most are
// families, complexes and domains, which no curator would enter; these log-odds are taken off.
constexpr float kUnidentifiedInteractorCost = 4;
constexpr float kUnidentifiedPartnerCost = 1.5F;

// A pair is shown if it is this likely.
constexpr float kShownIfStated = 0.07F;
constexpr float kShownIfNotStated = 0.25F;
constexpr float kShownIfUnidentified = 0.35F;
constexpr std::size_t kMostShownPairs = 100;

float unidentified(const Evidence& evidence, std::uint32_t protein) {
  return evidence.proteins[protein].identified ? 0 : 1;
}

Order order_by(std::span<const float> log_odds) {
  Order order(log_odds.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t at) { return std::pair(-log_odds[at], at); });
  return order;
}

/// Returns the proteins that have ids.
std::span<std::uint32_t> put_identified_first(const Evidence& evidence, Order& order) {
  const auto is_identified = [&](std::uint32_t at) { return evidence.proteins[at].identified; };
  return {order.begin(), std::stable_partition(order.begin(), order.end(), is_identified)};
}

std::vector<float> svm_log_odds(const Evidence& evidence, std::span<const float> margins,
                                const SvmRanks& ranks) {
  std::vector<float> log_odds(margins.size());
  for (std::uint32_t at = 0; at < log_odds.size(); ++at) {
    log_odds[at] = ranks.slope * margins[at] + ranks.intercept -
                   kUnidentifiedInteractorCost * unidentified(evidence, at);
  }
  return log_odds;
}

std::vector<float> interactor_log_odds(const Appraisal& appraisal, const ClueWeights& weights,
                                       Clues& clues) {
  std::vector<float> log_odds(appraisal.svm_margins().size());
  for (std::uint32_t at = 0; at < log_odds.size(); ++at) {
    appraisal.profile_interactor(at, clues);
    log_odds[at] = weights.margin(clues) -
                   kUnidentifiedInteractorCost * unidentified(appraisal.evidence(), at);
  }
  return log_odds;
}

/// Missing ids lower a pair's score but do not hide it, as the lexicon may lack the organism.
bool is_worth_showing(float probability, bool stated, bool identified) {
  if (!identified) return stated && probability >= kShownIfUnidentified;
  return probability >= (stated ? kShownIfStated : kShownIfNotStated);
}

std::vector<Pair> shown_pairs(const Appraisal& appraisal, float reports) {
  std::vector<Pair> pairs;
  for (std::size_t at = 0; at < appraisal.pairs().size(); ++at) {
    const PairSupport& pair = appraisal.pairs()[at];
    const float margin = appraisal.pair_margins()[at];
    const float without_ids =
        unidentified(appraisal.evidence(), pair.a) + unidentified(appraisal.evidence(), pair.b);
    const float probability = reports * logistic(margin);
    if (!is_worth_showing(probability, pair.stated.best > 0, without_ids == 0)) continue;
    const float cost = kUnidentifiedPartnerCost * without_ids;
    pairs.push_back({pair.a, pair.b, reports * logistic(margin - cost), pair.best_sentence});
    if (pair.method != nullptr) {
      pairs.back().method = {std::string(pair.method->id), std::string(pair.method->name)};
    }
  }
  std::ranges::stable_sort(pairs, std::greater(), &Pair::score);
  pairs.resize(std::min(pairs.size(), kMostShownPairs));
  return pairs;
}

}  // namespace

Interactions rank_interactions(const Evidence& evidence, const InteractionModel& model,
                               Ranker ranker) {
  if (evidence.proteins.empty()) return {};
  Appraisal appraisal(evidence, model.stated, model.curated, model.svm);
  appraisal.weigh_pairs(model.pair);
  Clues clues;
  clues.reserve(kProfileWeights);
  appraisal.profile_report(clues);
  const float reports = logistic(model.report.margin(clues));

  const std::vector<float> log_odds =
      ranker == Ranker::pairs ? interactor_log_odds(appraisal, model.interactor, clues)
                              : svm_log_odds(evidence, appraisal.svm_margins(), model.svm_ranks);
  const Order by_score = order_by(log_odds);
  Order order = by_score;
  if (ranker == Ranker::frequency) {
    order = order_by_frequency(evidence);
    put_identified_first(evidence, order);
  } else if (ranker == Ranker::rerank_dp || ranker == Ranker::rerank_exact) {
    // The paper ranks identifiers, so names without one stay out of it, at the end.
    rerank(put_identified_first(evidence, order), evidence.mentions, model.svm_ranks.accuracies,
           ranker == Ranker::rerank_dp ? best_order_by_prefixes : best_order_exactly);
  }

  // A ranker that gives only an order takes the SVM's scores, rank by rank.
  Interactions found{.pairs = shown_pairs(appraisal, reports)};
  found.interactors.reserve(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    found.interactors.push_back({order[rank], reports * logistic(log_odds[by_score[rank]])});
  }
  return found;
}

}  // namespace xppi
