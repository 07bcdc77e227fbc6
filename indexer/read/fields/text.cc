#include "indexer/read/fields/text.h"

#include <absl/strings/ascii.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace xppi {
namespace {

constexpr bool is_visible_ascii(char byte) { return byte > ' ' && byte < '\x7f'; }

/// The length of the start of the text that is ASCII words with single spaces between them.
std::size_t plain_ascii_length(std::string_view text) {
  std::size_t length = 0;
  // Without a branch on each space, which would be mispredicted once a word.
  for (bool after_word = false; length < text.size(); ++length) {
    const bool visible = is_visible_ascii(text[length]);
    if (static_cast<int>(visible) + static_cast<int>(after_word & (text[length] == ' ')) == 0)
      break;
    after_word = visible;
  }
  return length > 0 && text[length - 1] == ' ' ? length - 1 : length;
}

}  // namespace

void TextBuilder::append(std::string_view text) {
  while (!text.empty()) {
    std::size_t length = plain_ascii_length(text);
    UChar32 character = 'a';
    if (length == 0) U8_NEXT(text.data(), length, text.size(), character);
    if (character <= ' ' || u_isUWhiteSpace(character) || u_isISOControl(character)) {
      end_word();
    } else {
      if (gap_ != '\0' && !text_.empty()) text_ += gap_;
      gap_ = '\0';
      text_.append(text.data(), length);
    }
    text.remove_prefix(length);
  }
}

void TextBuilder::leave_word() {
  if (!text_.empty() && (absl::ascii_isalnum(text_.back()) || !U8_IS_SINGLE(text_.back())))
    end_word();
}

std::string TextBuilder::take() { return std::exchange(text_, {}); }

std::string one_line(std::string_view text) {
  TextBuilder builder;
  builder.append(text);
  return builder.take();
}

std::string paragraphs(std::string_view text) {
  TextBuilder builder;
  for_each_line(text, [&](std::string_view line) {
    builder.append(line);
    builder.end_paragraph();
  });
  return builder.take();
}

void add_paragraph(std::string& text, std::string_view paragraph) {
  if (!text.empty() && !paragraph.empty()) text += '\n';
  text += paragraph;
}

void add_labelled(std::string& abstract, std::string_view label, std::string_view paragraph) {
  label = trimmed(label.substr(0, label.find_last_not_of(":.") + 1));
  if (paragraph.empty() || is_one_of(lowered(label), {"", "abstract", "summary", "unlabelled"})) {
    add_paragraph(abstract, paragraph);
    return;
  }
  add_paragraph(abstract, label);
  abstract.append(": ").append(paragraph);
}

std::string with_subtitle(std::string title, std::string_view subtitle) {
  if (!title.empty() && !subtitle.empty())
    title += absl::ascii_ispunct(title.back()) && title.back() != ')' ? " " : ": ";
  return title.append(subtitle);
}

void add_item(std::vector<std::string>& list, std::string item) {
  if (!item.empty()) list.push_back(std::move(item));
}

int year_in(std::string_view date) {
  constexpr std::string_view kDigits = "0123456789";
  while (!date.empty()) {
    date.remove_prefix(std::min(date.find_first_of(kDigits), date.size()));
    const std::size_t digits = std::min(date.find_first_not_of(kDigits), date.size());
    int year = 0;
    if (digits == 4 || digits == 8) std::from_chars(date.data(), date.data() + 4, year);
    if (year >= 1500 && year < 2200) return year;
    date.remove_prefix(digits);
  }
  return 0;
}

void for_each_line(std::string_view text, const std::function<void(std::string_view)>& visit) {
  while (!text.empty()) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    visit({text.begin(), end});
    text = {end, text.end()};
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  }
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && absl::ascii_isspace(text.front())) text.remove_prefix(1);
  while (!text.empty() && absl::ascii_isspace(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowered(std::string_view text) {
  return absl::AsciiStrToLower({text.data(), text.size()});
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, absl::ascii_isdigit);
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    // A search for one byte is much faster than one for any of several.
    end = separators.size() == 1 ? text.find(separators[0], start)
                                 : text.find_first_of(separators, start);
    end = std::min(end, text.size());
    const std::string_view part = trimmed(text.substr(start, end - start));
    if (!part.empty()) parts.push_back(part);
  }
  return parts;
}

}  // namespace xppi
