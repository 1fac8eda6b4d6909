<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.scenelog</groupId>
    <artifactId>scenelog</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reconstruct-service</artifactId>
  <description>The attributed reconstruction graphs.</description>

  <dependencies>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>journal</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
