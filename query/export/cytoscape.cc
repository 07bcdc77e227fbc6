#include "query/export/cytoscape.h"

#include <string_view>

#include "indexer/output/json_writer.h"

namespace xppi {
namespace {

constexpr std::string_view kNetworkStart = R"({"data":{"name":"xppi"},"elements":{"edges":[)";

/// Cytoscape takes a column's type from its values, so what is unknown is left out, not null.
void add_known(JsonWriter& json, std::string_view key, std::string_view value) {
  if (!value.empty()) json.key(key).text(value);
}

}  // namespace

const std::string& CytoscapeWriter::node_id(const Protein& protein) {
  const std::string id = !protein.gene_id.empty()   ? "gene:" + protein.gene_id
                         : !protein.uniprot.empty() ? "uniprot:" + protein.uniprot
                                                    : "name:" + protein.name;
  return nodes_.try_emplace(id, protein).first->first;
}

void CytoscapeWriter::append(const PairRecord& pair, std::string& out) {
  out.append(edges_++ == 0 ? kNetworkStart : ",").append("\n");
  JsonWriter json(out);
  json.begin_object().key("data").begin_object();
  json.key("id").text("edge:" + std::to_string(edges_));
  json.key("source").text(node_id(pair.a));
  json.key("target").text(node_id(pair.b));
  json.key("interaction").text("interacts with");
  json.key("score").number(pair.score);
  add_known(json, "article", pair.source.id);
  if (pair.source.retracted) json.key("retracted").boolean(true);
  add_known(json, "method_id", pair.method.id);
  add_known(json, "method", pair.method.name);
  add_known(json, "evidence", pair.evidence);
  json.end_object().end_object();
}

void CytoscapeWriter::finish(std::string& out) {
  out.append(edges_ == 0 ? kNetworkStart : "").append("\n],\"nodes\":[");
  const char* separator = "\n";
  for (const auto& [id, protein] : nodes_) {
    JsonWriter json(out.append(separator));
    json.begin_object().key("data").begin_object();
    json.key("id").text(id);
    json.key("name").text(protein.symbol.empty() ? protein.name : protein.symbol);
    add_known(json, "uniprot", protein.uniprot);
    add_known(json, "gene_id", protein.gene_id);
    add_known(json, "taxid", protein.taxid);
    json.end_object().end_object();
    separator = ",\n";
  }
  out.append("\n]}}\n");
}

}  // namespace xppi
