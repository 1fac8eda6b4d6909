package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Something authored beside the bodies. Undo and merge treat each as one value. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Item
    permits Document, Import, Annotation, Ancestor, PartNote, Group, Animation, Script {
  /** Unique among the items of its type. */
  String id();

  /** Unique among all items. */
  default String key() {
    return key(getClass(), id());
  }

  static String key(Class<? extends Item> type, String id) {
    return type.getSimpleName() + ":" + id;
  }
}
