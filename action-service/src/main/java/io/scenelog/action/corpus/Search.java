package io.scenelog.action.corpus;

import io.scenelog.action.corpus.Vocabulary.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;

/**
 * Lucene ranks the passages that have a question's words; the question then says which of them
 * answer it.
 */
record Search(List<Volume> volumes, Question question) {
  /** How far down the ranking an answer is looked for. */
  private static final int CANDIDATES = 100;

  /** What another word for the same counts, against the question's own. */
  private static final float SYNONYM = 0.6f;

  /** The passages that leave the least unmet, the best first. */
  List<SourcedPassage> answers(int limit) {
    var byMisses = new TreeMap<Integer, List<SourcedPassage>>();
    for (ScoreDoc hit : candidates()) {
      SourcedPassage passage = passage(hit.doc);
      if (!passage.bare() || question.takesBareName()) {
        question
            .misses(passage.statements())
            .ifPresent(
                misses -> byMisses.computeIfAbsent(misses, _ -> new ArrayList<>()).add(passage));
      }
      if (byMisses.getOrDefault(0, List.of()).stream().filter(found -> !found.bare()).count()
          >= limit) {
        break;
      }
    }
    return byMisses.isEmpty()
        ? List.of()
        : byMisses.firstEntry().getValue().stream().sorted(byOwnWords()).limit(limit).toList();
  }

  /** A passage that says it all itself comes before one that leans on its headings. */
  private Comparator<SourcedPassage> byOwnWords() {
    var met = new IdentityHashMap<SourcedPassage, Long>();
    return Comparator.comparing((SourcedPassage found) -> found.bare() || isLabel(found))
        .thenComparing(
            found ->
                met.computeIfAbsent(
                    found, _ -> -question.metBy(Stems.OF_PASSAGES.in(found.nearWords()))));
  }

  /** Such as a drawing's caption, which only repeats the question's words. */
  private boolean isLabel(SourcedPassage found) {
    return found.passage().text().split("\\s", -1).length <= question.needs().size()
        && question.metBy(Stems.OF_PASSAGES.in(found.passage().text())) == question.needs().size();
  }

  private ScoreDoc[] candidates() {
    try (var all =
        new MultiReader(volumes.stream().map(Volume::index).toArray(IndexReader[]::new), false)) {
      var searcher = new IndexSearcher(all);
      searcher.setQueryCache(null);
      return searcher.search(query(), CANDIDATES).scoreDocs;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private SourcedPassage passage(int number) {
    int rest = number;
    for (Volume volume : volumes) {
      if (rest < volume.passages().size()) {
        return volume.passages().get(rest);
      }
      rest -= volume.passages().size();
    }
    throw new IllegalStateException("No volume has passage " + number);
  }

  private Query query() {
    var needed = new BooleanQuery.Builder();
    int loose = 0;
    for (Need need : question.needs()) {
      if (!need.entry().metBy().contains(List.of(Vocabulary.NUMBER))) {
        needed.add(anyOf(need.entry()), need.firm() ? Occur.MUST : Occur.SHOULD);
        loose += need.firm() ? 0 : 1;
      }
    }
    needed.setMinimumNumberShouldMatch(Math.max(0, loose - question.allowedMisses()));
    var query = new BooleanQuery.Builder().add(needed.build(), Occur.MUST);
    question.hints().forEach(hint -> query.add(anyOf(hint), Occur.SHOULD));
    return query.build();
  }

  /** A phrase is looked up by its longest stem, which is likely its rarest. */
  private static Query anyOf(Entry entry) {
    return new DisjunctionMaxQuery(
        entry.metBy().stream()
            .<Query>map(
                phrase -> {
                  String stem =
                      Collections.max(
                          phrase,
                          Comparator.comparingInt(
                              word -> word.equals(Vocabulary.NUMBER) ? 0 : word.length()));
                  return new BoostQuery(
                      new TermQuery(new Term(Volume.FIELD, stem)),
                      phrase.equals(entry.phrase()) ? 1 : SYNONYM);
                })
            .distinct()
            .toList(),
        0);
  }
}
