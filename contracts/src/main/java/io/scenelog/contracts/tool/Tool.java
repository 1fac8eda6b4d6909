package io.scenelog.contracts.tool;

import io.scenelog.contracts.Limits;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a tool, on the record of its arguments. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Tool {
  String name();

  Owner owner();

  Effect effect();

  /** The subset that offers it, as in {@code /mcp?tools=scene,actions}. */
  Toolset set();

  /** What an agent reads to decide whether and how to call it. */
  String doc();

  /** Whether it can take something away from the scene. */
  boolean destructive() default false;

  /** How long a call may stay open before it is closed as unavailable. */
  int seconds() default 30;

  /** The {@link #seconds} of a tool that waits for a job: the longest job, and time to queue. */
  int JOB_SECONDS = Limits.SCRIPT_SECONDS + 60;
}
