#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "indexer/index/check.h"
#include "tests/support/collection.h"
#include "tests/support/process.h"
#include "tests/support/random_articles.h"

namespace xppi::test {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

/// An index of 200 articles, and a file and an index of 300 of which half are new.
struct Update : Collection {
  std::vector<Article> articles = random_articles(350, 7);
  std::string more = folder.write("more.jsonl", json_lines(std::span(articles).last(300)));
  std::string other = folder / "other";

  Update() {
    add(json_lines(std::span(articles).first(200)));
    index_articles(other, {{more}});
  }
};

std::size_t size_of(const std::string& index) { return Index(index).database().get_doccount(); }

std::string listing_of(const fs::path& folder) {
  std::string text;
  for (const auto& entry : fs::directory_iterator(folder))
    text += entry.path().string() + read_file(entry);
  return text;
}

/// XPPI_KILLS=100 runs it at length.
BOOST_FIXTURE_TEST_CASE(a_killed_writer_loses_nothing_and_a_second_run_completes, Update) {
  const char* asked = std::getenv("XPPI_KILLS");
  const int kills = asked != nullptr ? std::stoi(asked) : 3;
  const std::string victim = folder / "victim";
  const std::pair<bool, std::vector<std::string>> jobs[] = {
      {true, {"index", victim, more}},
      {false, {"index", victim, more}},
      {true, {"merge", victim, path, other}},
      {false, {"merge", victim, other}},
      {false, {"rescore", victim, "--scorer", "cnc"}},
      {false, {"reindex", victim}}};
  std::mt19937 random(8);
  for (const auto& [fresh, job] : jobs) {
    const auto reset = [&, is_fresh = fresh] {
      fs::remove_all(victim);
      if (!is_fresh) fs::copy(path, victim);
    };
    reset();
    const Clock::time_point start = Clock::now();
    xppi_ok(job);
    const Clock::duration length = Clock::now() - start;
    const std::string expected = contents(victim);
    std::vector<std::string> command = job;
    command.insert(command.begin(), xppi_path());
    for (int kill = 0; kill < kills; ++kill) {
      reset();
      {
        const Process writer(command);
        std::this_thread::sleep_for(length * (random() % 1000) / 1000);
      }
      if (!fresh) BOOST_TEST(size_of(victim) >= 200);
      if (fresh && is_index(victim)) BOOST_CHECK_NO_THROW(contents(victim));
      xppi_ok(job);
      BOOST_TEST((contents(victim) == expected), job[0]);
      BOOST_TEST(check_index(victim).empty());
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_half_made_index_is_made_again_but_a_damaged_one_is_kept, Update) {
  folder.write("half/iamxppi", "");
  folder.write("half/postlist.glass", "");
  xppi_ok({"index", folder / "half", more});
  fs::remove(fs::path(path) / "iamglass");
  const std::string before = listing_of(path);
  BOOST_TEST(xppi({"index", path, more}).status == 1);
  BOOST_TEST((listing_of(path) == before));
}

BOOST_FIXTURE_TEST_CASE(a_failed_write_leaves_the_index_as_it_was, Update) {
  const std::string before = contents(path);
  for (const std::string& target : {path, std::string(folder / "fresh")}) {
    const Outcome outcome =
        Process({"prlimit", "--fsize=30000", xppi_path(), "index", target, more}).wait();
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, "File too large"), outcome.err);
  }
  BOOST_TEST((contents(path) == before));
  BOOST_TEST(check_index(path).empty());
  BOOST_TEST(size_of(folder / "fresh") == 0);
}

BOOST_FIXTURE_TEST_CASE(shards_joined_in_several_rounds_give_the_same_index, Update) {
  const std::string joined = folder / "joined";
  fill_from_articles({joined, LockedFolder::Absent::create, nullptr}, {{more}},
                     {Model::builtin(), Lexicon::builtin(), Model::builtin().scorer()},
                     {.terms = 200, .in_a_join = 3});
  BOOST_TEST((contents(joined) == contents(other)));
  BOOST_TEST(check_index(joined).empty());
}

BOOST_FIXTURE_TEST_CASE(a_low_soft_limit_on_open_files_is_lifted, Update) {
  const Outcome outcome =
      Process({"prlimit", "--nofile=8:", xppi_path(), "index", folder / "fresh", more}).wait();
  BOOST_TEST(outcome.status == 0, outcome.err);
}

BOOST_FIXTURE_TEST_CASE(a_damaged_article_is_named_and_the_others_are_still_read, Update) {
  {
    Xapian::WritableDatabase database(path);
    Xapian::Document document = database.get_document(5);
    std::string frame = document.get_value(slots::kArticle);
    frame[frame.size() / 2] ^= 1;
    document.add_value(slots::kArticle, frame);
    database.replace_document(5, document);
  }
  const Outcome outcome = xppi({"read", path});
  BOOST_TEST((outcome.status == 1 && outcome.lines().size() == 199));
  BOOST_TEST(contains(xppi({"check", path}).err, "document 5: a stored article is damaged"));
}

BOOST_FIXTURE_TEST_CASE(a_second_writer_waits_and_ctrl_c_is_explained, Update,
                        *boost::unit_test::timeout(100)) {
  std::optional<LockedFolder> lock(std::in_place, path, LockedFolder::Absent::refuse, nullptr);
  Process patient({xppi_path(), "index", path, more});
  Process impatient({xppi_path(), "reindex", path});
  for (const Process* writer : {&patient, &impatient}) {
    while (!contains(writer->output(), "waiting for process " + std::to_string(getpid())))
      std::this_thread::yield();
  }
  impatient.signal(SIGINT);
  BOOST_TEST(contains(impatient.wait().err, "interrupted"));
  BOOST_TEST(
      xppi_ok({"search", path, "--all", "--limit", "0", "--format", "pmid"}).lines().size() == 200);
  lock.reset();
  BOOST_TEST(patient.wait().status == 0);
  BOOST_TEST(size_of(path) == 350);
}

BOOST_FIXTURE_TEST_CASE(a_search_that_writers_overtake_starts_again, Update) {
  Index index(path);
  for (int round = 0; round < 3; ++round) reindex(path);
  index_articles(path, {{more}});
  Index fresh(path);
  BOOST_TEST(listing(searcher_of(index).search({"kinase", true})) ==
             listing(searcher_of(fresh).search({"kinase", true})));
}

BOOST_FIXTURE_TEST_CASE(other_peoples_folders_are_refused_untouched, Update) {
  folder.write("photos/cat.txt", "a cat");
  Xapian::WritableDatabase(folder / "mail").add_document({});
  for (const char* name : {"photos", "mail"}) {
    const std::string target = folder / name;
    const std::string before = listing_of(target);
    for (const std::vector<std::string>& job : {std::vector<std::string>{"index", target, more},
                                                {"merge", target, path},
                                                {"reindex", target},
                                                {"check", target},
                                                {"search", target}}) {
      const Outcome outcome = xppi(job);
      BOOST_TEST((outcome.status == 1 && contains(outcome.err, "not an xppi index")), outcome.err);
    }
    BOOST_TEST((listing_of(target) == before));
  }
}

BOOST_FIXTURE_TEST_CASE(damage_and_a_newer_format_are_named, Update) {
  Xapian::WritableDatabase(other).set_metadata("xppi/format", "2");
  BOOST_TEST(contains(xppi({"search", other}).err, "format version 2"));
  BOOST_TEST(contains(xppi({"index", other, more}).err, "format version 2"));
  fs::resize_file(fs::path(path) / "position.glass", 9000);
  BOOST_TEST(xppi({"check", path}).status == 1);
}

}  // namespace
}  // namespace xppi::test
