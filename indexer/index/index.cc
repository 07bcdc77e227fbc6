#include "indexer/index/index.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "indexer/index/folder.h"
#include "indexer/index/identity.h"
#include "indexer/index/metadata.h"
#include "indexer/read/fields/ids.h"
#include "plugin/schema/schema.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

constexpr std::string_view kRemoteScheme = "tcp://";

Xapian::Database open_remote(const std::string& address) {
  constexpr unsigned kAnswerMilliseconds = 120'000;
  constexpr unsigned kHighestPort = 65535;
  const std::size_t colon = address.rfind(':');
  unsigned port = 0;
  if (!absl::SimpleAtoi(address.substr(colon + 1), &port) || port > kHighestPort) {
    throw UsageError(fmt::format("{} is not of the form tcp://HOST:PORT", address));
  }
  try {
    const std::string host = address.substr(kRemoteScheme.size(), colon - kRemoteScheme.size());
    Xapian::Database database = Xapian::Remote::open(host, port, kAnswerMilliseconds);
    if (!has_index_format(database, address)) throw Error(address + " serves no xppi index");
    return database;
  } catch (const Xapian::NetworkError& error) {
    throw Error(fmt::format("cannot reach the shard {}: {}", address, error.get_description()));
  }
}

}  // namespace

std::vector<Xapian::docid> documents_with_term(const Xapian::Database& database,
                                               const std::string& term) {
  std::vector<Xapian::docid> documents;
  for (auto at = database.postlist_begin(term); at != database.postlist_end(term); ++at) {
    documents.push_back(*at);
  }
  return documents;
}

std::vector<Xapian::docid> documents_with_id(const Xapian::Database& database,
                                             std::string_view id) {
  return documents_with_term(database, make_term(prefixes::kId, id_key(id)));
}

std::vector<Xapian::docid> documents_with_own_key(const Xapian::Database& database,
                                                  std::string_view key) {
  if (key.empty()) return {};
  return documents_with_term(database, make_term(prefixes::kOwnKey, key));
}

std::vector<Xapian::docid> documents_with_own_id(const Xapian::Database& database,
                                                 std::string_view id) {
  const std::string start = make_term(prefixes::kOwnKey, std::string(id) + kOwnKeyMark);
  std::vector<Xapian::docid> documents;
  for (auto term = database.allterms_begin(start); term != database.allterms_end(); ++term) {
    std::ranges::copy(documents_with_term(database, *term), std::back_inserter(documents));
  }
  return documents;
}

Index::Index(const std::string& address) {
  std::vector<std::string> addresses = {address};
  if (!std::filesystem::exists(address)) addresses = absl::StrSplit(address, ',');
  for (const std::string& shard : addresses) {
    shards_.push_back({shard, {}, shard.starts_with(kRemoteScheme)});
  }
  refresh();
}

bool Index::has_remote_shard() const { return std::ranges::any_of(shards_, &Shard::is_remote); }

void Index::refresh() {
  Xapian::Database all;
  std::set<std::string> lexicons;
  for (Shard& shard : shards_) {
    shard.database =
        shard.is_remote ? open_remote(shard.address) : open_index_folder(shard.address);
    all.add_database(shard.database);
    if (shard.database.get_lastdocid() != 0) lexicons.insert(lexicon_name(shard.database));
  }
  if (lexicons.size() > 1) {
    throw Error("the indexes were tagged with different lexicons",
                "give them the same one with: xppi reindex DB --lexicon FILE");
  }
  database_ = all;
  columns_.reset();
  full_text_count_ = all.get_termfreq(make_term(prefixes::kFlag, "fulltext"));
  const std::string name = lexicons.empty() ? "" : *lexicons.begin();
  if (std::exchange(lexicon_name_, name) != name) lexicon_.reset();
}

const Columns* Index::columns() {
  // A writer makes them just after its last commit, so they may turn up later.
  if (!columns_ && shards_.size() == 1 && !shards_.front().is_remote) {
    columns_ = Columns::open(shards_.front().address, shards_.front().database);
  }
  return columns_ ? &*columns_ : nullptr;
}

const Lexicon& Index::lexicon() {
  if (!lexicon_) {
    const auto tagged = std::ranges::find_if(
        shards_, [](const Shard& shard) { return shard.database.get_lastdocid() != 0; });
    lexicon_ = stored_lexicon(tagged == shards_.end() ? database_ : tagged->database);
  }
  return *lexicon_;
}

std::optional<Xapian::Document> Index::find(std::string_view id) const {
  // Copies in several shards are one article.
  std::vector<std::pair<Article, Xapian::Document>> owners;
  std::vector<Xapian::docid> numbers = documents_with_id(database_, id);
  if (numbers.empty()) numbers = documents_with_own_key(database_, id);
  for (const Xapian::docid number : numbers) {
    const Xapian::Document document = database_.get_document(number);
    Article article = stored_article(document);
    std::erase_if(owners, [&](const auto& owner) {
      return owner.first.id == article.id && !are_different_articles(owner.first, article);
    });
    owners.emplace_back(std::move(article), document);
  }
  const auto keep_if_any = [&](auto wanted) {
    if (std::ranges::any_of(owners, wanted)) std::erase_if(owners, std::not_fn(wanted));
  };
  keep_if_any([&](const auto& owner) { return id_key(owner.first.id) == id_key(id); });
  keep_if_any([](const auto& owner) { return has_public_id(owner.first); });
  if (owners.empty()) return std::nullopt;
  if (owners.size() == 1) return owners.front().second;
  std::string choices;
  for (const auto& [article, document] : owners)
    choices += fmt::format("\n  {}  {}", handle_of(article), article.title);
  throw Error(fmt::format("several articles have the id {}:{}", id, choices));
}

std::optional<std::string> StoredArticles::next() {
  return index_.read([&]() -> std::optional<std::string> {
    Xapian::PostingIterator at = index_.database().postlist_begin("");
    if (at != Xapian::PostingIterator()) at.skip_to(last_ + 1);
    if (at == Xapian::PostingIterator()) return std::nullopt;
    std::string frame = index_.database().get_document(*at).get_value(slots::kArticle);
    last_ = *at;
    return frame;
  });
}

}  // namespace xppi
