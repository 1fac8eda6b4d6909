package io.scenelog.contracts.preview;



/** What a preview's colours stand for. */
public enum ColorBy {
  APPEARANCE,
  BODY,
  GROUP
}
