import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;

/**
 * The Lucene peer. "index DB TEXT" indexes what bench_stock_index does, on one thread. "search DB
 * QUERY..." prints the microseconds of each top 20 by BM25 and a feature field.
 */
final class Lucene {
  private static final Analyzer ANALYZER = new EnglishAnalyzer(CharArraySet.EMPTY_SET);

  private static void index(FSDirectory folder, Path text) throws IOException {
    IndexWriterConfig config = new IndexWriterConfig(ANALYZER).setRAMBufferSizeMB(256);
    try (IndexWriter writer = new IndexWriter(folder, config);
        BufferedReader lines = Files.newBufferedReader(text)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] cells = line.split("\t", 2);
        float score = Math.max(Float.parseFloat(cells[0]), 1e-6f);
        writer.addDocument(
            List.of(
                new TextField("text", cells[1], Field.Store.NO),
                new FeatureField("features", "ppi", score)));
      }
    }
  }

  private static void time(IndexSearcher searcher, String words) throws IOException {
    long best = Long.MAX_VALUE;
    for (long end = System.nanoTime() + 1_500_000_000L; System.nanoTime() < end; ) {
      long start = System.nanoTime();
      BooleanQuery.Builder query = new BooleanQuery.Builder();
      query.add(new QueryBuilder(ANALYZER).createBooleanQuery("text", words, Occur.MUST), Occur.MUST);
      query.add(FeatureField.newSaturationQuery("features", "ppi", 16, 1), Occur.SHOULD);
      searcher.search(query.build(), 20);
      best = Math.min(best, System.nanoTime() - start);
    }
    System.out.println(best / 1e3);
  }

  public static void main(String[] arguments) throws IOException {
    FSDirectory folder = FSDirectory.open(Path.of(arguments[1]));
    if (arguments[0].equals("index")) {
      index(folder, Path.of(arguments[2]));
      return;
    }
    IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(folder));
    for (String words : List.of(arguments).subList(2, arguments.length)) {
      time(searcher, words);
    }
  }
}
