#include "plugin/interactions/support.h"

#include <limits>
#include <tuple>

namespace xppi {
namespace {

// The sentence corpora mark no protein as binding itself, so these margins are set, not trained.
constexpr float kSaysSelfMargin = 2;
constexpr float kSaysAssemblyMargin = -0.5F;

/// "A activates B" counts as stated, but "A binds B" is the better evidence.
constexpr float kBindingEvidenceBonus = 2;

/// A method is taken from a sentence that comes at least this near to stating the pair.
constexpr float kLowestMethodMargin = -1;

float stated_margin(const Evidence& evidence, const Statement& statement,
                    const ClueWeights& stated) {
  if (statement.a != statement.b) return stated.margin(evidence[statement.wording]);
  return statement.says_binding ? kSaysSelfMargin : kSaysAssemblyMargin;
}

PooledMargins pool_of(float margin) { return {margin, logistic(margin)}; }

}  // namespace

std::vector<PairSupport> support_pairs(const Evidence& evidence, const ClueWeights& stated,
                                       const ClueWeights& curated) {
  std::vector<const Statement*> by_pair;
  by_pair.reserve(evidence.statements.size());
  for (const Statement& statement : evidence.statements) by_pair.push_back(&statement);
  std::ranges::sort(by_pair, {}, [](const Statement* s) { return std::tuple(s->a, s->b, s); });

  std::vector<PairSupport> pairs;
  pairs.reserve(by_pair.size());
  for (auto next = by_pair.begin(); next != by_pair.end();) {
    PairSupport& pair = pairs.emplace_back(PairSupport{(*next)->a, (*next)->b});
    float best = std::numeric_limits<float>::lowest();
    float best_with_method = best;
    const Statement* previous = nullptr;
    for (; next != by_pair.end() && (*next)->a == pair.a && (*next)->b == pair.b; ++next) {
      const Statement& statement = **next;
      const PooledMargins as_stated = pool_of(stated_margin(evidence, statement, stated));
      const PooledMargins as_curated = pool_of(curated.margin(evidence[statement.wording]));
      pair.stated.add(as_stated);
      pair.curated.add(as_curated);
      if (is_summary(statement.part)) pair.stated_in_summary.add(as_stated);
      if (statement.says_binding) pair.stated_as_binding.add(as_stated);
      pair.in_title |= statement.part == Part::title;
      pair.sentences += previous == nullptr || previous->sentence != statement.sentence;
      previous = &statement;

      const float strength =
          as_stated.best + as_curated.best + (statement.says_binding ? kBindingEvidenceBonus : 0);
      if (strength > best) {
        best = strength;
        pair.best_sentence = statement.sentence;
      }
      if (statement.method != nullptr && as_stated.best > kLowestMethodMargin &&
          strength > best_with_method) {
        best_with_method = strength;
        pair.method = statement.method;
      }
    }
  }
  return pairs;
}

}  // namespace xppi
