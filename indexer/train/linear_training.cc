#include "indexer/train/linear_training.h"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <functional>
#include <map>

#include "indexer/train/calibration.h"
#include "indexer/train/recording.h"
#include "indexer/train/table_training.h"
#include "plugin/error.h"
#include "plugin/scoring/best_sentences.h"

namespace xppi {
namespace {

constexpr auto kWording = static_cast<std::size_t>(View::wording);
constexpr auto kTopic = static_cast<std::size_t>(View::topic);
constexpr auto kFullText = static_cast<std::size_t>(View::full_text);
constexpr auto kCited = static_cast<std::size_t>(View::cited);

// All chosen by cross-validation: see docs/methods.md.
constexpr TableRecipe kWordingRecipe = {
    .settings = {.with_gaps = 1, .counts_repeats = 1, .lengths = {1, 0.2, 0.3, 0.3}},
    .most_cells = 1 << 19,
    .contrast = 0.75,
    .word_scale = 0.8,
    .padding = 0.5,
    .cost = 0.4,
    .balance = 0.25};
constexpr TableRecipe kTopicRecipe = {.settings = {.lengths = {1, 0.4, 0.4, 0.5}},
                                      .most_cells = 1 << 18,
                                      .contrast = 0,
                                      .word_scale = 1.5,
                                      .padding = 1,
                                      .cost = 0.4,
                                      .balance = 1};
constexpr TableRecipe kFullTextRecipe = {
    .settings = {.counts_repeats = 1, .lengths = {1, 0.3, 0, 0.2, 1}},
    .most_cells = 1 << 18,
    .fewest_articles = 4,
    .contrast = 0.5,
    .rarity = 1,
    .word_scale = 2,
    .cost = 20,
    .skips_micro_units = true};

/// The table learns only what the best sentences leave unexplained. Or it would spend its few
/// labels on the wording of interactions, which the many abstracts have taught better.
std::string train_full_text_table(Examples full_texts, const WeightTable& wording) {
  constexpr double kWordingShare = 0.8;
  std::vector<double> explained;
  for (const Example& example : full_texts) {
    double sum = 0;
    for (const std::span<const Word> sentence : best_sentences(wording, example.features)) {
      sum += wording.margin({.words = sentence});
    }
    explained.push_back(kWordingShare * sum / kBestSentences);
  }
  return train_table(full_texts, kFullTextRecipe, explained);
}

PackedTables train_tables(Examples examples, bool with_full_texts) {
  std::vector<Example> summaries;
  std::vector<Example> full_texts;
  for (const Example& example : examples) {
    Features& summary = summaries.emplace_back(example).features = example.features.as_abstract();
    if (!with_full_texts || !example.features.is_full_text()) continue;
    full_texts.push_back(example);
    // Or, among abstracts that have none, references would stand for the source of the full texts.
    summary.cited_works = {};
  }
  PackedTables tables;
  if (count_minority(summaries) > 0) {
    tables[kWording] = train_table(summaries, kWordingRecipe);
    tables[kTopic] = train_table(summaries, kTopicRecipe);
  }
  if (count_minority(full_texts) > 0) {
    tables[kFullText] = train_full_text_table(full_texts, WeightTable::unpack(tables[kWording]));
  }
  tables[kCited] = tabulate_citations(summaries);
  return tables;
}

/// What the tables of the other folds said of an example, whole and by its title alone.
struct Trials {
  std::vector<BlendTrial> whole;
  std::vector<BlendTrial> title;
};

Trials validate(Examples examples, const Folds& folds, bool with_full_texts,
                std::string_view base) {
  Trials trials{std::vector<BlendTrial>(examples.size()), std::vector<BlendTrial>(examples.size())};
  tbb::parallel_for(std::size_t{0}, folds.count(), [&](std::size_t fold) {
    const std::string packed =
        LinearScorer::pack({}, train_tables(folds.outside(fold, examples), with_full_texts), base);
    const LinearScorer scorer({packed});
    for (const std::size_t at : folds.inside(fold)) {
      const auto& [features, relevant, set] = examples[at];
      trials.whole[at] = {scorer.inputs(features), relevant};
      trials.title[at] = {scorer.inputs(features.as_title()), relevant};
    }
  });
  return trials;
}

/// The trials of the examples that `wanted` picks: of the first set that has enough, else of all.
template <typename Wanted>
std::vector<BlendTrial> select(Examples examples, const std::vector<BlendTrial>& trials,
                               Wanted wanted) {
  constexpr std::ptrdiff_t kEnoughOfAClass = 50;
  std::map<std::uint32_t, std::vector<BlendTrial>> sets;
  for (std::size_t at = 0; at < trials.size(); ++at) {
    if (wanted(examples[at].features)) sets[examples[at].set].push_back(trials[at]);
  }
  std::vector<BlendTrial> all;
  for (const auto& [number, set] : sets) {
    const std::ptrdiff_t relevant = std::ranges::count_if(set, &BlendTrial::relevant);
    if (std::min(relevant, std::ssize(set) - relevant) >= kEnoughOfAClass) return set;
    all.insert(all.end(), set.begin(), set.end());
  }
  return all;
}

Calibration calibrate(Examples examples, const Trials& trials, bool with_full_texts,
                      bool with_base) {
  const Blend prior = with_base ? Blend{1, 1, 0, 0.5, 1, 0} : Blend{2.5, 3.5, 0, 0.5, 0, 0.5};
  const auto is_long = [&](const Features& one) { return with_full_texts && one.is_full_text(); };

  Calibration calibration;
  auto& [title, abstract, full_text, threshold] = calibration;
  const auto summaries = select(examples, trials.whole, std::not_fn(is_long));
  const auto full_texts = select(examples, trials.whole, is_long);
  abstract = full_text = fit_blend(summaries, prior);
  title = fit_blend(select(examples, trials.title, [](const Features&) { return true; }), abstract);
  if (with_full_texts) {
    full_text = fit_blend(full_texts,
                          {6, 0.5, 5, prior[kCited], prior[kBaseInBlend], prior[kConstantInBlend]});
  }

  const bool mostly_long = summaries.size() < full_texts.size();
  std::vector<double> probabilities;
  for (const BlendTrial& trial : mostly_long ? full_texts : summaries) {
    probabilities.push_back(
        probability_of(log_odds_of(mostly_long ? full_text : abstract, trial.inputs)));
  }
  threshold = choose_threshold(std::move(probabilities));
  return calibration;
}

}  // namespace

std::string_view packed_base(const Model* base) {
  if (base == nullptr) return {};
  const SharedBytes& packed = base->bundle().section(scorer_sections::kDefault);
  if (LinearScorer(packed).bases() == LinearScorer::kMostBases) {
    throw Error(fmt::format("a model can be adapted only {} times over", LinearScorer::kMostBases),
                "adapt the built-in model with all the labels at once");
  }
  return packed.bytes;
}

Bundle train_default_scorer(Examples examples, const Model* base, std::size_t folds) {
  require_classes(examples, 1);
  const std::string_view base_bytes = packed_base(base);
  const bool with_full_texts = has_enough_full_texts(examples);
  folds = std::min(folds, examples.size());
  Trials trials;
  if (folds >= 2 && count_minority(examples) >= kFewestToValidate) {
    trials = validate(examples, Folds(examples, folds), with_full_texts, base_bytes);
  }
  const Calibration calibration = calibrate(examples, trials, with_full_texts, base != nullptr);
  Predictions held_out;
  for (std::size_t at = 0; at < trials.whole.size(); ++at) {
    const Blend& weights = calibration.weights_for(examples[at].features);
    const double score = probability_of(log_odds_of(weights, trials.whole[at].inputs));
    held_out.push_back({score, score >= calibration.threshold, examples[at].relevant});
  }
  const std::string method = fmt::format("linear models of the wording and topic of abstracts{}{}",
                                         with_full_texts ? ", and of full texts" : "",
                                         base != nullptr ? ", adapted from another model" : "");

  Bundle parts(kModelBundle);
  parts.set(scorer_sections::kDefault,
            LinearScorer::pack(calibration, train_tables(examples, with_full_texts), base_bytes));
  parts.set(record_section(ScorerKind::standard),
            make_record(method, examples, folds, held_out).pack());
  return parts;
}

}  // namespace xppi
