# yaml-language-server: $schema=../../docs/pack.schema.json
# Dates and logging.
rules:
  - id: libraries/arrow
    field: stack.libraries
    value: arrow
    name: Arrow (Python)
    url: https://arrow.readthedocs.io
    signals:
      - pypi:arrow

  - id: libraries/bunyan
    field: stack.libraries
    value: bunyan
    name: Bunyan
    url: https://github.com/trentm/node-bunyan
    signals:
      - npm:bunyan

  - id: libraries/carbon
    field: stack.libraries
    value: carbon
    name: Carbon
    url: https://carbon.nesbot.com
    signals:
      - package:nesbot/carbon
      - php:Carbon

  - id: libraries/chrono
    field: stack.libraries
    value: chrono
    name: Chrono
    url: https://github.com/chronotope/chrono
    signals:
      - cargo:chrono

  - id: libraries/date-fns
    field: stack.libraries
    value: date-fns
    name: date-fns
    url: https://date-fns.org
    signals:
      - npm:date-fns

  - id: libraries/dateutil
    field: stack.libraries
    value: dateutil
    name: dateutil
    url: https://dateutil.readthedocs.io
    signals:
      - pypi:python-dateutil
      - py:dateutil

  - id: libraries/dayjs
    field: stack.libraries
    value: dayjs
    name: Day.js
    url: https://day.js.org
    signals:
      - npm:dayjs

  - id: libraries/joda-time
    field: stack.libraries
    value: joda-time
    name: Joda-Time
    url: https://www.joda.org/joda-time
    signals:
      - package:joda-time:joda-time
      - jvm:org.joda.time

  - id: libraries/kamon
    field: stack.libraries
    value: kamon
    name: Kamon
    url: https://kamon.io
    signals:
      - maven:io.kamon:*

  - id: libraries/log4j
    field: stack.libraries
    value: log4j
    name: Apache Log4j
    url: https://logging.apache.org/log4j
    signals:
      - package:{org.apache.logging.log4j:log4j-core,log4j:log4j}
      - jvm:org.apache.{logging.log4j,log4j}
      - path:src/main/resources/log4j*.{xml,properties,yml,yaml}

  - id: libraries/log4net
    field: stack.libraries
    value: log4net
    name: log4net
    url: https://logging.apache.org/log4net
    signals:
      - nuget:log4net

  - id: libraries/logback
    field: stack.libraries
    value: logback
    name: Logback
    url: https://logback.qos.ch
    signals:
      - package:ch.qos.logback:logback-classic
      - jvm:ch.qos.logback
      - path:src/main/resources/logback*.xml
      - package:ch.qos.logback:logback-classic and (jvm:{org.slf4j,lombok.extern.slf4j} or path:**/logback*.xml)

  - id: libraries/logrus
    field: stack.libraries
    value: logrus
    name: Logrus
    url: https://github.com/sirupsen/logrus
    signals:
      - go:github.com/sirupsen/logrus

  - id: libraries/loguru
    field: stack.libraries
    value: loguru
    name: Loguru
    url: https://loguru.readthedocs.io
    signals:
      - pypi:loguru

  - id: libraries/luxon
    field: stack.libraries
    value: luxon
    name: Luxon
    url: https://moment.github.io/luxon
    signals:
      - npm:luxon

  - id: libraries/moment
    field: stack.libraries
    value: moment
    name: Moment.js
    url: https://momentjs.com
    version: npm:moment
    signals:
      - npm:moment
      - use:moment-timezone

  - id: libraries/monolog
    field: stack.libraries
    value: monolog
    name: Monolog
    url: https://seldaek.github.io/monolog
    version: package:monolog/monolog
    signals:
      - package:monolog/monolog
      - php:Monolog
      - path:config/packages/**/monolog.yaml

  - id: libraries/morgan
    field: stack.libraries
    value: morgan
    name: morgan
    url: https://github.com/expressjs/morgan
    signals:
      - npm:morgan

  - id: libraries/nlog
    field: stack.libraries
    value: nlog
    name: NLog
    url: https://nlog-project.org
    signals:
      - nuget:NLog
      - dotnet:NLog

  - id: libraries/nodatime
    field: stack.libraries
    value: nodatime
    name: Noda Time
    url: https://nodatime.org
    signals:
      - nuget:NodaTime

  - id: libraries/pendulum
    field: stack.libraries
    value: pendulum
    name: Pendulum
    url: https://pendulum.eustace.io
    signals:
      - pypi:pendulum

  - id: libraries/pino
    field: stack.libraries
    value: pino
    name: Pino
    url: https://getpino.io
    version: npm:pino
    signals:
      - npm:pino
      - use:{pino-http,nestjs-pino}

  - id: libraries/pytz
    field: stack.libraries
    value: pytz
    name: pytz
    url: https://pythonhosted.org/pytz
    signals:
      - pypi:pytz

  - id: libraries/rust-log
    field: stack.libraries
    value: rust-log
    name: log (Rust)
    url: https://github.com/rust-lang/log
    signals:
      - cargo:log

  - id: libraries/rust-time
    field: stack.libraries
    value: rust-time
    name: time (Rust)
    url: https://time-rs.github.io
    signals:
      - cargo:time

  - id: libraries/serilog
    field: stack.libraries
    value: serilog
    name: Serilog
    url: https://serilog.net
    version: package:Serilog
    signals:
      - package:Serilog{,.AspNetCore}
      - dotnet:Serilog

  - id: libraries/slf4j
    field: stack.libraries
    value: slf4j
    name: SLF4J
    url: https://www.slf4j.org
    signals:
      - package:org.slf4j:slf4j-api
      - jvm:{org.slf4j,lombok.extern.slf4j}

  - id: libraries/structlog
    field: stack.libraries
    value: structlog
    name: structlog
    url: https://www.structlog.org
    signals:
      - pypi:structlog

  - id: libraries/timber
    field: stack.libraries
    value: timber
    name: Timber
    url: https://github.com/JakeWharton/timber
    signals:
      - package:com.jakewharton.timber:timber
      - jvm:timber.log

  - id: libraries/tracing
    field: stack.libraries
    value: tracing
    name: tracing (Rust)
    url: https://github.com/tokio-rs/tracing
    version: cargo:tracing
    signals:
      - cargo:tracing
      - use:tracing-subscriber

  - id: libraries/winston
    field: stack.libraries
    value: winston
    name: winston
    url: https://github.com/winstonjs/winston
    signals:
      - npm:winston

  - id: libraries/zap
    field: stack.libraries
    value: zap
    name: zap
    url: https://github.com/uber-go/zap
    signals:
      - go:go.uber.org/zap

  - id: libraries/zerolog
    field: stack.libraries
    value: zerolog
    name: zerolog
    url: https://github.com/rs/zerolog
    signals:
      - go:github.com/rs/zerolog

tests:
  - name: a-companion-shows-use-but-not-the-version
    files:
      package.json: '{"dependencies": {"moment-timezone": "^0.5.46", "moment": "^2.30.0", "dayjs": "^1.11.0"}}'
      clock.js: "const moment = require('moment-timezone')\n"
    expect: {levels: {moment: high, dayjs: low}, majors: {moment: 2}}
