package io.scenelog.action.grounding;

/**
 * One thing that a key can mean.
 *
 * @param subject a body's key, a group's name or a sub-assembly's path
 * @param whole false if the key is the name less a version or the like, which counts for less
 */
record Sense(Kind kind, String subject, boolean whole) {
  enum Kind {
    NAME,
    ALIAS,
    GROUP,
    SUB_ASSEMBLY,
    ID
  }
}
