package io.scenelog.gateway.publish;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.view.Publication;

/** What a published link opens. */
public record Link(SceneName scene, Publication publication, Manifest manifest) {}
