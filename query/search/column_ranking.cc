#include "query/search/column_ranking.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "plugin/schema/schema.h"

namespace xppi {
namespace {

using Xapian::Query;

/// The two factors of BM25 (Robertson and Walker 1994), with Xapian's defaults: k1 = 1, b = 0.5.
double bm25_rarity(double having, double all) {
  const double odds = (all - having + 0.5) / (having + 0.5);
  return 2 * std::log(odds < 2 ? odds / 2 + 1 : odds);
}

/// Below 1.
double bm25_saturation(double wdf, double relative_length) {
  return wdf / (wdf + (1 + std::max(relative_length, 0.5)) / 2);
}

/// How many documents Xapian takes a synonym to have: as if its terms were independent, joining
/// the two rarest first.
double estimate_union(std::vector<double> counts, double all) {
  while (counts.size() > 1) {
    std::ranges::sort(counts, std::greater());
    const double rarest = counts.back();
    counts.pop_back();
    counts.back() = std::floor(counts.back() + rarest - counts.back() * rarest / all + 0.5);
  }
  return counts.empty() ? 0 : counts.front();
}

/// Walks the posting lists of one word together.
class WordCursor {
 public:
  WordCursor(const Xapian::Database& database, const std::vector<std::string>& terms) {
    std::vector<double> counts;
    lists_.reserve(terms.size());
    for (const std::string& term : terms) {
      const Xapian::doccount count = database.get_termfreq(term);
      if (count == 0) continue;
      counts.push_back(count);
      Xapian::PostingIterator postings = database.postlist_begin(term);
      lists_.push_back({*postings, std::move(postings)});
    }
    const double all = database.get_doccount();
    rarity_ = bm25_rarity(estimate_union(std::move(counts), all), all);
  }

  double rarity() const { return rarity_; }

  /// Moves to the first document from `target` on, and returns it, or Columns::kEnd.
  Xapian::docid seek(Xapian::docid target) {
    Xapian::docid first = Columns::kEnd;
    for (auto& [document, postings] : lists_) {
      if (document < target) {
        postings.skip_to(target);
        document = postings == Xapian::PostingIterator() ? Columns::kEnd : *postings;
      }
      first = std::min(first, document);
    }
    return first;
  }

  Xapian::termcount wdf_in(Xapian::docid current) const {
    Xapian::termcount wdf = 0;
    for (const auto& [document, postings] : lists_) {
      if (document == current) wdf += postings.get_wdf();
    }
    return wdf;
  }

 private:
  struct List {
    Xapian::docid document;
    Xapian::PostingIterator postings;
  };

  std::vector<List> lists_;
  double rarity_;
};

/// Rarest first.
std::vector<WordCursor> open_words(const Xapian::Database& database, const PlainWords& words) {
  std::vector<WordCursor> cursors;
  cursors.reserve(words.size());
  for (const std::vector<std::string>& terms : words) cursors.emplace_back(database, terms);
  std::ranges::sort(cursors, std::greater(), &WordCursor::rarity);
  return cursors;
}

/// Moves to the first document after `last` that has every word and scores `least` or more, and
/// returns it, or Columns::kEnd.
Xapian::docid next_match(std::vector<WordCursor>& words, const Columns& columns, double least,
                         Xapian::docid last) {
  Xapian::docid candidate = last;
  for (Xapian::docid ahead = last + 1; ahead != candidate;) {
    ahead = candidate = columns.first_reaching(least, ahead);
    if (candidate == Columns::kEnd) break;
    for (auto word = words.begin(); word != words.end() && ahead == candidate; ++word) {
      ahead = word->seek(candidate);
    }
  }
  return candidate;
}

bool add_words(const Query& query, PlainWords& words) {
  // A wildcard's many lists are better merged by the matcher, which has a tree for that.
  constexpr std::size_t kMostTerms = 32;
  const std::size_t parts = query.get_num_subqueries();
  const bool is_word = query.get_type() == Query::LEAF_TERM ||
                       (query.get_type() == Query::OP_SYNONYM && parts <= kMostTerms);
  if (is_word) words.emplace_back(query.get_terms_begin(), query.get_terms_end());
  if (query.get_type() != Query::OP_AND) return is_word;
  for (std::size_t part = 0; part < parts; ++part) {
    if (!add_words(query.get_subquery(part), words)) return false;
  }
  return true;
}

}  // namespace

std::optional<PlainWords> plain_words_of(const Query& query) {
  PlainWords words;
  if (query.get_type() == Query::LEAF_MATCH_ALL || add_words(query, words)) return words;
  return std::nullopt;
}

std::vector<Weighed> ColumnRanking::top(std::size_t wanted) {
  std::vector<WordCursor> cursors = open_words(database_, words_);
  double most_for_text = 0;
  for (const WordCursor& word : cursors) most_for_text += blending_.text * word.rarity();
  const double usual_length = database_.get_avlength();

  // A heap with the weakest hit on top. Once it is full, a document needs a score that can beat it.
  const auto heavier = [](Weighed one, Weighed other) { return one.weight > other.weight; };
  hits_.clear();
  std::vector<Weighed> dropped;  // Those that may yet tie with the last hit.
  double least = blending_.least;
  for (Xapian::docid document = 0;
       (document = next_match(cursors, columns_, least, document)) != Columns::kEnd;) {
    double text = 0;
    for (const WordCursor& word : cursors) {
      text += word.rarity() *
              bm25_saturation(word.wdf_in(document), columns_.length(document) / usual_length);
    }
    const Weighed hit{blending_.text * text + blending_.score * columns_.score(document), document};
    if (hits_.size() == wanted) {
      if (!heavier(hit, hits_.front())) {
        if (ties_with(hit, hits_.front())) dropped.push_back(hit);
        continue;
      }
      std::ranges::pop_heap(hits_, heavier);
      dropped.push_back(hits_.back());
      hits_.pop_back();
    }
    hits_.push_back(hit);
    std::ranges::push_heap(hits_, heavier);
    if (hits_.size() == wanted && blending_.score > 0) {
      least = std::max(least,
                       (hits_.front().weight * (1 - kRounding) - most_for_text) / blending_.score);
    }
  }
  for (const Weighed hit : dropped) {
    if (ties_with(hit, hits_.front())) hits_.push_back(hit);
  }
  std::ranges::sort(hits_, heavier);
  return hits_;
}

std::pair<std::size_t, std::size_t> ColumnRanking::count() const {
  std::vector<WordCursor> cursors = open_words(database_, words_);
  std::size_t reaching = 0;
  std::size_t all = 0;
  for (Xapian::docid document = 0;
       (document = next_match(cursors, columns_, 0, document)) != Columns::kEnd; ++all) {
    reaching += static_cast<int>(columns_.score(document) >= blending_.least);
  }
  return {reaching, all - reaching};
}

std::string ColumnRanking::id_at(std::size_t rank) const {
  return database_.get_document(hits_[rank].document, Xapian::DOC_ASSUME_VALID)
      .get_value(slots::kId);
}

}  // namespace xppi
