#include "query/search/paging.h"

#include <algorithm>

#include "plugin/schema/schema.h"

namespace xppi {
namespace {

/// One past the last of the hits that tie with the one at `rank`.
std::size_t end_of_tie(const std::vector<Weighed>& hits, std::size_t rank) {
  const Weighed first = hits[rank];
  while (rank < hits.size() && ties_with(hits[rank], first)) ++rank;
  return rank;
}

}  // namespace

std::vector<Weighed> MatcherRanking::top(std::size_t wanted) {
  // Sorting in the matcher reads every candidate's id, so that is left for a second, longer try.
  if (!hits_.empty()) enquire_.set_sort_by_relevance_then_value(slots::kId, false);
  hits_ = enquire_.get_mset(0, std::min<std::size_t>(wanted, ~Xapian::doccount{0} / 2));
  std::vector<Weighed> hits;
  for (auto at = hits_.begin(); at != hits_.end(); ++at) hits.push_back({at.get_weight(), *at});
  return hits;
}

std::string MatcherRanking::id_at(std::size_t rank) const {
  std::string id = hits_[rank].get_sort_key();
  return id.empty() ? hits_[rank].get_document().get_value(slots::kId) : id;
}

std::vector<Xapian::docid> page_of(HitRanking& ranking, std::size_t first, std::size_t last,
                                   std::size_t spare) {
  if (first == last) return {};
  std::size_t wanted = last + spare;
  std::vector<Weighed> hits = ranking.top(wanted);
  while (hits.size() == wanted && end_of_tie(hits, last - 1) == wanted) {
    hits = ranking.top(wanted *= 8);
  }

  last = std::min(last, hits.size());
  std::vector<Xapian::docid> documents;
  documents.reserve(hits.size());
  std::vector<std::pair<std::string, Xapian::docid>> tied;
  while (documents.size() < last) {
    const std::size_t begin = documents.size();
    tied.resize(end_of_tie(hits, begin) - begin);
    for (std::size_t at = 0; at < tied.size(); ++at) {
      if (tied.size() > 1) tied[at].first = ranking.id_at(begin + at);
      tied[at].second = hits[begin + at].document;
    }
    std::ranges::sort(tied);
    for (const auto& [id, document] : tied) documents.push_back(document);
  }
  documents.resize(last);
  documents.erase(documents.begin(), documents.begin() + std::min(first, last));
  return documents;
}

}  // namespace xppi
