package io.scenelog.app.serve;

import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.decide.Membership;
import io.scenelog.journal.job.JobIntake;
import java.util.Arrays;
import java.util.Optional;

/** What a process can be in a cluster. A single server is all of them. */
enum Role {
  GATEWAY,
  SCENE,
  ACTION,
  RECONSTRUCT,
  WORKER;

  /** The service that it decides for, if it is one. */
  Optional<Owner> owner() {
    return Arrays.stream(Owner.values()).filter(owner -> owner.name().equals(name())).findFirst();
  }

  /** The consumer group in which it takes its share. A gateway is in none. */
  Optional<String> group() {
    return this == WORKER ? Optional.of(JobIntake.GROUP) : owner().map(Membership::group);
  }
}
