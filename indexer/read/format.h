#pragma once

#include <cstddef>
#include <functional>

#include <string>
#include <string_view>
#include <vector>

#include "indexer/read/input/input.h"
#include "indexer/read/record.h"
#include "plugin/error.h"

namespace xppi {

/// An Error some lines below the first of its piece.
class ErrorInPiece : public Error {
 public:
  ErrorInPiece(const std::string& message, std::size_t lines) : Error(message), lines_(lines) {}

  std::size_t lines() const { return lines_; }

 private:
  std::size_t lines_;
};

/// Moves the next record into the piece, as cheaply as it can; false at the end. After an Error it
/// is not called again.
using Cutter = std::function<bool(Input&, Piece&)>;

/// Appends what a piece's text, which is valid UTF-8, holds. Runs on several threads at once.
using PieceParser = std::function<void(std::string_view, std::vector<Record>&)>;

/// The two halves of reading one file. Both throw Error, of which RecordStream makes a Rejection.
struct Reader {
  Cutter cut;
  PieceParser parse;
  /// Whether the format leaves the encoding open, as XML and JSON do not.
  bool may_be_windows_text = false;

  explicit operator bool() const { return static_cast<bool>(cut); }
};

/// Each file in formats/ defines one, under its own name.
struct Format {
  /// The lowest that knows an input reads it, so the more particular formats have lower places.
  int place;
  /// If the input's head shows another format, it returns an empty Reader and moves nothing.
  Reader (*open)(Input&);
  /// Prose can be anything, so there the file's name must agree.
  bool needs_text_name = false;
};

/// The reader for the format that the input's head shows, or an empty one. May move past a header.
Reader reader_for(Input& input, const std::string& path);

/// Whether a file's name leads one to expect articles, so that finding none is a failure.
bool promises_articles(const std::string& path);

}  // namespace xppi
