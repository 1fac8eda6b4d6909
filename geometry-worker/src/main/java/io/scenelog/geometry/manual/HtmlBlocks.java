package io.scenelog.geometry.manual;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Reads the text that a page shows, block by block. Nothing that it links to is fetched. */
final class HtmlBlocks implements NodeFilter {
  private static final Set<String> UNREAD =
      Set.of("script", "style", "template", "noscript", "nav", "svg", "iframe", "select");
  private static final Pattern HEADING = Pattern.compile("h[1-6]");

  private final Passages passages;
  private final StringBuilder block = new StringBuilder();
  private int openItems;

  /** The column headings of the table being read. */
  private List<String> columns = List.of();

  HtmlBlocks(Passages passages) {
    this.passages = passages;
  }

  void read(Document page) {
    page.body().filter(this);
    endBlock();
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      block.append(text.text());
    }
    if (!(node instanceof Element element)) {
      return FilterResult.CONTINUE;
    }
    if (UNREAD.contains(element.normalName()) || element.hasAttr("hidden")) {
      return FilterResult.SKIP_ENTIRELY;
    }
    if (element.nameIs("br")) {
      block.append('\n');
    } else if (breaks(element)) {
      endBlock();
    }
    openItems += element.nameIs("li") ? 1 : 0;
    columns = element.nameIs("table") ? List.of() : columns;
    return readWhole(element) ? FilterResult.SKIP_ENTIRELY : FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      if (element.nameIs("dt")) {
        block.append(": ");
      } else if (breaks(element) || element.nameIs("dd")) {
        endBlock();
      }
      openItems -= element.nameIs("li") ? 1 : 0;
    }
    return FilterResult.CONTINUE;
  }

  /** A definition stays with its term. */
  private static boolean breaks(Element element) {
    return element.isBlock()
        && !Set.of("br", "dd", "ins", "del", "button").contains(element.normalName());
  }

  private boolean readWhole(Element element) {
    if (HEADING.matcher(element.normalName()).matches()) {
      passages.heading(element.normalName().charAt(1) - '0', element.text());
    } else if (element.nameIs("pre")) {
      Pattern.compile("\\R\\h*\\R").splitAsStream(element.wholeText()).forEach(passages::item);
    } else if (element.nameIs("tr") && element.selectFirst("table, h1, h2, h3") == null) {
      row(element);
    } else {
      return false;
    }
    return true;
  }

  /** Each cell goes with its column's heading, so that a row can be read alone. */
  private void row(Element row) {
    List<String> cells = row.children().stream().map(Element::text).toList();
    if (cells.size() > 1 && row.children().stream().allMatch(cell -> cell.nameIs("th"))) {
      columns = cells;
      return;
    }
    boolean headed = columns.size() == cells.size();
    passages.item(
        IntStream.range(0, cells.size())
            .filter(i -> !cells.get(i).isEmpty())
            .mapToObj(
                i ->
                    headed && !columns.get(i).isEmpty()
                        ? columns.get(i) + ": " + cells.get(i)
                        : cells.get(i))
            .collect(Collectors.joining(" | ")));
  }

  private void endBlock() {
    if (openItems > 0) {
      passages.item(block.toString());
    } else {
      passages.paragraph(block.toString());
    }
    block.setLength(0);
  }
}
