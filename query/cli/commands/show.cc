#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include "indexer/read/article_json.h"
#include "query/cli/command.h"
#include "query/cli/console.h"
#include "query/cli/search_options.h"
#include "query/output/explained_hit.h"
#include "query/output/hits_output.h"
#include "query/output/plain_text.h"
#include "query/output/table.h"

namespace xppi::cli {
namespace {

constexpr std::size_t kListed = 10;

std::string paragraph(std::string_view text) {
  constexpr std::size_t kWidest = 100;
  const std::size_t width = terminal_width() == 0 ? kWidest : std::min(terminal_width(), kWidest);
  std::string lines;
  for (const std::string& line : wrapped(printable(text), width, text.size())) lines += line + '\n';
  return lines;
}

std::string citation_of(const Article& article) {
  std::vector<std::string> parts = {
      article.journal, article.year == 0 ? "" : std::to_string(article.year),
      article.pmid.empty() ? "" : "PMID " + article.pmid, article.pmcid, article.doi};
  if (article.pmid.empty() && article.pmcid.empty() && article.doi.empty())
    parts.push_back(article.id);
  std::erase(parts, "");
  return paragraph(marked_title(article.title, article.retracted)) +
         paragraph(absl::StrJoin(article.authors, ", ")) + paragraph(absl::StrJoin(parts, " · "));
}

std::string findings_tables(const Findings& findings) {
  std::string text;
  std::vector<Cells> rows = {{"score", "interactor"}};
  for (const auto& [protein, score] : findings.interactors) {
    if (rows.size() <= kListed)
      rows.push_back({fmt::format("{:.3f}", score), describe_protein(protein)});
  }
  if (rows.size() > 1) text += '\n' + format_table(TableStyle::aligned, rows, terminal_width());
  for (const Findings::Pair& pair :
       std::span(findings.pairs).first(std::min(kListed, findings.pairs.size()))) {
    text +=
        '\n' + paragraph(fmt::format(
                   "{:.3f}  {}–{}  {}", pair.score, label_of(findings.interactors[pair.a].protein),
                   label_of(findings.interactors[pair.b].protein), pair.method.name));
    text += paragraph(pair.evidence);
  }
  return text;
}

class Show final : public Command {
  Help help() const override {
    return {"show", "Print one article, and why it scored as it did",
            "xppi show papers.db 2547163"};
  }

  void declare(Arguments& arguments) override {
    options_.declare_index(arguments);
    arguments.required("ID", id_, "A PMID, a PMCID, a DOI, or your own id");
    arguments.choice("--format", format_, {"table", "jsonl"}, "How to print the article");
    options_.declare_scoring(arguments);
  }

  void run() override {
    options_.with_searcher([&](Searcher& searcher) {
      const ExplainedHit explained = explain_article(searcher, options_.model.open(), id_);
      print_result(format_ == "jsonl" ? json_line(explained, searcher.threshold())
                                      : page(explained, searcher.threshold()));
    });
  }

  static std::string json_line(const ExplainedHit& explained, double threshold) {
    std::string line;
    JsonWriter json(line);
    write_hit(json.begin_object(), explained.hit);
    json.key("threshold").number(threshold);
    write_reasons(json.key("reasons"), explained.reasons);
    json.key("article").raw(to_json(explained.hit.article)).end_object();
    return line + '\n';
  }

  static std::string page(const ExplainedHit& explained, double threshold) {
    const auto& [hit, reasons] = explained;
    std::string text = citation_of(hit.article);
    if (!hit.article.abstract.empty()) text += '\n' + paragraph(hit.article.abstract);
    text += fmt::format("\nScore {:.3f}: {} (threshold {:.3f})\n", hit.score,
                        hit.relevant ? "relevant" : "not relevant", threshold);
    return text + describe_reasons(reasons) + findings_tables(hit.findings);
  }

  SearchOptions options_;
  std::string id_;
  std::string format_ = "table";
};

const Registration<Show> kShow(30);

}  // namespace
}  // namespace xppi::cli
