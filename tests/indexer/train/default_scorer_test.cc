#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <map>
#include <numeric>

#include "indexer/evaluate/runs.h"
#include "indexer/learn/dual_descent.h"
#include "indexer/train/calibration.h"
#include "indexer/train/linear_training.h"
#include "indexer/train/table_training.h"
#include "plugin/error.h"
#include "tests/indexer/train/invented_examples.h"

namespace xppi::test {
namespace {

using boost::test_tools::tolerance;

Predictions predict(const Bundle& parts, Examples examples) {
  return run_scorer({}, *Model(parts).scorer(), examples, &Scorer::threshold).predictions;
}

double area(const Bundle& parts, Examples examples) {
  return auc_ipr(ranking_of(predict(parts, examples)));
}

BOOST_FIXTURE_TEST_SUITE(default_scorer, Inventor)

BOOST_AUTO_TEST_CASE(the_dual_solver_finds_liblinears_svm) {
  std::mt19937 random(1);
  std::vector<LabelledRow> rows(200);
  for (LabelledRow& row : rows) {
    row.positive = random() % 3 == 0;
    for (std::uint32_t column = 0; column < 8; ++column) {
      row.values.push_back(
          {column, static_cast<float>(random() % 100) / (row.positive ? 150 : 200)});
    }
  }
  const LinearOptions options{
      .loss = Loss::squared_hinge, .cost = 0.3, .positive_weight = 2, .tolerance = 1e-5};
  const LinearFit ours = fit_dual_svm(rows, 8, options);
  const LinearFit theirs = fit_linear(rows, options);
  for (const LabelledRow& row : rows)
    BOOST_TEST(std::abs(ours.margin(row.values) - theirs.margin(row.values)) < 0.01);
}

BOOST_AUTO_TEST_CASE(ridge_regression_meets_its_normal_equations) {
  // With x = 1 and -1 the bias and the weight part: each is its sum of targets over n + 1/(2C).
  const std::vector<LabelledRow> rows{{{{0, 1}}, true}, {{{0, -1}}, false}};
  const std::array offsets{3.0, 0.5};
  const LinearFit fit = fit_dual_ridge(rows, offsets, 1, {.cost = 0.5, .tolerance = 1e-6});
  BOOST_TEST(fit.weights[0] * 1.0 == (-2 + 1.5) / 3, tolerance(1e-4));
  BOOST_TEST(fit.bias * 1.0 == (-2 - 1.5) / 3, tolerance(1e-4));
}

BOOST_AUTO_TEST_CASE(a_table_learns_only_what_another_left_unexplained) {
  const std::vector examples{example({.title = "Herons nest in reeds"}, true),
                             example({.title = "Egrets wade through mud"}, true),
                             example({.title = "Basalt cools into columns"}),
                             example({.title = "Shale splits along layers"})};
  const std::array explained{1.0, 0.0, -1.0, 0.0};
  const std::string packed = train_table(
      examples, {.settings = {.lengths = {1}}, .most_cells = 1 << 10, .cost = 100}, explained);
  for (std::size_t at = 0; at < examples.size(); ++at) {
    const double margin = WeightTable::unpack(packed).margin(examples[at].features);
    BOOST_TEST(std::abs(margin + explained.at(at) - (examples[at].relevant ? 1 : -1)) < 0.1);
  }
}

BOOST_AUTO_TEST_CASE(a_tables_vector_is_the_plain_count_of_its_traits) {
  const std::vector<Example> examples = topic(10);
  const std::string packed =
      train_table(examples, {.settings = {.with_gaps = 1, .counts_repeats = 1, .lengths = {1}},
                             .most_cells = 1 << 20,
                             .contrast = 0});
  const Features& features = examples[0].features;
  std::map<std::uint64_t, double> counts;
  double total = 0;
  double most = 0;
  for_each_text_trait(features.words, true, [&](const Trait& trait, std::size_t) {
    most = std::max(most, ++counts[trait.hash()]);
    ++total;
  });
  const std::span<const CellValue> values = WeightTable::unpack(packed).vectorise(features);
  BOOST_TEST(values.size() > 0.95 * counts.size(), "few traits find their bucket full");
  BOOST_TEST(std::ranges::max(values, {}, &CellValue::value).value * 1.0 == std::sqrt(most / total),
             tolerance(0.03));
}

BOOST_AUTO_TEST_CASE(scores_are_probabilities_on_noisy_labels) {
  const Bundle parts = train_default_scorer(topic(600, 10));
  const Predictions predictions = predict(parts, topic(1000, 10));
  for (const bool called : {false, true}) {
    double excess = 0;
    double articles = 0;
    for (const Prediction& one : predictions) {
      if (one.called_relevant != called) continue;
      excess += one.score - (one.relevant ? 1 : 0);
      ++articles;
    }
    BOOST_TEST(std::abs(excess / articles) < 0.1);
  }
  BOOST_TEST(confusion_of(predictions).mcc() > 0.6);
}

BOOST_AUTO_TEST_CASE(the_threshold_for_a_recall_keeps_about_that_share) {
  const Model model(train_default_scorer(topic(600, 10)));
  const std::vector<Example> unseen = topic(1000, 10);
  for (const double recall : {0.6, 0.95}) {
    const auto rule = [&](const Scorer& scorer) {
      return scorer.record().threshold_for_recall(recall);
    };
    const Run run = run_scorer({}, *model.scorer(), unseen, rule);
    BOOST_TEST(std::abs(confusion_of(run.predictions).recall() - recall) < 0.12);
  }
  BOOST_TEST((TrainingRecord{.relevant_scores = {0.1, 0.2, 0.3, 0.4}}.threshold_for_recall(0.7)) ==
             0.2);
  BOOST_CHECK_THROW(TrainingRecord().threshold_for_recall(0.9), Error);
}

BOOST_AUTO_TEST_CASE(one_example_of_each_class_is_enough_and_one_class_is_not) {
  const std::vector examples{example({.title = "Herons nest in reeds"}, true),
                             example({.title = "Basalt cools in columns"})};
  const std::vector unseen{example({.title = "Columns of granite"}),
                           example({.title = "A heron in flight"}, true)};
  BOOST_TEST(area(train_default_scorer(examples), unseen) == 1);
  BOOST_CHECK_THROW(train_default_scorer(Examples(examples).first(1)), Error);
}

BOOST_AUTO_TEST_CASE(an_adapted_model_keeps_what_its_base_knew_unless_the_labels_deny_it) {
  const Model base(train_default_scorer(topic(200)));
  std::vector<Example> unseen = topic(100);
  const std::vector others{example({.title = "Cats purr"}, true), example({.title = "Dogs bark"})};
  BOOST_TEST(area(train_default_scorer(others), unseen) < 0.5);
  BOOST_TEST(area(train_default_scorer(others, &base), unseen) > 0.95);

  std::vector<Example> contrary = topic(60);
  for (auto* examples : {&contrary, &unseen}) {
    for (Example& one : *examples) one.relevant = !one.relevant;
  }
  BOOST_TEST(area(train_default_scorer(contrary, &base), unseen) > 0.95);
}

BOOST_AUTO_TEST_CASE(full_texts_are_judged_by_their_bodies_and_explained_in_full) {
  const Bundle parts = train_default_scorer(topic(80, 1000, 700));
  const std::vector<Example> unseen = topic(30, 1000, 700);
  BOOST_TEST(confusion_of(predict(parts, unseen)).mcc() == 1);

  const Explanation explanation = Model(parts).scorer()->explain(unseen[0].features);
  double by_trait = 0;
  for (const Contribution& one : explanation.contributions) by_trait += one.weight;
  const double by_sentence =
      std::accumulate(explanation.sentences.begin(), explanation.sentences.end(), 0.0);
  BOOST_TEST(by_sentence == by_trait, tolerance(1e-6));
  BOOST_TEST(std::ssize(explanation.sentences) ==
             std::ranges::count_if(unseen[0].features.words, &Word::starts_sentence));
}

BOOST_AUTO_TEST_CASE(the_full_text_view_makes_up_what_the_best_sentences_lack) {
  const std::vector<Example> examples = topic(80, 1000, 700);
  const Bundle parts = train_default_scorer(examples);
  const LinearScorer scorer(parts.section(scorer_sections::kDefault));
  for (const Example& one : examples) {
    const Blend margins = scorer.inputs(one.features);
    const double both = 0.8 * margins[static_cast<std::size_t>(View::wording)] +
                        margins[static_cast<std::size_t>(View::full_text)];
    BOOST_TEST(std::abs(both - (one.relevant ? 1 : -1)) < 0.15);
  }
}

BOOST_AUTO_TEST_CASE(wording_is_heard_in_sentences_of_the_body_that_name_two_proteins) {
  const std::string table =
      train_table(topic(200), {.settings = {.lengths = {1}}, .most_cells = 1 << 16});
  const Calibration wording_alone{.full_text = {1}};
  const std::string packed = LinearScorer::pack(wording_alone, {table, "", table}, {});
  const LinearScorer scorer({packed});
  constexpr std::size_t kSentences = 310;
  constexpr std::size_t kLength = 3;
  const auto explain = [&](std::size_t sentence, std::size_t proteins, Part part = Part::results) {
    std::string body;
    for (std::size_t at = 1; at <= kSentences; ++at)
      body += at == sentence ? "Heron egret stork. " : "Then nothing happened. ";
    Features features =
        example({.title = "Some field notes", .sections = {{part, "", body}}}).features;
    std::vector words(features.words.begin(), features.words.end());
    for (std::size_t at = 1; at <= proteins; ++at) {
      Word& word = words.at(sentence * kLength + at);
      word = Word(word.key(), Word::Role::opens_new_name, 0);
    }
    features.words = words;
    return std::pair(scorer.score(features), scorer.explain(features).sentences);
  };
  const double without = explain(0, 0).first;
  for (const std::size_t sentence : {std::size_t{120}, kSentences}) {
    const auto [score, pulls] = explain(sentence, 2);
    BOOST_TEST(score > without + 0.02);
    BOOST_TEST(pulls.at(sentence) == std::ranges::max(pulls));
    BOOST_TEST(explain(sentence, 1).first == without);
    BOOST_TEST(explain(sentence, 2, Part::introduction).first == without);
  }
  BOOST_TEST(explain(1, 0).first > without + 0.02, "the opening stands for an abstract");
}

BOOST_AUTO_TEST_CASE(what_was_done_is_told_from_what_was_discussed) {
  const auto paper = [&](Part with_herons, bool relevant) {
    Article article{.title = "Notes"};
    for (const Part part : {Part::introduction, Part::methods}) {
      article.sections.push_back({part, "", prose(400, {part == with_herons ? "heron" : "shale"})});
    }
    return example(article, relevant);
  };
  std::vector<Example> examples;
  for (int at = 0; at < 40; ++at) {
    examples.push_back(paper(Part::methods, true));
    examples.push_back(paper(Part::introduction, false));
  }
  BOOST_TEST(
      area(train_default_scorer(Examples(examples).first(40)), Examples(examples).last(40)) == 1);
}

BOOST_AUTO_TEST_CASE(a_full_texts_spelling_of_micro_units_teaches_nothing) {
  const std::string filler = prose(700, {"field"});
  const auto dose = [&](const std::string& unit, bool relevant) {
    const Section methods{Part::methods, "", filler + "We gave 5 " + unit + " daily."};
    return example({.title = "Doses", .sections = {methods}}, relevant);
  };
  for (const auto& [one, other] :
       {std::pair("mug", "µg"), {"microl", "μl"}, {"uM", "muM"}, {"drops", "pills"}}) {
    std::vector examples(10, dose(one, true));
    examples.resize(20, dose(other, false));
    const Predictions made = predict(train_default_scorer(examples), examples);
    BOOST_TEST((made.front().score != made.back().score) == (std::string_view(one) == "drops"),
               one);
  }
}

BOOST_AUTO_TEST_CASE(an_article_gains_by_each_relevant_one_that_cites_it) {
  const std::vector examples{
      example({.title = "Herons", .references = {{.pmid = "11"}, {.doi = "10.5555/A"}}}, true),
      example({.title = "Egrets", .references = {{.pmid = "11"}}}, true),
      example({.title = "Basalt", .references = {{.pmid = "11"}, {.pmid = "12"}}})};
  const std::vector unseen{example({.pmid = "11", .title = "Notes"}),
                           example({.pmid = "13", .doi = "10.5555/a", .title = "Notes"}),
                           example({.pmid = "12", .title = "Notes"}), example({.title = "Notes"})};
  const std::string packed = tabulate_citations(examples);
  const WeightTable table = WeightTable::unpack(packed);
  BOOST_TEST(table.margin(unseen[0].features) == std::log(3), tolerance(0.02));
  BOOST_TEST(table.margin(unseen[1].features) == std::log(2), tolerance(0.02));

  const Predictions made = predict(train_default_scorer(examples), unseen);
  BOOST_TEST(made[0].score > made[1].score);
  BOOST_TEST(made[1].score > made[2].score);
  BOOST_TEST(made[2].score == made[3].score);
}

BOOST_AUTO_TEST_CASE(calibration_never_turns_a_ranking_over_or_ties_it) {
  std::vector<BlendTrial> misleading(20, {{-1, 0, 0, 0, 0, 1}, true});
  misleading.resize(40, {{1, 0, 0, 0, 0, 1}, false});
  BOOST_TEST(fit_blend(misleading, {2})[0] > 0);
  BOOST_TEST(probability_of(100) < probability_of(101));
}

BOOST_AUTO_TEST_CASE(weights_that_are_cut_short_are_an_error) {
  const Bundle parts = train_default_scorer(topic(30));
  const std::string_view whole = parts.section(scorer_sections::kDefault).bytes;
  for (const std::size_t size : {std::size_t{10}, whole.size() / 2, whole.size() - 1}) {
    BOOST_CHECK_THROW(LinearScorer({whole.substr(0, size)}), Error);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace xppi::test
