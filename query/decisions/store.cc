#include "query/decisions/store.h"

#include <fmt/core.h>

#include <algorithm>

#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

constexpr std::int64_t kApplicationId = 0x78707069;  // "xppi"
constexpr std::int64_t kFormat = 1;

void create_tables(Sqlite& file) {
  file.run(R"(CREATE TABLE decisions (
    revision INTEGER PRIMARY KEY, id TEXT NOT NULL, pmid TEXT NOT NULL, pmcid TEXT NOT NULL,
    doi TEXT NOT NULL, title TEXT NOT NULL, label TEXT NOT NULL, note TEXT NOT NULL,
    curator TEXT NOT NULL, time INTEGER NOT NULL, local_id TEXT NOT NULL))");
  file.run(R"(CREATE TABLE pairs (
    revision INTEGER NOT NULL REFERENCES decisions, pair TEXT NOT NULL, name TEXT NOT NULL,
    confirmed INTEGER NOT NULL, PRIMARY KEY (revision, pair)))");
  file.run(fmt::format("PRAGMA application_id = {}", kApplicationId));
  file.run(fmt::format("PRAGMA user_version = {}", kFormat));
}

/// Gives the decision the form that it has after an export and an import.
void tidy(Decision& decision) {
  decision.subject = decision.subject.settled();
  decision.note = one_line(decision.note);
  decision.curator = one_line(decision.curator);
  if (decision.note.size() > kMaxNoteBytes || decision.curator.size() > kMaxCuratorBytes) {
    throw UsageError(fmt::format("{}: a note may have {} bytes, and a curator's name {}",
                                 decision.subject.id, kMaxNoteBytes, kMaxCuratorBytes));
  }
  std::vector<PairMark>& pairs = decision.pairs;
  for (PairMark& pair : pairs) {
    if (pair.key.empty() || pair.key.find_first_of(";() \t\r\n") != std::string::npos) {
      throw UsageError(fmt::format("\"{:.40}\" is not the key of a pair", pair.key));
    }
    std::ranges::replace(pair.name, ';', ',');
    pair.name = one_line(pair.name);
  }
  std::ranges::sort(pairs, {}, &PairMark::key);
  if (std::ranges::adjacent_find(pairs, {}, &PairMark::key) != pairs.end()) {
    throw UsageError(decision.subject.id + ": a pair is marked twice");
  }
}

/// Whether an imported decision is to replace another. One with no time replaces no label.
bool supersedes(const Decision& imported, const Decision& standing) {
  return imported.time == 0 ? standing.ruling == Ruling::undecided : imported.time > standing.time;
}

}  // namespace

std::filesystem::path decisions_path(const std::filesystem::path& index) {
  std::filesystem::path folder = std::filesystem::absolute(index).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  return folder += ".decisions";
}

Conflict::Conflict(Decision standing)
    : Error(fmt::format("the decision on {} has changed since you saw it", standing.subject.id),
            "look at it, and send its revision to replace it"),
      standing_(std::move(standing)) {}

DecisionStore::DecisionStore(const std::filesystem::path& path) : file_(path) {
  const auto is_empty = [&] { return file_.integer("SELECT count(*) FROM sqlite_master") == 0; };
  if (is_empty()) {
    file_.transact([&] {
      if (is_empty()) create_tables(file_);
    });
  }
  if (file_.integer("PRAGMA application_id") != kApplicationId) {
    throw Error(path.string() + " is another program's database, not a file of decisions");
  }
  if (const std::int64_t format = file_.integer("PRAGMA user_version"); format != kFormat) {
    throw Error(fmt::format("{} is in format {}, and this xppi reads format {}", path.string(),
                            format, kFormat),
                "use a newer xppi");
  }
  catch_up();
}

void DecisionStore::catch_up() {
  std::vector<Decision> news;
  file_.run(
      "SELECT id, pmid, pmcid, doi, title, label, note, curator, time, revision, pair, name, "
      "confirmed, local_id FROM decisions LEFT JOIN pairs USING (revision) "
      "WHERE revision > ? ORDER BY revision, pair",
      {revision()}, [&](const Sqlite::Row& row) {
        if (news.empty() || news.back().revision != row.integer(9)) {
          news.push_back({.subject = {row.text(0), row.text(1), row.text(2), row.text(3),
                                      row.text(4), row.text(13)},
                          .ruling = ruling_named(row.text(5)),
                          .note = row.text(6),
                          .curator = row.text(7),
                          .time = row.integer(8),
                          .revision = row.integer(9)});
        }
        PairMark mark{row.text(10), row.text(11), row.integer(12) != 0};
        if (!mark.key.empty()) news.back().pairs.push_back(std::move(mark));
      });
  if (news.empty()) return;
  const std::unique_lock lock(ledger_mutex_);
  for (Decision& decision : news) ledger_.add(std::move(decision));
}

void DecisionStore::refresh() {
  // Whoever holds the lock is about to catch up.
  if (const std::unique_lock lock(file_mutex_, std::try_to_lock); lock) catch_up();
}

Decision DecisionStore::append(Decision decision, const Subject& known) {
  Subject& subject = decision.subject;
  for (const auto field :
       {&Subject::pmid, &Subject::pmcid, &Subject::doi, &Subject::title, &Subject::local_id}) {
    if ((subject.*field).empty()) subject.*field = known.*field;
  }
  if (decision.time == 0) decision.time = std::time(nullptr);
  subject = subject.settled();
  file_.run(
      "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {subject.id, subject.pmid, subject.pmcid, subject.doi, subject.title,
       name_of(decision.ruling), decision.note, decision.curator, decision.time, subject.local_id});
  decision.revision = file_.integer("SELECT last_insert_rowid()");
  for (const auto& [key, name, confirmed] : decision.pairs) {
    file_.run("INSERT INTO pairs VALUES (?, ?, ?, ?)",
              {decision.revision, key, name, std::int64_t{confirmed}});
  }
  return decision;
}

Decision DecisionStore::save(Decision decision) {
  tidy(decision);
  const std::lock_guard lock(file_mutex_);
  file_.transact([&] {
    catch_up();
    const Decision standing = find(decision.subject);
    // A curator who saw no decision overwrites nothing if one was made and undone.
    if (standing.revision != decision.revision &&
        !(standing.is_blank() && decision.revision == 0)) {
      throw Conflict(standing);
    }
    decision = append(decision, standing.subject);
  });
  const std::unique_lock adding(ledger_mutex_);
  ledger_.add(decision);
  return decision;
}

ImportReport DecisionStore::import(std::vector<Decision> decisions, bool overwrite) {
  ImportReport report;
  const std::lock_guard lock(file_mutex_);
  file_.transact([&] {
    catch_up();
    Ledger draft = ledger_;
    for (Decision& decision : decisions) {
      tidy(decision);
      Decision standing = draft.find(decision.subject);
      if (decision.time == 0) {
        // A bare label says nothing against a note or a pair.
        if (decision.note.empty()) decision.note = standing.note;
        if (decision.pairs.empty()) decision.pairs = standing.pairs;
      }
      if (standing.says_the_same(decision)) {
        ++report.unchanged;
      } else if (overwrite || supersedes(decision, standing)) {
        ++(standing.is_blank() ? report.added : report.changed);
        draft.add(append(std::move(decision), standing.subject));
      } else {
        report.kept.push_back(std::move(standing));
      }
    }
  });
  catch_up();
  return report;
}

std::int64_t DecisionStore::revision() const {
  const std::shared_lock lock(ledger_mutex_);
  return ledger_.revision();
}

Decision DecisionStore::find(const Subject& subject) const {
  const std::shared_lock lock(ledger_mutex_);
  return ledger_.find(subject);
}

std::vector<Decision> DecisionStore::history(const Subject& subject) const {
  const std::shared_lock lock(ledger_mutex_);
  return ledger_.history(subject);
}

std::vector<Decision> DecisionStore::since(std::int64_t revision) const {
  const std::shared_lock lock(ledger_mutex_);
  return ledger_.since(revision);
}

}  // namespace xppi
