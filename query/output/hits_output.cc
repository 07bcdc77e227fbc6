#include "query/output/hits_output.h"

#include <fmt/core.h>

#include <algorithm>

#include "indexer/index/identity.h"
#include "query/output/findings_output.h"
#include "query/output/offsets.h"
#include "query/output/plain_text.h"
#include "query/search/moments.h"

namespace xppi {
namespace {

constexpr std::string_view kIndent = "       ";

void write_snippet(JsonWriter& json, const Snippet& snippet) {
  json.key("snippet").text(snippet.text).key("highlights").begin_array();
  const auto characters = [&](std::size_t bytes) {
    return count_characters(std::string_view(snippet.text).substr(0, bytes));
  };
  for (const auto& [begin, end] : snippet.highlights) {
    json.begin_array().integer(characters(begin)).integer(characters(end)).end_array();
  }
  json.end_array();
}

std::string fitted(const std::string& line, const Screen& screen) {
  return screen.width == 0 ? printable(line) : shortened(printable(line), screen.width);
}

/// The snippet in at most two lines.
std::string snippet_lines(const Snippet& snippet, const Screen& screen) {
  constexpr std::size_t kMostLines = 2;
  constexpr std::size_t kNarrowest = 20;
  Snippet shown = snippet;
  if (printable(snippet.text) != snippet.text) shown = {printable(snippet.text)};
  // Two characters that are of no width, and that no printable text has.
  std::string text = screen.colour ? shown.marked("\x01", "\x02") : shown.marked("[", "]");
  const std::size_t width =
      screen.width == 0 ? text.size() : std::max(screen.width, kNarrowest) - kIndent.size();
  std::string lines;
  for (const std::string& line : wrapped(text, width, kMostLines)) {
    lines += kIndent;
    for (const char byte : line) {
      lines += byte == '\x01'   ? "\033[1;33m"
               : byte == '\x02' ? "\033[0m"
                                : std::string_view(&byte, 1);
    }
    lines += '\n';
  }
  return screen.colour ? lines + "\033[0m" : lines;
}

}  // namespace

void write_hit(JsonWriter& json, const Hit& hit) {
  const Article& article = hit.article;
  json.key("id").text(article.id).key("title").text(article.title);
  json.key("handle").text(handle_of(article));
  json.key("score").number(hit.score).key("relevant").boolean(hit.relevant);
  json.key("pmid").text_or_null(article.pmid).key("pmcid").text_or_null(article.pmcid);
  json.key("doi").text_or_null(article.doi).key("authors").texts(article.authors);
  json.key("journal").text_or_null(article.journal).key("year");
  article.year == 0 ? json.null() : json.integer(article.year);
  json.key("retracted").boolean(article.retracted).key("added").text(format_moment(hit.arrival));
  write_snippet(json, hit.snippet);
  write_findings(json, hit.findings);
}

void write_partner(JsonWriter& json, const Partner& partner) {
  write_protein(json, partner.protein);
  json.key("score").number(partner.score).key("articles").integer(partner.articles);
  json.key("evidence").begin_array();
  for (const auto& [pair, title, handle] : partner.evidence) {
    json.begin_object().key("id").text(pair.source.id).key("title").text(title);
    json.key("handle").text(handle);
    json.key("retracted").boolean(pair.source.retracted).key("score").number(pair.score);
    write_method(json.key("sentence").text(pair.evidence).key("method"), pair.method);
    json.end_object();
  }
  json.end_array();
}

std::string hit_table_header() { return "score  id         year  title\n"; }

std::string hit_table_entry(const Hit& hit, const Screen& screen) {
  constexpr std::size_t kInteractors = 4;
  constexpr std::size_t kPairs = 2;
  const Article& article = hit.article;
  std::string entry = fitted(fmt::format("{:.3f}  {:<9}  {:<4}  {}", hit.score, article.id,
                                         article.year == 0 ? "" : std::to_string(article.year),
                                         marked_title(article.title, article.retracted)),
                             screen);
  entry = screen.colour ? "\033[1m" + entry + "\033[0m\n" : entry + '\n';
  if (!hit.findings.interactors.empty()) {
    std::string line =
        fmt::format("{}proteins: {}", kIndent, list_interactors(hit.findings, kInteractors));
    if (!hit.findings.pairs.empty()) line += "  pairs: " + list_pairs(hit.findings, kPairs);
    entry += fitted(line, screen) + '\n';
  }
  return hit.snippet.text.empty() ? entry : entry + snippet_lines(hit.snippet, screen);
}

}  // namespace xppi
