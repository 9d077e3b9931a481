# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in Java and Kotlin: a team picks one of each group.
tallies:
  - id: rivals/jvm-json
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never jackson, gson or moshi'
    ask: 'Several JSON libraries are in use: {counts}. Which should new code use?'
    options:
      - value: jackson
        count: 'app-import:{com.fasterxml.jackson,tools.jackson}'
        say: 'use jackson, never gson, moshi or kotlinx-serialization'
      - {value: gson, count: 'app-import:com.google.gson', say: 'use gson, never jackson, moshi or kotlinx-serialization'}
      - {value: moshi, count: 'app-import:com.squareup.moshi', say: 'use moshi, never jackson, gson or kotlinx-serialization'}
      - {value: kotlinx-serialization, count: 'app-import:kotlinx.serialization.json'}
      - {value: fastjson, count: 'app-import:{com.alibaba.fastjson,com.alibaba.fastjson2}'}

  - id: rivals/jvm-dates
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several date APIs are in use: {counts}. Which should new code use?'
    options:
      - {value: java.time, count: 'app-import:java.time', ban: false, claim: false}
      - {value: joda-time, count: 'app-import:org.joda.time', say: 'use {value}'}
      - {value: kotlinx-datetime, count: 'app-import:kotlinx.datetime'}

  - id: rivals/jvm-logging
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several logging APIs are in use: {counts}. Which should new code use?'
    options:
      - {value: slf4j, count: 'app-import:{org.slf4j,lombok.extern.slf4j}'}
      - {value: log4j, count: 'app-import:{org.apache.logging.log4j,org.apache.log4j,lombok.extern.log4j}'}
      - {value: java.util.logging, count: 'app-import:java.util.logging.Logger', ban: false}
      - {value: commons-logging, count: 'app-import:org.apache.commons.logging', say: 'use {value}'}

  - id: rivals/jvm-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: okhttp, count: 'app-import:okhttp3'}
      - {value: apache-httpclient, count: 'app-import:{org.apache.http.client,org.apache.http.impl.client,org.apache.hc.client5}'}
      - {value: java.net.http, count: 'app-import:java.net.http.HttpClient', ban: false}

  - id: rivals/jvm-mapping
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several object mappers are in use: {counts}. Which should new code use?'
    options:
      - {value: mapstruct, count: 'app-import:org.mapstruct'}
      - {value: modelmapper, count: 'app-import:org.modelmapper'}

  - id: rivals/jvm-injection
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several injection libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: dagger-hilt, count: 'app-import:dagger'}
      - {value: koin, count: 'app-import:org.koin'}
      - {value: guice, count: 'app-import:com.google.inject'}

  - id: rivals/jvm-images
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several image loaders are in use: {counts}. Which should new code use?'
    options:
      - {value: coil, count: 'app-import:{coil,coil3}'}
      - {value: glide, count: 'app-import:com.bumptech.glide'}
      - {value: picasso, count: 'app-import:com.squareup.picasso', say: 'use {value}'}

  - id: rivals/jvm-test-frameworks
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several test frameworks are in use: {counts}. Which should new code use?'
    options:
      - {value: junit, count: 'jvm:org.junit.jupiter.api', say: 'use JUnit Jupiter, never JUnit 4 or TestNG'}
      - {value: junit4, count: 'jvm:org.junit.Test', say: 'use JUnit 4, never TestNG'}
      - {value: testng, count: 'jvm:org.testng', say: 'use TestNG, never JUnit Jupiter or JUnit 4'}

  - id: rivals/jvm-assertions
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several assertion libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: assertj, count: 'jvm:org.assertj'}
      - {value: truth, count: 'jvm:com.google.common.truth'}
      - {value: hamcrest, count: 'jvm:org.hamcrest.MatcherAssert'}
      - {value: kotest, count: 'jvm:io.kotest.matchers'}

  - id: rivals/jvm-mocking
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: mockito, count: 'jvm:org.mockito'}
      - {value: mockk, count: 'jvm:io.mockk'}
      - {value: easymock, count: 'jvm:org.easymock'}

tests:
  - name: rivals-jvm
    why: Hamcrest matchers for MockMvc do not rival AssertJ; two generations of JUnit are a question.
    files:
      build.gradle: ''
      src/test/java/aTest.java: &test "import org.assertj.core.api.Assertions;\nimport org.hamcrest.Matchers;\nimport org.junit.jupiter.api.Test;\n"
      src/test/java/bTest.java: *test
      src/test/java/cTest.java: *test
      src/test/java/OldTest.java: "import org.junit.Test;\n"
    expect:
      asserted: [org.preferred_libraries=assertj]
      not_asserted: [org.preferred_libraries=junit]
      questions: {proposal: [junit4]}

  - name: no-ban-on-successors-or-the-standard-library
    why: A few files are only worth medium, java.time is what anyone would use, and one file on each side is no question.
    files:
      build.gradle: ''
      src/main/java/A.java: &main "import java.time.Instant;\nimport org.slf4j.Logger;\n"
      src/main/java/B.java: *main
      src/main/java/C.java: *main
      src/main/java/D.java: "import com.google.gson.Gson;\n"
      src/main/java/E.java: "import com.squareup.moshi.Moshi;\n"
      src/test/java/ATest.java: &old "import org.junit.Test;\n"
      src/test/java/BTest.java: *old
      src/test/java/CTest.java: *old
    expect:
      levels: {junit4: medium}
      prints: {proposal/markdown: ['use slf4j, never log4j or commons-logging', 'use JUnit 4, never TestNG']}
      no_rows: [org.preferred_libraries=java.time]
      never_prints: [Several JSON libraries]
