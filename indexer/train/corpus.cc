#include "indexer/train/corpus.h"

#include <fmt/core.h>
#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <tuple>

#include "indexer/read/fields/ids.h"
#include "plugin/annotator.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

/// Gathers the copies of each article. Two copies are one article if a label names both.
class Matches {
 public:
  explicit Matches(const LabelBook& book) : book_(book), leaders_(book.labels().size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  void add(LabelledArticle article, const std::vector<std::size_t>& labels) {
    for (const std::size_t label : labels) leaders_[leader_of(label)] = leader_of(labels.front());
    copies_.emplace_back(labels.front(), std::move(article));
  }

  void move_into(Corpus& corpus) {
    std::map<std::size_t, Group> groups;
    for (auto& [label, article] : copies_) groups[leader_of(label)].copies.push_back(&article);
    for (std::size_t label = 0; label < leaders_.size(); ++label) {
      if (const auto group = groups.find(leader_of(label)); group != groups.end()) {
        group->second.labels.push_back(label);
      } else {
        corpus.unmatched.push_back(book_.cite(label));
      }
    }
    for (const auto& [leader, group] : groups) settle(group, corpus);
  }

 private:
  struct Group {
    std::vector<LabelledArticle*> copies;
    std::vector<std::size_t> labels;
  };

  std::size_t leader_of(std::size_t label) {
    while (leaders_[label] != label) label = leaders_[label] = leaders_[leaders_[label]];
    return label;
  }

  void settle(const Group& group, Corpus& corpus) const {
    const FiledLabel& first = book_.labels()[group.labels.front()];
    for (const std::size_t label : group.labels) {
      if (book_.labels()[label].relevant == first.relevant) continue;
      corpus.conflicts.push_back(fmt::format("{} is {:d}, but {} is {:d}",
                                             book_.cite(group.labels.front()), first.relevant,
                                             book_.cite(label), !first.relevant));
      return;
    }
    // Two tables may both have a row "1", and neither is the article with PMID 1.
    const auto local = std::ranges::find(group.copies, false, &LabelledArticle::has_public_id);
    for (const LabelledArticle* copy : group.copies) {
      if (local == group.copies.end() || copy->title_key == (*local)->title_key) continue;
      corpus.conflicts.push_back(book_.cite(group.labels.front()) + " names different articles");
      return;
    }
    LabelledArticle& fullest = *std::ranges::max(group.copies, {}, [](const auto* copy) {
      return std::tuple(copy->packed_features.size(), std::string_view(copy->packed_features),
                        std::string_view(copy->id));
    });
    for (const std::size_t label : group.labels) {
      fullest.id_keys.push_back(id_key(book_.labels()[label].id));
    }
    fullest.relevant = first.relevant;
    fullest.set = first.set;
    corpus.articles.push_back(std::move(fullest));
    corpus.repeats += group.copies.size() - 1;
  }

  const LabelBook& book_;
  std::vector<std::size_t> leaders_;
  std::vector<std::pair<std::size_t, LabelledArticle>> copies_;
};

void shuffle_by_id(std::vector<LabelledArticle>& articles) {
  std::multimap<std::uint64_t, LabelledArticle> by_hash;
  for (LabelledArticle& article : articles) {
    const std::uint64_t hash = stable_hash(id_key(article.id));
    by_hash.emplace(hash, std::move(article));
  }
  articles.clear();
  for (auto& [hash, article] : by_hash) articles.push_back(std::move(article));
}

}  // namespace

std::vector<Example> Corpus::examples() const {
  std::vector<Example> views;
  views.reserve(articles.size());
  for (const LabelledArticle& article : articles) {
    views.push_back({Features::unpack(article.packed_features), article.relevant, article.set});
  }
  return views;
}

Corpus read_corpus(const Intake& intake, const LabelBook& book, const Model& model,
                   const Lexicon& lexicon) {
  Corpus corpus;
  Matches matches(book);
  tbb::enumerable_thread_specific<Spellings> spellings;
  const auto note_unlabelled = [&](const Article& article) -> Delivery {
    return [&, cited = citations_of(article)] {
      ++corpus.unlabelled;
      if (!cited.works.empty() || !cited.authors.empty())
        corpus.unlabelled_citations.push_back(cited);
    };
  };
  corpus.counts = process_articles(intake, [&]() -> Worker {
    return [&, annotator = std::make_shared<Annotator>(model, lexicon)](Article& article,
                                                                        Sequence) -> Delivery {
      std::vector<std::size_t> labels = book.find(article);
      if (labels.empty()) return note_unlabelled(article);
      Annotation annotation = annotator->prepare_for_scoring(article);
      add_spellings(article, annotation.text, spellings.local());
      return [&, labels = std::move(labels), packed = std::move(annotation.packed_features)] {
        matches.add({.id = article.id,
                     .title = article.title,
                     .abstract = article.abstract,
                     .packed_features = packed,
                     .title_key = title_key(article),
                     .has_public_id = book.has_public_id(article),
                     .id_keys = id_keys(article)},
                    labels);
      };
    };
  });
  matches.move_into(corpus);
  shuffle_by_id(corpus.articles);
  for (const Spellings& found : spellings) add_spellings(found, corpus.spellings);
  return corpus;
}

Corpus corpus_of_labels(const LabelBook& book) {
  Corpus corpus;
  Matches matches(book);
  for (const FiledLabel& label : book.labels()) {
    matches.add({.id = label.id, .packed_features = Features().pack()},
                book.find({.id = label.id}));
  }
  matches.move_into(corpus);
  shuffle_by_id(corpus.articles);
  return corpus;
}

}  // namespace xppi
