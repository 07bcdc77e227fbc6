#include "query/search/compile.h"

#include "plugin/findings.h"
#include "plugin/match/field_processors.h"
#include "plugin/schema/schema.h"
#include "plugin/text/identifiers.h"
#include "plugin/text/names.h"
#include "query/search/catalogue_query.h"
#include "query/search/query_error.h"

namespace xppi {
namespace {

using Xapian::Query;
using Kind = QueryNode::Kind;

/// The organisms that every hit of a node must have one of, as far as it says so outright.
std::vector<std::string> organisms_of(const QueryNode& node) {
  if (node.kind == Kind::value) {
    return node.field->kind == FieldKind::organism ? std::vector{taxid_of(node)}
                                                   : std::vector<std::string>();
  }
  std::vector<std::string> taxids;
  for (const QueryNode& child : node.children) {
    std::vector<std::string> own = organisms_of(child);
    if (node.kind == Kind::but_not || (node.kind == Kind::any && own.empty())) return own;
    taxids.insert(taxids.end(), own.begin(), own.end());
  }
  return taxids;
}

class Compiler {
 public:
  explicit Compiler(Index& index) : index_(index), text_(index) {}

  CompiledQuery run(const QueryNode& root) {
    Query query = compile(root, {""});
    if (text_.uses_positions() || (has_or_ && has_not_)) {
      // Xapian 1.4 can misrank, or crash, when it prunes an OR over a phrase or a NOT. So such a
      // query only selects, and its words give the weight.
      std::vector<Query> weights = text_.single_words();
      for (const std::string& key : proteins_)
        weights.emplace_back(make_term(prefixes::kProtein, key));
      query = Query(Query::OP_AND_MAYBE, 0 * query,
                    Query(Query::OP_OR, weights.begin(), weights.end()));
    }
    return {std::move(query), false, std::move(text_.patterns()), std::move(proteins_)};
  }

 private:
  /// `taxids` are the organisms whose proteins a name stands for; "" is the best-known one.
  Query compile(const QueryNode& node, std::vector<std::string> taxids) {
    if (node.kind == Kind::value) return value(node, taxids);
    if (node.kind == Kind::near) return text_.near(node);
    if (std::vector<std::string> own = organisms_of(node); !own.empty()) taxids = std::move(own);
    has_or_ |= node.kind == Kind::any;
    has_not_ |= node.kind == Kind::but_not;
    std::vector<Query> children;
    for (const QueryNode& child : node.children) {
      const std::size_t words = text_.patterns().size();
      const std::size_t proteins = proteins_.size();
      children.push_back(compile(child, taxids));
      if (node.kind == Kind::but_not && children.size() > 1) {
        text_.patterns().resize(words);
        proteins_.resize(proteins);
      }
    }
    const auto operation = node.kind == Kind::all   ? Query::OP_AND
                           : node.kind == Kind::any ? Query::OP_OR
                                                    : Query::OP_AND_NOT;
    return {operation, children.begin(), children.end()};
  }

  Query value(const QueryNode& node, const std::vector<std::string>& taxids) {
    const Xapian::Database& database = index_.database();
    switch (node.field->kind) {
      case FieldKind::text:
        return words_or_id(node);
      case FieldKind::protein:
        return protein(node, taxids);
      case FieldKind::author:
        return 0 * author_query(database, node);
      case FieldKind::journal:
      case FieldKind::mesh:
        return 0 * heading_query(database, node);
      case FieldKind::year:
        return 0 * year_query(node);
      case FieldKind::id:
        return 0 * id_query(whole(node));
      case FieldKind::cites:
        return CitesField(database)(whole(node).text);
      case FieldKind::organism:
        return 0 * Query(make_term(prefixes::kOrganism, taxid_of(node)));
      case FieldKind::flag:
        return 0 * flag_query(node);
    }
    return {};
  }

  static const QueryNode& whole(const QueryNode& node) {
    if (compact_name(node.text).empty() || node.text.ends_with('*')) {
      throw QueryError(node.offset, "this field needs a whole name or id, with no *");
    }
    return node;
  }

  /// A PMID, PMCID or DOI that is pasted among words finds its article, as on PubMed.
  Query words_or_id(const QueryNode& node) {
    constexpr std::size_t kShortestPmid = 5;
    const bool is_id = parse_pmid(node.text).size() >= kShortestPmid ||
                       !parse_pmcid(node.text).empty() || !parse_doi(node.text).empty();
    Query words = text_.value(node);
    return is_id && node.field->parts == kAllParts ? words | 0 * id_query(node) : words;
  }

  Query protein(const QueryNode& node, const std::vector<std::string>& taxids) {
    std::vector<Query> choices;
    for (const std::string& taxid : taxids) {
      for (const Protein& one : resolve_protein(index_.lexicon(), whole(node).text, taxid)) {
        choices.push_back(protein_query(one));
        proteins_.push_back(protein_key(one));
      }
    }
    return {Query::OP_OR, choices.begin(), choices.end()};
  }

  Index& index_;
  TextQueries text_;
  std::vector<std::string> proteins_;
  bool has_or_ = false;
  bool has_not_ = false;
};

}  // namespace

CompiledQuery compile_query(Index& index, std::string_view query) {
  const std::optional<QueryNode> root = parse_query(query);
  return root ? Compiler(index).run(*root) : CompiledQuery();
}

}  // namespace xppi
