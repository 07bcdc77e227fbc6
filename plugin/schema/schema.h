#pragma once

#include <xapian.h>

#include <string>
#include <string_view>

/// Where an article's fields lie in a Xapian document. Indexes store all of this.
namespace xppi {

/// Numbered far above the slots that a host is likely to use.
namespace slots {

inline constexpr Xapian::valueno kFeatures = 7700;  ///< Packed Features.
inline constexpr Xapian::valueno kFindings = 7701;  ///< Packed Findings.
inline constexpr Xapian::valueno kScore = 7702;     ///< See ScoreCache.
inline constexpr Xapian::valueno kId = 7703;  ///< Orders ties, and finds copies in other shards.
inline constexpr Xapian::valueno kYear = 7704;
inline constexpr Xapian::valueno kJournal = 7705;
inline constexpr Xapian::valueno kArrival = 7706;  ///< When the article came into the index.
inline constexpr Xapian::valueno kArticle = 7707;  ///< The article as JSON, in a Zstandard frame.

}  // namespace slots

/// Term prefixes follow Omega's conventions. What comes after one never starts with a capital,
/// but for a source's own id.
namespace prefixes {

// For words: see word_terms.h.
inline constexpr std::string_view kTitle = "S";
inline constexpr std::string_view kAbstract;
inline constexpr std::string_view kText = "XB";
inline constexpr std::string_view kPartMark = "XM";

inline constexpr std::string_view kId = "Q";       ///< id_key() of each id.
inline constexpr std::string_view kOwnKey = "XL";  ///< The indexer's own_key().
inline constexpr std::string_view kAuthor = "A";   ///< See author_term().
inline constexpr std::string_view kYear = "Y";
inline constexpr std::string_view kJournal = "XJ";   ///< name_key() of its name and abbreviation.
inline constexpr std::string_view kMesh = "XH";      ///< name_key() of each heading.
inline constexpr std::string_view kCites = "XW";     ///< id_key() of each id of each reference.
inline constexpr std::string_view kProtein = "XP";   ///< protein_key(); see InteractorWeight.
inline constexpr std::string_view kOrganism = "XT";  ///< The taxid of each protein.
inline constexpr std::string_view kScore = "XS";     ///< See ScoreCache.
inline constexpr std::string_view kFlag = "XF";      ///< "retracted", "fulltext".

}  // namespace prefixes

/// Prefix and text as one term. One too long for Xapian is cut, and ends in a hash of the whole.
std::string make_term(std::string_view prefix, std::string_view text);

/// "García-López JM" gives "Agarcialopez jm", so that a surname, with any of its first initials,
/// starts the term.
std::string author_term(std::string_view surname, std::string_view initials);

}  // namespace xppi
