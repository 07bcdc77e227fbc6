// One article as plain text: a title line, an abstract, and sections under their usual headings.

#include <absl/strings/ascii.h>

#include <algorithm>

#include "formats.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/outline.h"
#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

constexpr std::size_t kMinProseWords = 10;
constexpr std::size_t kMaxTitleBytes = 300;
constexpr std::size_t kMaxHeadingBytes = 50;
/// With no heading to end it, an abstract takes paragraphs until it is this long.
constexpr std::size_t kFullAbstractBytes = 3000;

/// Whether the text is English sentences, and not data, code or a log.
bool is_prose(std::string_view text) {
  const auto is_code = [](char c) {
    if (absl::ascii_isalnum(c) || c == ' ') return false;
    return (absl::ascii_iscntrl(c) && !absl::ascii_isspace(c)) ||
           std::string_view("\t{}<>=_\\|#$").find(c) != std::string_view::npos;
  };
  const std::string lower = lowered(one_line(text));
  const std::vector<std::string_view> words = split(lower, " ");
  const std::size_t common = std::ranges::count_if(words, [](std::string_view word) {
    return is_one_of(word, {"a", "and", "are", "by", "for", "in", "is", "of", "that", "the", "to",
                            "was", "we", "were", "with"});
  });
  const std::size_t code = std::ranges::count_if(text, is_code);
  return words.size() >= kMinProseWords && common * 12 >= words.size() &&
         code * 10 <= words.size() && text.find('\0') == text.npos &&
         !starts_with_any(trimmed(text), {"<", "%", "#", "@"}) &&
         std::ranges::any_of(words, [](std::string_view word) { return word.ends_with('.'); });
}

bool is_abstract_heading(std::string_view line) {
  return is_one_of(lowered(line), {"abstract", "abstract:", "summary", "summary:"});
}

bool is_plain_heading(std::string_view line) {
  return line.size() <= kMaxHeadingBytes && !absl::ascii_islower(line[0]) && !line.ends_with('.') &&
         (is_abstract_heading(line) || is_standard_heading(line));
}

bool is_id_line(std::string_view line) {
  return starts_with_any(lowered(line.substr(0, 6)), {"pmid:", "pmcid:", "doi:"});
}

/// Paragraphs and headings. Lines are joined where they were only wrapped.
std::vector<std::string> blocks_of(std::string_view text) {
  constexpr std::size_t kMaxWrapWidth = 130;
  std::vector<std::string> blocks;
  bool continues = false;
  for_each_line(text, [&](std::string_view written) {
    const std::string line = one_line(written);
    const bool stands_alone = line.empty() || is_plain_heading(line) || is_id_line(line);
    const bool ends_title = blocks.size() == 1 && !line.empty() && absl::ascii_isupper(line[0]) &&
                            blocks[0].size() <= kMaxWrapWidth;
    if (continues && !stands_alone && !ends_title) {
      blocks.back().append(" ").append(line);
    } else {
      add_item(blocks, line);
    }
    continues = !stands_alone && line.size() <= kMaxWrapWidth;
  });
  return blocks;
}

bool is_caption(std::string_view block) {
  const std::vector<std::string_view> words = split(block.substr(0, 16), " ");
  return words.size() > 1 && is_one_of(lowered(words[0]), {"figure", "fig.", "fig"}) &&
         absl::ascii_isdigit(words[1][0]) && (words[1].ends_with('.') || words[1].ends_with(':'));
}

void add_id_lines(Article& article, std::vector<std::string>& blocks) {
  if (std::ranges::count_if(blocks, [](auto& block) { return block.starts_with("PMID:"); }) > 1) {
    throw Error("the text holds several articles, or their summaries",
                "export them from PubMed in its format \"PubMed\", or give each a file");
  }
  // Those after the list of references would be another work's.
  const auto end = std::ranges::find(blocks, "references", lowered);
  for (auto block = blocks.begin(); block != end; ++block) {
    if (!is_id_line(*block)) continue;
    const std::size_t colon = block->find(':');
    const std::vector<std::string_view> words =
        split(std::string_view(*block).substr(colon + 1), " ");
    if (!words.empty()) add_id(article, block->substr(0, colon), words[0]);
    if (words.size() <= 4) block->clear();
  }
  std::erase(blocks, "");
}

void parse_plain_text(std::string_view text, std::vector<Record>& records) {
  Article article;
  Outline outline;
  std::vector<std::string> blocks = blocks_of(text);
  add_id_lines(article, blocks);
  bool in_body = false;
  for (std::string& block : blocks) {
    if (is_abstract_heading(block) && !in_body) {
      // What stood between it and the title was the authors and their addresses.
      outline.add(std::exchange(article.abstract, {}));
    } else if (is_plain_heading(block)) {
      outline.open(1, std::move(block));
      in_body = true;
    } else if (&block == blocks.data() && blocks.size() > 1 && block.size() <= kMaxTitleBytes) {
      article.title = std::move(block);
    } else if (is_caption(block)) {
      article.captions.push_back(std::move(block));
    } else if (in_body || article.abstract.size() >= kFullAbstractBytes) {
      outline.add(block);
    } else {
      add_paragraph(article.abstract, block);
    }
  }
  article.sections = outline.take();
  records.emplace_back(std::move(article));
}

bool cut_whole_file(Input& input, Piece& piece) {
  while (!input.peek().empty()) input.advance(input.peek().size(), &piece);
  return piece.line != 0;
}

Reader open_plain_text(Input& input) {
  if (!is_prose(input.head())) return {};
  return {.cut = cut_whole_file, .parse = parse_plain_text, .may_be_windows_text = true};
}

}  // namespace

const Format formats::plain_text = {.place = 120, .open = open_plain_text, .needs_text_name = true};

}  // namespace xppi
