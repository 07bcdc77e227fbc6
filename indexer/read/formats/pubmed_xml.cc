// PubMed's XML, from its baseline and update files and from efetch, and the older MEDLINE XML.

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/retraction.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/entities.h"
#include "indexer/read/syntax/xml_reader.h"
#include "indexer/read/syntax/xml_text.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

using pugi::xml_node;

Role pubmed_role(xml_node node) {
  if (is_named(node, {"annotation", "annotation-xml"})) return Role::hidden;
  return is_named(node, {"p", "br", "DispFormula"}) ? Role::block : Role::phrase;
}

template <typename Work>
void add_id_list(Work& work, xml_node owner) {
  for (const xml_node id : owner.child("ArticleIdList").children("ArticleId")) {
    add_id(work, id.attribute("IdType").as_string("pubmed"), text_of(id));
  }
}

void add_pubmed_authors(Article& article, xml_node work) {
  for (const xml_node list : work.children("AuthorList")) {
    if (attribute_of(list, "Type") == "editors") continue;
    for (const xml_node author : list.children("Author")) {
      if (attribute_of(author, "ValidYN") == "N") continue;
      const xml_node initials = author.child("Initials");
      add_item(article.authors,
               author.child("CollectiveName")
                   ? text_of(author.child("CollectiveName"))
                   : author_from_parts(text_of(author.child("LastName")),
                                       text_of(initials ? initials : author.child("ForeName"))));
    }
  }
}

/// Reads an <Article> or a <BookDocument>.
void add_work(Article& article, xml_node work) {
  const xml_node journal = work.child("Journal");
  const xml_node book = work.child("Book");
  for (const xml_node title :
       {work.child("ArticleTitle"), work.child("VernacularTitle"), book.child("BookTitle")}) {
    if (is_one_of(article.title, {"", "[Not Available]."})) {
      if (std::string text = line_of(title, pubmed_role); !text.empty()) article.title = text;
    }
  }
  add_pubmed_authors(article, work);
  if (article.authors.empty()) add_pubmed_authors(article, book);
  article.journal = text_of(book ? book.child("BookTitle") : journal.child("Title"));
  article.journal_abbreviation = text_of(journal.child("ISOAbbreviation"));

  const xml_node date = (book ? book : journal.child("JournalIssue")).child("PubDate");
  for (const xml_node year :
       {date.child("Year"), date.child("MedlineDate"), work.child("ArticleDate").child("Year"),
        work.child("ContributionDate").child("Year")}) {
    if (article.year == 0) article.year = year_in(year.child_value());
  }
  for (const xml_node id : work.children("ELocationID")) {
    if (attribute_of(id, "ValidYN") != "N")
      add_id(article, attribute_of(id, "EIdType"), text_of(id));
  }
  for (const xml_node type : work.child("PublicationTypeList")) {
    article.retracted |= is_retracted_type(type.child_value());
  }
}

void add_pubmed_abstract(Article& article, xml_node abstract) {
  for (const xml_node part : abstract.children("AbstractText")) {
    TextBuilder label;
    append_unescaped(label, attribute_of(part, "Label"));
    add_labelled(article.abstract, label.take(), text_of(part, pubmed_role));
  }
}

void add_pubmed_references(Article& article, xml_node citation, xml_node data) {
  for (const xml_node owner : {citation, data}) {
    for (const xml_node list : owner.children("ReferenceList")) {
      for_each_below(list, {"Reference"}, [&](xml_node element) {
        Reference reference;
        add_id_list(reference, element);
        if (reference.pmid.empty())
          add_citation_text(reference, text_of(element.child("Citation")));
        add_reference(article, std::move(reference));
      });
    }
  }
  const bool has_reference_list = !article.references.empty();
  for (const xml_node link : citation.child("CommentsCorrectionsList")) {
    const std::string_view type = attribute_of(link, "RefType");
    article.retracted |= type == "RetractionIn";
    if (type == "Cites" && !has_reference_list) {
      add_reference(article, {.pmid = parse_pmid(link.child_value("PMID"))});
    }
  }
}

Article pubmed_article(xml_node record) {
  const bool is_book = is_named(record, {"PubmedBookArticle"});
  const xml_node citation = is_named(record, {"MedlineCitation"})
                                ? record
                                : record.child(is_book ? "BookDocument" : "MedlineCitation");
  const xml_node work = is_book ? citation : citation.child("Article");
  const xml_node data = record.child(is_book ? "PubmedBookData" : "PubmedData");

  Article article;
  const std::string pmid = text_of(citation.child("PMID"));
  article.pmid = parse_pmid(pmid);
  if (article.pmid.empty()) add_own_id(article, pmid);
  if (article.pmid.empty() && article.id.empty()) throw Error("the record has no valid PMID");
  add_id_list(article, data);
  add_id_list(article, citation);
  add_work(article, work);
  for (const xml_node id : citation.children("OtherID")) {
    add_id(article, "pmc", parse_pmcid(id.child_value()));
  }
  if (const xml_node short_name = citation.child("MedlineJournalInfo").child("MedlineTA")) {
    article.journal_abbreviation = text_of(short_name);
  }
  add_pubmed_abstract(article, work.child("Abstract"));
  for (const xml_node other : citation.children("OtherAbstract")) {
    if (article.abstract.empty()) add_pubmed_abstract(article, other);
  }
  for (const xml_node heading : citation.child("MeshHeadingList")) {
    add_item(article.mesh, text_of(heading.child("DescriptorName")));
  }
  add_pubmed_references(article, citation, data);
  return article;
}

void parse_pubmed(xml_node record, std::vector<Record>& records) {
  if (is_named(record, {"DeleteCitation", "DeleteDocument"})) {
    for (const xml_node pmid : record.children("PMID")) {
      Deletion deletion{parse_pmid(text_of(pmid))};
      if (deletion.pmid.empty()) throw Error("a deletion has no valid PMID");
      records.emplace_back(std::move(deletion));
    }
  } else {
    records.emplace_back(pubmed_article(record));
  }
}

Reader open_pubmed_xml(Input& input) {
  if (!has_element(input, {"PubmedArticleSet", "PubmedBookArticleSet", "MedlineCitationSet",
                           "PubmedArticle", "PubmedBookArticle", "MedlineCitation"})) {
    return {};
  }
  return xml_reader(
      {"PubmedArticle", "PubmedBookArticle", "MedlineCitation", "DeleteCitation", "DeleteDocument"},
      parse_pubmed);
}

}  // namespace

const Format formats::pubmed_xml = {.place = 10, .open = open_pubmed_xml};

}  // namespace xppi
