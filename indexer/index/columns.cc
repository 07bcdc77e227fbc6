#include "indexer/index/columns.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "plugin/schema/schema.h"
#include "plugin/store/bytes.h"

namespace xppi {
namespace {

/// The file's format version, and the one state of one database that it is good for.
std::string stamp_of(const Xapian::Database& database) {
  return fmt::format("xppi columns 1 {} {}", database.get_uuid(), database.get_revision());
}

std::string scored_term_of(const Xapian::Database& database) {
  const Xapian::TermIterator first = database.allterms_begin(std::string(prefixes::kScore));
  return first != database.allterms_end() && first.get_termfreq() == database.get_doccount()
             ? *first
             : "";
}

}  // namespace

std::string Columns::pack(const Xapian::Database& database) {
  const std::size_t blocks = database.get_lastdocid() / kBlock + 1;
  std::vector<double> block_bests(blocks, -1);
  std::vector<double> scores(blocks * kBlock, -1);
  std::vector<Xapian::termcount> lengths(scores.size());
  for (auto at = database.valuestream_begin(slots::kScore); at != Xapian::ValueIterator(); ++at) {
    const Xapian::docid document = at.get_docid();
    scores[document] = Xapian::sortable_unserialise(*at);
    lengths[document] = database.get_doclength(document);
    block_bests[document / kBlock] = std::max(block_bests[document / kBlock], scores[document]);
  }
  ByteWriter writer;
  writer.text(stamp_of(database));
  writer.text(scored_term_of(database));
  writer.array(block_bests);
  writer.array(scores);
  writer.array(lengths);
  return writer.take();
}

std::optional<Columns> Columns::open(const std::filesystem::path& folder,
                                     const Xapian::Database& database) {
  if (database.get_lastdocid() == 0) return std::nullopt;
  Columns columns;
  try {
    columns.file_ = map_file(folder / kFileName);
    ByteReader reader(columns.file_.bytes);
    if (reader.text() != stamp_of(database)) return std::nullopt;
    columns.scored_term_ = reader.text();
    columns.block_bests_ = reader.array<double>();
    columns.scores_ = reader.array<double>();
    columns.lengths_ = reader.array<Xapian::termcount>();
  } catch (const Error&) {
    return std::nullopt;  // The next writer makes a missing or broken one again.
  }
  const std::size_t size = columns.block_bests_.size() * kBlock;
  if (columns.scores_.size() != size || columns.lengths_.size() != size) return std::nullopt;
  return columns;
}

void Columns::update(const std::filesystem::path& folder, const Xapian::Database& database) {
  if (!open(folder, database)) replace_file(folder / kFileName, pack(database));
}

bool Columns::agree_with(const Xapian::Database& database) const {
  return file_.bytes == pack(database);
}

}  // namespace xppi
