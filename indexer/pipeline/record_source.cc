#include "indexer/pipeline/record_source.h"

#include "indexer/index/folder.h"
#include "indexer/index/index.h"

namespace xppi {
namespace {

std::optional<RawRecord> next_stored(StoredArticles& articles, const std::string& index) {
  std::optional<std::string> frame = articles.next();
  if (!frame) return std::nullopt;
  const std::size_t bytes = frame->size();
  return RawRecord{bytes, [&index, packed = std::move(*frame)](std::vector<Record>& records) {
                     try {
                       records.emplace_back(unpack_article(packed));
                     } catch (const Error& error) {
                       records.emplace_back(Rejection{index, error.what(), "run: xppi check DB"});
                     }
                   }};
}

}  // namespace

std::optional<RawRecord> RecordSource::next() {
  while (true) {
    if (std::optional<RawRecord> record = next_of_path_(); record || paths_.empty()) return record;
    const std::string& path = paths_.front();
    paths_ = paths_.subspan(1);
    if (is_index(path)) {
      next_of_path_ = [&path, articles = std::make_shared<StoredArticles>(path)] {
        return next_stored(*articles, path);
      };
    } else {
      next_of_path_ = [stream = std::make_shared<RecordStream>(std::vector{path})] {
        return stream->next();
      };
    }
  }
}

}  // namespace xppi
