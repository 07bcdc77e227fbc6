#include "indexer/index/folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "indexer/index/columns.h"
#include "indexer/index/metadata.h"
#include "plugin/error.h"

namespace xppi {
namespace {

namespace fs = std::filesystem;

/// Marks a folder as ours before it has a database, and names its latest writer.
constexpr const char* kMarker = "iamxppi";
constexpr const char* kWorkshop = "unfinished";

/// Says where the tables' roots are, so no table counts until this file does.
constexpr const char* kVersionFile = "iamglass";

bool is_empty_folder(const fs::path& path) { return fs::is_directory(path) && fs::is_empty(path); }

std::vector<fs::path> files_in(const fs::path& folder) {
  return {fs::directory_iterator(folder), {}};
}

/// Whether the blank database is yet to be made, or its maker was killed. One that has articles and
/// no version file is damaged instead, and must not be written over.
bool is_unmade(const fs::path& path) {
  return !fs::exists(path / kVersionFile) && !fs::exists(path / "position.glass");
}

Error not_an_index(const fs::path& path) {
  if (!fs::exists(path) || is_empty_folder(path)) {
    return Error(fmt::format("there is no index at {}", path.string()),
                 "make one with: xppi index DB PATH");
  }
  const char* content = !fs::is_directory(path)           ? "is a file"
                        : fs::exists(path / kVersionFile) ? "is another program's Xapian database"
                                                          : "is a folder of other files";
  return Error(fmt::format("{} {}, not an xppi index", path.string(), content),
               "the index comes first, before any articles; a new one needs a new or empty folder");
}

}  // namespace

bool is_index(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path / kMarker, ignored) || (fs::exists(path / kVersionFile, ignored) &&
                                                 has_index_format(Xapian::Database(path), path));
}

Xapian::Database open_index_folder(const fs::path& path) {
  if (!is_index(path)) throw not_an_index(path);
  if (is_unmade(path)) return Xapian::WritableDatabase("", Xapian::DB_BACKEND_INMEMORY);
  try {
    Xapian::Database database(path);
    if (!has_index_format(database, path) && database.get_lastdocid() != 0)
      throw not_an_index(path);
    return database;
  } catch (const Xapian::DatabaseModifiedError&) {
    return open_index_folder(path);
  } catch (const Xapian::DatabaseError& error) {
    throw Error(
        fmt::format("cannot open the index {}: {}", path.string(), error.get_description()));
  }
}

LockedFolder::LockedFolder(fs::path path, Absent absent, const WaitListener& on_wait)
    : path_(std::move(path)) {
  const bool is_new = absent == Absent::create && (!fs::exists(path_) || is_empty_folder(path_));
  std::error_code failure;
  if (is_new) {
    fs::create_directories(path_, failure);
  } else {
    open_index_folder(path_);
  }
  if (!failure) descriptor_ = open((path_ / kMarker).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    throw Error(fmt::format("cannot write to {}: {}", path_.string(),
                            failure ? failure.message() : std::strerror(errno)));
  }
  try {
    claim(on_wait);
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

void LockedFolder::claim(const WaitListener& on_wait) const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    std::string holder;
    std::getline(std::ifstream(path_ / kMarker), holder);
    if (on_wait) on_wait(holder.empty() ? "another process" : holder);
    if (flock(descriptor_, LOCK_EX) != 0) {
      throw Error(fmt::format("cannot lock {}: {}", path_.string(), std::strerror(errno)));
    }
  }
  std::ofstream(path_ / kMarker) << "process " << getpid() << '\n';
  fs::remove_all(path_ / kWorkshop);
  for (const fs::path& file : files_in(path_)) {
    // What replace_file() leaves if it is killed.
    if (file.filename().string().starts_with(Columns::kFileName) && file.extension() == ".part") {
      fs::remove(file);
    }
  }
  if (is_unmade(path_)) {
    Xapian::WritableDatabase(path_, Xapian::DB_CREATE_OR_OVERWRITE | Xapian::DB_BACKEND_GLASS)
        .close();
  }
}

LockedFolder::~LockedFolder() {
  std::error_code ignored;
  fs::remove_all(path_ / kWorkshop, ignored);
  close(descriptor_);
}

bool LockedFolder::is_blank() const { return !has_index_format(Xapian::Database(path_), path_); }

fs::path LockedFolder::workshop() const {
  fs::create_directory(path_ / kWorkshop);
  return path_ / kWorkshop;
}

void LockedFolder::publish(const fs::path& database) const {
  const auto sync_names = [&] {
    const int folder = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
  };
  for (const fs::path& file : files_in(database)) {
    if (file.extension() == ".glass" || file.filename() == Columns::kFileName) {
      fs::rename(file, path_ / file.filename());
    }
  }
  sync_names();
  fs::rename(database / kVersionFile, path_ / kVersionFile);
  sync_names();
}

}  // namespace xppi
