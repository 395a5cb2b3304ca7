<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gopher</groupId>
    <artifactId>gopher</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gopher-worker</artifactId>

  <properties>
    <bundle.mainClass>gopher.worker.Worker</bundle.mainClass>
    <bundle.file>worker.js</bundle.file>
    <bundle.strict>false</bundle.strict>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-browser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-bundler</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
