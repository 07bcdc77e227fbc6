#include "plugin/scoring/spelling.h"

#include <algorithm>
#include <tuple>

namespace xppi {

std::string spell(const Contribution& contribution, const Spellings& spellings) {
  const auto word = [&](Key key) -> std::string {
    if (key == Word::kAnyProtein) return "PROTEIN";
    const auto found = spellings.find(key);
    return found == spellings.end() ? "?" : found->second;
  };
  std::string first = word(contribution.first);
  switch (contribution.kind) {
    case Contribution::Kind::word:
      break;
    case Contribution::Kind::phrase:
      return first + ' ' + word(contribution.second);
    case Contribution::Kind::pair:
      return first + " … " + word(contribution.second);
    case Contribution::Kind::sequence:
      return first + " → " + word(contribution.second);
    case Contribution::Kind::title_word:
      return first + " (in the title)";
    case Contribution::Kind::experiment_word:
      return first + " (in methods or captions)";
    case Contribution::Kind::mesh:
      return "MeSH " + first;
    case Contribution::Kind::citation:
      return "cites " + first;
    case Contribution::Kind::cited:
      return "relevant articles cite " + first;
  }
  return first;
}

std::vector<Figure> spell_strongest(std::vector<Contribution> contributions,
                                    const Spellings& spellings, std::size_t most) {
  std::ranges::sort(contributions, {}, [](const Contribution& one) {
    return std::tuple(-one.weight, one.kind, one.first, one.second);
  });
  std::vector<Figure> strongest;
  for (std::size_t at = 0; at < contributions.size(); ++at) {
    const double weight = contributions[at].weight;
    if ((weight > 0 && at < most) || (weight < 0 && contributions.size() - at <= most)) {
      strongest.push_back({spell(contributions[at], spellings), weight});
    }
  }
  return strongest;
}

}  // namespace xppi
