package io.scenelog.geometry.step;

/** An application protocol that files are written to. */
enum Schema {
  AP214(
      "AUTOMOTIVE_DESIGN { 1 0 10303 214 1 1 1 1 }",
      "automotive_design",
      2000,
      "core data for automotive mechanical design processes"),
  /** Only this one holds bare triangles. */
  AP242(
      "AP242_MANAGED_MODEL_BASED_3D_ENGINEERING_MIM_LF { 1 0 10303 442 1 1 4 }",
      "ap242_managed_model_based_3d_engineering",
      2014,
      "managed model based 3d engineering");

  private final String identifier;
  private final String protocol;
  private final int year;
  private final String purpose;

  Schema(String identifier, String protocol, int year, String purpose) {
    this.identifier = identifier;
    this.protocol = protocol;
    this.year = year;
    this.purpose = purpose;
  }

  /**
   * All that comes before the entities. Its date is fixed, so that a scene gives the same bytes.
   */
  String head(String quotedName) {
    return """
        ISO-10303-21;
        HEADER;
        FILE_DESCRIPTION((''),'2;1');
        FILE_NAME(%s,'1970-01-01T00:00:00',(''),(''),'Scenelog','Scenelog','');
        FILE_SCHEMA(('%s'));
        ENDSEC;
        DATA;
        """
        .formatted(quotedName, identifier);
  }

  String writeContext(Entities out) {
    String context = out.add("APPLICATION_CONTEXT('?')", purpose);
    out.add(
        "APPLICATION_PROTOCOL_DEFINITION('international standard','?',?,?)",
        protocol,
        year,
        context);
    return context;
  }
}
