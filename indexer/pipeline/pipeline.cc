#include "indexer/pipeline/pipeline.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <memory>
#include <optional>

#include "indexer/pipeline/record_source.h"
#include "indexer/read/fields/ids.h"

namespace xppi {
namespace {

constexpr std::size_t kBatchBytes = 128 << 10;
constexpr std::size_t kBatchRecords = 64;
constexpr std::size_t kBatchesPerThread = 4;

struct Batch {
  Sequence first;
  std::vector<RawRecord> raw;
  std::vector<Record> records;
  std::vector<Delivery> deliveries;  ///< One for each record.
};

void fill(Batch& batch, RecordSource& stream) {
  for (std::size_t bytes = 0; bytes < kBatchBytes && batch.raw.size() < kBatchRecords;) {
    std::optional<RawRecord> raw = stream.next();
    if (!raw) break;
    bytes += raw->bytes;
    batch.raw.push_back(std::move(*raw));
  }
}

void work_on(Batch& batch, Worker& worker, const std::vector<std::string>& excluded) {
  for (const RawRecord& raw : batch.raw) raw.parse(batch.records);
  batch.raw.clear();
  batch.deliveries.resize(batch.records.size());
  for (std::size_t at = 0; at < batch.records.size(); ++at) {
    auto* article = std::get_if<Article>(&batch.records[at]);
    if (article != nullptr && !is_listed_by_any_id(*article, excluded)) {
      batch.deliveries[at] = worker(*article, batch.first + at);
    }
  }
}

}  // namespace

ReadCounts process_articles(const Intake& intake, const std::function<Worker()>& make_worker,
                            const std::function<void(const Deletion&, Sequence)>& on_deletion) {
  using BatchPointer = std::shared_ptr<Batch>;
  RecordSource stream(intake.paths);
  tbb::enumerable_thread_specific<Worker> workers(make_worker);
  ReadCounts counts;
  Sequence batches = 0;

  const auto cut = [&](tbb::flow_control& control) {
    auto batch = std::make_shared<Batch>(Batch{.first = batches++ << 32});
    fill(*batch, stream);
    if (batch->raw.empty()) control.stop();
    return batch;
  };
  const auto work = [&](BatchPointer batch) {
    work_on(*batch, workers.local(), intake.excluded);
    return batch;
  };
  const auto deliver = [&](const BatchPointer& batch) {
    for (std::size_t at = 0; at < batch->records.size(); ++at) {
      const Record& record = batch->records[at];
      if (std::holds_alternative<Article>(record)) {
        ++counts.articles;
        if (batch->deliveries[at]) batch->deliveries[at]();
      } else if (const auto* deletion = std::get_if<Deletion>(&record)) {
        ++counts.deletions;
        if (on_deletion) on_deletion(*deletion, batch->first + at);
      } else if (const auto* rejection = std::get_if<Rejection>(&record)) {
        ++counts.rejected;
        intake.on_rejection(*rejection);
      } else if (const auto* warning = std::get_if<Warning>(&record)) {
        intake.on_warning(*warning);
      } else {
        ++counts.skipped;
      }
    }
    intake.on_progress(counts);
  };
  tbb::parallel_pipeline(
      kBatchesPerThread * tbb::this_task_arena::max_concurrency(),
      tbb::make_filter<void, BatchPointer>(tbb::filter_mode::serial_in_order, cut) &
          tbb::make_filter<BatchPointer, BatchPointer>(tbb::filter_mode::parallel, work) &
          tbb::make_filter<BatchPointer, void>(tbb::filter_mode::serial_in_order, deliver));
  return counts;
}

std::vector<Article> collect_articles(const Intake& intake) {
  std::vector<Article> articles;
  process_articles(intake, [&] {
    return [&](Article& article, Sequence) -> Delivery {
      return [&] { articles.push_back(std::move(article)); };
    };
  });
  return articles;
}

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  tbb::parallel_for(std::size_t{0}, count, job);
}

void limit_threads(std::size_t threads) {
  static std::optional<tbb::global_control> control;
  control.emplace(tbb::global_control::max_allowed_parallelism, threads);
}

}  // namespace xppi
