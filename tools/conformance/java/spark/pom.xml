<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>allot.conformance</groupId>
  <artifactId>spark</artifactId>
  <version>0</version>

  <properties>
    <spark.version>4.3.0</spark.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <profiles>
    <!-- A profile cannot test a property's prefix, so the one pinned Spark 3 is named in full. -->
    <profile>
      <id>spark-3</id>
      <activation><property><name>spark.version</name><value>3.5.9</value></property></activation>
      <properties><scala.suffix>2.12</scala.suffix></properties>
    </profile>
    <profile>
      <id>spark-4</id>
      <activation><activeByDefault>true</activeByDefault></activation>
      <properties><scala.suffix>2.13</scala.suffix></properties>
    </profile>
  </profiles>

  <!-- The library versions that Spark ships with, in place of Maven's nearest-wins choice. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.spark</groupId>
        <artifactId>spark-parent_${scala.suffix}</artifactId>
        <version>${spark.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-yarn_${scala.suffix}</artifactId>
      <version>${spark.version}</version>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>compile dependency:build-classpath</defaultGoal>
    <directory>target/${spark.version}</directory>
    <outputDirectory>target/${spark.version}/classes</outputDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
        <configuration><proc>none</proc></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration><outputFile>${project.build.directory}/classpath.txt</outputFile></configuration>
      </plugin>
    </plugins>
  </build>
</project>
