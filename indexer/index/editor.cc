#include "indexer/index/editor.h"

#include <algorithm>

#include "indexer/index/identity.h"
#include "indexer/index/index.h"
#include "indexer/index/metadata.h"

namespace xppi {
namespace {

/// In words. Xapian holds what is not committed in memory, at about 60 bytes a word.
constexpr std::size_t kWorkBetweenCommits = 2'000'000;

}  // namespace

Editor::Editor(const std::filesystem::path& path, const Tagging& tagging)
    : path_(path), database_(path, Xapian::DB_OPEN), maker_(tagging) {
  // Outside a transaction, Xapian would commit half an article's changes during an exception.
  database_.begin_transaction();
  write_index_metadata(database_, tagging.lexicon);
}

std::vector<Editor::Record> Editor::records_of(const Article& article, Xapian::docid except) const {
  const std::vector<Xapian::docid> by_own_key = documents_with_own_key(database_, own_key(article));
  std::set<Xapian::docid> numbers(by_own_key.begin(), by_own_key.end());
  for (const std::string* id : {&article.id, &article.pmid, &article.pmcid, &article.doi}) {
    if (id->empty()) continue;
    for (const Xapian::docid number : documents_with_id(database_, *id)) numbers.insert(number);
  }
  std::vector<Record> records;
  for (const Xapian::docid number : numbers) {
    if (number == except || held_back_.contains(number)) continue;
    const Xapian::Document document = database_.get_document(number);
    Record record{number, stored_article(document), document.get_value(slots::kArrival)};
    if (!are_different_articles(article, record.article)) records.push_back(std::move(record));
  }
  const auto has_rival = [&](const Record& record) {
    return std::ranges::any_of(records, [&](const Record& other) {
      return are_different_articles(record.article, other.article);
    });
  };
  if (std::ranges::any_of(records, has_rival)) {
    std::erase_if(records, [&](const Record& record) { return record.article.id != article.id; });
  }
  std::ranges::sort(records, {}, &Record::arrival);
  return records;
}

void Editor::put(const Article& article, Xapian::Document document) {
  if (const std::vector<Record> records = records_of(article); !records.empty()) {
    merge(records, article, std::move(document));
    return;
  }
  ++changes_.added;
  commit_if_due(database_.get_doclength(database_.add_document(document)));
}

void Editor::admit(Xapian::docid number) {
  held_back_.erase(number);
  const Xapian::Document document = database_.get_document(number);
  const Article article = stored_article(document);
  const std::vector<Record> records = records_of(article, number);
  if (records.empty()) return;
  database_.delete_document(number);
  merge(records, article, {});
}

void Editor::merge(const std::vector<Record>& records, const Article& article,
                   Xapian::Document document) {
  const Record& first = records.front();
  Article merged = first.article;
  for (const Record& record : std::span(records).subspan(1)) {
    merged = merge_records(merged, record.article);
    database_.delete_document(record.number);
  }
  merged = merge_records(merged, article);
  if (merged == first.article) {
    ++changes_.unchanged;
    return;
  }
  ++changes_.updated;
  if (merged != article || document.values_count() == 0) document = maker_.make(merged, {});
  document.add_value(slots::kArrival, first.arrival);
  replace(first.number, document);
}

void Editor::replace(Xapian::docid number, const Xapian::Document& document) {
  database_.replace_document(number, document);
  commit_if_due(database_.get_doclength(number));
}

void Editor::remove(const std::string& pmid) {
  for (const Xapian::docid number : documents_with_id(database_, pmid)) {
    if (held_back_.contains(number)) continue;
    if (stored_article(database_.get_document(number)).pmid == pmid) remove(number);
  }
}

void Editor::remove(Xapian::docid number) {
  const std::size_t work = database_.get_doclength(number);
  database_.delete_document(number);
  ++changes_.deleted;
  commit_if_due(work);
}

void Editor::commit_if_due(std::size_t work) {
  if ((uncommitted_work_ += work) < kWorkBetweenCommits) return;
  database_.commit_transaction();
  database_.begin_transaction();
  uncommitted_work_ = 0;
}

void Editor::finish() {
  database_.commit_transaction();
  Columns::update(path_, database_);
}

}  // namespace xppi
