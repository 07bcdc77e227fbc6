#include "indexer/read/lines.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include "indexer/read/input/encoding.h"
#include "indexer/read/input/file_walker.h"
#include "indexer/read/table.h"
#include "plugin/error.h"
#include "plugin/text/characters.h"

namespace xppi {

void for_each_line(const std::vector<std::string>& paths,
                   const std::function<void(FileLine)>& visit) {
  FileWalker walker(paths);
  std::size_t number = 0;
  try {
    for (std::size_t file = 0; Input* input = walker.next(); ++file) {
      bool empty = true;
      while (!input->peek().empty()) {
        Piece line{.line = number = input->line()};
        input->advance_line(&line);
        check_text(line);
        if (line.text.find_first_not_of(" \t\r\n") == std::string::npos) continue;
        empty = false;
        visit({std::string_view(line.text).substr(0, line.text.find_first_of("\r\n")), file,
               walker.place()});
      }
      number = 0;
      if (empty) throw Error("the file is empty");
    }
  } catch (const Error& error) {
    const std::string line = number == 0 ? "" : fmt::format(":{}", number);
    throw Error(fmt::format("{}{}: {}", walker.place(), line, error.what()), error.hint());
  }
}

std::vector<std::string_view> split_fields(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  for (absl::string_view field :
       absl::StrSplit(absl::string_view(text.data(), text.size()), separator)) {
    field = absl::StripAsciiWhitespace(field);
    fields.emplace_back(field.data(), field.size());
  }
  if (fields.empty()) fields.emplace_back();
  return fields;
}

std::vector<std::size_t> character_starts(std::string_view text, bool count_spaces) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < text.size(); at += first_character(text.substr(at)).bytes) {
    if (count_spaces || !absl::ascii_isspace(text[at])) starts.push_back(at);
  }
  starts.push_back(text.size());
  return starts;
}

std::uint32_t parse_whole_number(std::string_view text, std::string_view what) {
  std::uint32_t number = 0;
  if (!absl::SimpleAtoi({text.data(), text.size()}, &number) &&
      !absl::SimpleAtoi(id_in_cell(text), &number)) {
    throw Error(fmt::format("\"{}\" is not {}", text.substr(0, 40), what));
  }
  return number;
}

}  // namespace xppi
