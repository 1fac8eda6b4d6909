package io.scenelog.action.corpus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.FlattenGraphFilter;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * Cuts text into the stems of its words, and cuts {@code RailMountTop} and {@code 12V} into their
 * pieces.
 */
final class Stems extends Analyzer {
  private static final int PIECES =
      WordDelimiterGraphFilter.GENERATE_WORD_PARTS
          | WordDelimiterGraphFilter.GENERATE_NUMBER_PARTS
          | WordDelimiterGraphFilter.SPLIT_ON_CASE_CHANGE
          | WordDelimiterGraphFilter.SPLIT_ON_NUMERICS;

  static final Stems OF_QUESTIONS = new Stems(PIECES);

  /** Keeps the whole word too, for whoever types it in lower case. */
  static final Stems OF_PASSAGES = new Stems(PIECES | WordDelimiterGraphFilter.CATENATE_WORDS);

  private final int splitting;

  private Stems(int splitting) {
    this.splitting = splitting;
  }

  List<String> in(String text) {
    var stems = new ArrayList<String>();
    try (TokenStream tokens = tokenStream("", text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        stems.add(term.toString());
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return stems;
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    var words = new StandardTokenizer();
    var pieces =
        new WordDelimiterGraphFilter(
            new EnglishPossessiveFilter(new ASCIIFoldingFilter(words)), splitting, null);
    return new TokenStreamComponents(
        words,
        new SnowballFilter(
            new LowerCaseFilter(new FlattenGraphFilter(pieces)), new EnglishStemmer()));
  }
}
