#include "indexer/index/stored_article.h"

#include <zstd.h>

#include <memory>

#include "indexer/read/article_json.h"
#include "plugin/error.h"
#include "plugin/schema/schema.h"

namespace xppi {

void store_article(const Article& article, Xapian::Document& document) {
  thread_local const auto context = [] {
    std::shared_ptr<ZSTD_CCtx> made(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(made.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(made.get(), ZSTD_c_checksumFlag, 1);
    return made;
  }();
  const std::string json = to_json(article);
  std::string frame(ZSTD_compressBound(json.size()), '\0');
  frame.resize(ZSTD_compress2(context.get(), frame.data(), frame.size(), json.data(), json.size()));
  document.add_value(slots::kArticle, frame);
}

Article unpack_article(std::string_view frame) {
  // Far above any article's size, and below the codes for a frame that cannot be read.
  constexpr std::size_t kMostBytes = std::size_t{1} << 31;
  if (const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size()); size < kMostBytes) {
    std::string json(size, '\0');
    if (ZSTD_decompress(json.data(), size, frame.data(), frame.size()) == size) {
      return article_from_json(json);
    }
  }
  throw Error("a stored article is damaged");
}

Article stored_article(const Xapian::Document& document) {
  return unpack_article(document.get_value(slots::kArticle));
}

}  // namespace xppi
