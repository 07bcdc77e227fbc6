#include "indexer/index/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "indexer/index/identity.h"
#include "indexer/index/index.h"
#include "indexer/index/metadata.h"
#include "plugin/features/features.h"
#include "plugin/match/interactor_spy.h"
#include "plugin/schema/schema.h"

namespace xppi {
namespace {

constexpr std::size_t kMostFaults = 50;

/// Throws Error.
void check_document(const Xapian::Database& database, const Xapian::Document& document) {
  const Article article = stored_article(document);
  Features::unpack(document.get_value(slots::kFeatures));
  findings_of(document);
  const auto has_its_id = [&](Xapian::docid number) {
    const Xapian::Document other = database.get_document(number);
    return number == document.get_docid() ||
           (other.get_value(slots::kId) == handle_of(article) &&
            !are_different_articles(stored_article(other), article));
  };
  const auto owners = std::ranges::count_if(documents_with_id(database, article.id), has_its_id);
  if (owners != 1) throw Error(fmt::format("{} documents have the id {}", owners, article.id));
}

void check_content(const Xapian::Database& database, std::vector<std::string>& faults) {
  if (is_half_reindexed(database)) faults.emplace_back("a reindexing is unfinished: run it again");
  stored_lexicon(database);
  for (auto at = database.postlist_begin("");
       at != Xapian::PostingIterator() && faults.size() < kMostFaults; ++at) {
    try {
      check_document(database, database.get_document(*at));
    } catch (const Error& error) {
      faults.push_back(fmt::format("document {}: {}", *at, error.what()));
    }
  }
}

}  // namespace

std::vector<std::string> check_index(const std::string& index, const WaitListener& on_wait) {
  const LockedFolder folder(index, LockedFolder::Absent::refuse, on_wait);
  std::vector<std::string> faults;
  if (folder.is_blank()) return faults;
  try {
    std::ostringstream log;
    if (const std::size_t errors = Xapian::Database::check(index, 0, &log); errors != 0) {
      return {fmt::format("Xapian's tables have {} errors, which xapian-check lists", errors)};
    }
    const Xapian::Database database = open_index_folder(index);
    check_content(database, faults);
    if (const auto columns = Columns::open(index, database);
        columns && !columns->agree_with(database)) {
      faults.push_back(fmt::format("the file '{}' is damaged: remove it, and run 'xppi rescore'",
                                   Columns::kFileName));
    }
  } catch (const Xapian::Error& error) {
    faults.push_back(error.get_description());
  }
  return faults;
}

}  // namespace xppi
