#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>

#include "indexer/interactions/curated_pairs.h"
#include "indexer/proteins/training.h"
#include "indexer/proteins/word_classes.h"
#include "plugin/proteins/tagger.h"
#include "plugin/text/identifiers.h"
#include "query/cli/console.h"
#include "query/cli/task.h"
#include "query/output/measure_table.h"

namespace xppi::cli {
namespace {

/// What training and evaluation on gold mentions have in common.
template <typename Kind>
class MentionTask : public Kind {
 protected:
  void declare(Arguments& arguments) override {
    arguments.optional("--mentions FILE", gold_paths_,
                       "Gold gene mentions and ids: a PubTator file, or a folder in the layout of "
                       "BioCreative II GM");
    arguments.optional("--known-genes FILE", curated_paths_,
                       "Curated pairs of the articles in PATH, whose gene ids help --mentions to "
                       "train");
  }

  std::string option() const override { return "--mentions"; }
  bool is_requested() const override { return !gold_paths_.empty(); }

  GoldSet read_gold(const TaskContext& context) {
    articles_ = read_gold_mentions(gold_paths_);
    GoldSet gold;
    for (const GoldArticle& article : articles_) {
      if (!is_listed(article.article, context.excluded)) gold.push_back(&article);
    }
    if (gold.empty()) throw Error("--exclude leaves no gold article");
    return gold;
  }

  RecogniserTrainer make_trainer(const TaskContext& context) const {
    RecogniserTrainer trainer{context.model.bundle(), context.lexicon};
    if (curated_paths_.empty()) return trainer;
    const CuratedPairs pairs = read_curated_pairs(curated_paths_);
    for (Article& article : collect_articles(context.intake())) {
      std::vector<std::uint32_t> ids;
      for (const CuratedPair& pair : pairs_of(article, pairs)) {
        for (const std::string& id : {pair.a, pair.b}) {
          if (std::uint32_t number = 0; absl::SimpleAtoi(id, &number)) ids.push_back(number);
        }
      }
      if (!ids.empty()) trainer.curated.push_back({std::move(article), std::move(ids)});
    }
    if (trainer.curated.empty()) throw Error("--known-genes gives no article an NCBI Gene id");
    return trainer;
  }

 private:
  std::vector<std::string> gold_paths_;
  std::vector<std::string> curated_paths_;
  std::vector<GoldArticle> articles_;
};

class TrainMentions final : public MentionTask<TrainingTask> {
  void declare(Arguments& arguments) override {
    MentionTask::declare(arguments);
    arguments.optional("--word-classes PATH", unlabelled_.paths,
                       "Unlabelled articles from which --mentions learns its word classes anew");
  }

  Bundle train(const TaskContext& context) override {
    const GoldSet gold = read_gold(context);
    RecogniserTrainer trainer = make_trainer(context);
    if (!unlabelled_.paths.empty()) {
      WordClassInducer inducer;
      process_articles(unlabelled_.intake(), [&] {
        return [&](const Article& article, Sequence) -> Delivery {
          return [&] { inducer.add(article); };
        };
      });
      trainer.base.set(std::string(Tagger::kClassesSection), inducer.induce());
    }
    tell(fmt::format("training the protein recogniser on {} texts", gold.size()));
    return trainer.train(gold);
  }

  InputOptions unlabelled_;
};

class EvaluateMentions final : public MentionTask<EvaluationTask> {
  void evaluate(const TaskContext& context) override {
    const GoldSet gold = read_gold(context);
    const std::vector<RecognitionMeasures> corpora =
        context.folds == 0 ? measure_recogniser(context.model.bundle(), context.lexicon, gold)
                           : make_trainer(context).cross_validate(gold, context.folds);
    std::vector<Cells> rows{match_header({"gold", "task", "texts"})};
    for (std::size_t corpus = 0; corpus < corpora.size(); ++corpus) {
      if (corpora[corpus].articles == 0) continue;
      const GoldArticle& first = **std::ranges::find(gold, corpus, &GoldArticle::corpus);
      const RecognitionMeasures& measures = corpora[corpus];
      const auto add = [&](const std::string& task, const Confusion& counts) {
        rows.push_back(match_row({first.file, task, std::to_string(measures.articles)}, counts));
      };
      add("mentions", measures.mentions);
      if (first.has_ids) add("gene_ids", measures.gene_ids);
      if (std::ranges::any_of(gold, [&](const GoldArticle* article) {
            return article->corpus == corpus && !article->not_human.empty();
          }))
        add("human_gene_ids", measures.human_gene_ids);
    }
    print_result(format_measures(context.format, rows, 2));
  }
};

const Registration<TrainMentions, TrainingTask> kTrainMentions(10);
const Registration<EvaluateMentions, EvaluationTask> kEvaluateMentions(20);

}  // namespace
}  // namespace xppi::cli
