package io.scenelog.bench.tool;

import java.util.Map;

/** A call that is ready to be timed. Its arguments name the scene too. */
record Request(String tool, String scene, Map<String, Object> arguments) {}
