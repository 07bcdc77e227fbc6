#include <netinet/in.h>
#include <unistd.h>

#include <bitset>
#include <csignal>
#include <set>
#include <thread>

#include "query/search/partners.h"
#include "tests/support/collection.h"
#include "tests/support/process.h"
#include "tests/support/random_articles.h"

namespace xppi::test {
namespace {

std::string random_operand(std::mt19937& random) {
  const auto word = [&] {
    const std::string& chosen = random_word(random);
    return chosen == "and" ? std::string("bind*") : chosen;
  };
  const std::string operands[] = {word(),
                                  word(),
                                  word(),
                                  "two-hybrid",
                                  "title:" + word(),
                                  "methods:" + word(),
                                  "results:\"" + word() + " bind*\"",
                                  '"' + word() + " " + word() + '"',
                                  '"' + word() + " bind*\"",
                                  word() + " NEAR/3 " + word(),
                                  "protein:p53",
                                  "protein:BRCA1",
                                  "year:2003..2006"};
  return operands[random() % std::size(operands)];
}

std::string random_query(std::mt19937& random) {
  if (random() % 15 == 0) return "";
  std::string query = random_operand(random);
  for (std::size_t more = random() % 4; more > 0; --more) {
    const char* const operators[] = {" OR ", " OR ", " OR ", " AND ", " NOT "};
    query += operators[random() % std::size(operators)] + random_operand(random);
  }
  return query;
}

/// The same articles as one index, and as two.
struct Split {
  Collection whole, first, second;

  Split() {
    std::vector<Article> articles = random_articles(900, 2);
    std::mt19937 random(6);
    for (Article& article : std::span(articles).first(300)) {
      article.sections = {{Part::methods, "", random_text(random, 20)},
                          {Part::results, "", random_text(random, 20)}};
    }
    whole.add(json_lines(articles));
    first.add(json_lines(std::span(articles).first(300)));
    second.add(json_lines(std::span(articles).subspan(300)));
  }
};

BOOST_FIXTURE_TEST_CASE(pruning_and_shards_change_no_ranking, Split) {
  Index one(whole.path);
  Index two(first.path + "," + second.path);
  std::mt19937 random(3);
  std::size_t hits = 0;
  for (const ScorerKind kind : {ScorerKind::standard, ScorerKind::fusion}) {
    Searcher on_one = searcher_of(one, kind);
    Searcher on_two = searcher_of(two, kind);
    BOOST_TEST(on_two.uses_stored_scores() == (kind == ScorerKind::standard));
    for (int round = 0; round < 300; ++round) {
      const Selection selection{random_query(random), random() % 2 == 0};
      const Page page{static_cast<Rank>(round % 3), random() % 3, 1 + random() % 20, 0};
      Page exhaustive = page;
      exhaustive.exhaustive = true;
      BOOST_TEST_CONTEXT(selection.query << ", ranking " << round % 3) {
        const std::vector<Hit> expected = on_one.search(selection, exhaustive);
        hits += expected.size();
        BOOST_TEST(listing(on_one.search(selection, page)) == listing(expected));
        BOOST_TEST(listing(on_two.search(selection, page)) == listing(expected));
      }
    }
  }
  BOOST_TEST(hits > 1500);
}

BOOST_FIXTURE_TEST_CASE(operators_are_the_algebra_of_their_operands_hits, Split) {
  Index index(whole.path);
  Searcher searcher = searcher_of(index);
  std::mt19937 random(9);
  const auto hits_of = [&](const std::string& query, bool all) {
    const auto documents = searcher.rank(compile_query(index, query), {.all = all},
                                         {.rank = static_cast<Rank>(random() % 3), .limit = 9999});
    std::bitset<1000> hits;
    for (const Xapian::docid document : documents) hits.set(document);
    return hits;
  };
  const auto relevant = hits_of("", false);
  for (int round = 0; round < 300; ++round) {
    std::string query = random_operand(random);
    auto expected = hits_of(query, true);
    for (std::size_t more = 1 + random() % 3; more > 0; --more) {
      const std::string operand = random_operand(random);
      const auto own = hits_of(operand, true);
      const std::size_t kind = random() % 4;
      query += (kind == 0 ? " AND " : kind == 1 ? " NOT " : " OR ") + operand;
      expected = kind == 0 ? expected & own : kind == 1 ? expected & ~own : expected | own;
    }
    BOOST_TEST((hits_of(query, true) == expected), query);
    BOOST_TEST((hits_of(query, false) == (expected & relevant)), query);
    BOOST_TEST(searcher.count({query}).shown == (expected & relevant).count(), query);
  }
}

BOOST_AUTO_TEST_CASE(a_section_is_searched_as_the_same_text_is_in_an_abstract) {
  const std::vector<Article> abstracts = random_articles(200, 12);
  std::vector<Article> full_texts = abstracts;
  std::mt19937 random(13);
  for (Article& article : full_texts) {
    article.sections = {
        {Part::results, "", random_text(random, 40)},
        {Part::methods, "", std::exchange(article.abstract, random_text(random, 40))},
        {Part::results, "", random_text(random, 40)}};
  }
  const Collection plain, sectioned;
  plain.add(json_lines(abstracts));
  sectioned.add(json_lines(full_texts));
  Index of_abstracts(plain.path), of_full_texts(sectioned.path);
  const auto found = [](Index& index, const std::string& query) {
    std::set<std::string> ids;
    for (const Hit& hit :
         searcher_of(index).search({query, true}, {.limit = 999, .snippet_bytes = 0}))
      ids.insert(hit.article.id);
    return ids;
  };
  const auto phrase = [&](std::size_t words) {
    std::string text = random_word(random);
    while (--words > 0) text += ' ' + random_word(random);
    return '"' + text + (random() % 6 == 0 ? " bind*\"" : "\"");
  };
  std::size_t hits = 0;
  for (int round = 0; round < 300; ++round) {
    std::string query = phrase(1 + random() % 3);
    if (round % 2 == 0) {
      query = fmt::format(R"(("{}" NEAR/{} "{}"))", random_word(random), random() % 4,
                          random_word(random));
    }
    const std::set<std::string> expected = found(of_abstracts, "abstract:" + query);
    hits += expected.size();
    BOOST_TEST((found(of_full_texts, "methods:" + query) == expected), query);
    BOOST_TEST((found(of_full_texts, query) ==
                found(of_full_texts, fmt::format("tiab:{0} OR methods:{0} OR results:{0}", query))),
               query);
  }
  BOOST_TEST(hits > 1000);
}

BOOST_FIXTURE_TEST_CASE(counts_are_exact_and_an_article_in_two_shards_counts_once, Split) {
  for (const std::string& address : {whole.path, whole.path + "," + first.path}) {
    Index index(address);
    for (const ScorerKind kind : {ScorerKind::standard, ScorerKind::fusion}) {
      Searcher searcher = searcher_of(index, kind);
      for (const char* query : {"", "kinase"}) {
        const std::vector<Hit> all = searcher.search({query, true}, {.limit = 9999});
        const HitCounts counts = searcher.count({query});
        BOOST_TEST(all.size() <= 900);
        BOOST_TEST(counts.shown == std::ranges::count(all, true, &Hit::relevant));
        BOOST_TEST(counts.hidden == all.size() - counts.shown);
      }
    }
  }
}

std::string free_port() {
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  BOOST_REQUIRE(bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0);
  getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
  close(probe);
  return std::to_string(ntohs(address.sin_port));
}

struct StockServer {
  std::string port = free_port();
  std::string address = "tcp://127.0.0.1:" + port;
  Process process;

  explicit StockServer(const std::string& index)
      : process({"xapian-tcpsrv", "--interface", "127.0.0.1", "--port", port, index}) {
    while (!contains(process.output(), "Listening")) std::this_thread::yield();
  }
};

BOOST_FIXTURE_TEST_CASE(stock_servers_answer_as_one_index_does, Split,
                        *boost::unit_test::timeout(200)) {
  const StockServer a(first.path);
  StockServer b(second.path);
  const std::string both = a.address + "," + b.address;
  {
    Index one(whole.path);
    Index remote(both);
    Searcher local = searcher_of(one);
    Searcher far = searcher_of(remote);
    std::mt19937 random(4);
    for (int round = 0; round < 60; ++round) {
      const Selection selection{random_query(random), random() % 2 == 0};
      const Page page{static_cast<Rank>(round % 3), 0, 10};
      BOOST_TEST_CONTEXT(selection.query << ", ranking " << round % 3) {
        BOOST_TEST(listing(far.search(selection, page)) == listing(local.search(selection, page)));
        BOOST_TEST(far.count(selection).hidden == local.count(selection).hidden);
      }
    }
  }
  const std::string partners =
      xppi_ok({"partners", whole.path, "p53", "--all", "--format", "jsonl"}).out;
  BOOST_TEST(contains(partners, "MDM2"));
  BOOST_TEST(xppi_ok({"partners", both, "p53", "--all", "--format", "jsonl"}).out == partners);

  rescore_index(second.path, {.scorer = ScorerKind::cnc});
  const Outcome stale = xppi({"search", both});
  BOOST_TEST((stale.status == 1 && stale.out.empty()));
  BOOST_TEST(contains(stale.err, b.address + " stores the scores of another model"));

  b.process.signal(SIGKILL);
  b.process.wait();
  const Outcome dead = xppi({"search", both});
  BOOST_TEST((dead.status == 1 && dead.out.empty()));
  BOOST_TEST(contains(dead.err, "cannot reach the shard " + b.address));
}

}  // namespace
}  // namespace xppi::test
