<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gopher</groupId>
    <artifactId>gopher</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gopher-extension</artifactId>

  <properties>
    <bundle.mainClass>gopher.runner.RunnerScript</bundle.mainClass>
    <bundle.file>runner.js</bundle.file>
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
    <!-- For the packager: it reads JSON, minifies, and needs the other two bundles built first. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <!-- Later versions need Java 21. -->
    <dependency>
      <groupId>com.google.javascript</groupId>
      <artifactId>closure-compiler</artifactId>
      <version>v20240317</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-worker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-panel</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>write-dist</id>
            <phase>package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>gopher.packaging.Packager</mainClass>
              <arguments>
                <argument>${project.basedir}/..</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
