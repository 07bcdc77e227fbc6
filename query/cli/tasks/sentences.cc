#include <fmt/core.h>

#include "indexer/interactions/sentence_training.h"
#include "plugin/interactions/model.h"
#include "query/cli/console.h"
#include "query/cli/task.h"
#include "query/output/measure_table.h"
#include "query/output/plain_text.h"

namespace xppi::cli {
namespace {

/// What training and evaluation on annotated sentences have in common.
template <typename Kind>
class SentenceTask : public Kind {
 protected:
  void declare(Arguments& arguments) override {
    arguments.optional("--sentences FILE", files_,
                       "Sentences with their proteins and pairs marked, in the XML of AIMed; in "
                       "training, the first file sets what counts as an interaction");
  }

  std::string option() const override { return "--sentences"; }
  bool is_requested() const override { return !files_.empty(); }

  std::vector<SentenceCorpus> read(const TaskContext& context) const {
    return read_sentence_corpora(files_, context.excluded);
  }

 private:
  std::vector<std::string> files_;
};

class TrainSentences final : public SentenceTask<TrainingTask> {
  Bundle train(const TaskContext& context) override {
    const std::vector<SentenceCorpus> corpora = read(context);
    std::size_t pairs = 0;
    for (const SentenceCorpus& corpus : corpora) pairs += corpus.pairs.size();
    tell(fmt::format("training the sentence classifier on {} of mentions", counted(pairs, "pair")));
    Bundle trained(kModelBundle);
    trained.set(interaction_sections::kStated, train_stated_weights(corpora));
    return trained;
  }
};

class EvaluateSentences final : public SentenceTask<EvaluationTask> {
  void evaluate(const TaskContext& context) override {
    const std::vector<SentenceCorpus> corpora = read(context);
    std::vector<Cells> rows = {match_header({"gold"})};
    if (context.folds != 0) {
      rows.push_back(
          match_row({corpora.front().place}, cross_validate_stated(corpora, context.folds)));
    } else {
      const InteractionModel model(context.model.bundle());
      for (const SentenceCorpus& corpus : corpora)
        rows.push_back(match_row({corpus.place}, measure_stated(corpus.pairs, model.stated)));
    }
    print_result(format_measures(context.format, rows, 1));
  }
};

const Registration<TrainSentences, TrainingTask> kTrainSentences(20);
const Registration<EvaluateSentences, EvaluationTask> kEvaluateSentences(30);

}  // namespace
}  // namespace xppi::cli
