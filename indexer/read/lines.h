#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace xppi {

/// A line of a file, without its end.
struct FileLine {
  std::string_view text;
  std::size_t file;  ///< Counts the files from 0.
  const std::string& file_name;
};

/// Visits the lines that are not blank, of every file that the paths lead to, compressed or not.
/// An Error, of reading or from `visit`, is thrown on with the file and line in front. A file with
/// no such line is an Error too.
void for_each_line(const std::vector<std::string>& paths,
                   const std::function<void(FileLine)>& visit);

/// The pieces between separators, without white space around them. There is at least one.
std::vector<std::string_view> split_fields(std::string_view text, char separator);

/// The byte at which each character starts, and then the text's size.
std::vector<std::size_t> character_starts(std::string_view text, bool count_spaces = true);

/// Throws Error, naming `what`, unless the text is a number that fits.
std::uint32_t parse_whole_number(std::string_view text, std::string_view what);

}  // namespace xppi
