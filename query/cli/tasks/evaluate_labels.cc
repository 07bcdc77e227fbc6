#include <fmt/format.h>

#include <algorithm>

#include "indexer/evaluate/result_files.h"
#include "query/cli/console.h"
#include "query/cli/labelled_input.h"
#include "query/output/measure_table.h"
#include "query/output/plain_text.h"
#include "query/report/report.h"

namespace xppi::cli {
namespace {

std::string scorer_choices() {
  return fmt::format("{}, or with --folds a run of the paper: vtt-1 to vtt-5, cnc-1 to cnc-5",
                     fmt::join(kScorerNames, ", "));
}

class EvaluateOnLabels final : public EvaluationTask {
  std::string option() const override { return "--labels"; }
  bool is_requested() const override { return !labels_.paths.empty(); }

  void declare(Arguments& arguments) override {
    labels_.declare(arguments);
    arguments.optional("--scorer NAME", scorer_names_,
                       scorer_choices() + "; repeat it for several (default: each of the model's)");
    arguments.flag("--presets", all_presets_,
                   "Cross-validate the paper's ten runs (in 4 folds unless --folds says)");
    arguments.optional(
        "--ranking FILE", ranking_paths_,
        "Another tool's results: ids best first, ids and scores, or BioCreative's format");
    thresholds_.declare_threshold(arguments);
    flags_.declare(arguments);
    arguments.optional("--at K", depth_, "The depth for recall at k");
    arguments.optional("--report FILE", report_path_, "Write an HTML report with plots");
    arguments.optional("--biocreative FILE", results_path_,
                       "Write the first scorer's results in BioCreative's format");
  }

  void evaluate(const TaskContext& context) override {
    constexpr std::size_t kUsualFolds = 4;
    const std::size_t folds = context.folds == 0 && all_presets_ ? kUsualFolds : context.folds;
    const std::vector<Preset> presets = choose_presets(context, folds);
    const Corpus corpus = presets.empty() ? labels_.read_alone() : labels_.read(context);
    const std::vector<Example> examples = corpus.examples();
    require_classes(examples, 1);

    // Other tools' files are read first, so that a bad one fails before the long work.
    const std::vector<Run> foreign = read_rankings(corpus);
    Evaluation evaluation{
        .corpus = corpus,
        .summary =
            fmt::format("{}, {} of them relevant{}.", counted(examples.size(), "labelled article"),
                        count_relevant(examples),
                        folds == 0 ? "" : fmt::format(", cross-validated in {} folds", folds)),
        .model = context.model};
    if (folds != 0) {
      run_folds(presets, Folds(examples, folds), evaluation);
    } else if (!presets.empty()) {
      run_model(presets, evaluation);
    }
    evaluation.runs.insert(evaluation.runs.end(), foreign.begin(), foreign.end());
    put_out(evaluation, context.format);
  }

  /// None if only other tools' rankings are to be measured.
  std::vector<Preset> choose_presets(const TaskContext& context, std::size_t folds) const {
    if (folds == 0 && flags_.is_given()) throw UsageError("options for training need --folds");
    std::vector<Preset> known;
    known.reserve(kScorerKinds.size());
    for (const ScorerKind kind : kScorerKinds)
      known.push_back({name_of(kind), kind, flags_.options(context)});
    if (scorer_names_.empty() && !all_presets_) {
      if (context.input.paths.empty() && !ranking_paths_.empty() && folds == 0) return {};
      return known;
    }
    const std::span<const Preset> paper = paper_presets();
    if (folds != 0) known.insert(known.end(), paper.begin(), paper.end());
    std::vector<Preset> chosen;
    for (const std::string& name : scorer_names_) {
      const auto found = std::ranges::find(known, name, &Preset::name);
      if (found == known.end()) {
        throw UsageError(fmt::format("--scorer: there is no \"{}\"", name),
                         "give " + scorer_choices());
      }
      chosen.push_back(*found);
    }
    if (all_presets_) chosen.insert(chosen.end(), paper.begin(), paper.end());
    return chosen;
  }

  std::vector<Run> read_rankings(const Corpus& corpus) const {
    std::vector<Run> runs;
    for (const std::string& path : ranking_paths_) {
      ForeignRun foreign = read_run(path, corpus, thresholds_.given_threshold.value_or(0.5));
      if (foreign.unlabelled + foreign.unranked > 0) {
        tell(fmt::format("{}: {} with no label ignored; {} not ranked", path,
                         counted(foreign.unlabelled, "row"),
                         counted(foreign.unranked, "labelled article")));
      }
      runs.push_back(std::move(foreign.run));
    }
    return runs;
  }

  ThresholdRule rule() const {
    return [this](const Scorer& scorer) { return thresholds_.threshold(scorer); };
  }

  void run_model(const std::vector<Preset>& presets, Evaluation& evaluation) const {
    evaluation.unseen = evaluation.corpus.examples();
    for (const Preset& preset : presets) {
      evaluation.runs.push_back(run_scorer(std::string(preset.name),
                                           *evaluation.model.scorer(preset.kind), evaluation.unseen,
                                           rule()));
    }
  }

  void run_folds(const std::vector<Preset>& presets, const Folds& folds,
                 Evaluation& evaluation) const {
    const Corpus& corpus = evaluation.corpus;
    for (const Preset& preset : presets) {
      show_progress(fmt::format("cross-validating {}", preset.name));
      evaluation.runs.push_back(cross_validate(preset, corpus, folds, rule()));
    }
    if (report_path_.empty()) return;
    // Each fold has its own VTT, so the figures show the first fold's.
    const std::vector<Example> examples = corpus.examples();
    evaluation.model = Model(train_scorer({{}, ScorerKind::vtt, presets.front().options},
                                          folds.outside(0, examples), corpus));
    for (const std::size_t at : folds.inside(0)) evaluation.unseen.push_back(examples[at]);
  }

  void put_out(const Evaluation& evaluation, const std::string& format) const {
    const Comparison comparison(evaluation.runs, depth_);
    print_result(format == "table"
                     ? evaluation.summary + "\n\n" +
                           format_table(TableStyle::aligned, comparison.side_by_side())
                     : format_measures(format, comparison.records(), 1));
    if (!report_path_.empty()) replace_file(report_path_, html_report(evaluation, comparison));
    if (!results_path_.empty()) {
      replace_file(results_path_, biocreative_results(evaluation.runs.front(), evaluation.corpus));
    }
  }

  LabelsOption labels_;
  std::vector<std::string> scorer_names_;
  bool all_presets_ = false;
  std::vector<std::string> ranking_paths_;
  ScorerOptions thresholds_;
  TrainingFlags flags_;
  std::size_t depth_ = 100;
  std::string report_path_;
  std::string results_path_;
};

const Registration<EvaluateOnLabels, EvaluationTask> kEvaluateOnLabels(5);

}  // namespace
}  // namespace xppi::cli
