package io.scenelog.contracts;

/** How much a user may bring. Anything past a limit is refused before work starts on it. */
public final class Limits {
  /** Bytes in one uploaded or imported file. */
  public static final long FILE_BYTES = 1L << 30;

  /** Bytes of the disk that a file must leave free. */
  public static final long FREE_DISK_BYTES = 64L << 20;

  /** Characters in a path. */
  public static final int PATH_CHARACTERS = 4_096;

  /** Files that one file refers to. */
  public static final int REFERENCED_FILES = 10_000;

  /** Bytes in the arguments of one call. */
  public static final int REQUEST_BYTES = 8 << 20;

  /** Levels of objects and lists in one call. Records and replies add their own around them. */
  public static final int REQUEST_DEPTH = 100;

  /** Names, values and brackets in one call. As a tree they take far more memory than as text. */
  public static final int REQUEST_TOKENS = 1_500_000;

  /** Bytes in all the large calls that one gateway has under way. */
  public static final int REQUEST_BYTES_OF_A_GATEWAY = 128 << 20;

  /** Of those, the bytes in one actor's calls. */
  public static final int REQUEST_BYTES_OF_AN_ACTOR = 32 << 20;

  /** Bytes of a refused call's arguments that are recorded whole. */
  public static final int REFUSED_BYTES = 16 << 10;

  /** Messages in one batch over MCP. */
  public static final int MCP_BATCH = 100;

  /** Characters in a bearer token. */
  public static final int TOKEN_CHARACTERS = 16_384;

  /** Characters in a script. */
  public static final int SCRIPT_CHARACTERS = 2_000_000;

  /** Seconds that a script may ask for. */
  public static final int SCRIPT_SECONDS = 600;

  /** Characters that a script prints. The rest is left out. */
  public static final int SCRIPT_OUTPUT_CHARACTERS = 20_000;

  /** Bytes of memory for one script, import or other job. */
  public static final long JOB_MEMORY_BYTES = 4L << 30;

  /** Copies in one pattern of a script. */
  public static final int PATTERN_COPIES = 20_000;

  /** Turns of a helix or a twist. */
  public static final int TURNS = 1_000;

  /** Bodies in one scene. */
  public static final int BODIES = 200_000;

  /** Triangles in one mesh. */
  public static final int TRIANGLES = 12_000_000;

  /** Corners of one polygon in a mesh file. */
  public static final int POLYGON_CORNERS = 20_000;

  /** Bytes that an archive unpacks to. */
  public static final long UNPACKED_BYTES = FILE_BYTES;

  /**
   * Levels of nodes in a glTF file: far more than a chain of bones needs, and few enough for the
   * stack.
   */
  public static final int GLTF_DEPTH = 1_000;

  /** Keyframes in all the animations of one file. */
  public static final int KEYFRAMES_IN_FILE = 500_000;

  /** Triangles of a mesh that STEP and BREP get as a face each. A larger one stays tessellated. */
  public static final int FACETS = 20_000;

  /** Triangles of a mesh that goes to IGES, which holds no tessellated geometry. */
  public static final int IGES_FACETS = 200_000;

  /** Characters in an id. */
  public static final int ID_CHARACTERS = 200;

  /** Characters in a display name. */
  public static final int NAME_CHARACTERS = 1_000;

  /** Characters in a description. */
  public static final int DESCRIPTION_CHARACTERS = 20_000;

  /** Actions in one call. */
  public static final int ACTIONS = 1_000;

  /** Bodies that the actions of one call name, counting repeats. */
  public static final int TARGETS = 5 * BODIES;

  /** Milliseconds that a call may wait for a viewer. */
  public static final int WAIT_MILLISECONDS = 60_000;

  /** Isolates that a view remembers. */
  public static final int NESTED_ISOLATES = 100;

  /** Callouts in one view. */
  public static final int CALLOUTS = 200;

  /** Characters in a callout. */
  public static final int CALLOUT_CHARACTERS = 500;

  /** Views of one scene. Past it, the view of the visitor idle longest is forgotten. */
  public static final int VIEWS = 2_000;

  /** Seconds in an animation. */
  public static final int ANIMATION_SECONDS = 86_400;

  /** Aliases of one part or group. */
  public static final int ALIASES = 100;

  /** Pages that follow scenes through one gateway. */
  public static final int OPEN_PAGES = 5_000;

  /** Characters in a sentence or a question. */
  public static final int SENTENCE_CHARACTERS = 2_000;

  /** Bytes in an attached file. */
  public static final long DOCUMENT_BYTES = 256L << 20;

  /** Characters of text in one document, which is about 6,000 full pages. */
  public static final int DOCUMENT_CHARACTERS = 20_000_000;

  /** Pages in a PDF. */
  public static final int DOCUMENT_PAGES = 10_000;

  /** Characters of text in all of a scene's documents. */
  public static final int CORPUS_CHARACTERS = 50_000_000;

  /** Documents in one scene. */
  public static final int DOCUMENTS = 1_000;

  /** Passages in one reply. */
  public static final int PASSAGES = 50;

  /** Levels in an assembly tree. */
  public static final int TREE_DEPTH = 100;

  /** Entries that a reply lists unless the caller asks for another number. */
  public static final int PAGE = 200;

  /**
   * Characters of JSON in a page of a reply. That is under the 20,000 tokens that agents' clients
   * take.
   */
  public static final int PAGE_CHARACTERS = 48_000;

  /** Calls or elements that one call lists or names. */
  public static final int LARGEST_PAGE = 10_000;

  /** Nodes on one page of a reconstruction graph. */
  public static final int GRAPH_PAGE = 100_000;

  /** Pixels along either side of a preview. */
  public static final int PREVIEW_PIXELS = 4096;

  /** Viewpoints on one preview. */
  public static final int PREVIEW_PANELS = 9;

  /** Pairs of bodies that one check of clearance measures. */
  public static final int NEAR_PAIRS = 1_000_000;

  /** Pairs of bodies that one reply lists. */
  public static final int LISTED_PAIRS = 5_000;

  /** Bytes in a reconstruction session's file. */
  public static final int SESSION_BYTES = 128 << 20;

  /** Names, values and brackets in a reconstruction session's file. */
  public static final int SESSION_TOKENS = 10_000_000;

  /** Calls that one actor may have under way at one gateway. */
  public static final int CALLS_OF_AN_ACTOR = 512;

  /** Of those, calls that need a worker. */
  public static final int JOBS_OF_AN_ACTOR = 128;

  /** Calls that one gateway may have under way. */
  public static final int CALLS_OF_A_GATEWAY = 8_192;

  private Limits() {}
}
