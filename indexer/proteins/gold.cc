#include "indexer/proteins/gold.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "indexer/read/lines.h"
#include "plugin/error.h"
#include "plugin/text/characters.h"

namespace xppi {
namespace {

constexpr std::string_view kGoldHint =
    "give PubTator files, or BioCreative II GM sentences with their GENE.eval";

/// "7157", "5594;5595" or "854942(Tax:559292)". What is no number is no gene id: "-", "None".
std::vector<std::uint32_t> parse_gene_ids(std::string_view cell,
                                          std::vector<std::uint32_t>& not_human) {
  std::vector<std::uint32_t> ids;
  for (absl::string_view id :
       absl::StrSplit(absl::string_view(cell.data(), cell.size()), absl::ByAnyChar(",;|"))) {
    const absl::string_view remark = id.substr(std::min(id.find('('), id.size()));
    id = absl::StripAsciiWhitespace(id.substr(0, id.size() - remark.size()));
    id.remove_prefix(id.find(':') + 1);
    if (id.empty() || !absl::ascii_isdigit(id[0])) continue;
    ids.push_back(parse_whole_number({id.data(), id.size()}, "a gene id"));
    if (absl::StartsWithIgnoreCase(remark, "(Tax:") && !absl::StrContains(remark, ":9606)"))
      not_human.push_back(ids.back());
  }
  return ids;
}

class GoldReader {
 public:
  void read(FileLine line) {
    const std::string_view text = line.text;
    const std::size_t id_end = text.find_first_of("|\t ");
    if (id_end == 0 || id_end == text.npos)
      throw Error("the line is not of a gold file", std::string(kGoldHint));
    const std::string id(text.substr(0, id_end));
    const std::string_view rest = text.substr(id_end);
    if (line.file != file_) in_pubtator_ = false;
    if (rest.starts_with("|t|")) {
      if (!in_pubtator_) ++corpora_;
      in_pubtator_ = true;
      articles_.push_back({.article = {.id = id, .title = std::string(rest.substr(3))},
                           .corpus = corpora_,
                           .file = line.file_name});
      starts_.clear();
    } else if (in_pubtator_) {
      add_pubtator_line(id, rest);
    } else if (rest[0] == '|') {
      const std::string file = std::filesystem::path(line.file_name).filename();
      add_bc2gm_mention(id, rest, fold(file).find("alt") != std::string::npos);
    } else {
      if (line.file != file_) ++corpora_;
      if (!sentence_of_id_.try_emplace(id, articles_.size()).second)
        throw Error(fmt::format("the sentence {} is given twice", id), std::string(kGoldHint));
      articles_.push_back({.article = {.id = id, .title = std::string(rest.substr(1))},
                           .corpus = corpora_,
                           .file = line.file_name});
    }
    file_ = line.file;
  }

  std::vector<GoldArticle> finish() {
    for (const SentenceMention& mention : sentence_mentions_) place(mention);
    std::vector<bool> has_ids(corpora_ + 1);
    std::vector<bool> has_mentions(corpora_ + 1);
    for (const GoldArticle& gold : articles_) {
      if (!gold.gene_ids().empty()) has_ids[gold.corpus] = true;
      if (!gold.mentions.empty()) has_mentions[gold.corpus] = true;
    }
    for (GoldArticle& gold : articles_) {
      if (!has_mentions[gold.corpus])
        throw Error(
            fmt::format("no gene is marked in the corpus that starts with {}", gold.article.id),
            std::string(kGoldHint));
      gold.has_ids = has_ids[gold.corpus--];
    }
    if (articles_.empty()) throw Error("there are no gold articles", std::string(kGoldHint));
    return std::move(articles_);
  }

 private:
  /// Its offsets skip white space, and include the last character.
  struct SentenceMention {
    std::string sentence;
    std::size_t first;
    std::size_t last;
    bool alternative;
  };

  void add_pubtator_line(const std::string& id, std::string_view rest) {
    GoldArticle& gold = articles_.back();
    if (id != gold.article.id)
      throw Error(fmt::format("a line of {} follows the title of {}", id, gold.article.id));
    if (rest.starts_with("|a|")) {
      gold.article.abstract = rest.substr(3);
      starts_.clear();
      return;
    }
    const std::vector<std::string_view> fields = split_fields(rest.substr(1), '\t');
    const bool is_relation =
        fields.size() > 1 && !fields[0].empty() && !absl::ascii_isdigit(fields[0][0]);
    if (is_relation) return;
    if (fields.size() < 4)
      throw Error("a mention needs its start, end, text and type, with tabs between them");
    const std::string type = fold(fields[3]);
    const bool is_gene = type.starts_with("gene") || type == "protein";
    if (!is_gene && type != "familyname") return;
    if (starts_.empty())
      starts_ = character_starts(gold.article.title + ' ' + gold.article.abstract, true);
    const std::size_t begin = parse_whole_number(fields[0], "an offset");
    const std::size_t end = parse_whole_number(fields[1], "an offset");
    if (begin >= end || end >= starts_.size())
      throw Error("the mention lies outside its article's text");
    gold.mentions.push_back(
        {{starts_[begin], starts_[end]},
         parse_gene_ids(is_gene && fields.size() > 4 ? fields[4] : "", gold.not_human)});
  }

  void add_bc2gm_mention(const std::string& id, std::string_view rest, bool alternative) {
    const std::vector<std::string_view> offsets = split_fields(split_fields(rest, '|')[1], ' ');
    if (offsets.size() != 2) throw Error("the line is not of a gold file", std::string(kGoldHint));
    sentence_mentions_.push_back({id, parse_whole_number(offsets[0], "an offset"),
                                  parse_whole_number(offsets[1], "an offset"), alternative});
  }

  void place(const SentenceMention& mention) {
    const auto found = sentence_of_id_.find(mention.sentence);
    if (found == sentence_of_id_.end())
      throw Error(
          fmt::format("a mention is in the sentence {}, which was not given", mention.sentence),
          std::string(kGoldHint));
    GoldArticle& gold = articles_[found->second];
    const std::string_view text = gold.article.title;
    const std::vector<std::size_t> starts = character_starts(text, false);
    if (mention.first > mention.last || mention.last + 1 >= starts.size())
      throw Error(fmt::format("a mention lies outside the sentence {}", mention.sentence));
    const std::size_t last = starts[mention.last];
    const TextRange range{starts[mention.first], last + first_character(text.substr(last)).bytes};
    mention.alternative ? gold.alternatives.push_back(range) : gold.mentions.push_back({range});
  }

  std::vector<GoldArticle> articles_;
  std::size_t file_ = -1;
  std::size_t corpora_ = 0;
  bool in_pubtator_ = false;
  std::vector<std::size_t> starts_;  ///< Of the last article's characters, once they are needed.
  absl::flat_hash_map<std::string, std::size_t> sentence_of_id_;
  std::vector<SentenceMention> sentence_mentions_;
};

}  // namespace

TextRange GoldArticle::range_of(const AnalysedText& text, std::uint32_t sentence,
                                std::uint32_t first, std::uint32_t last) const {
  const std::size_t shift =
      text.part_of(text.sentences[sentence]) == Part::title ? 0 : article.title.size() + 1;
  return {shift + text.tokens[first].begin, shift + text.tokens[last - 1].end};
}

std::vector<std::uint32_t> GoldArticle::gene_ids() const {
  std::vector<std::uint32_t> ids;
  for (const GoldMention& mention : mentions)
    ids.insert(ids.end(), mention.gene_ids.begin(), mention.gene_ids.end());
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

std::vector<GoldArticle> read_gold_mentions(const std::vector<std::string>& paths) {
  GoldReader reader;
  for_each_line(paths, [&](FileLine line) { reader.read(line); });
  return reader.finish();
}

}  // namespace xppi
