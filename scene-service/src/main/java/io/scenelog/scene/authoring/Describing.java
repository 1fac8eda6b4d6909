package io.scenelog.scene.authoring;

import io.scenelog.contracts.authoring.DescribeParts;
import io.scenelog.contracts.authoring.DescribeParts.GroupEntry;
import io.scenelog.contracts.authoring.DescribeParts.PartEntry;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.PartNote;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Confirms what parts and groups are called, and what they are. */
public final class Describing {
  private Describing() {}

  /** Changes only what the call names, in one version. */
  public static Decision<DescribeParts.Result> decide(Manifest scene, DescribeParts call) {
    var edit = new Edit(scene);
    var parts = new ArrayList<PartEntry>();
    var groups = new ArrayList<GroupEntry>();
    var described = new HashSet<BodyId>();
    var grouped = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (PartEntry part : Objects.requireNonNullElse(call.parts(), List.<PartEntry>of())) {
      Refusal.check(
          described.add(part.bodyId()),
          "Body '%s' is in parts twice. Give it once.",
          part.bodyId());
      parts.add(describe(scene, part, edit));
    }
    Map<String, Group> known = call.groups() == null ? Map.of() : Items.byName(scene, Group.class);
    for (GroupEntry group : Objects.requireNonNullElse(call.groups(), List.<GroupEntry>of())) {
      Refusal.check(
          grouped.add(group.name()), "Group '%s' is in groups twice. Give it once.", group.name());
      groups.add(confirm(scene, known.get(group.name()), group, edit));
    }
    return edit.reply(new DescribeParts.Result(parts, groups));
  }

  /** What is confirmed of a body, if anything is. */
  public static Optional<PartEntry> listed(Manifest scene, Body body) {
    return scene
        .item(PartNote.class, body.key().value())
        .map(note -> new PartEntry(body.id(), null, note.aliases(), note.description()));
  }

  public static GroupEntry listed(Manifest scene, Group group) {
    return new GroupEntry(
        group.name(),
        group.aliases(),
        scene.bodies().existing(group.bodies()).map(Body::id).toList(),
        group.description());
  }

  private static PartEntry describe(Manifest scene, PartEntry entry, Edit edit) {
    Body body = scene.require(entry.bodyId());
    if (entry.name() != null && !entry.name().equals(body.name())) {
      edit.add(new ManifestEvent.BodyRestyled(body.key(), entry.name(), body.appearance()));
    }
    var blank = new PartNote(body.key(), List.of(), "");
    PartNote old = scene.item(PartNote.class, blank.id()).orElse(blank);
    var note =
        new PartNote(
            body.key(),
            Objects.requireNonNullElse(entry.aliases(), old.aliases()),
            Objects.requireNonNullElse(entry.description(), old.description()));
    if (!note.equals(old)) {
      edit.add(
          note.equals(blank)
              ? new ManifestEvent.ItemRemoved(note.key())
              : new ManifestEvent.ItemStored(note));
    }
    return new PartEntry(body.id(), entry.name(), note.aliases(), note.description());
  }

  private static GroupEntry confirm(
      Manifest scene, @Nullable Group known, GroupEntry entry, Edit edit) {
    Group old = known != null ? known : new Group(entry.name(), List.of(), List.of(), "");
    List<BodyKey> members =
        entry.bodyIds() == null
            ? old.bodies()
            : scene.select(entry.bodyIds()).stream().map(Body::key).toList();
    Refusal.check(
        !members.isEmpty(),
        "Group '%s' needs bodyIds. To take a group away, use remove_item.",
        entry.name());
    var group =
        new Group(
            entry.name(),
            Objects.requireNonNullElse(entry.aliases(), old.aliases()),
            members,
            Objects.requireNonNullElse(entry.description(), old.description()));
    Items.replace(known, group, edit);
    return listed(scene, group);
  }
}
