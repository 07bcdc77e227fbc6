#pragma once

#include <vector>

#include "plugin/features/extraction.h"

namespace xppi {

/// The citation features of Kolchinsky et al. (2010). An author is the surname and first initial,
/// which is all that every style of reference agrees on.
struct Citations {
  std::vector<Key> own_authors;
  std::vector<CitedWork> works;
  std::vector<Key> authors;
  std::vector<Key> own_ids;
};

/// If `spellings` is given, it also learns what each key stands for.
Citations citations_of(const Article& article, Spellings* spellings = nullptr);

}  // namespace xppi
