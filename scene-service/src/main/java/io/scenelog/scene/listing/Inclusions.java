package io.scenelog.scene.listing;

import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.annotation.Drawings;
import io.scenelog.contracts.authoring.DescribeParts;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Document;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.Included;
import io.scenelog.contracts.scene.Included.Kind;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.Scene;
import io.scenelog.scene.authoring.Describing;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists that a page of the manifest has only when they are asked for. */
record Inclusions(Manifest manifest, List<Kind> asked) {
  /** Of the bodies on the page. */
  @Nullable List<DescribeParts.PartEntry> descriptions(List<Body> page) {
    return ifAsked(
        Kind.DESCRIPTIONS,
        () -> page.stream().flatMap(body -> Describing.listed(manifest, body).stream()));
  }

  @Nullable List<DescribeParts.GroupEntry> groups() {
    return ifAsked(
        Kind.GROUPS,
        () -> manifest.itemsOf(Group.class).map(group -> Describing.listed(manifest, group)));
  }

  @Nullable List<Included.ListedDocument> documents() {
    return ifAsked(
        Kind.DOCUMENTS,
        () ->
            manifest
                .itemsOf(Document.class)
                .map(one -> new Included.ListedDocument(one.id(), one.title(), one.passages())));
  }

  @Nullable List<Included.ListedAnimation> animations() {
    return ifAsked(
        Kind.ANIMATIONS,
        () ->
            manifest
                .itemsOf(Animation.class)
                .map(one -> new Included.ListedAnimation(one.name(), one.duration(), one.loop())));
  }

  @Nullable List<Included.ListedAnnotation> annotations() {
    return ifAsked(
        Kind.ANNOTATIONS,
        () ->
            Drawings.of(manifest).stream()
                .map(
                    one ->
                        new Included.ListedAnnotation(
                            one.id(),
                            one.value(),
                            one.stale(),
                            one.labels().stream().map(Drawing.Label::text).toList())));
  }

  /** Those that are open now, whichever version is read. */
  @Nullable List<Included.ListedPublication> publications(Scene scene) {
    return ifAsked(
        Kind.PUBLICATIONS,
        () ->
            scene.state(Views.class).publications().values().stream()
                .map(
                    one ->
                        new Included.ListedPublication(
                            one.id(), one.title(), one.version(), one.allowDownload())));
  }

  private <T> @Nullable List<T> ifAsked(Kind kind, Supplier<Stream<T>> entries) {
    return asked.contains(kind) ? entries.get().toList() : null;
  }
}
