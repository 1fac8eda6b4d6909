package io.scenelog.contracts.log;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.scenelog.contracts.graph.GraphEvent;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.view.ViewEvent;

/** A fact that changes one service's state. Its record's simple name is its stored type. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(ManifestEvent.class),
  @JsonSubTypes.Type(ViewEvent.class),
  @JsonSubTypes.Type(GraphEvent.class),
})
public interface Event {}
