// usage: bench_library DB…
// What a host calls, on one thread, as a Markdown table with a column for each index.
#include <fmt/format.h>
#include <sys/resource.h>

#include <functional>
#include <vector>

#include "indexer/index/index.h"
#include "plugin/xppi.h"
#include "tests/bench/timing.h"

namespace xppi::bench {
namespace {

using Xapian::Query;

/// Each call's name, and its cell.
using Column = std::vector<std::pair<std::string, std::string>>;

void add(Column& column, const char* name, const std::function<void()>& job,
         std::size_t calls = 1) {
  column.emplace_back(name, fmt::format("{:.1f} µs", 1e6 * best_seconds(job) / calls));
}

void time_annotation(const std::vector<Article>& articles, Column& column) {
  const auto for_each_article = [&](const char* name, auto call) {
    add(
        column, name, [&] { std::ranges::for_each(articles, call); }, articles.size());
  };
  add(column, "A new FieldWriter, and its first article", [&] {
    Xapian::Document document;
    FieldWriter().add_ppi_fields(articles.front(), document);
  });
  Annotator annotator;
  FieldWriter fields;
  for_each_article("Annotator::annotate, an article",
                   [&](const Article& article) { annotator.annotate(article); });
  for_each_article("FieldWriter::add_ppi_fields, an article", [&](const Article& article) {
    Xapian::Document document;
    fields.add_ppi_fields(article, document);
  });
  for_each_article("FieldWriter::add_all_fields, an article", [&](const Article& article) {
    Xapian::Document document;
    fields.add_all_fields(article, document);
  });
}

void time_matching(const Xapian::Database& database, Column& column) {
  const auto scorer = Model::builtin().scorer();
  Xapian::Enquire enquire(database);
  const auto top = [&](const char* name, const Query& query, Xapian::MatchDecider* decider = {}) {
    enquire.set_query(query);
    add(column, name, [&] { enquire.get_mset(0, 20, nullptr, decider); });
  };
  const Query word("protein");
  RelevanceDecider decider(scorer);
  top("ScoreSource, top 20 by stored scores", ScoreSource::query(scorer));
  top("ScoreSource, top 20 by VTT, computed",
      ScoreSource::query(Model::builtin().scorer(ScorerKind::vtt)));
  top("RelevanceDecider, top 20 for a common word", word, &decider);
  enquire.set_query(word);
  add(column, "InteractorSpy, all hits of that word", [&] { InteractorSpy().count_all(enquire); });

  ProteinField proteins;
  CitesField cites(database);
  const std::string id = database.get_document(*database.postlist_begin("")).get_value(slots::kId);
  add(column, "ProteinField", [&] { proteins("p53"); });
  add(column, "CitesField", [&] { cites(id); });
  enquire.set_weighting_scheme(InteractorWeight());
  top("InteractorWeight, top 20 for p53", proteins("p53"));
}

Column time_calls(const std::string& path) {
  constexpr std::size_t kMostArticles = 3000;
  const Index index(path);
  std::vector<Article> articles;
  for (StoredArticles stored(path); articles.size() < kMostArticles;) {
    const std::optional<std::string> frame = stored.next();
    if (!frame) break;
    articles.push_back(unpack_article(*frame));
  }
  Column column{{"Library call", fmt::format("{} articles", index.database().get_doccount())},
                {"---", "---"}};
  time_annotation(articles, column);
  time_matching(index.database(), column);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  column.emplace_back("Peak memory", fmt::format("{} MB", usage.ru_maxrss / 1024));
  return column;
}

}  // namespace
}  // namespace xppi::bench

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  std::vector<xppi::bench::Column> columns;
  for (int at = 1; at < argc; ++at) columns.push_back(xppi::bench::time_calls(argv[at]));
  for (std::size_t row = 0; row < columns.front().size(); ++row) {
    fmt::print("| {} |", columns.front()[row].first);
    for (const auto& column : columns) fmt::print(" {} |", column[row].second);
    fmt::print("\n");
  }
}
