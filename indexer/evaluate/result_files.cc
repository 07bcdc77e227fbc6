#include "indexer/evaluate/result_files.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "indexer/read/syntax/delimited.h"
#include "indexer/read/table.h"
#include "plugin/error.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

constexpr const char* kHint =
    "give ids best first, an id and a score on each row, or BioCreative's four columns";

double number_in(std::string_view cell) {
  double number = 0;
  if (absl::SimpleAtod(absl::StrReplaceAll(std::string(cell), {{",", "."}}), &number) &&
      std::isfinite(number)) {
    return number;
  }
  throw Error(fmt::format("\"{:.40}\" is not a number", cell), kHint);
}

/// Where a table has its ids and scores, as its first row tells.
class Layout {
 public:
  explicit Layout(const Row& first) : width_(first.cells.size()) {
    const auto ids = columns_named(first.cells, "id pmid pubmedid pmcid doi articleid article");
    const auto scores = columns_named(first.cells, "score probability prob confidence prediction");
    has_header_ = !ids.empty() || !scores.empty();
    if (has_header_ && width_ > 1 && scores.empty()) {
      throw Error("the header does not say which column has the score", "name it \"score\"");
    }
    if (!has_header_ && width_ != 1 && width_ != 2 && width_ != kBioCreativeWidth) {
      throw Error(fmt::format("a row of {} cells is no ranking", width_), kHint);
    }
    if (!scores.empty()) score_ = scores.front();
    id_ = !ids.empty() ? ids.front() : (score_ == 0 ? 1 : 0);
  }

  bool has_header() const { return has_header_; }
  std::string id(const Row& row) const { return id_in_cell(row[id_]); }

  Prediction prediction(const Row& row, double threshold) const {
    if (!has_header_ && row.cells.size() != width_) {
      throw Error(
          fmt::format("the row has {} cells, and the first had {}", row.cells.size(), width_),
          kHint);
    }
    if (width_ == 1) return {-1.0 * row.line, true};
    if (has_header_ || width_ != kBioCreativeWidth) {
      const double score = number_in(row[score_]);
      return {score, score >= threshold};
    }
    const double rank = number_in(row[2]);
    bool relevant = false;
    if (!absl::SimpleAtob(std::string(row[1]), &relevant) || rank < 1) {
      throw Error("the class must be 0 or 1, and the rank 1 or more", kHint);
    }
    return {(relevant ? 1 : -1) / rank, relevant};
  }

 private:
  static constexpr std::size_t kBioCreativeWidth = 4;

  std::size_t width_;
  std::size_t id_ = 0;
  std::size_t score_ = 1;
  bool has_header_ = false;
};

}  // namespace

ForeignRun read_run(const std::string& path, const Corpus& corpus, double threshold) {
  ForeignRun foreign{.run = {path}, .unranked = corpus.articles.size()};
  Predictions& predictions = foreign.run.predictions;
  absl::flat_hash_map<std::string, std::size_t> places;
  for (const LabelledArticle& article : corpus.articles) {
    for (const std::string& key : article.id_keys) places.emplace(key, predictions.size());
    predictions.push_back({Prediction::kUnranked, false, article.relevant});
  }
  std::optional<Layout> layout;
  for (const Row& row : read_table(path)) {
    try {
      if (!layout && layout.emplace(row).has_header()) continue;
      const Prediction given = layout->prediction(row, threshold);
      const auto place = places.find(id_key(layout->id(row)));
      if (place == places.end()) {
        ++foreign.unlabelled;
        continue;
      }
      Prediction& kept = predictions[place->second];
      if (kept.score != Prediction::kUnranked) throw Error(layout->id(row) + " is ranked twice");
      kept = {given.score, given.called_relevant, kept.relevant};
      --foreign.unranked;
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", path, row.line, error.what()), error.hint());
    }
  }
  if (foreign.unranked == corpus.articles.size()) {
    throw Error(path + ": ranks none of the labelled articles", kHint);
  }
  return foreign;
}

std::string biocreative_results(const Run& run, const Corpus& corpus) {
  constexpr double kLeastConfidence = 1e-6;
  std::vector<std::size_t> order = order_by_score(run.predictions);
  std::string lines;
  for (const bool called : {true, false}) {
    std::size_t rank = 0;
    for (const std::size_t at : order) {
      const Prediction& prediction = run.predictions[at];
      if (prediction.called_relevant != called) continue;
      const double confidence = called ? prediction.score : 1 - prediction.score;
      lines += fmt::format("{}\t{:d}\t{}\t{:.6f}\n", corpus.articles[at].id, called, ++rank,
                           std::clamp(confidence, kLeastConfidence, 1.0));
    }
    std::ranges::reverse(order);
  }
  return lines;
}

}  // namespace xppi
